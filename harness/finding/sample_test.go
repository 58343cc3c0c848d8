package finding_test

import (
	"pgregory.net/rapid"

	"github.com/tfchaos/tfchaos/harness/fault"
	"github.com/tfchaos/tfchaos/harness/finding"
)

func injected(kind fault.Kind, fairness fault.Fairness) finding.Injected {
	return finding.Injected{Kind: kind, Fairness: fairness}
}

func found(check finding.Check, resourceType, attribute string, kinds ...fault.Kind) finding.Finding {
	f := finding.Finding{
		ID: finding.ID(check, resourceType, attribute), Check: check, Verdict: finding.Bug, Status: finding.New,
		Resource: resourceType + ".main", Type: resourceType, Attribute: attribute, Scenario: "one",
	}
	for _, kind := range kinds {
		f.Faults = append(f.Faults, injected(kind, fault.Assumed))
	}
	return f
}

func pick[T any](t *rapid.T, label string, values ...T) T {
	return rapid.SampledFrom(values).Draw(t, label)
}

// anyFinding draws from few values, so that findings often share a cause.
func anyFinding() *rapid.Generator[finding.Finding] {
	return rapid.Custom(func(t *rapid.T) finding.Finding {
		f := found(
			pick(t, "check", finding.PerpetualDiff, finding.Error, finding.LostResource, finding.Crash),
			pick(t, "type", "shop_a", "shop_b"),
			pick(t, "attribute", "", "rule", "rule.port", "rule.host", "rules", "tags"),
			rapid.SliceOfN(rapid.SampledFrom([]fault.Kind{fault.Reorder, fault.NotFound, fault.Stale}), 0, 2).Draw(t, "kinds")...,
		)
		f.Verdict = pick(t, "verdict", finding.Bug, finding.Suspect)
		f.Status = pick(t, "status", finding.New, finding.Known, finding.Fixed)
		f.Scenario = pick(t, "scenario", "one", "two")
		f.Message = pick(t, "message", "", "other words")
		if line := pick(t, "line", 0, 0, 0, 0, 1, 2); line > 0 {
			f.Location = &finding.Location{File: "main.tf", Line: line}
		}
		return f
	})
}
