package recorder

import (
	"slices"
	"strings"

	"github.com/tfchaos/tfchaos/recorder/cassette"
)

// A match is a recorded exchange that may answer a request.
type match struct {
	entry       *entry
	differences []cassette.Difference
	// borrowed marks a read of another resource, whose values are not this one's to rename.
	borrowed bool
}

// reply accepts a nil match.
func (m *match) reply() Reply {
	if m == nil {
		return Reply{}
	}
	return Reply{Recorded: m.entry.Exchange, Response: m.entry.Response}
}

func (m *match) renames() []rename {
	var pairs []rename
	for _, d := range m.differences {
		if d.Kind == cassette.OtherValue && !m.borrowed {
			pairs = append(pairs, renamesBetween(d.Recorded, d.Sent)...)
		}
	}
	return pairs
}

// closest returns the first of the entries that are nearest to a request and differ only as allowed.
func (t *Take) closest(entries []*entry, sent cassette.Identity, allowed func(*entry, cassette.Difference) bool) *match {
	var best *match
	least := 0
	for _, e := range entries {
		differences := e.identity.Compare(sent, t.ordered)
		if slices.ContainsFunc(differences, func(d cassette.Difference) bool { return d.Kind == cassette.OtherShape }) ||
			slices.ContainsFunc(differences, func(d cassette.Difference) bool { return !allowed(e, d) }) {
			continue
		}
		if far := distance(differences); best == nil || far < least {
			best, least = &match{entry: e, differences: differences}, far
		}
	}
	return best
}

// distance counts the pieces that differ, so that web-1234 is nearer to web-5678 than to db-5678.
func distance(differences []cassette.Difference) int {
	pieces := func(text string) []string {
		text = freshValue.ReplaceAllString(text, "0")
		return strings.FieldsFunc(text, func(r rune) bool { return r < 0x80 && !isAlphanumeric(byte(r)) })
	}
	total := len(differences)
	for _, d := range differences {
		before, after := pieces(d.Recorded), pieces(d.Sent)
		for i := range max(len(before), len(after)) {
			if i >= min(len(before), len(after)) || before[i] != after[i] {
				total++
			}
		}
	}
	return total
}

func (t *Take) mayVary(e *entry, d cassette.Difference) bool {
	return slices.Contains(e.Request.Varies, d.Place) || t.isGenerated(d) || t.isFresh(e, d)
}

// isGenerated reports whether a value is known to vary from another request,
// which in this run has not come yet.
func (t *Take) isGenerated(d cassette.Difference) bool {
	if d.Kind != cassette.OtherValue || len(t.player.generated) == 0 {
		return false
	}
	pairs := differingWords(d.Recorded, d.Sent)
	return len(pairs) > 0 && !slices.ContainsFunc(pairs, func(pair rename) bool {
		return !t.player.generated[pair.recorded] || t.player.generated[pair.now] || t.renames.Apply(pair.recorded) != pair.recorded
	})
}

// isFresh reports whether both values are UUIDs or timestamps of the client's
// own making. One that the API handed out names something, and must be sent back as it is.
func (t *Take) isFresh(e *entry, d cassette.Difference) bool {
	if d.Kind != cassette.OtherValue {
		return false
	}
	pairs := freshPairs(d.Recorded, d.Sent)
	for _, pair := range pairs {
		for _, stamp := range stamps([]byte(pair.recorded + " " + pair.now)) {
			if position, ok := t.player.handedOut()[stamp]; ok && position < e.position {
				return false
			}
		}
	}
	return len(pairs) > 0
}

func inAddress(d cassette.Difference) bool {
	return strings.HasPrefix(d.Place, "host[") || strings.HasPrefix(d.Place, "path[")
}
