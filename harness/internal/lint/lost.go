package lint

import (
	"bytes"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"

	"github.com/tfchaos/tfchaos/harness/internal/scenario"
)

// lost returns the parts of the block that were meant for the provider under
// the collision's name, that the CLI takes, and that an escape block would deliver.
func (u use) lost(c collision) []hcl.Range {
	if !c.settable || !c.escapable() || u.escaped(c) {
		return nil
	}
	body, native := u.Body.(*hclsyntax.Body)
	var places []hcl.Range
	switch {
	case native && c.form != c.defined:
	case native && c.form == nestedBlock:
		for _, b := range body.Blocks {
			if b.Type == c.name && len(b.Labels) == 0 && !u.blockIsMeta(c, b.Body) {
				places = append(places, b.Range())
			}
		}
	case c.form == nestedBlock:
		// JSON has every name as an argument, and those that hold objects as blocks too.
		asBlocks := scenario.Blocks(u.Body, c.name, 0)
		if given := scenario.Argument(u.Body, c.name); given != nil && (len(asBlocks) == 0 || !u.blockIsMeta(c, asBlocks[0].Body)) {
			places = append(places, given.Range)
		}
	default:
		if given := scenario.Argument(u.Body, c.name); given != nil && !u.argumentIsMeta(c, given.Expr) {
			places = append(places, given.Range)
		}
	}
	return places
}

// escaped reports whether the user passes the name in an escape block, and so knows the difference.
func (u use) escaped(c collision) bool {
	return slices.ContainsFunc(scenario.Blocks(u.Body, escape, 0), func(b *hcl.Block) bool {
		return scenario.Argument(b.Body, c.name) != nil || len(scenario.Blocks(b.Body, c.name, 0)) > 0
	})
}

// argumentIsMeta reports whether the configuration shows that the value is meant for the CLI.
func (u use) argumentIsMeta(c collision, value hcl.Expression) bool {
	switch c.name {
	case "provider":
		return shortSource(u.chosen) == c.in.source
	case "count":
		return u.refersTo("count")
	case "for_each":
		return u.refersTo("each")
	case "depends_on":
		items, diagnostics := hcl.ExprList(value)
		return !diagnostics.HasErrors() && !slices.ContainsFunc(items, func(item hcl.Expression) bool {
			reference, diagnostics := hcl.AbsTraversalForExpr(item)
			return diagnostics.HasErrors() || len(reference) < 2 || slices.Contains([]string{"var", "local"}, reference.RootName())
		})
	case "version":
		return strings.ContainsAny(constantText(value), "~<>=")
	case "alias":
		reference := []byte(u.Labels[0] + "." + constantText(value))
		return slices.ContainsFunc(u.module.Files, func(file scenario.File) bool { return bytes.Contains(file.Bytes, reference) })
	}
	return false
}

// blockIsMeta reports whether a nested block's content is what the CLI expects there.
func (u use) blockIsMeta(c collision, content hcl.Body) bool {
	switch c.name {
	case escape:
		// Whatever is in it reaches the provider, or is refused by name.
		return true
	case "connection":
		return len(scenario.Blocks(u.Body, "provisioner", 1)) > 0
	case "provisioner":
		// Only JSON gets here with a label, which is a key that holds an object.
		return len(scenario.Blocks(u.Body, "provisioner", 1)) > 0 && !isNative(content)
	case "lifecycle":
		settings := []string{"create_before_destroy", "prevent_destroy", "ignore_changes", "replace_triggered_by", "destroy", "enabled", "precondition", "postcondition", "action_trigger"}
		return c.in.kind != provider && slices.ContainsFunc(settings, func(name string) bool {
			return scenario.Argument(content, name) != nil || len(scenario.Blocks(content, name, 0)) > 0
		})
	}
	return false
}

func isNative(body hcl.Body) bool {
	_, native := body.(*hclsyntax.Body)
	return native
}

// refersTo reports whether an expression in the block has a reference that begins with root.
func (u use) refersTo(root string) (found bool) {
	note := func(expression hcl.Expression) {
		found = found || slices.ContainsFunc(expression.Variables(), func(t hcl.Traversal) bool { return t.RootName() == root })
	}
	if body, native := u.Body.(*hclsyntax.Body); native {
		eachArgument(body, func(a *hclsyntax.Attribute) { note(a.Expr) })
		return found
	}
	members, _ := u.Body.JustAttributes()
	for _, member := range members {
		note(member.Expr)
	}
	return found
}

// eachArgument visits the arguments of a body and of the blocks in it.
func eachArgument(body *hclsyntax.Body, visit func(*hclsyntax.Attribute)) {
	for _, a := range body.Attributes {
		visit(a)
	}
	for _, b := range body.Blocks {
		eachArgument(b.Body, visit)
	}
}
