package recorder

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"github.com/tfchaos/tfchaos/recorder/cassette"
)

// A Miss is a request that the cassette could not answer.
type Miss struct {
	// Request has recorded values in place of renamed ones.
	Request cassette.Request
	// Nearest is nil if the cassette has no exchanges.
	Nearest     *cassette.Exchange
	Differences []string
}

// String says, in a few lines, what was asked and how the nearest recording differs.
func (m Miss) String() string {
	const shown = 5
	lines := []string{"no recording of " + m.Request.Line()}
	if m.Nearest != nil {
		lines = append(lines, "  nearest: "+m.Nearest.Request.Line())
	}
	for _, difference := range m.Differences[:min(shown, len(m.Differences))] {
		lines = append(lines, "    "+difference)
	}
	if more := len(m.Differences) - shown; more > 0 {
		lines = append(lines, fmt.Sprintf("    and %d more", more))
	}
	return strings.Join(lines, "\n")
}

// refusal quotes nothing of the request, since clients search errors for words such as "not found".
func (m Miss) refusal() cassette.Response {
	const reason = "tfchaos has no recording of this request"
	if m.Nearest != nil && bytes.HasPrefix(bytes.TrimSpace(m.Nearest.Response.Body), []byte("<")) {
		return xmlRefusal(reason)
	}
	return refusal(reason)
}

func (t *Take) explain(sent cassette.Request, identity cassette.Identity) Miss {
	miss := Miss{Request: sent}
	var nearest *match
	var least []int
	for _, e := range t.player.entries {
		differences := e.identity.Compare(identity, t.ordered)
		if rank := t.remoteness(e, differences); nearest == nil || slices.Compare(rank, least) < 0 {
			nearest, least = &match{entry: e, differences: differences}, rank
		}
	}
	if nearest == nil {
		return miss
	}
	miss.Nearest = nearest.entry.Exchange
	for _, d := range nearest.differences {
		if d.Kind == cassette.OtherShape || !t.mayVary(nearest.entry, d) {
			miss.Differences = append(miss.Differences, d.String())
		}
	}
	if c := nearest.entry.call; len(miss.Differences) == 0 && c.Label != t.cue.Label {
		whose := strings.TrimSpace(string(c.Action) + " " + c.Resource)
		miss.Differences = []string{fmt.Sprintf("it was recorded for another call: %s, in phase %s", whose, c.Phase)}
	}
	return miss
}

// remoteness ranks an entry: the same operation comes first, then the same resource, then few differences.
func (t *Take) remoteness(e *entry, differences []cassette.Difference) []int {
	operation, resource, label := 0, 0, 0
	for _, d := range differences {
		if d.Place == "operation" || inAddress(d) && (d.Kind == cassette.OtherShape || !couldBeNames(d.Recorded, d.Sent)) {
			operation++
		}
	}
	if len(differences) > 0 && e.call.Resource != t.cue.Label.Resource {
		resource = 1
	}
	if e.call.Label != t.cue.Label {
		label = 1
	}
	return []int{operation, resource, len(differences), label}
}
