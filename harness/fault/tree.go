package fault

import (
	"iter"
	"strings"

	"github.com/tfchaos/tfchaos/recorder/body"
)

// nodes yields a node and all below it, without the cost of their paths and
// without XML attributes.
func nodes(root *body.Node) iter.Seq[*body.Node] {
	return func(yield func(*body.Node) bool) {
		if root != nil {
			visit(root, yield)
		}
	}
}

func visit(n *body.Node, yield func(*body.Node) bool) bool {
	if !yield(n) {
		return false
	}
	for _, child := range n.Content().Children() {
		if !visit(child, yield) {
			return false
		}
	}
	return true
}

// leaves returns the texts of the scalars at and below a node.
func leaves(root *body.Node) []string {
	var all []string
	for n := range nodes(root) {
		if n.Content().IsScalar() && n.Text() != "" {
			all = append(all, n.Text())
		}
	}
	return all
}

// textOf returns a scalar's text. For JSON inside a string, that is without any URL encoding.
func textOf(n *body.Node) string {
	if document := n.Embedded(); document != nil {
		return string(document.Bytes())
	}
	return n.Text()
}

// texts is like leaves, but also has the strings that hold JSON.
func texts(root *body.Node) []string {
	var all []string
	for n := range nodes(root) {
		if text := textOf(n); text != "" {
			all = append(all, text)
		}
	}
	return all
}

func isMember(n *body.Node) bool { return n.Parent() != nil && n.Parent().Kind() == body.Object }

// entryOf returns the parts of an item such as {"key": "a", "value": 1}, which is
// how many APIs write a map, or nils.
func entryOf(item *body.Node) (name, value *body.Node) {
	if item.Kind() != body.Object || len(item.Children()) != 2 || item.Parent() == nil || item.Parent().Kind() != body.List {
		return nil, nil
	}
	name, value = item.Children()[0], item.Children()[1]
	if !endsIn(value.Name(), "value", "values") {
		name, value = value, name
	}
	if !endsIn(value.Name(), "value", "values") || !endsIn(name.Name(), "key", "name") || name.Text() == "" {
		return nil, nil
	}
	return name, value
}

// nameOf returns the name of a member, of an item's list, or of the entry that has this value.
func nameOf(n *body.Node) string {
	for ; n != nil; n = n.Parent() {
		if !isMember(n) {
			continue
		}
		if name, value := entryOf(n.Parent()); value == n {
			return name.Text()
		}
		return n.Name()
	}
	return ""
}

// isWide reports whether an object has more members than any record does.
// Comparing each of them with all the others would take quadratic time.
func isWide(object *body.Node) bool { return len(object.Children()) > 256 }

func memberNames(object *body.Node) []string {
	names := make([]string, len(object.Children()))
	for i, member := range object.Children() {
		names[i] = member.Name()
	}
	return names
}

// isEmpty reports whether the node is null, "", [] or {}.
func isEmpty(n *body.Node) bool {
	return n.Kind() == body.Null || n.Text() == "" && len(n.Children()) == 0
}

// isZero also takes in false and 0, which XML writes as text.
func isZero(n *body.Node) bool {
	typed := n.Kind() != body.String || n.Format() != body.JSON
	return isEmpty(n) || typed && (n.Text() == "false" || n.Text() == "0")
}

// signature is equal for one field with one value, in whichever answer it comes.
func signature(n *body.Node) string {
	switch {
	case n.Kind() == body.Object && len(n.Children()) > 1:
		return n.Canonical()
	case isMember(n) && (isZero(n) || n.Kind() == body.Bool) && !isWide(n.Parent()):
		// Such values are too common to tell a field by, so its neighbours must agree too.
		return key(nameOf(n), n.Canonical(), strings.Join(memberNames(n.Parent()), " "))
	}
	return key(nameOf(n), n.Canonical())
}

// replace gives a node a value that is written as JSON.
func replace(n *body.Node, json string) bool {
	value, err := body.ParseJSON(json)
	if err != nil {
		return false
	}
	n.Replace(value)
	return true
}

// setText reports whether the text is a new one. An empty text changes nothing.
func setText(n *body.Node, text string) bool {
	if text == "" || text == n.Text() {
		return false
	}
	n.SetText(text)
	return true
}

// The variant in which a kind that can do other things too adds members.
const member = "member"

func (f Fault) addsMembers() bool { return f.Kind == Extra || f.Kind == Default || f.Variant == member }

func (f Fault) adding(value string, names ...string) Fault {
	f.Names, f.Value = names, value
	return f
}

// addMembers gives an object those of the fault's names that it lacks.
func addMembers(f Fault, n *body.Node) bool {
	object := n.Content()
	value, err := body.ParseJSON(f.Value)
	if err != nil || object.Kind() != body.Object {
		return false
	}
	taken, added := takenNames(object), false
	for _, name := range f.Names {
		if taken.add(strings.ToLower(name)) {
			object.Append(name, value)
			added = true
		}
	}
	return added
}

// takenNames is in lower case: many decoders ignore letter case, and would take
// a new name for one that is there.
func takenNames(object *body.Node) set {
	taken := set{}
	for _, name := range memberNames(object) {
		taken[strings.ToLower(name)] = true
	}
	return taken
}
