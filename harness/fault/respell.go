package fault

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/tfchaos/tfchaos/recorder/body"
)

var respell = family{
	Kind:        Respell,
	Change:      "the same timestamp, duration, number or address comes in another spelling; a DNS name gains or loses its trailing dot",
	Fairness:    "assumed",
	variants:    respellingNames(),
	cause:       "a value is compared or parsed as one exact text; give the attribute a type with semantic equality.",
	legacyCause: "a value is compared or parsed as one exact text; add a DiffSuppressFunc that compares what it means.",
	atPlace:     proposeRespell,
	edit:        editSpelling,
}

// A respelling rewrites the texts of one sort, and returns "" for all others.
type respelling struct {
	variant, sort string
	rewrite       func(string) string
}

const (
	zone     = "zone"
	zeros    = "zeros"
	hostMask = "host-mask"
	dot      = "dot"
	slash    = "slash"
)

var respellings = []respelling{
	{zone, "timestamp", otherZone},
	{"fraction", "timestamp", otherFraction},
	{"duration", "duration", otherDuration},
	{zeros, "number", otherZeros},
	{"unit", "size", otherUnit},
	{"ipv6", "address", otherIPv6},
	{hostMask, "address", otherHostMask},
	{dot, "DNS name", func(text string) string { return toggle(text, ".", hostName.MatchString(text)) }},
	{slash, "URL", func(text string) string { return toggle(text, "/", origin.MatchString(text)) }},
	{"newline", "text", func(text string) string { return toggle(text, "\n", strings.HasSuffix(text, "\n") || isArmoured(text)) }},
}

func respellingNames() []string {
	names := make([]string, len(respellings))
	for i, r := range respellings {
		names[i] = r.variant
	}
	return names
}

func proposeRespell(p place) []Fault {
	if !p.isText() && p.node.Kind() != body.Number {
		return nil
	}
	var faults []Fault
	text, chosen := p.node.Text(), p.chosen()
	for _, r := range respellings {
		// A value that the user did not give cannot differ from the configuration, but a timestamp can fail to parse.
		if !chosen && r.variant != zone || !p.suits(r.variant) {
			continue
		}
		if other := r.rewrite(text); other == "" || other == text {
			continue
		}
		f := assumed(r.variant, fmt.Sprintf("The API may spell this %s in another way that means the same.", r.sort))
		if p.wasRespelt() {
			f = f.given(fmt.Sprintf("In the recording, the API gave this %s back in another spelling than it was sent.", r.sort))
		}
		faults = append(faults, f)
	}
	return faults
}

// suits rules out the places where a text only looks as if it could be respelt.
func (p place) suits(variant string) bool {
	name := nameOf(p.node)
	switch {
	case p.wasRespelt():
		return true
	case p.secrets[p.node.Text()] || p.isLabel():
		return false
	case variant == zeros:
		return !slices.Contains(words(name), "version")
	case variant == hostMask:
		// A list of addresses often admits networks too; a lone address does not.
		return !isMember(p.node) && !strings.Contains(p.node.Text(), "/")
	case variant == slash:
		// An origin is no URL, and has no path.
		return !endsIn(name, "origin", "origins")
	case variant == dot:
		return !p.node.InString()
	}
	return true
}

// isLabel reports whether the place is free text, which an API stores untouched.
func (p place) isLabel() bool {
	name := nameOf(p.node)
	return endsIn(name, "description", "comment") || p.config[name] && !p.attributes[stem(name)]
}

func editSpelling(f Fault, n *body.Node) bool {
	i := slices.IndexFunc(respellings, func(r respelling) bool { return r.variant == f.Variant })
	if i < 0 || n.Embedded() != nil {
		return false
	}
	other := respellings[i].rewrite(n.Text())
	if n.Kind() == body.Number {
		return other != n.Text() && replace(n, other)
	}
	return setText(n, other)
}

func toggle(text, suffix string, applies bool) string {
	if !applies {
		return ""
	}
	if rest, ok := strings.CutSuffix(text, suffix); ok {
		return rest
	}
	return text + suffix
}

func isArmoured(text string) bool { return strings.HasPrefix(text, "-----BEGIN ") }

func otherZone(text string) string {
	instant, ok := parseInstant(text)
	if !ok {
		return ""
	}
	if rest, ok := strings.CutSuffix(text, "Z"); ok {
		return rest + "+00:00"
	}
	return instant.UTC().Format(time.RFC3339Nano)
}

func otherFraction(text string) string {
	instant, ok := parseInstant(text)
	if !ok {
		return ""
	}
	if short := instant.Format(time.RFC3339Nano); short != text && len(short) < len(text) && strings.Contains(text, ".") {
		return short
	}
	if instant.Nanosecond() == 0 {
		return instant.Format("2006-01-02T15:04:05.000Z07:00")
	}
	return instant.Format("2006-01-02T15:04:05.000000000Z07:00")
}

// otherDuration stays within the notation. Plain seconds are all that protobuf
// allows, so they only gain or lose a fraction.
func otherDuration(text string) string {
	span, ok := parseSpan(text)
	if !ok {
		return ""
	}
	seconds := strconv.FormatFloat(span.Seconds(), 'f', -1, 64)
	switch {
	case text == "PT"+seconds+"S":
		return fmt.Sprintf("PT%dH%dM%dS", span/time.Hour, span%time.Hour/time.Minute, span%time.Minute/time.Second)
	case text[0] == 'P':
		return "PT" + seconds + "S"
	case text == seconds+"s":
		return strconv.FormatFloat(span.Seconds(), 'f', 9, 64) + "s"
	case text == span.String() || decimal.MatchString(strings.TrimSuffix(text, "s")):
		return seconds + "s"
	}
	return span.String()
}

func otherZeros(text string) string {
	if !decimal.MatchString(text) {
		return ""
	}
	return text + "00"
}

func otherUnit(text string) string {
	parts := byteSize.FindStringSubmatch(text)
	if parts == nil {
		return ""
	}
	count, _ := strconv.Atoi(parts[1])
	switch unit := strings.Index(sizeUnits, parts[2]); {
	case count%1024 == 0 && unit < len(sizeUnits)-1:
		return fmt.Sprintf("%d%ci", count/1024, sizeUnits[unit+1])
	case unit > 0:
		return fmt.Sprintf("%d%ci", count*1024, sizeUnits[unit-1])
	}
	return ""
}

func otherIPv6(text string) string {
	prefix, ok := parsePrefix(text)
	if !ok || !prefix.Addr().Is6() {
		return ""
	}
	written, _, _ := strings.Cut(text, "/")
	if short := prefix.Addr().String(); short != written {
		return short + text[len(written):]
	}
	return prefix.Addr().StringExpanded() + text[len(written):]
}

func otherHostMask(text string) string {
	prefix, ok := parsePrefix(text)
	return toggle(text, "/"+strconv.Itoa(prefix.Bits()), ok && prefix.IsSingleIP())
}
