package check

import (
	"strings"

	"github.com/tfchaos/tfchaos/harness/finding"
	"github.com/tfchaos/tfchaos/recorder/cassette"
)

var lostResource = Definition{
	Name:   finding.LostResource,
	Broken: "a resource that exists leaves the state, or never enters it, and a retry would not mend that",
	Fair:   finding.Bug, Assumed: finding.Suspect, Hostile: finding.Expected,
	cause: `a failure is taken to mean "not there", or the id is not saved as soon as the create has succeeded.`,
	find: eachCall(func(_ Run, call *Call) (symptom, bool) {
		if !call.State.IsNull() || call.Panic != "" || call.Hung {
			return symptom{}, false
		}
		var s symptom
		switch {
		case call.Action == cassette.Create && call.Created:
			s = call.symptom("The resource is created but never enters the state", strings.Join(call.Errors, "\n"))
			if call.Clean == nil && len(call.Errors) > 0 {
				s.cause = call.whyFailed()
			}
		case !call.answered():
			return s, false
		case call.Action == cassette.Delete && call.DroppedLast:
			s = call.symptom("Destroy reports success, and the resource still exists", call.Dropped+" failed and was not sent again")
		case call.Action == cassette.Update,
			call.Action == cassette.Read && call.mustBeSettled() && !call.Imported && (call.Clean == nil || !call.Clean.State.IsNull()):
			s = call.symptom("The resource leaves the state although it exists, and the next apply creates it again", "")
		default:
			return s, false
		}
		s.subject = string(call.Action)
		return s, true
	}),
}
