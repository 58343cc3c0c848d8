package fault

import (
	"regexp"
	"strings"

	"github.com/tfchaos/tfchaos/recorder/body"
)

const (
	upper = "upper"
	lower = "lower"
)

var letterCase = family{
	Kind:        Case,
	Change:      "a text comes in another letter case",
	Fairness:    "assumed where case has no meaning (host names, e-mail, hex, UUIDs); else hostile",
	variants:    []string{upper, lower},
	cause:       "a value whose letter case has no meaning is compared exactly; give it a type with semantic equality.",
	legacyCause: "a value whose letter case has no meaning is compared exactly; add a DiffSuppressFunc with strings.EqualFold.",
	atPlace:     proposeCase,
	edit:        editCase,
}

var caseless = []struct {
	sort    string
	pattern *regexp.Regexp
}{
	{"host name", hostName},
	{"e-mail address", regexp.MustCompile(`^([a-zA-Z]+:)?[\w.+-]+@[\w-]+(\.[\w-]+)+$`)},
	{"UUID", regexp.MustCompile(`^[[:xdigit:]]{8}(-[[:xdigit:]]{4}){3}-[[:xdigit:]]{12}$`)},
	{"hexadecimal value", regexp.MustCompile(`^([[:xdigit:]]{16,}|#[[:xdigit:]]{6}|[[:xdigit:]]{2}([:-][[:xdigit:]]{2}){5,})$`)},
}

func proposeCase(p place) []Fault {
	text := p.node.Text()
	variant := lower
	if text == strings.ToLower(text) {
		variant = upper
	}
	if !p.isText() || recase(text, variant) == text || !p.chosen() {
		return nil
	}
	recased := strings.EqualFold(p.original(), text)
	for _, c := range caseless {
		if c.pattern.MatchString(text) && !p.secrets[text] && !p.isLabel() && (!p.node.InString() || recased) {
			f := assumed(variant, "Letter case has no meaning in this "+c.sort+", and the API may change it.")
			if recased {
				f = f.given("In the recording, the API gave this " + c.sort + " back in another letter case than it was sent.")
			}
			return []Fault{f}
		}
	}
	if recased {
		return []Fault{assumed(variant, "The API changed this value's letter case in the recording, and may do so in another way.")}
	}
	return []Fault{hostile(variant)}
}

func editCase(f Fault, n *body.Node) bool {
	return n.Kind() == body.String && n.Embedded() == nil && setText(n, recase(n.Text(), f.Variant))
}

// recase keeps the label of an address such as user:a@example.com.
func recase(text, variant string) string {
	label := ""
	if at := strings.IndexByte(text, '@'); at > 0 {
		end := strings.IndexByte(text[:at], ':') + 1
		label, text = text[:end], text[end:]
	}
	if variant == upper {
		return label + strings.ToUpper(text)
	}
	return label + strings.ToLower(text)
}
