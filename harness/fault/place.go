package fault

import (
	"strings"

	"github.com/tfchaos/tfchaos/recorder/body"
	"github.com/tfchaos/tfchaos/recorder/cassette"
)

// A view is one subject, ready for the kinds to look at.
type view struct {
	Subject
	*survey
	turns                  []turn
	config, state, secrets set
	// attributes holds the stems of the attributes' names.
	attributes set
	// mapNames holds the stems of the provider's map attributes, and foreignMaps
	// the names of those that this resource lacks.
	mapNames    set
	foreignMaps []string
	// blocks holds the names of the blocks under each block's stem, and at the top under "".
	blocks map[string][]string
}

// A turn is an exchange with its place in the call.
type turn struct {
	cassette.Exchange
	operation, host string
	// occurrence counts the call's requests for that operation, from 1.
	occurrence int
	write      bool
	// root is nil unless the answer is a success that can be parsed.
	root *body.Node
}

func newView(known *survey, subject Subject) *view {
	v := &view{
		Subject: subject, survey: known, attributes: stems(subject.Attributes),
		config: newSet(subject.Config...), state: newSet(subject.State...), secrets: newSet(subject.Secrets...),
	}
	v.mapNames, v.foreignMaps, v.blocks = stems(subject.MapAttributes), foreignMaps(subject), blocksByParent(subject.Blocks)
	asked := map[string]int{}
	for _, e := range subject.Call.Exchanges {
		operation := e.Request.Operation()
		asked[operation]++
		v.turns = append(v.turns, turn{e, operation, hostOf(e.Request), asked[operation], known.isWrite(e.Request), known.data(e.Response)})
	}
	return v
}

func stems(names []string) set {
	all := set{}
	for _, name := range names {
		all[stem(name)] = true
	}
	return all
}

// once confines a fault to this turn.
func (t turn) once(f Fault) Fault {
	f.Request, f.Once = t.operation, t.occurrence
	return f
}

// A place is one node of one answer.
type place struct {
	*view
	turn turn
	path body.Path
	node *body.Node
}

// general returns the path with [*] for every index, except that of an entry
// whose key is the API's: each of those is a field in its own right.
func (p place) general() body.Path {
	path, n := p.path.General(), p.node
	var below *body.Node
	for i := len(path) - 1; i >= 0; i-- {
		if name, value := entryOf(n); name != nil && value == below && !p.config[name.Text()] {
			path[i] = p.path[i]
		}
		below, n = n, n.Parent()
		if holder := n.Parent(); holder != nil && holder.Embedded() == n {
			n = holder
		}
	}
	return path
}

// chosen reports whether the place holds a text that came from the user. An id
// that the server handed out does not count, even where the user refers to it.
func (p place) chosen() bool {
	text := textOf(p.node)
	return text != "" && !p.handedOut[text] && (p.config[text] || p.sent[key(p.Call.Resource, text)]) || p.original() != ""
}

// original returns what was sent for a text that the API gave back otherwise, or "".
func (p place) original() string { return p.sentAs[key(p.Call.Resource, textOf(p.node))] }

// wasRespelt reports whether the API changed more of the text than its letter case.
func (p place) wasRespelt() bool {
	return p.original() != "" && !strings.EqualFold(p.original(), textOf(p.node))
}

// inDocument reports whether the place is, or is in, JSON inside a string.
func (p place) inDocument() bool { return p.node.Embedded() != nil || p.node.InString() }

// isText reports whether the place holds a plain string.
func (p place) isText() bool { return p.node.Kind() == body.String && p.node.Embedded() == nil }

func (v *view) importing() bool { return strings.HasSuffix(v.Call.Phase, "/"+string(cassette.Import)) }
