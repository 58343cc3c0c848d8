package scenario

import (
	"cmp"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"

	"github.com/tfchaos/tfchaos/harness/internal/value"
)

// Export returns, by path, the files of a copy that needs nothing else: every
// module is below modules/, and there is no backend or provisioner. Of other
// files it has those that the configuration names, since the rest may be private.
func (c *Configuration) Export() (map[string][]byte, error) {
	homes := map[string]string{".": "."}
	byAddress := map[string]*Module{}
	for _, m := range c.Modules {
		byAddress[m.Address] = m
		homes[m.Dir] = cmp.Or(homes[m.Dir], filepath.Join("modules", strings.ReplaceAll(m.Address, "module.", "")))
	}
	files := map[string][]byte{}
	for _, m := range c.Modules {
		if err := c.addNamedFiles(files, m.Dir, homes[m.Dir]); err != nil {
			return nil, err
		}
		for _, file := range m.Files {
			splices := disarmed(file, true)
			for _, call := range blocks(file.Body, "module", 1) {
				called, source := byAddress[m.qualified("module."+call.Labels[0])], attribute(call.Body, "source")
				if called == nil || source == nil {
					continue
				}
				relative, err := filepath.Rel(homes[m.Dir], homes[called.Dir])
				if err != nil {
					return nil, err
				}
				splices = append(splices, splice{source.Expr.Range(), strconv.Quote("./" + filepath.ToSlash(relative))})
				if version := attribute(call.Body, "version"); version != nil {
					splices = append(splices, withoutAttribute(file.Bytes, version))
				}
			}
			files[filepath.Join(homes[m.Dir], filepath.Base(file.Path))] = spliced(file.Bytes, splices)
		}
	}
	return files, nil
}

func (c *Configuration) addNamedFiles(files map[string][]byte, dir, home string) error {
	root := filepath.Join(c.dir(), dir)
	return fs.WalkDir(os.DirFS(root), ".", func(path string, entry fs.DirEntry, err error) error {
		switch name := filepath.Base(path); {
		case err != nil:
			return err
		case name == dataDir:
			return fs.SkipDir
		case !entry.Type().IsRegular() || isConfigFile(name) || name == SettingsFile:
		case slices.ContainsFunc([]string{`"`, "/"}, func(before string) bool { return c.mentions(before + name + `"`) }) &&
			!strings.HasSuffix(name, ".tfstate"):
			files[filepath.Join(home, path)], err = os.ReadFile(filepath.Join(root, path))
		}
		return err
	})
}

// A Literal is a string that the configuration spells out, under the name of
// its argument, key or variable.
type Literal struct{ Name, Value string }

// Literals returns the configuration's strings. Those in parts that a recording
// left out were never seen by a provider, so only their names can mark them secret.
func (c *Configuration) Literals() []Literal {
	var literals []Literal
	note := func(name string, v cty.Value) {
		value.EditNamed(cty.ObjectVal(map[string]cty.Value{name: v}), func(name, text string) string {
			literals = append(literals, Literal{name, text})
			return text
		})
	}
	for _, file := range c.files() {
		for _, variable := range blocks(file.Body, "variable", 1) {
			note(variable.Labels[0], constant(variable.Body, "default"))
		}
		native, ok := file.Body.(*hclsyntax.Body)
		if !ok {
			document, _ := fromJSON(string(file.Bytes)) // It has been parsed once.
			note(file.Path, document)
			continue
		}
		_ = hclsyntax.VisitAll(native, func(node hclsyntax.Node) hcl.Diagnostics {
			if argument, ok := node.(*hclsyntax.Attribute); ok {
				// What refers to anything comes out unknown, and the rest as it is.
				given, _ := argument.Expr.Value(nil)
				note(argument.Name, given)
			}
			return nil
		})
	}
	return literals
}
