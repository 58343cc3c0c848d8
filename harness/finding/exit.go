package finding

import (
	"cmp"
	"slices"
)

// The exit statuses of a run.
const (
	// ExitClean says that nothing new was found.
	ExitClean = 0
	// ExitFound says that something was found whose case is not known.
	ExitFound = 1
	// ExitUnsure says that the run could not be made, or could not tell.
	ExitUnsure = 2
)

// ExitCode is the status that a command ends with after this report.
func (r Report) ExitCode() int {
	switch {
	case slices.ContainsFunc(r.Findings, r.FailedBy), slices.ContainsFunc(r.Replays, Replay.Fails):
		return ExitFound
	case r.Interrupted, r.Stats.TooInconclusive(),
		slices.ContainsFunc(r.Scenarios, func(s Scenario) bool { return s.Error != "" }),
		slices.ContainsFunc(r.Replays, func(p Replay) bool { return p.Outcome == Inconclusive }):
		return ExitUnsure
	default:
		return ExitClean
	}
}

// FailedBy reports whether the finding fails the run: it has come back, or it
// is as grave as FailOn and its case is not known.
func (r Report) FailedBy(f Finding) bool {
	return f.Status == Fixed || f.Status != Known && f.Verdict.rank() <= cmp.Or(r.FailOn, Bug).rank()
}

// Fails reports whether a case that is not known was reproduced.
func (r Replay) Fails() bool { return r.Outcome == Reproduced && r.Finding.Status != Known }

// TooInconclusive reports whether over a fifth of the faults had no verdict,
// so that finding nothing says little.
func (s Stats) TooInconclusive() bool { return s.Inconclusive*5 > s.FaultsTotal }
