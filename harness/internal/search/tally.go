package search

import (
	"cmp"
	"maps"
	"slices"

	"github.com/tfchaos/tfchaos/harness/fault"
	"github.com/tfchaos/tfchaos/harness/finding"
)

// An outcome is what became of a single fault: it led to a finding, was
// expected, is in doubt, or else was absorbed.
type outcome struct {
	resource        string
	kind            fault.Kind
	found, expected bool
	doubt           string
}

func (s *Search) noteOutcome(one *single) {
	o := outcome{resource: one.fault.Resource, kind: one.fault.Kind, doubt: one.result.Doubt}
	o.expected = one.result.Finding != nil && len(one.candidates) == 0
	for _, c := range one.candidates {
		o.found, o.doubt = o.found || c.held, cmp.Or(o.doubt, c.doubt)
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if before, noted := s.outcomes[one.fault.Key()]; (!noted || before.doubt == outOfTime) && o.doubt != outOfTime {
		s.options.Judged()
	}
	s.outcomes[one.fault.Key()] = o
}

// Tally counts what became of the single faults.
func (s *Search) Tally() ([]finding.Cell, finding.Stats) {
	s.mu.Lock()
	defer s.mu.Unlock()
	stats := finding.Stats{FaultsTotal: len(s.outcomes), Reasons: map[string]int{}}
	cells := map[finding.Cell]finding.Cell{}
	for _, o := range s.outcomes {
		place := finding.Cell{Resource: o.resource, Kind: o.kind}
		cell := cmp.Or(cells[place], place)
		switch {
		case o.found:
			cell.Found++
		case o.doubt != "":
			cell.Inconclusive++
			stats.Inconclusive++
			stats.Reasons[o.doubt]++
		case o.expected:
			cell.Expected++
		default:
			cell.Absorbed++
		}
		cells[place] = cell
	}
	stats.FaultsJudged = stats.FaultsTotal - stats.Inconclusive
	return slices.SortedFunc(maps.Values(cells), func(a, b finding.Cell) int {
		return cmp.Or(cmp.Compare(a.Resource, b.Resource), cmp.Compare(a.Kind, b.Kind))
	}), stats
}
