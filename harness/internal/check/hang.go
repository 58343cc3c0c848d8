package check

import "github.com/tfchaos/tfchaos/harness/finding"

var hang = Definition{
	Name:   finding.Hang,
	Broken: "no answer comes, long after the baseline's time",
	Fair:   finding.Bug, Assumed: finding.Suspect, Hostile: finding.Suspect,
	cause: "a wait has no way to end but its timeout.",
	find: eachCall(func(_ Run, call *Call) (symptom, bool) {
		s := call.symptom(call.activity()+" hangs", "the provider's "+string(call.Action)+" did not end")
		s.subject = string(call.Action)
		return s, call.Hung
	}),
}
