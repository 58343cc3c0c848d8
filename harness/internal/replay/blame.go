package replay

import (
	"context"
	"slices"

	"github.com/tfchaos/tfchaos/harness/fault"
	"github.com/tfchaos/tfchaos/harness/finding"
	"github.com/tfchaos/tfchaos/recorder/body"
	"github.com/tfchaos/tfchaos/recorder/cassette"
)

// Blame looks for the member of an answer without which a resource's failure
// in the baseline goes. It returns nil if there is none.
func (s *Session) Blame(ctx context.Context, resource string) (*finding.Injected, error) {
	calls := s.baseline.byResource[resource]
	i := slices.IndexFunc(calls, func(c *call) bool { return len(c.seen.Errors) > 0 })
	if i < 0 || len(calls[i].transcript.Served) == 0 {
		return nil, nil
	}
	// A provider stops at the answer that it cannot take.
	failed := calls[i]
	last := failed.transcript.Served[len(failed.transcript.Served)-1].Recorded
	root, err := body.Parse(last.Response.Header.Get("Content-Type"), last.Response.Body)
	if err != nil || !succeeded(last.Response) {
		return nil, nil //nolint:nilerr // Such an answer has no member to blame.
	}
	l, giveBack := s.borrowLane(false)
	defer giveBack()
	return blamer{s, l, failed, last.Request}.within(ctx, root, nil)
}

type blamer struct {
	session *Session
	lane    *lane
	failed  *call
	request cassette.Request
}

// within returns the deepest member at or below a node whose omission ends the failure.
func (b blamer) within(ctx context.Context, node *body.Node, path body.Path) (*finding.Injected, error) {
	var members []body.Path
	for i, child := range node.Children() {
		below := path.Item(i)
		if node.Kind() == body.Object {
			below = path.Member(child.Name())
		}
		if deeper, err := b.within(ctx, child, below); deeper != nil || err != nil {
			return deeper, err
		}
		if node.Kind() == body.Object {
			members = append(members, below)
		}
	}
	// Halving keeps the tries few, which matters where each waits out a delay.
	for len(members) > 0 {
		half := members[:(len(members)+1)/2]
		culprit, err := b.cures(ctx, half)
		if err != nil || culprit != nil && len(half) == 1 {
			return culprit, err
		}
		if members = members[len(half):]; culprit != nil {
			members = half
		}
	}
	return nil, nil
}

// cures returns the first omission if, without those members, the call succeeds or gets further than it was recorded.
func (b blamer) cures(ctx context.Context, paths []body.Path) (*finding.Injected, error) {
	faults := make([]fault.Fault, len(paths))
	for i, path := range paths {
		faults[i] = fault.Omission(b.failed.Label, b.request, path)
	}
	r := b.session.newRun(b.lane, faults)
	c, err := r.repeat(ctx, b.failed, nil, nil)
	if err != nil || len(c.seen.Errors) > 0 && !c.missed() || c.seen.State.IsNull() && len(c.seen.Errors) == 0 {
		return nil, err
	}
	return &finding.Injected{Fault: faults[0], Change: r.changes[0]}, nil
}
