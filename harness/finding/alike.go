package finding

import (
	"slices"
	"strings"

	"github.com/tfchaos/tfchaos/harness/fault"
)

// Gather puts each finding that is like a better one in that one's Alike, so
// that a reader meets one matter once. Within a scenario, a verdict and a status,
// these are alike:
//   - crashes in one function,
//   - suspects on one type that only assume that the API fills in defaults, and
//   - suspects that only assume that the API lags in one way, as that is true
//     of the whole API or of none of it.
func Gather(findings []Finding) []Finding {
	var heads []Finding
	places := map[likeness]int{}
	for _, f := range slices.SortedFunc(slices.Values(Spread(findings)), Compare) {
		like := f.likeness()
		if i, ok := places[like]; ok && like.matter != "" {
			heads[i].Alike = append(heads[i].Alike, f)
		} else {
			places[like], heads = len(heads), append(heads, f)
		}
	}
	return heads
}

// Spread undoes [Gather]: it lists every finding that has an id and a case of its own.
func Spread(findings []Finding) []Finding {
	var all []Finding
	for _, f := range findings {
		alike := f.Alike
		f.Alike = nil
		all = append(append(all, f), Spread(alike)...)
	}
	return all
}

type likeness struct {
	scenario string
	verdict  Verdict
	status   Status
	// matter is empty for a finding that is like no other.
	matter string
}

func (f Finding) likeness() likeness {
	like := likeness{scenario: f.Scenario, verdict: f.Verdict, status: f.Status}
	switch {
	case f.Check == Crash:
		like.matter, _ = f.CrashSite()
	case f.Verdict != Suspect:
	case len(f.Faults) == 1 && f.Faults[0].Kind == fault.Default:
		like.matter = "defaults of " + f.Type
	default:
		like.matter = string(f.symptom().Lag)
	}
	return like
}

// CrashSite returns the function in which a provider panicked, and its file and
// line. They are empty unless the message names them.
func (f Finding) CrashSite() (function, place string) {
	_, site, _ := strings.Cut(f.Message, "\nin ")
	function, place, _ = strings.Cut(site, " (")
	return function, strings.TrimSuffix(place, ")")
}
