package fault

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tfchaos/tfchaos/recorder"
	"github.com/tfchaos/tfchaos/recorder/body"
)

// A Definition describes a kind of fault, in one line for each field.
type Definition struct {
	Kind     Kind
	Change   string
	Fairness string
}

// A family is all there is to know about one kind. It either edits a place in
// a body (atPlace and edit) or acts on a whole answer (inCall and answer).
type family struct {
	Definition
	variants []string
	// cause is the likely mistake in the provider; legacyCause replaces it for SDKv2.
	cause, legacyCause string

	// atPlace proposes faults for one node. It leaves their address to the caller.
	atPlace func(place) []Fault
	// edit changes a node, and reports whether the fault applied to it.
	edit func(Fault, *body.Node) bool

	// inCall proposes faults for one call, with their Request.
	inCall func(*view) []Fault
	// answer changes a reply, and says in a few words what was and what is.
	answer func(*Injection, Fault, *recorder.Reply) (Change, bool)
}

var families = []*family{
	&reorder, &lateValue, &singleQuote, &reformat, &respell, &letterCase, &empty, &defaulted,
	&extra, &omit, &retype, &notFound, &stale, &paginate, &failure,
}

// familyOf returns a family that does nothing for an unknown kind.
func familyOf(kind Kind) *family {
	for _, family := range families {
		if family.Kind == kind {
			return family
		}
	}
	return &family{}
}

// Definitions lists every kind of fault.
func Definitions() []Definition {
	definitions := make([]Definition, len(families))
	for i, family := range families {
		definitions[i] = family.Definition
	}
	return definitions
}

// ParseKind reads a kind's name, in any letter case and with _ for -.
func ParseKind(text string) (Kind, error) {
	kinds := make([]Kind, len(families))
	for i, family := range families {
		kinds[i] = family.Kind
	}
	return choose("kind of fault", text, kinds)
}

// degrees runs from the fairest to the least fair.
var degrees = []Fairness{Fair, Assumed, Hostile}

// ParseFairness reads a degree of fairness, in any letter case.
func ParseFairness(text string) (Fairness, error) { return choose("fairness", text, degrees) }

func choose[T ~string](what, text string, choices []T) (T, error) {
	choice := T(strings.ReplaceAll(strings.ToLower(strings.TrimSpace(text)), "_", "-"))
	if err := oneOf(what, choice, choices); err != nil {
		return "", oneOf(what, T(text), choices)
	}
	return choice, nil
}

func oneOf[T ~string](what string, choice T, choices []T) error {
	if slices.Contains(choices, choice) {
		return nil
	}
	if len(choices) == 0 {
		return fmt.Errorf("%q is not a %s: there are none", choice, what)
	}
	names := make([]string, len(choices))
	for i, name := range choices {
		names[i] = string(name)
	}
	return fmt.Errorf("%q is not a %s: use one of %s", choice, what, strings.Join(names, ", "))
}

// Weakest returns the fairness of a combination: that of its least fair fault.
func Weakest(faults []Fault) Fairness {
	weakest := 0
	for _, f := range faults {
		weakest = max(weakest, slices.Index(degrees, f.Fairness))
	}
	return degrees[weakest]
}

func fair(variant string) Fault { return Fault{Variant: variant, Fairness: Fair} }

func hostile(variant string) Fault { return Fault{Variant: variant, Fairness: Hostile} }

func assumed(variant, assumption string) Fault {
	return Fault{Variant: variant, Fairness: Assumed, Basis: assumption}
}

// given makes an assumed fault fair if there is evidence for it.
func (f Fault) given(evidence string) Fault {
	if evidence != "" && f.Fairness == Assumed {
		f.Fairness, f.Basis = Fair, evidence
	}
	return f
}
