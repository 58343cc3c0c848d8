package search

import (
	"context"
	"sync"

	"github.com/tfchaos/tfchaos/harness/fault"
)

// sleepAhead sets two jobs in three aside for the faults that make a provider
// sleep, until those have been tried. The rest keep the cores busy meanwhile.
func (s *Search) sleepAhead(ctx context.Context, faults []fault.Fault) *sync.WaitGroup {
	queue := make(chan fault.Fault, len(faults))
	for _, f := range faults {
		if f.InvitesRetry() {
			queue <- f
		}
	}
	close(queue)
	var sleepers sync.WaitGroup
	for range min(s.options.Jobs*2/3, len(queue)) {
		release := s.takeJob(ctx)
		sleepers.Go(func() {
			defer release()
			for f := range queue {
				s.once(ctx, f, s.tryInJob)
			}
		})
	}
	return &sleepers
}
