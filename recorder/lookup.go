package recorder

import (
	"slices"

	"github.com/tfchaos/tfchaos/recorder/cassette"
)

// lookUp returns the best answer to a request, or nil. It changes nothing.
func (t *Take) lookUp(sent cassette.Identity) *match {
	for _, search := range [...]func(cassette.Identity) *match{
		t.sameInOwnCall,
		t.variantInOwnCall,
		t.sameInUnclaimedCall,
		t.sameElsewhere,
		t.learnable,
		t.variantElsewhere,
	} {
		if m := search(sent); m != nil {
			return m
		}
	}
	return nil
}

// ownCalls returns the calls with the cue's label, starting with the one being followed.
func (t *Take) ownCalls() []*call {
	var calls []*call
	if t.following != nil {
		calls = append(calls, t.following)
	}
	for _, c := range t.player.owners[ownerOf(t.cue.Label, t.cue.Label.Phase)] {
		if c.Action == t.cue.Label.Action && c != t.following {
			calls = append(calls, c)
		}
	}
	return calls
}

func (t *Take) sameInOwnCall(sent cassette.Identity) *match {
	for _, c := range t.ownCalls() {
		if same := t.same(&c.shelf, sent); len(same) > 0 {
			return &match{entry: t.next(same)}
		}
	}
	return nil
}

// next picks among the answers to one request: in recorded order, and then the
// last again. A read neither runs ahead of the writes made so far nor lags
// behind them, so a client may read more or less often than it did.
func (t *Take) next(answers []*entry) *entry {
	if !answers[0].writes {
		epoch := answers[0].epoch
		for _, e := range answers {
			if e.call == t.following && e.epoch <= t.epoch {
				epoch = e.epoch
			}
		}
		answers = slices.DeleteFunc(answers, func(e *entry) bool { return e.epoch != epoch })
	}
	for _, e := range answers {
		if !t.used[e] {
			return e
		}
	}
	return answers[len(answers)-1]
}

func (t *Take) same(s *shelf, sent cassette.Identity) []*entry {
	var same []*entry
	for _, e := range s.byKey[sent.Key()] {
		if len(e.identity.Compare(sent, t.ordered)) == 0 {
			same = append(same, e)
		}
	}
	return same
}

func (t *Take) unused() []*entry {
	var entries []*entry
	for _, c := range t.ownCalls() {
		for _, e := range c.entries {
			if !t.used[e] {
				entries = append(entries, e)
			}
		}
	}
	return entries
}

func (t *Take) variantInOwnCall(sent cassette.Identity) *match {
	return t.closest(t.unused(), sent, t.mayVary)
}

// relatedCalls returns the resource's calls by phase, and in each phase the last first.
func (t *Take) relatedCalls() []*call {
	var calls []*call
	for _, phase := range t.phases {
		for _, c := range slices.Backward(t.player.owners[ownerOf(t.cue.Label, phase)]) {
			calls = append(calls, c)
		}
	}
	return calls
}

// sharedShelves returns the reads of all resources by phase, and then the clients' setup.
func (t *Take) sharedShelves() []*shelf {
	var shelves []*shelf
	for _, phase := range t.phases {
		if reads := t.player.reads[phase]; reads != nil {
			shelves = append(shelves, reads)
		}
	}
	return append(shelves, &t.player.setup)
}

func (t *Take) sameElsewhere(sent cassette.Identity) *match {
	var shelves []*shelf
	for _, c := range t.relatedCalls() {
		shelves = append(shelves, &c.shelf)
	}
	for _, s := range append(shelves, t.sharedShelves()...) {
		for _, e := range slices.Backward(s.byKey[sent.Key()]) {
			if !t.runsAhead(e) && len(e.identity.Compare(sent, t.ordered)) == 0 {
				return &match{entry: e}
			}
		}
	}
	return nil
}

// runsAhead reports whether an answer may be from later in the phase. A client
// reads before it deletes, and must not be told what the delete went on to see.
func (t *Take) runsAhead(e *entry) bool {
	return e.call.Action == cassette.Delete && e.call.Phase == t.cue.Label.Phase && !t.cue.Label.Action.Changes()
}

func (t *Take) variantElsewhere(sent cassette.Identity) *match {
	for _, c := range slices.Concat(t.ownCalls(), t.relatedCalls()) {
		if m := t.closest(lastFirst(c.entries), sent, t.mayVary); m != nil {
			return m
		}
	}
	// What varies in another resource's read is likely its name, so only fresh values may differ there.
	for _, s := range t.sharedShelves() {
		m := t.closest(lastFirst(s.entries), sent, func(e *entry, d cassette.Difference) bool {
			return e.setsUp && t.mayVary(e, d) || !inAddress(d) && t.isFresh(e, d)
		})
		if m != nil {
			m.borrowed = !m.entry.setsUp
			return m
		}
	}
	return nil
}

func lastFirst(entries []*entry) []*entry {
	entries = slices.Clone(entries)
	slices.Reverse(entries)
	return entries
}
