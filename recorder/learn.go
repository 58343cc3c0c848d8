package recorder

import (
	"slices"
	"strings"

	"github.com/tfchaos/tfchaos/recorder/cassette"
)

func (t *Take) sameInUnclaimedCall(sent cassette.Identity) *match {
	return t.closest(t.unclaimed(), sent, t.mayVary)
}

func (t *Take) learnable(sent cassette.Identity) *match {
	if !t.cue.Learn {
		return nil
	}
	return t.closest(append(t.unused(), t.unclaimed()...), sent, func(e *entry, d cassette.Difference) bool {
		return !inAddress(d) || t.mayVary(e, d) || couldBeNames(d.Recorded, d.Sent)
	})
}

// couldBeNames tells two runs' names for one thing from the words that select an operation.
func couldBeNames(recorded, now string) bool {
	const marks = "0123456789-_"
	if strings.ContainsAny(recorded, marks) && strings.ContainsAny(now, marks) {
		return true
	}
	return len(recorded) == len(now) && distinctive(recorded)
}

// unclaimed returns the first request of each call that was recorded without a
// resource and could be this one.
func (t *Take) unclaimed() []*entry {
	label := t.cue.Label
	if !t.cue.Learn || label.Resource == "" || t.following != nil {
		return nil
	}
	label.Resource = ""
	var openings []*entry
	for _, c := range t.player.owners[ownerOf(label, label.Phase)] {
		if c.Action == label.Action && len(c.entries) > 0 {
			first := slices.IndexFunc(c.entries, func(e *entry) bool { return !e.setsUp })
			openings = append(openings, c.entries[max(first, 0)])
		}
	}
	return openings
}

// learn writes into the cassette what a match has shown.
func (t *Take) learn(m *match) {
	e := m.entry
	if slices.Contains(t.unclaimed(), e) {
		t.player.claim(e.call, t.cue.Label.Resource)
		t.following = e.call
	}
	if e.call.Label != t.cue.Label || len(m.differences) == 0 {
		return
	}
	places := slices.Clone(e.Request.Varies)
	for _, d := range m.differences {
		places = append(places, d.Place)
	}
	slices.Sort(places)
	e.Request.Varies = slices.Compact(places)
	t.player.noteGenerated(e)
}

func (p *Player) claim(c *call, resource string) {
	from := ownerOf(c.Label, c.Phase)
	p.owners[from] = slices.DeleteFunc(p.owners[from], func(other *call) bool { return other == c })
	c.Resource = resource
	to := ownerOf(c.Label, c.Phase)
	p.owners[to] = append(p.owners[to], c)
}
