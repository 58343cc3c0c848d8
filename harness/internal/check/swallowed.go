package check

import (
	"github.com/tfchaos/tfchaos/harness/finding"
	"github.com/tfchaos/tfchaos/harness/internal/value"
	"github.com/tfchaos/tfchaos/recorder/cassette"
)

var swallowedError = Definition{
	Name:   finding.SwallowedError,
	Broken: "a failed request changes the state, or a write is lost, and there is no error",
	Fair:   finding.Bug, Assumed: finding.Suspect, Hostile: finding.Expected,
	cause: "an error is logged or dropped where it should be returned.",
	find: eachCall(func(run Run, call *Call) (symptom, bool) {
		if !call.Disrupted || !call.answered() || call.Clean == nil || call.State.IsNull() || call.Action == cassette.Plan {
			return symptom{}, false
		}
		differences := without(value.Material(value.Diff(call.Clean.State, call.State)), run.unsteady(call.Address))
		if len(differences) > 0 {
			return call.differing(differences, "A failed request puts a wrong value into the state, with no error", "%s should be %s, and is %s"), true
		}
		s := call.symptom("Apply reports success, and a change was never made", call.Dropped+" failed and was not sent again")
		s.subject = call.Dropped
		return s, call.Dropped != ""
	}),
}
