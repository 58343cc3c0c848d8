package scenario

import (
	"cmp"
	"maps"
	"slices"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"

	"github.com/tfchaos/tfchaos/harness/fault"
)

// A slot is a place in a resource block where a value can be made late.
type slot struct{ path, variant string }

// LateValues returns, by address without instance keys, a fault for each value
// that a resource's block sets. Their resource and phase are left to fill in.
func (c *Configuration) LateValues() map[string][]fault.Fault {
	faults := map[string][]fault.Fault{}
	for _, resource := range c.Resources() {
		inOrder := slices.SortedFunc(maps.Keys(slots(resource)), func(a, b slot) int {
			return cmp.Or(cmp.Compare(a.path, b.path), cmp.Compare(a.variant, b.variant))
		})
		for _, s := range inOrder {
			faults[resource.Address] = append(faults[resource.Address],
				fault.Fault{Kind: fault.LateValue, Variant: s.variant, Path: s.path, Fairness: fault.Fair})
		}
	}
	return faults
}

// lateSplices returns, by file, the edits that make the faults' values unknown
// until apply while they keep their value, and whether each fault has a place.
func (c *Configuration) lateSplices(faults []fault.Fault) (map[string][]splice, bool) {
	splices := map[string][]splice{}
	for _, late := range faults {
		placed, address := false, Unindexed(late.Resource)
		for _, resource := range c.Resources() {
			if resource.Address != address {
				continue
			}
			for _, place := range slots(resource)[slot{late.Path, late.Variant}] {
				before, after := hcl.Range{Start: place.Start, End: place.Start}, hcl.Range{Start: place.End, End: place.End}
				// The line break lets the expression be a heredoc.
				splices[resource.File.Path] = append(splices[resource.File.Path],
					splice{before, "["}, splice{after, "\n][timestamp() == \"\" ? 1 : 0]"})
				placed = true
			}
		}
		if !placed {
			return nil, false
		}
	}
	return splices, true
}

func slots(resource Resource) map[slot][]hcl.Range {
	found := map[slot][]hcl.Range{}
	if body, native := resource.Body.(*hclsyntax.Body); native && resource.Type == "resource" {
		addSlots(found, body, "", true)
	}
	return found
}

// addSlots leaves out the meta-arguments, which only the top of a block has.
func addSlots(found map[slot][]hcl.Range, body *hclsyntax.Body, prefix string, top bool) {
	for name, attribute := range body.Attributes {
		if top && slices.Contains([]string{"count", "for_each", "provider", "depends_on"}, name) {
			continue
		}
		whole, first := slot{path: prefix + name}, slot{prefix + name, fault.FirstItem}
		if found[whole] = append(found[whole], attribute.Expr.Range()); len(found[whole]) > 1 {
			found[slot{whole.path, fault.FirstBlock}] = found[whole][:1]
		}
		if list, ok := attribute.Expr.(*hclsyntax.TupleConsExpr); ok && len(list.Exprs) > 1 {
			found[first] = append(found[first], list.Exprs[0].Range())
		}
	}
	for _, block := range body.Blocks {
		switch {
		case top && slices.Contains([]string{"lifecycle", "connection", "provisioner"}, block.Type):
		case top && block.Type == "_":
			addSlots(found, block.Body, prefix, false)
		case block.Type == "dynamic" && len(block.Labels) == 1:
			for _, content := range block.Body.Blocks {
				addSlots(found, content.Body, prefix+block.Labels[0]+".", false)
			}
		default:
			addSlots(found, block.Body, prefix+block.Type+".", false)
		}
	}
}
