package fault

import (
	"iter"
	"slices"
	"strings"

	"github.com/tfchaos/tfchaos/recorder/body"
)

// A proposal is a fault with what is needed to tell whether it repeats another.
type proposal struct {
	Fault
	// value is the signature of the place, if the fault is worth trying again when that differs.
	value string
	// occurrence is the first answer that has the place.
	occurrence int
	// awaited says that the place is one which a provider may wait on after a write.
	awaited bool
	// farFetched says that no API is known to do this, so it is tried only if the user asks.
	farFetched bool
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
			proposals = append(proposals, first.at(first.place.general()))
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
	n := c.place.node
	p.awaited = c.Variant == status || c.Kind == Omit && (!n.IsScalar() || isStatus(n))
	p.farFetched = c.Variant == inPlace && !c.place.mayBePrinted() || c.Kind == Omit && c.place.isPayloadOfWrite()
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
			proposals = append(proposals, c.at(c.place.general()))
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
				id := key(t.operation, c.place.general().String(), string(c.Kind), c.Variant, strings.Join(c.Names, " "))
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
