package fault

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tfchaos/tfchaos/recorder/body"
)

const (
	inPlace = "in-place"
	// pythonDict is what str() makes of a dict, as a JSON string.
	pythonDict = `"{'key': 'value'}"`
)

var singleQuote = family{
	Kind:     SingleQuote,
	Change:   "a string in Python's dict notation comes as a new member named after a map attribute, or in place of an object or of JSON in a string",
	Fairness: "new member: assumed; in place: hostile",
	variants: []string{member, inPlace},
	cause:    "the API client decodes a member of that name into a map, although the API may put a string there.",
	atPlace:  proposeSingleQuote,
	edit:     editSingleQuote,
}

// foreignMaps leaves out the resource's own attributes: unless users name
// an object's members, the API has one of that name already, with another type.
func foreignMaps(subject Subject) []string {
	own := newSet(subject.Attributes...)
	names := slices.DeleteFunc(slices.Clone(subject.MapAttributes), func(name string) bool { return own[name] })
	slices.Sort(names)
	return slices.Compact(names)
}

func proposeSingleQuote(p place) []Fault {
	var faults []Fault
	if content := p.node.Content(); !isEmpty(content) && !p.node.InString() && p.node.Parent() != nil &&
		(content.Kind() == body.Object || p.node.Embedded() != nil && python(content) != p.node.Text()) {
		faults = append(faults, hostile(inPlace))
	}
	if p.node.Kind() != body.Object || p.inDocument() || isEmpty(p.node) || p.isMap() {
		return faults
	}
	present, keys, names := takenNames(p.node), p.usersKeys(), p.foreignMaps
	if len(keys) > 0 {
		names = p.MapAttributes
	}
	names = slices.DeleteFunc(slices.Clone(names), func(name string) bool { return present[strings.ToLower(name)] })
	if len(names) == 0 {
		return faults
	}
	f := assumed(member, "The API lets users put members with names of their own on this object.").adding(pythonDict, names...)
	if len(keys) > 0 {
		f = f.given(fmt.Sprintf("Keys that the user chose, such as %q, are members of this object, so any name may be.", keys[0]))
	}
	return append(faults, f)
}

// mayBePrinted reports whether the place holds free-form data, which a server may keep as the text of a dict.
func (p place) mayBePrinted() bool {
	return p.node.Embedded() != nil || p.node.Format() == body.JSON && (p.isMap() || p.mapNames[stem(p.node.Name())])
}

func editSingleQuote(f Fault, n *body.Node) bool {
	if f.Variant == member {
		return addMembers(f, n)
	}
	return n.Parent() != nil && !n.Content().IsScalar() && setText(n, python(n.Content()))
}

func python(n *body.Node) string {
	var parts []string
	for _, child := range n.Children() {
		if n.Kind() == body.Object {
			parts = append(parts, pythonString(child.Name())+": "+python(child))
		} else {
			parts = append(parts, python(child))
		}
	}
	switch n.Kind() {
	case body.Object:
		return "{" + strings.Join(parts, ", ") + "}"
	case body.List:
		return "[" + strings.Join(parts, ", ") + "]"
	case body.String:
		return pythonString(n.Text())
	case body.Null:
		return "None"
	case body.Bool:
		return strings.ToUpper(n.Text()[:1]) + n.Text()[1:]
	default:
		return n.Text()
	}
}

var pythonEscapes = strings.NewReplacer(`\`, `\\`, `'`, `\'`, "\n", `\n`)

func pythonString(text string) string { return "'" + pythonEscapes.Replace(text) + "'" }
