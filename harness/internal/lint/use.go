package lint

import (
	"cmp"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"

	"github.com/tfchaos/tfchaos/harness/internal/scenario"
	"github.com/tfchaos/tfchaos/harness/internal/terraform"
)

// builtIn stands for the source of the provider that is part of the CLI.
const builtIn = ""

// A use is a block of a configuration whose content a provider defines.
type use struct {
	*hcl.Block
	address string
	file    scenario.File
	module  *scenario.Module
	// implied is the source that the block's type stands for, and chosen the one
	// that its provider argument names, if that can be a provider's name.
	implied, chosen string
}

func usesIn(configurations []*scenario.Configuration) []use {
	var uses []use
	for _, c := range configurations {
		for _, m := range c.Modules {
			declared := declaredIn(m)
			for _, r := range m.Resources() {
				u := use{Block: r.Block, address: r.Address, file: r.File, module: m}
				prefix, _, _ := strings.Cut(r.Labels[0], "_")
				u.implied = declared.source(prefix)
				// A variant, such as NAME-beta, needs no declaration either.
				if name := providerNamed(r.Body); declared[name] != "" || strings.HasPrefix(name, prefix) {
					u.chosen = declared.source(name)
				}
				uses = append(uses, u)
			}
			for _, file := range m.Files {
				for _, b := range scenario.Blocks(file.Body, "provider", 1) {
					address := strings.TrimPrefix(m.Address+"."+provider.qualified(b.Labels[0]), ".")
					uses = append(uses, use{Block: b, address: address, file: file, module: m, implied: declared.source(b.Labels[0])})
				}
			}
		}
	}
	return uses
}

func (u use) likelySource() string { return cmp.Or(u.chosen, u.implied) }

// typeIn finds the block's type. A chosen provider that lacks the type was not meant as one.
func (u use) typeIn(all schemas) (typeID, bool) {
	for _, source := range []string{u.chosen, u.implied} {
		id := typeID{shortSource(source), kind(u.Type), u.Labels[0]}
		if id.kind == provider {
			id = providerID(id.source)
		}
		if _, ok := all[id]; ok {
			return id, true
		}
	}
	return typeID{}, false
}

// providerNamed returns the local name in a block's provider argument, or "".
func providerNamed(body hcl.Body) string {
	given := scenario.Argument(body, "provider")
	if given == nil {
		return ""
	}
	traversal, diagnostics := hcl.AbsTraversalForExpr(given.Expr)
	if diagnostics.HasErrors() {
		// The CLI still accepts a reference in quotes.
		traversal, diagnostics = hclsyntax.ParseTraversalAbs([]byte(constantText(given.Expr)), "", hcl.InitialPos)
	}
	if diagnostics.HasErrors() || len(traversal) == 0 {
		return ""
	}
	return traversal.RootName()
}

// declarations maps a module's local names for providers to their sources.
type declarations map[string]string

func declaredIn(m *scenario.Module) declarations {
	declared := declarations{}
	for _, file := range m.Files {
		for _, b := range scenario.Blocks(file.Body, "provider", 1) {
			declared[b.Labels[0]] = declared.source(b.Labels[0])
		}
		for _, settings := range scenario.Blocks(file.Body, "terraform", 0) {
			for _, b := range scenario.Blocks(settings.Body, "required_providers", 0) {
				entries, _ := b.Body.JustAttributes()
				for name, entry := range entries {
					declared[name] = normalSource(cmp.Or(sourceIn(entry.Expr), name))
				}
			}
		}
	}
	return declared
}

func (d declarations) source(name string) string {
	if source, ok := d[name]; ok {
		return source
	}
	return normalSource(name)
}

func sourceIn(requirement hcl.Expression) string {
	pairs, _ := hcl.ExprMap(requirement)
	for _, pair := range pairs {
		if constantText(pair.Key) == "source" {
			return constantText(pair.Value)
		}
	}
	return ""
}

func normalSource(source string) string {
	if source == "terraform" || strings.HasSuffix(source, "/builtin/terraform") {
		return builtIn
	}
	normal, _ := terraform.NormalSource(source) // What is no address is kept, for the error that follows.
	return cmp.Or(normal, source)
}

func constantText(expression hcl.Expression) string {
	v, diagnostics := expression.Value(nil)
	if diagnostics.HasErrors() || v.IsNull() || v.Type() != cty.String {
		return ""
	}
	return v.AsString()
}
