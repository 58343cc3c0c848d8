package value

import (
	"slices"
	"strings"

	"github.com/zclconf/go-cty/cty"
)

// Place writes a path as Terraform does, such as `.rule[0].tags["env"]`.
func Place(path cty.Path) string {
	var text strings.Builder
	for _, step := range path {
		switch step := step.(type) {
		case cty.GetAttrStep:
			text.WriteString("." + step.Name)
		case cty.IndexStep:
			text.WriteString("[" + Show(step.Key) + "]")
		}
	}
	return text.String()
}

// Attribute writes a path without its indexes, such as "rule.tags".
func Attribute(path cty.Path) string {
	var names []string
	for _, step := range path {
		if step, ok := step.(cty.GetAttrStep); ok {
			names = append(names, step.Name)
		}
	}
	return strings.Join(names, ".")
}

// Root returns the first name of an attribute path.
func Root(attribute string) string {
	end := strings.IndexAny(attribute, ".[")
	if end < 0 {
		return attribute
	}
	return attribute[:end]
}

// Common returns the longest path that leads to all the attributes. Where they
// have different roots, it is that of the alphabetically first root.
func Common(attributes []string) string {
	if len(attributes) == 0 {
		return ""
	}
	common := strings.Split(slices.Min(attributes), ".")
	for _, attribute := range attributes {
		names := strings.Split(attribute, ".")
		shared := 0
		for shared < min(len(names), len(common)) && names[shared] == common[shared] {
			shared++
		}
		if shared > 0 {
			common = common[:shared]
		}
	}
	return strings.Join(common, ".")
}

// Related reports whether one attribute is, or lies within, the other.
func Related(a, b string) bool {
	return strings.HasPrefix(a+".", b+".") || strings.HasPrefix(b+".", a+".")
}
