package fault

import (
	"github.com/tfchaos/tfchaos/recorder/body"
	"github.com/tfchaos/tfchaos/recorder/cassette"
)

// editBody applies the faults that change a place in a body, and notes in made
// what each did.
func (j *Injection) editBody(operation string, answer *cassette.Response, made map[int]Change) {
	var root *body.Node
	// All places are found before any is changed: a path speaks of the recorded answer.
	targets := make([][]*body.Node, len(j.faults))
	for i, f := range j.faults {
		if familyOf(f.Kind).edit == nil || !j.due(f) || f.Request != operation && !f.Lasting() {
			continue
		}
		recorded := j.injector.data(*answer)
		if recorded == nil {
			return
		}
		find := j.injector.field(f).elsewhere
		if f.Request == operation {
			find = j.injector.field(f).at
		}
		if len(find(recorded)) > 0 {
			if root == nil {
				root = recorded.Clone()
			}
			targets[i] = find(root)
		}
	}
	edited := false
	for i, f := range j.faults {
		for _, target := range targets[i] {
			if _, noted := made[i]; noted {
				familyOf(f.Kind).edit(f, target)
			} else if change, ok := editAndTell(f, target); ok {
				made[i], edited = change, true
			}
		}
	}
	if edited {
		answer.Body = root.Bytes()
	}
}

func editAndTell(f Fault, n *body.Node) (Change, bool) {
	tell := summarize
	if f.Kind == Reformat || f.Kind == Retype || f.Kind == SingleQuote {
		tell = func(n *body.Node) string { return clip(string(n.Content().Bytes())) }
	}
	recorded, held := tell(n), n.Parent() != nil
	switch {
	case !familyOf(f.Kind).edit(f, n):
		return Change{}, false
	case f.addsMembers() && len(f.Names) == 1:
		return Change{Recorded: "no " + f.Names[0], Served: f.Names[0] + ": " + clip(f.Value)}, true
	case f.addsMembers():
		return Change{Recorded: "none of " + few(f.Names), Served: "each: " + clip(f.Value)}, true
	case held && n.Parent() == nil:
		return Change{Recorded: recorded, Served: "absent"}, true
	}
	return Change{Recorded: recorded, Served: tell(n)}, true
}

// A field is the place that a fault addresses, with the values that it had.
type field struct {
	path  body.Path
	valid bool
	// signatures holds the recorded values. names and sizes rule most nodes out cheaply.
	signatures, names set
	sizes             map[int]bool
}

func (in *Injector) field(f Fault) *field {
	id := key(f.Resource, f.Request, f.Path)
	known, ok := in.fields.Load(id)
	if !ok {
		known, _ = in.fields.LoadOrStore(id, in.learnField(f))
	}
	learned, _ := known.(*field)
	return learned
}

func (in *Injector) learnField(f Fault) *field {
	path, err := body.ParsePath(f.Path)
	learned := &field{path: path, valid: err == nil, signatures: set{}, names: set{}, sizes: map[int]bool{}}
	for _, call := range in.calls[f.Resource] {
		for _, e := range call.Exchanges {
			if e.Request.Operation() != f.Request {
				continue
			}
			for _, n := range learned.at(in.data(e.Response)) {
				learned.signatures[signature(n)], learned.names[nameOf(n)] = true, true
				if n.Kind() == body.Object {
					learned.sizes[len(n.Children())] = true
				}
			}
		}
	}
	return learned
}

// at finds the field in an answer to the fault's own request.
func (f *field) at(root *body.Node) []*body.Node {
	if !f.valid || root == nil {
		return nil
	}
	return root.Find(f.path)
}

// elsewhere finds the field, by its value, in an answer to another request.
func (f *field) elsewhere(root *body.Node) []*body.Node {
	var found []*body.Node
	for n := range nodes(root) {
		likely := f.names[nameOf(n)] || n.Kind() == body.Object && f.sizes[len(n.Children())]
		if likely && f.signatures[signature(n)] {
			found = append(found, n)
		}
	}
	return found
}
