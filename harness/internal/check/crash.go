package check

import (
	"path"
	"strings"

	"github.com/tfchaos/tfchaos/harness/finding"
	"github.com/tfchaos/tfchaos/recorder/cassette"
)

var crash = Definition{
	Name:   finding.Crash,
	Broken: "the provider panics",
	Fair:   finding.Bug, Assumed: finding.Bug, Hostile: finding.Suspect,
	cause: "part of the answer is used without a check for nil, its length or its type.",
	find: eachCall(func(_ Run, call *Call) (symptom, bool) {
		if call.Panic == "" {
			return symptom{}, false
		}
		impact := call.activity() + " stops because the provider crashes"
		if call.Action == cassette.Create && call.Created {
			impact += ", and the new resource is missing from the state"
		}
		headline, _, _ := strings.Cut(call.Panic, "\n")
		function, place := culprit(call.Panic)
		s := call.symptom(impact, headline)
		if s.subject = function; function != "" {
			s.message += "\nin " + function + " (" + place + ")"
		}
		return s, true
	}),
}

// culprit returns the innermost function of a panic's stack that is not the
// runtime's, and its file and line.
func culprit(report string) (function, place string) {
	_, stack, _ := strings.Cut(report, "]:\n")
	lines := strings.Split(stack, "\n")
	for i := 0; i+1 < len(lines) && lines[i] != ""; i += 2 {
		name := lines[i][:max(0, strings.LastIndexByte(lines[i], '('))]
		if name == "panic" {
			// What came before only passed the panic on.
			function = ""
		} else if function == "" && !strings.HasPrefix(name, "runtime.") && !strings.HasPrefix(name, "internal/") {
			file, _, _ := strings.Cut(strings.TrimSpace(lines[i+1]), " +0x")
			function, place = path.Base(name), path.Base(file)
		}
	}
	return function, place
}
