package check

import (
	"slices"

	"github.com/zclconf/go-cty/cty"

	"github.com/tfchaos/tfchaos/harness/finding"
	"github.com/tfchaos/tfchaos/harness/internal/value"
)

var flaky = Definition{
	Name:   finding.Flaky,
	Broken: "the same call, with the same answers from the API, gives its values in different orders",
	Fair:   finding.Bug, Assumed: finding.Bug, Hostile: finding.Bug,
	cause: "a list or a text is built by ranging over a Go map.",
	find: eachCall(func(_ Run, call *Call) (symptom, bool) {
		var differences []value.Difference
		for _, rival := range call.Rivals {
			for _, d := range value.Diff(call.State, rival) {
				// A clock or a counter gives other values, not the same ones in another order.
				if root := d.Path[:min(1, len(d.Path))]; letters(root, call.State) == letters(root, rival) {
					differences = append(differences, d)
				}
			}
		}
		if len(differences) == 0 {
			return symptom{}, false
		}
		s := call.differing(differences[:1], "The state changes from one run to the next, with nothing changed", "%s is now %s, now %s")
		// Which items happen to move is luck, and the id must not be.
		s.attribute = commonAttribute(differences)
		s.subject = value.Root(s.attribute)
		return s, true
	}),
}

func letters(path cty.Path, state cty.Value) string {
	member, err := path.Apply(state)
	if err != nil {
		return ""
	}
	return string(slices.Sorted(slices.Values([]byte(value.Show(member)))))
}
