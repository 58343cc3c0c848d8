package fault

import (
	"regexp"
	"slices"
	"strings"

	"github.com/tfchaos/tfchaos/recorder/body"
)

// Validate says what is wrong with a rule.
func (r Rule) Validate() error {
	if r.Kind != "" {
		if err := validKind(r.Kind); err != nil {
			return err
		}
		if err := oneOf("variant of "+string(r.Kind), r.Variant, familyOf(r.Kind).variants); r.Variant != "" && err != nil {
			return err
		}
	}
	if r.Path != "" && r.Kind != LateValue {
		if _, err := body.ParsePath(r.Path); err != nil {
			return err
		}
	}
	return oneOf("fairness", r.Fairness, degrees)
}

// Matches reports whether the rule speaks of that fault.
func (r Rule) Matches(f Fault) bool {
	return (r.Kind == "" || r.Kind == f.Kind) &&
		(r.Variant == "" || r.Variant == f.Variant) &&
		(r.Resource == "" || slices.Contains(parseAddress(f.Resource).spellings, r.Resource)) &&
		(r.Path == "" || r.covers(f))
}

func (r Rule) covers(f Fault) bool {
	if f.Kind == LateValue {
		return under(r.Path, f.Path) || under(r.Path, withoutIndexes(f.Path))
	}
	outer, outerErr := body.ParsePath(r.Path)
	inner, innerErr := body.ParsePath(f.Path)
	return outerErr == nil && innerErr == nil && outer.Contains(inner)
}

// under reports whether one path in a configuration is at or below another.
func under(outer, inner string) bool {
	rest, ok := strings.CutPrefix(inner, outer)
	return ok && (rest == "" || rest[0] == '.' || rest[0] == '[')
}

// ApplyRules gives the fault the fairness of the last rule that matches it.
func ApplyRules(f Fault, rules []Rule) Fault {
	for _, rule := range slices.Backward(rules) {
		if rule.Matches(f) {
			f.Fairness, f.Basis = rule.Fairness, "A fault block in tfchaos.hcl says that this is "+string(rule.Fairness)+"."
			break
		}
	}
	return f
}

const indexPattern = `\[(?:"(?:[^"\\]|\\.)*"|[^\]]*)\]`

var (
	index        = regexp.MustCompile(indexPattern)
	addressParts = regexp.MustCompile(`^((?:module\.[^.\[]+(?:` + indexPattern + `)?\.)*)((?:data\.|ephemeral\.)?)([^.]+)(\.[^.\[]+)(.*)$`)
)

func withoutIndexes(text string) string { return index.ReplaceAllString(text, "") }

type address struct {
	resourceType string
	// spellings are the ways in which a rule may name the resource.
	spellings []string
}

func parseAddress(text string) address {
	parts := addressParts.FindStringSubmatch(text)
	if parts == nil {
		return address{text, []string{text}}
	}
	module, mode, resourceType, name, key := parts[1], parts[2], parts[3], parts[4], parts[5]
	spellings := []string{resourceType, mode + resourceType}
	for _, prefix := range []string{module, withoutIndexes(module), ""} {
		spellings = append(spellings, prefix+mode+resourceType+name, prefix+mode+resourceType+name+key)
	}
	return address{resourceType, spellings}
}
