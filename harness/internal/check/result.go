package check

import (
	"github.com/tfchaos/tfchaos/harness/finding"
	"github.com/tfchaos/tfchaos/harness/internal/value"
	"github.com/tfchaos/tfchaos/recorder/cassette"
)

const resultSummary = "Provider produced inconsistent result after apply"

var inconsistentResult = Definition{
	Name:   finding.InconsistentResult,
	Broken: "the state after apply differs from the plan; also where Terraform only logs that, for the old SDK; or a listing in pages gives another state",
	Fair:   finding.Bug, Assumed: finding.Suspect, Hostile: finding.Expected,
	cause: "the API's answer is stored as it came, over the value that was planned.",
	find: eachCall(func(run Run, call *Call) (symptom, bool) {
		if call.Paged && !call.Action.Changes() && call.Action != cassette.Plan && call.answered() && call.Clean != nil {
			// No plan shows this for a data source or a computed attribute.
			differences := without(value.Material(value.Diff(call.Clean.State, call.State)), run.unsteady(call.Address))
			return call.differing(differences, "What is past the first page is missing from the state", "%s should be %s, and is %s"), len(differences) > 0
		}
		if call.Action != cassette.Create && call.Action != cassette.Update || !call.answered() {
			return symptom{}, false
		}
		if call.State.IsNull() {
			return call.symptom("Apply fails, because the provider returns no resource", "the resource was planned, and is now absent"), true
		}
		differences, impact := value.Diff(call.Planned, call.State), "Apply fails, because its result is not what was planned"
		if call.Legacy {
			// Healthy runs of the old SDK differ from their plans too. And where a
			// fault lasts, the next plan shows whether the difference matters.
			if call.Clean == nil || call.Lasting {
				return symptom{}, false
			}
			differences = without(value.Material(differences), value.Material(value.Diff(call.Clean.Planned, call.Clean.State)))
			impact = "Apply stores another value than was planned, and whatever refers to it gets that one"
		}
		differences = without(differences, run.unsteady(call.Address))
		return call.differing(differences, impact, "%s was planned as %s, and is %s"), len(differences) > 0
	}),
}
