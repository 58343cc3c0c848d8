package fault

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/hashicorp/hcl/v2/hclwrite"
	"github.com/zclconf/go-cty/cty"
)

// Lasting reports whether the fault holds to the end of the step.
func (f Fault) Lasting() bool { return f.Once == 0 }

// String describes the fault in one line.
func (f Fault) String() string {
	words := []string{string(f.Kind), f.Variant}
	if len(f.Order) > 0 && f.Variant != reverse {
		words = append(words, clip(fmt.Sprint(f.Order)))
	}
	if len(f.Names) > 0 {
		words = append(words, few(f.Names))
	}
	if f.Path != "" {
		words = append(words, "at", f.Path)
	}
	if f.Request != "" {
		words = append(words, "in", f.Request)
	}
	switch {
	case f.Once > 0:
		words = append(words, fmt.Sprintf("(answer %d only)", f.Once))
	case f.From > 1:
		words = append(words, fmt.Sprintf("(from answer %d)", f.From))
	}
	words = append(words, "for", f.Resource, "in", f.Phase, string(f.Action))
	return oneLine(strings.Join(words, " "))
}

// Key identifies the change that the fault makes, however fair it is.
func (f Fault) Key() string {
	return fmt.Sprintf("%s %s %q %q %s %q %d %d %q %v %q %q",
		f.Kind, f.Variant, f.Resource, f.Phase, f.Action, f.Request, f.Once, f.From, f.Path, f.Order, f.Names, f.Value)
}

// Settle returns the block for tfchaos.hcl that declares the fault fair.
func (f Fault) Settle() string {
	file := hclwrite.NewEmptyFile()
	block := file.Body().AppendNewBlock("fault", []string{string(f.Kind)}).Body()
	set := func(name, value string) {
		if value != "" {
			block.SetAttributeValue(name, cty.StringVal(value))
		}
	}
	set("fairness", string(Fair))
	set("resource", parseAddress(f.Resource).resourceType)
	set("path", f.Path)
	// If one other order is fair, they all are.
	if f.Kind != Reorder {
		set("variant", f.Variant)
	}
	return string(file.Bytes())
}

// Cause returns the likely mistake in a provider whose check this fault breaks.
// legacySDK says that the resource is written with SDKv2.
func (f Fault) Cause(legacySDK bool) string {
	family := familyOf(f.Kind)
	if legacySDK {
		return cmp.Or(family.legacyCause, family.cause)
	}
	return family.cause
}
