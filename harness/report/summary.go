package report

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/tfchaos/tfchaos/harness/finding"
)

// sections holds a report's findings in the order in which they are shown.
type sections struct {
	// failing findings fail the run; doubtful ones are suspects that do not.
	failing, doubtful, known []finding.Finding
}

func sectionsOf(r finding.Report) sections {
	var s sections
	for _, f := range slices.SortedFunc(slices.Values(r.Findings), finding.Compare) {
		switch {
		case f.Status == finding.Known:
			s.known = append(s.known, f)
		case r.FailedBy(f):
			s.failing = append(s.failing, f)
		default:
			s.doubtful = append(s.doubtful, f)
		}
	}
	return s
}

func brokenScenarios(r finding.Report) []finding.Scenario {
	return slices.DeleteFunc(slices.Clone(r.Scenarios), func(s finding.Scenario) bool { return s.Error == "" })
}

func countFunc[T any](items []T, matches func(T) bool) int {
	n := 0
	for _, item := range items {
		if matches(item) {
			n++
		}
	}
	return n
}

// some is text after its count, or nothing if that is zero.
func some(n int, text string) string {
	if n == 0 {
		return ""
	}
	return fmt.Sprintf("%d %s", n, text)
}

func someNoun(n int, noun, rest string) string {
	if n == 0 {
		return ""
	}
	return join(" ", count(n, noun), rest)
}

// headline sums up the run in one line that agrees with its exit status.
func headline(r finding.Report) string {
	open := func(v finding.Verdict) int {
		return countFunc(r.Findings, func(f finding.Finding) bool { return f.Verdict == v && f.Status != finding.Known })
	}
	having := func(s finding.Status) int {
		return countFunc(r.Findings, func(f finding.Finding) bool { return f.Status == s })
	}
	parts := []string{
		someNoun(open(finding.Bug), "bug", ""),
		someNoun(open(finding.Suspect), "suspect", ""),
		some(having(finding.Fixed), "back after a fix"),
		some(having(finding.Known), "known"),
	}
	for _, outcome := range outcomes() {
		n := countFunc(r.Replays, func(p finding.Replay) bool { return p.Outcome == outcome && !knownIsGone(p) })
		parts = append(parts, someNoun(n, "case", strings.ToLower(string(outcome))))
	}
	parts = append(parts,
		someNoun(countFunc(r.Replays, knownIsGone), "known case", "gone"),
		someNoun(len(brokenScenarios(r)), "scenario", "could not run"),
	)
	switch counts := join(", ", parts...); r.ExitCode() {
	case finding.ExitFound:
		return "Failed: " + counts
	case finding.ExitUnsure:
		return join(": ", "Could not tell", counts)
	default:
		return "Passed: " + cmp.Or(counts, "nothing found")
	}
}

// work says how much was tried, and what is needed to try the same again.
func work(r finding.Report) string {
	s := r.Stats
	var judged, rate, seconds, seed string
	if s.FaultsTotal > 0 {
		judged = fmt.Sprintf("%d of %s judged", s.FaultsJudged, count(s.FaultsTotal, "fault"))
	}
	if s.Seconds > 0 {
		seconds = fmt.Sprintf("%.1f s", s.Seconds)
		// Rounds take the most of a run that has them, and are not counted as faults.
		if s.FaultsTotal > 0 && s.Rounds == 0 {
			rate = perSecond(s.FaultsJudged, "faults", s.Seconds)
		}
	}
	if r.Seed != 0 {
		seed = fmt.Sprintf("seed %d", r.Seed)
	}
	return join(" · ", judged, seconds, rate, someNoun(s.Rounds, "random round", ""), seed, labelled("shard ", r.Shard))
}

func perSecond(n int, what string, seconds float64) string {
	rate := float64(n) / seconds
	if rate < 10 {
		return fmt.Sprintf("%.1f %s/s", rate, what)
	}
	return fmt.Sprintf("%.0f %s/s", rate, what)
}

const interruptedNote = "The run was interrupted, so this report is incomplete."

// doubt says how many faults had no verdict.
func doubt(s finding.Stats) string {
	text := someNoun(s.Inconclusive, "fault", "inconclusive")
	if s.TooInconclusive() {
		text += ": over a fifth, so finding nothing says little"
	}
	return text
}

// doubtReasons lists why faults were inconclusive, the commonest first.
func doubtReasons(s finding.Stats) []string {
	const listed = 8
	reasons := slices.SortedFunc(maps.Keys(s.Reasons), func(a, b string) int {
		return cmp.Or(cmp.Compare(s.Reasons[b], s.Reasons[a]), cmp.Compare(a, b))
	})
	var lines []string
	for _, reason := range reasons[:min(listed, len(reasons))] {
		lines = append(lines, fmt.Sprintf("%d × %s", s.Reasons[reason], reason))
	}
	if left := len(reasons) - listed; left > 0 {
		lines = append(lines, "and "+count(left, "rarer reason")+", listed in the JSON report")
	}
	return lines
}

// runTrouble says why the run as a whole cannot be trusted, if that is so.
func runTrouble(r finding.Report) string {
	switch {
	case r.Interrupted:
		return interruptedNote
	case r.Stats.TooInconclusive():
		return sentence(doubt(r.Stats))
	default:
		return ""
	}
}
