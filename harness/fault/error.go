package fault

import (
	"slices"
	"strconv"

	"github.com/tfchaos/tfchaos/recorder"
	"github.com/tfchaos/tfchaos/recorder/cassette"
)

var (
	transient = []string{"429", "503", string(cassette.Reset)}
	// The first two stand for all: an error that clients give up on, and one that they may retry.
	failures = slices.Concat([]string{"403", "500"}, transient, []string{string(cassette.CutOff)})
)

// InvitesRetry reports whether the fault is a failure after which most providers sleep and ask again.
func (f Fault) InvitesRetry() bool {
	return f.Kind == Error && (f.Variant == "500" || slices.Contains(transient, f.Variant))
}

var failure = family{
	Kind:        Error,
	Change:      "a request fails once with 403, 429, 500, 503, a reset or a cut-off body, in that API's words; a write that fails so has not happened",
	Fairness:    "fair",
	variants:    failures,
	cause:       "an error is dropped or taken for \"not there\", or the state is not saved before the request that failed.",
	legacyCause: "an error is only logged or taken for \"not there\", or d.SetId or d.Partial comes too late for the request that failed.",
	inCall:      proposeErrors,
	answer:      fail,
}

// proposeErrors tries every failure at each new question, and two at its repeats.
func proposeErrors(v *view) []Fault {
	const mostQuestions, mostRepeats = 12, 3
	last := map[string]int{}
	for i, t := range v.turns {
		last[question(t.Request)] = i
	}
	var faults []Fault
	asked, questions := map[string]int{}, map[string]int{}
	for i, t := range v.turns {
		id := question(t.Request)
		if asked[id]++; asked[id] == 1 {
			questions[t.operation]++
		}
		variants := failures
		switch {
		case questions[t.operation] > mostQuestions, asked[id] > mostRepeats && last[id] != i:
			continue
		case t.occurrence > 1 || v.importing():
			variants = failures[:2]
		}
		for _, variant := range variants {
			// A body that is cut off comes after the write has happened.
			if variant != string(cassette.CutOff) || !t.write && len(t.Response.Body) > 1 {
				faults = append(faults, t.once(fair(variant)))
			}
		}
	}
	return faults
}

func fail(j *Injection, f Fault, reply *recorder.Reply) (Change, bool) {
	recorded := reply.Response
	status, _ := strconv.Atoi(f.Variant)
	switch why, isStatus := refusals[status]; {
	case isStatus:
		reply.Response = j.injector.refuse(*reply.Recorded, why)
	case f.Variant == string(cassette.Reset), f.Variant == string(cassette.CutOff):
		reply.Response.Break = cassette.Break(f.Variant)
	default:
		return Change{}, false
	}
	reply.Instead = true
	return refusalChange(recorded, reply.Response), true
}
