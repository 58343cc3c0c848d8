package fault

import (
	"strings"

	"github.com/tfchaos/tfchaos/recorder/body"
)

const (
	quoted   = "string"
	unquoted = "unquoted"
	asNumber = "number"
	loneItem = "item"
	wrapped  = "list"
	status   = "status"
)

var retype = family{
	Kind:     Retype,
	Change:   "number, string and boolean stand in for one another, or one item for a list of one; a status is one never seen",
	Fairness: "hostile; assumed for a list of one in a JSON string, if the recording has that member in both shapes",
	variants: []string{quoted, unquoted, asNumber, loneItem, wrapped, status},
	cause:    "a type assertion, an index or a switch takes one shape of the value for granted.",
	atPlace:  proposeRetype,
	edit:     editType,
}

func proposeRetype(p place) []Fault {
	var faults []Fault
	for _, variant := range []string{quoted, unquoted, asNumber, loneItem, wrapped, status} {
		if retyped(variant, p.node) == nil {
			continue
		}
		name := p.node.Name()
		if (variant == loneItem || variant == wrapped) && p.node.InString() && p.shapes.lists[name] && p.shapes.singles[name] {
			faults = append(faults, assumed(variant, "In this JSON, a list of one means the same as its item: the recording has this member in both shapes."))
		} else {
			faults = append(faults, hostile(variant))
		}
	}
	return faults
}

func editType(f Fault, n *body.Node) bool {
	value := retyped(f.Variant, n)
	if value != nil {
		n.Replace(value)
	}
	return value != nil
}

// retyped returns the node's value in another type, or nil if the variant does not fit.
func retyped(variant string, n *body.Node) *body.Node {
	const unseen = "unheard_of"
	kind, text := n.Kind(), n.Text()
	isText := kind == body.String && n.Embedded() == nil
	switch {
	case variant == status && isText && text != "" && isStatus(n) && !strings.EqualFold(text, unseen):
		if text == strings.ToUpper(text) {
			return body.NewString(strings.ToUpper(unseen))
		}
		return body.NewString(unseen)
	case n.Format() != body.JSON || n.Parent() == nil:
		// XML has no types to confuse.
	case variant == quoted && (kind == body.Number || kind == body.Bool):
		return body.NewString(text)
	case variant == unquoted && isText:
		return scalarOf(text)
	case variant == asNumber && kind == body.Bool:
		return scalarOf(map[string]string{"false": "0", "true": "1"}[text])
	case variant == loneItem && kind == body.List && len(n.Children()) == 1:
		return n.Children()[0]
	case variant == wrapped && isText && isMember(n) && n.InString():
		return body.NewList(n)
	}
	return nil
}

func isStatus(n *body.Node) bool { return endsIn(nameOf(n), "status", "state", "phase") }

// scalarOf returns the number or boolean that a text spells, or nil.
func scalarOf(text string) *body.Node {
	value, err := body.ParseJSON(text)
	if err != nil || value.Kind() != body.Number && value.Kind() != body.Bool {
		return nil
	}
	return value
}
