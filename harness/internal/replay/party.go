package replay

import (
	"context"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/tfchaos/tfchaos/harness/fault"
	"github.com/tfchaos/tfchaos/harness/finding"
	"github.com/tfchaos/tfchaos/harness/internal/check"
)

// A party is trials on unrelated resources that share one run of the CLI, and
// so the start of one fresh provider, which is most of what a trial costs.
type party struct {
	first   int
	manner  Manner
	members [][]fault.Fault

	done chan struct{}
	run  *run
	err  error
}

// A lobby holds the parties that trials may still join.
type lobby struct {
	mu   sync.Mutex
	open []*party
	// worked is when a probe last ended. While they keep ending, waiting wastes no core.
	worked time.Time
	// served is set by the first party, which does not wait: the first finding is the one that people wait for.
	served atomic.Bool
}

const (
	longestWait = 10 * time.Second
	lull        = 200 * time.Millisecond
	mostMembers = 16
)

// inCompany runs a trial with whatever others can share its run. It reports
// whether the result is the one that the trial would have had alone.
func (s *Session) inCompany(ctx context.Context, own *party) (result check.Result, sure bool, err error) {
	resource := own.members[0][0].Resource
	p := s.join(own)
	if p == own {
		s.lobby.await(ctx, p)
		p.run, p.err = s.playParty(ctx, p)
		close(p.done)
	}
	<-p.done
	if p.err != nil {
		return result, false, p.err
	}
	s.lobby.mu.Lock()
	defer s.lobby.mu.Unlock()
	result = p.run.result(resource)
	if len(p.members) == 1 && !p.manner.Whole {
		return result, true, nil
	}
	found := result.Finding != nil && result.Finding.Verdict != finding.Expected
	return result, found && (!p.run.cutShort || p.run.failed(resource)), nil
}

// join returns the open party that the trial has joined, or else its own, now open.
func (s *Session) join(own *party) *party {
	s.lobby.mu.Lock()
	defer s.lobby.mu.Unlock()
	resource := own.members[0][0].Resource
	related := func(other []fault.Fault) bool {
		return resource == other[0].Resource || s.baseline.dependsOn(resource, other[0].Resource) || s.baseline.dependsOn(other[0].Resource, resource)
	}
	for _, p := range s.lobby.open {
		if p.first == own.first && p.manner == own.manner && len(p.members) < mostMembers && !slices.ContainsFunc(p.members, related) {
			p.members = append(p.members, own.members[0])
			return p
		}
	}
	own.done = make(chan struct{})
	s.lobby.open = append(s.lobby.open, own)
	return own
}

// await leaves a party open for as long as the cores have other work, and then closes it.
func (l *lobby) await(ctx context.Context, p *party) {
	patience := longestWait
	if deadline, ok := ctx.Deadline(); ok {
		// Most of the time that is left must go to the run itself.
		patience = min(patience, time.Until(deadline)/3)
	}
	if l.served.Swap(true) {
		for began := time.Now(); time.Since(began) < patience && ctx.Err() == nil; {
			if time.Sleep(30 * time.Millisecond); l.idle() {
				break
			}
		}
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	l.open = slices.DeleteFunc(l.open, func(other *party) bool { return other == p })
}

func (l *lobby) noteWork() {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.worked = time.Now()
}

func (l *lobby) idle() bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	return time.Since(l.worked) > lull
}

// failed reports whether the run has an error about the resource.
func (r *run) failed(resource string) bool {
	return slices.ContainsFunc(r.calls, func(c *call) bool { return c.Address == resource && len(c.seen.Errors) > 0 }) ||
		slices.ContainsFunc(r.complaints, func(c check.Complaint) bool { return c.Address == resource })
}
