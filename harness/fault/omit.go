package fault

import (
	"github.com/tfchaos/tfchaos/recorder/body"
	"github.com/tfchaos/tfchaos/recorder/cassette"
)

const (
	masked  = "masked"
	noItems = "no-items"
)

var omit = family{
	Kind:        Omit,
	Change:      "a member with a value is missing, a list has no items, or a secret comes back masked",
	Fairness:    "assumed for a secret; else hostile",
	variants:    []string{absent, masked, noItems},
	cause:       "a missing value is used unchecked, or a secret that the API withholds overwrites the one in the prior state.",
	legacyCause: "a missing value is used unchecked, or Read calls d.Set on a secret that the API withholds.",
	atPlace:     proposeOmit,
	edit:        editOmit,
}

// Omission returns the fault that takes a member out of a call's answers to a request.
func Omission(call cassette.Label, request cassette.Request, member body.Path) Fault {
	f := hostile(absent)
	f.Kind, f.Request, f.Path = Omit, request.Operation(), member.String()
	f.Resource, f.Phase, f.Action = call.Resource, call.Phase, call.Action
	return f
}

func proposeOmit(p place) []Fault {
	var faults []Fault
	if p.node.Kind() == body.List && !isEmpty(p.node) {
		faults = append(faults, hostile(noItems))
	}
	switch {
	case !isMember(p.node) || isZero(p.node):
	case p.mayBeWithheld():
		const assumption = "The API may withhold this secret once it is stored."
		faults = append(faults, assumed(absent, assumption), assumed(masked, assumption))
	default:
		faults = append(faults, hostile(absent))
	}
	return faults
}

// mayBeWithheld is false where the answer is the only source of the secret.
func (p place) mayBeWithheld() bool {
	if !p.isText() || !p.secrets[p.node.Text()] || p.Call.Action == cassette.Lookup || p.importing() {
		return false
	}
	return p.chosen() || p.Call.Action == cassette.Read
}

// isPayloadOfWrite reports whether the place holds most of what a successful write answered.
func (p place) isPayloadOfWrite() bool {
	return p.turn.write && !p.node.IsScalar() && 2*len(leaves(p.node)) > len(leaves(p.turn.root))
}

func editOmit(f Fault, n *body.Node) bool {
	switch f.Variant {
	case masked:
		return n.Kind() == body.String && !isEmpty(n) && setText(n, "********")
	case noItems:
		return n.Kind() == body.List && !isEmpty(n) && replace(n, "[]")
	}
	return n.Remove()
}
