package fault

import (
	"bytes"

	"github.com/tfchaos/tfchaos/recorder/body"
)

const (
	keyOrder = "key-order"
	spaces   = "spaces"
	escapes  = "escapes"
)

var reformat = family{
	Kind:        Reformat,
	Change:      "key order, spaces or escapes change, in the body or in JSON inside a string",
	Fairness:    "the body: fair; inside a string: assumed",
	variants:    []string{keyOrder, spaces, escapes},
	cause:       "JSON is compared as text; give the attribute a type with semantic equality, such as jsontypes.Normalized.",
	legacyCause: "JSON is compared as text; normalise it in Read, or add a DiffSuppressFunc such as structure.SuppressJsonDiff.",
	atPlace:     proposeReformat,
	edit:        editLayout,
}

func proposeReformat(p place) []Fault {
	if p.node.Parent() != nil && p.node.Embedded() == nil {
		return nil
	}
	var faults []Fault
	for _, variant := range []string{keyOrder, spaces, escapes} {
		f := fair(variant)
		if p.node.Embedded() != nil {
			f = assumed(variant, "The API parses the JSON in this string, and does not keep its layout.")
			if p.wasRespelt() {
				f = f.given("In the recording, the API gave this JSON back in another layout than it was sent.")
			}
		}
		if editLayout(f, p.node.Clone()) {
			faults = append(faults, f)
		}
	}
	return faults
}

func editLayout(f Fault, n *body.Node) bool {
	document := n.Content()
	if document.IsScalar() {
		return false
	}
	before := document.Bytes()
	switch f.Variant {
	case keyOrder:
		// In XML, a schema may fix the order of elements.
		if document.Format() == body.JSON {
			eachValue(document, func(n *body.Node) {
				if n.Kind() == body.Object && len(n.Children()) > 1 {
					n.Reorder(reversed(len(n.Children())))
				}
			})
		}
	case spaces:
		if bytes.Contains(bytes.TrimSpace(before), []byte("\n ")) {
			document.Indent("")
		} else {
			document.Indent("  ")
		}
	case escapes:
		eachValue(document, (*body.Node).Escape)
	}
	return !bytes.Equal(before, document.Bytes())
}

// eachValue stays out of strings: what is in them is data to the document.
func eachValue(n *body.Node, do func(*body.Node)) {
	do(n)
	for _, child := range n.Children() {
		eachValue(child, do)
	}
}
