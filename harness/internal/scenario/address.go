package scenario

import (
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
)

// Unindexed returns an address without its instance keys, or "" if it is not an address.
func Unindexed(address string) string {
	traversal, diagnostics := hclsyntax.ParseTraversalAbs([]byte(address), "", hcl.InitialPos)
	if diagnostics.HasErrors() {
		return ""
	}
	names := []string{traversal.RootName()}
	for _, step := range traversal {
		if step, ok := step.(hcl.TraverseAttr); ok {
			names = append(names, step.Name)
		}
	}
	return strings.Join(names, ".")
}

// TypeOf returns the resource type in an address, or "".
func TypeOf(address string) string {
	names := strings.Split(Unindexed(address), ".")
	if len(names) < 2 {
		return ""
	}
	return names[len(names)-2]
}
