package fault

import (
	"iter"
	"slices"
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
	operation string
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
		v.turns = append(v.turns, turn{e, operation, asked[operation], known.isWrite(e.Request), known.data(e.Response)})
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

// A proposal is a fault with what is needed to tell whether it repeats another.
type proposal struct {
	Fault
	// value is the signature of the place, if the fault is worth trying again when that differs.
	value string
	// occurrence is the first answer that has the place.
	occurrence int
}

// mostItems bounds the faults that single out one item of a list.
const mostItems = 8

// A candidate is a fault that a kind proposed at one place.
type candidate struct {
	Fault
	place place
}

// bodyProposals gives one fault for all the items of a list wherever they agree.
func (v *view) bodyProposals() []proposal {
	var proposals []proposal
	// A lasting fault follows its field into other answers, so one request is enough.
	owner := map[string]string{}
	for _, group := range v.candidates() {
		first := group[0]
		field := key(string(first.Kind), first.Variant, strings.Join(first.Names, " "), signature(first.place.node))
		if request, ok := owner[field]; ok && request != first.Request {
			continue
		}
		owner[field] = first.Request
		if !slices.ContainsFunc(group, func(c candidate) bool { return c.Fairness != first.Fairness }) {
			proposals = append(proposals, first.at(first.place.path.General()))
			proposals = append(proposals, delayed(group)...)
			continue
		}
		slices.SortStableFunc(group, func(a, b candidate) int {
			return slices.Index(degrees, a.Fairness) - slices.Index(degrees, b.Fairness)
		})
		paths := set{}
		for _, c := range group {
			if len(paths) < mostItems && paths.add(c.place.path.String()) {
				proposals = append(proposals, c.at(c.place.path))
			}
		}
	}
	return proposals
}

func (c candidate) at(path body.Path) proposal {
	p := proposal{Fault: c.Fault, occurrence: c.place.turn.occurrence}
	p.Path = path.String()
	if c.Kind == Reorder || c.place.chosen() {
		p.value = signature(c.place.node)
	}
	return p
}

// delayed lets a list change its order between two reads of one call.
func delayed(group []candidate) []proposal {
	const mostDelays = 3
	var proposals []proposal
	last := group[0].place.turn.occurrence
	for _, c := range group {
		if c.Variant == reverse && c.place.turn.occurrence > last && len(proposals) < mostDelays {
			last = c.place.turn.occurrence
			c.From = last
			proposals = append(proposals, c.at(c.place.path.General()))
		}
	}
	return proposals
}

// candidates groups what the kinds propose by request, general path and change.
// Reads come first, since their answers make the state.
func (v *view) candidates() [][]candidate {
	var groups [][]candidate
	position, repeats := map[string]int{}, map[string]int{}
	for _, writes := range []bool{false, true} {
		for _, t := range v.turns {
			if t.write != writes || t.root == nil {
				continue
			}
			// Polling repeats an answer many times.
			answer := key(t.operation, string(t.Response.Body))
			if repeats[answer]++; repeats[answer] > 4 {
				continue
			}
			for c := range v.candidatesIn(t) {
				id := key(t.operation, c.place.path.General().String(), string(c.Kind), c.Variant, strings.Join(c.Names, " "))
				if _, ok := position[id]; !ok {
					position[id], groups = len(groups), append(groups, nil)
				}
				groups[position[id]] = append(groups[position[id]], c)
			}
		}
	}
	return groups
}

func (v *view) candidatesIn(t turn) iter.Seq[candidate] {
	return func(yield func(candidate) bool) {
		for path, node := range t.root.Walk() {
			if node.Format() == body.XML && strings.HasPrefix(node.Name(), "@") {
				continue
			}
			here := place{v, t, path, node}
			for _, family := range families {
				if family.atPlace == nil {
					continue
				}
				for _, f := range family.atPlace(here) {
					f.Kind, f.Request = family.Kind, t.operation
					if !yield(candidate{f, here}) {
						return
					}
				}
			}
		}
	}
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
