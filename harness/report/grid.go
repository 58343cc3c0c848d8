package report

import (
	"maps"
	"slices"

	"github.com/tfchaos/tfchaos/harness/fault"
	"github.com/tfchaos/tfchaos/harness/finding"
)

// A grid sets a scenario's resources against the kinds of fault that were tried.
type grid struct {
	Dir   string
	Kinds []fault.Kind
	Rows  []gridRow
}

type gridRow struct {
	Resource string
	Cells    map[fault.Kind]fates
	Total    fates
}

// fates counts what became of some faults.
type fates struct{ Found, Inconclusive, Expected, Absorbed int }

// A share is the number of faults that had one fate.
type share struct {
	Fate  string
	Count int
}

func gridOf(s finding.Scenario) grid {
	rows, kinds := map[string]gridRow{}, map[fault.Kind]bool{}
	for _, cell := range s.Grid {
		row, ok := rows[cell.Resource]
		if !ok {
			row = gridRow{Resource: cell.Resource, Cells: map[fault.Kind]fates{}}
		}
		row.Cells[cell.Kind], row.Total = row.Cells[cell.Kind].plus(cell), row.Total.plus(cell)
		rows[cell.Resource], kinds[cell.Kind] = row, true
	}
	g := grid{Dir: s.Dir, Kinds: slices.Sorted(maps.Keys(kinds))}
	for _, resource := range slices.Sorted(maps.Keys(rows)) {
		g.Rows = append(g.Rows, rows[resource])
	}
	return g
}

func (f fates) plus(c finding.Cell) fates {
	return fates{f.Found + c.Found, f.Inconclusive + c.Inconclusive, f.Expected + c.Expected, f.Absorbed + c.Absorbed}
}

// Shares lists the fates that occurred, the worst first.
func (f fates) Shares() []share {
	all := []share{{"found", f.Found}, {"inconclusive", f.Inconclusive}, {"expected", f.Expected}, {"absorbed", f.Absorbed}}
	return slices.DeleteFunc(all, func(s share) bool { return s.Count == 0 })
}

func (f fates) String() string {
	var parts []string
	for _, s := range f.Shares() {
		parts = append(parts, some(s.Count, s.Fate))
	}
	return join(", ", parts...)
}
