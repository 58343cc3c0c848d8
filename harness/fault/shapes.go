package fault

import (
	"github.com/tfchaos/tfchaos/recorder/body"
	"github.com/tfchaos/tfchaos/recorder/cassette"
)

// shapes gathers which members objects of one sort have anywhere in a recording.
type shapes struct {
	// members holds one example of each member of each sort of object.
	members map[string][]*body.Node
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

// mostMembers keeps the keys of a large map from being tried on every other map.
const mostMembers = 64

func newShapes() shapes {
	return shapes{
		members: map[string][]*body.Node{}, blanks: map[string][]*body.Node{},
		noted: set{}, written: set{}, lists: set{}, singles: set{},
	}
}

// sortOf tells objects apart by their name or, if they have none, by the request.
func sortOf(request cassette.Request, object *body.Node) string {
	if name := nameOf(object); name != "" {
		return key(hostOf(request), stem(name))
	}
	return request.Operation()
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
	for n := range nodes(answer) {
		if n.Content().Kind() != body.Object {
			continue
		}
		sort := sortOf(request, n)
		for _, member := range n.Content().Children() {
			s.noteArity(member)
			if member.Kind() != body.Null && len(s.members[sort]) < mostMembers && s.noted.add(sort, member.Name()) {
				s.members[sort] = append(s.members[sort], member)
			}
		}
	}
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
	return p.lacking(p.shapes.members[sortOf(p.turn.Request, p.node)])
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
