package cassette

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// A Difference is one way in which a request departs from a recorded one.
type Difference struct {
	Kind DifferenceKind
	// Place is where it lies in the recorded request.
	Place          string
	Recorded, Sent string
}

// A DifferenceKind says how deep a difference goes.
type DifferenceKind uint8

// The kinds of difference.
const (
	// OtherValue is another string or number in the same place.
	OtherValue DifferenceKind = iota
	// OtherOrder is a list whose order matters, in another order.
	OtherOrder
	// OtherShape is anything else. Its Recorded and Sent are only descriptions.
	OtherShape
)

func (d Difference) String() string {
	if d.Kind != OtherValue {
		return fmt.Sprintf("%s: recorded %s, sent %s", d.Place, d.Recorded, d.Sent)
	}
	// Long values are shown from just before the point at which they part.
	const context = 40
	same := 0
	for same < min(len(d.Recorded), len(d.Sent)) && d.Recorded[same] == d.Sent[same] {
		same++
	}
	recorded, sent := d.Recorded, d.Sent
	if same > context+context/2 {
		recorded, sent = "…"+recorded[same-context:], "…"+sent[same-context:]
	}
	return fmt.Sprintf("%s: recorded %s, sent %s", d.Place, quotedStart(recorded), quotedStart(sent))
}

func quotedStart(text string) string {
	const longest = 100
	if len(text) > longest {
		text = text[:longest] + "…"
	}
	return strconv.Quote(text)
}

// Compare lists how sent departs from id. A list may come in any order, but for
// the items that hold an ordered value. A header counts if both requests have it.
func (id Identity) Compare(sent Identity, ordered map[string]bool) []Difference {
	c := comparison{ordered: ordered, trials: new(maxPairingTrials)}
	c.elements("", id.request, sent.request)
	for _, header := range id.headers {
		if i := slices.IndexFunc(sent.headers, func(e element) bool { return e.step == header.step }); i >= 0 {
			c.elements(header.step, header, sent.headers[i])
		}
	}
	return c.found
}

// maxPairingTrials keeps the search for each changed item's counterpart from going quadratic.
const maxPairingTrials = 10_000

type comparison struct {
	ordered map[string]bool
	trials  *int
	found   []Difference
}

func (c *comparison) elements(place string, recorded, sent element) {
	switch {
	case recorded.inOrder == sent.inOrder:
	case recorded.kind != sent.kind || recorded.kind == fixedElement:
		c.reshaped(place, recorded.summary(), sent.summary())
	case recorded.kind == objectOfElements:
		c.members(place, recorded.children, sent.children)
	case recorded.kind == listOfElements:
		c.items(place, recorded.children, sent.children)
	default:
		c.found = append(c.found, Difference{OtherValue, place, recorded.text, sent.text})
	}
}

const absentElement = "nothing"

func (c *comparison) reshaped(place, recorded, sent string) {
	c.found = append(c.found, Difference{OtherShape, place, recorded, sent})
}

func (c *comparison) members(place string, recorded, sent []element) {
	for len(recorded)+len(sent) > 0 {
		switch {
		case len(sent) == 0 || len(recorded) > 0 && recorded[0].step < sent[0].step:
			c.reshaped(place+recorded[0].step, recorded[0].summary(), absentElement)
			recorded = recorded[1:]
		case len(recorded) == 0 || sent[0].step < recorded[0].step:
			c.reshaped(place+sent[0].step, absentElement, sent[0].summary())
			sent = sent[1:]
		default:
			c.elements(place+recorded[0].step, recorded[0], sent[0])
			recorded, sent = recorded[1:], sent[1:]
		}
	}
}

func (c *comparison) items(place string, recorded, sent []element) {
	alike := map[uint64][]int{}
	for i, item := range sent {
		alike[item.anyOrder] = append(alike[item.anyOrder], i)
	}
	before := len(c.found)
	// counterparts holds the recorded item for each sent one.
	counterparts := make([]*element, len(sent))
	var changed []*element
	for i, item := range recorded {
		if same := alike[item.anyOrder]; len(same) > 0 {
			counterparts[same[0]], alike[item.anyOrder] = &recorded[i], same[1:]
		} else {
			changed = append(changed, &recorded[i])
		}
	}
	var spare []int
	for i := range sent {
		if counterparts[i] == nil {
			spare = append(spare, i)
		}
	}
	for _, item := range changed {
		if len(spare) == 0 {
			c.reshaped(place+item.step, item.summary(), absentElement)
			continue
		}
		nearest := c.nearest(*item, sent, spare)
		counterparts[spare[nearest]] = item
		copy(spare[1:], spare[:nearest])
		spare = spare[1:]
	}
	for _, i := range spare {
		c.reshaped(place+sent[i].step, absentElement, sent[i].summary())
	}
	if len(c.found) == before {
		c.order(place, recorded, counterparts)
	}
	for i, item := range counterparts {
		if item != nil {
			c.elements(place+item.step, *item, sent[i])
		}
	}
}

// nearest returns the position in spare of the sent item that is most like the recorded one.
func (c *comparison) nearest(recorded element, sent []element, spare []int) int {
	best, fewest := 0, 0
	for i := 0; i < len(spare) && len(spare) > 1 && *c.trials > 0; i++ {
		*c.trials--
		trial := comparison{trials: c.trials}
		trial.elements("", recorded, sent[spare[i]])
		if i == 0 || len(trial.found) < fewest {
			best, fewest = i, len(trial.found)
		}
	}
	return best
}

func (c *comparison) order(place string, recorded []element, asSent []*element) {
	if len(c.ordered) == 0 {
		return
	}
	var before, now []string
	for i := range recorded {
		before, now = c.appendOrdered(before, recorded[i]), c.appendOrdered(now, *asSent[i])
	}
	if !slices.Equal(before, now) {
		c.found = append(c.found, Difference{
			OtherOrder, place, "in the order " + quotedStart(strings.Join(before, ", ")), quotedStart(strings.Join(now, ", ")),
		})
	}
}

func (c *comparison) appendOrdered(values []string, e element) []string {
	if e.text != "" && c.ordered[e.text] {
		return append(values, e.text)
	}
	for _, child := range e.children {
		values = c.appendOrdered(values, child)
	}
	return values
}

func (e element) summary() string {
	switch {
	case e.kind == objectOfElements:
		return "an object"
	case e.kind == listOfElements:
		return fmt.Sprintf("a list of %d", len(e.children))
	case e.kind == textElement:
		return quotedStart(e.text)
	case e.text == "":
		return absentElement
	}
	return strings.TrimSpace(e.text)
}
