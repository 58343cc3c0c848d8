package search

import (
	"context"
	"slices"

	"github.com/tfchaos/tfchaos/harness/fault"
	"github.com/tfchaos/tfchaos/harness/internal/check"
)

const largestBatch = 24

// screen tries in batches the faults that providers mostly absorb. A batch that
// changes nothing settles all its faults, and any other is halved.
func (s *Search) screen(ctx context.Context, wave []*single) {
	if s.options.OneByOne {
		return
	}
	type call struct{ resource, phase, action string }
	var batches []*[]fault.Fault
	open := map[call][]*[]fault.Fault{}
	for _, one := range wave {
		f := one.fault
		if _, tried := s.recall(f); tried || !mostlyAbsorbed(f) {
			continue
		}
		in := call{f.Resource, f.Phase, string(f.Action)}
		i := slices.IndexFunc(open[in], func(batch *[]fault.Fault) bool {
			return len(*batch) < largestBatch && !slices.ContainsFunc(*batch, func(other fault.Fault) bool { return interfere(f, other) })
		})
		if i < 0 {
			batches = append(batches, new([]fault.Fault))
			open[in], i = append(open[in], batches[len(batches)-1]), len(open[in])
		}
		*open[in][i] = append(*open[in][i], f)
	}
	each(batches, s.options.Jobs, func(batch *[]fault.Fault) { s.halve(ctx, *batch) })
}

// mostlyAbsorbed leaves out the faults that take something away: without one
// member, a provider may never get to the next.
func mostlyAbsorbed(f fault.Fault) bool {
	return f.Lasting() && f.From == 0 && (addsName(f) || slices.Contains([]fault.Kind{fault.Reformat, fault.Reorder, fault.Empty, fault.Respell}, f.Kind))
}

func addsName(f fault.Fault) bool {
	return f.Kind == fault.Extra || f.Kind == fault.SingleQuote && len(f.Names) > 0
}

// interfere reports whether one fault could hide what the other does. New members do not.
func interfere(a, b fault.Fault) bool { return (!addsName(a) || !addsName(b)) && fault.Overlap(a, b) }

func (s *Search) halve(ctx context.Context, batch []fault.Fault) {
	// Fewer are as quickly tried alone.
	if len(batch) < 3 {
		return
	}
	if result := s.try(ctx, batch...); result.Finding != nil || result.Doubt != "" || result.Moved {
		s.halve(ctx, batch[:len(batch)/2])
		s.halve(ctx, batch[len(batch)/2:])
		return
	}
	for _, f := range batch {
		s.remember(f, check.Result{})
	}
}
