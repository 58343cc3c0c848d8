package fault

import (
	"slices"

	"github.com/tfchaos/tfchaos/recorder/body"
	"github.com/tfchaos/tfchaos/recorder/cassette"
)

// shapes gathers which members objects of one sort have anywhere in a recording.
type shapes struct {
	// objects holds objects of different shapes, by their name with their
	// operation, and by their name with their host.
	objects map[string][]*body.Node
	noted   set
	// written holds the folded name of each member that was sent, alone and with its resource.
	written set
	// blanks holds the members that each resource sent with a zero value, by the
	// name of their object.
	blanks map[string][]*body.Node
	// lists and singles hold the names that, in JSON inside a string, have a list
	// as their value, and those that have a string.
	lists, singles set
}

// mostShapes bounds the objects that each is compared with.
const mostShapes = 16

func newShapes() shapes {
	return shapes{
		objects: map[string][]*body.Node{}, blanks: map[string][]*body.Node{},
		noted: set{}, written: set{}, lists: set{}, singles: set{},
	}
}

func (s shapes) noteWrite(resource string, arguments []*body.Node) {
	for _, root := range arguments {
		for n := range nodes(root) {
			if !isMember(n) || n.Format() == body.Form {
				continue
			}
			s.noteArity(n)
			s.written.add(resource, fold(n.Name()))
			s.written.add(fold(n.Name()))
			if id := key(resource, stem(nameOf(n.Parent()))); isZero(n) && s.noted.add(id, n.Name()) {
				s.blanks[id] = append(s.blanks[id], n)
			}
		}
	}
}

func (s shapes) noteAnswer(request cassette.Request, answer *body.Node) {
	scopes := []string{request.Operation(), hostOf(request)}
	for n := range nodes(answer) {
		object := n.Content()
		if object.Kind() != body.Object || isWide(object) {
			continue
		}
		var shape []string
		for _, member := range object.Children() {
			s.noteArity(member)
			if member.Kind() != body.Null {
				shape = append(shape, member.Name())
			}
		}
		for _, scope := range scopes {
			if id := key(scope, stem(nameOf(n))); len(s.objects[id]) < mostShapes && s.noted.add(id, key(shape...)) {
				s.objects[id] = append(s.objects[id], object)
			}
		}
	}
}

// examples returns one example of each member that such an object may have.
// A name such as "data" says little, so in the answer to another operation an
// object must also share most of its members.
func (p place) examples(object *body.Node) []*body.Node {
	if isWide(object) {
		return nil
	}
	name, own := stem(nameOf(object)), newSet(memberNames(object)...)
	kin := slices.Clone(p.shapes.objects[key(p.turn.operation, name)])
	for _, other := range p.shapes.objects[key(p.turn.host, name)] {
		shared := slices.DeleteFunc(memberNames(other), func(name string) bool { return !own[name] })
		if 2*len(shared) > max(len(own), len(other.Children())) {
			kin = append(kin, other)
		}
	}
	var examples []*body.Node
	seen := set{}
	for _, other := range kin {
		for _, member := range other.Children() {
			if member.Kind() != body.Null && seen.add(member.Name()) {
				examples = append(examples, member)
			}
		}
	}
	return examples
}

func (s shapes) noteArity(member *body.Node) {
	switch {
	case !member.InString():
	case member.Kind() == body.List:
		s.lists[member.Name()] = true
	case member.Kind() == body.String:
		s.singles[member.Name()] = true
	}
}

// missing returns examples of the members that other objects of this sort have
// and this one lacks.
func (p place) missing() []*body.Node {
	if p.node.Content().Kind() != body.Object || p.isMap() {
		return nil
	}
	return p.lacking(p.examples(p.node.Content()))
}

func (p place) lacking(examples []*body.Node) []*body.Node {
	present := set{}
	for _, name := range memberNames(p.node.Content()) {
		present[fold(name)] = true
	}
	var lacking []*body.Node
	for _, example := range examples {
		if example.Format() == p.node.Content().Format() && !present[fold(example.Name())] {
			lacking = append(lacking, example)
		}
	}
	return lacking
}

// zeroOf returns, as JSON, the zero value of the example's type.
func zeroOf(example *body.Node) string {
	return [...]string{
		body.Null: "null", body.Bool: "false", body.Number: "0", body.String: `""`, body.Object: "{}", body.List: "[]",
	}[example.Kind()]
}
