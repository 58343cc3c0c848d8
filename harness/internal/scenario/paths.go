package scenario

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"

	"github.com/tfchaos/tfchaos/harness/internal/value"
	"github.com/tfchaos/tfchaos/recorder/body"
)

// visit calls found for each node of a type in a file's expressions. The
// ranges of those in a JSON file do not point into it.
func visit[T hclsyntax.Node](file File, found func(T)) {
	if native, ok := file.Body.(*hclsyntax.Body); ok {
		visitBelow(native, found)
	} else if document, err := body.ParseJSON(string(file.Bytes)); err == nil {
		for _, node := range document.Walk() {
			if node.Kind() == body.String && !node.InString() {
				template, _ := hclsyntax.ParseTemplate([]byte(node.Text()), file.Path, hcl.InitialPos) // The CLI reports a bad one.
				visitBelow(template, found)
			}
		}
	}
}

func visitBelow[T hclsyntax.Node](root hclsyntax.Node, found func(T)) {
	_ = hclsyntax.VisitAll(root, func(node hclsyntax.Node) hcl.Diagnostics {
		if wanted, ok := node.(T); ok {
			found(wanted)
		}
		return nil
	})
}

// pattern returns a glob of the paths that a string may be, with a star for each
// interpolation that the scope cannot tell. One at its start is taken for a
// module's folder, and left out.
func pattern(expression hclsyntax.Expression, scope *hcl.EvalContext) string {
	template, ok := expression.(*hclsyntax.TemplateExpr)
	if !ok {
		return ""
	}
	var glob strings.Builder
	for _, part := range template.Parts {
		if given, diagnostics := part.Value(scope); !diagnostics.HasErrors() && text(given) != "" {
			glob.WriteString(escapeGlob(text(given)))
		} else {
			glob.WriteString("*")
		}
	}
	return strings.TrimPrefix(glob.String(), "*/")
}

// escapeGlob leaves stars, which a string has only where it is a glob itself.
func escapeGlob(text string) string {
	return strings.NewReplacer(`\`, `\\`, "[", `\[`, "?", `\?`).Replace(text)
}

// patterns returns the patterns of all strings in the files.
func patterns(files ...File) []string {
	var found []string
	for _, file := range files {
		visit(file, func(template *hclsyntax.TemplateExpr) { found = append(found, pattern(template, nil)) })
	}
	return found
}

// matches returns what a pattern finds from a folder, relative to that folder.
func matches(dir, pattern string) []string {
	pattern, ups := filepath.ToSlash(filepath.Clean(pattern)), ""
	for strings.HasPrefix(pattern+"/", "../") {
		pattern, ups = strings.TrimPrefix(pattern[len(".."):], "/"), filepath.Join(ups, "..")
	}
	if pattern == "" {
		return []string{ups}
	}
	found, _ := fs.Glob(os.DirFS(filepath.Join(dir, ups)), pattern) // Most strings are no path.
	for i, path := range found {
		found[i] = filepath.Join(ups, path)
	}
	return found
}

// pathInCommand matches a path that leads out of a folder, within a longer text.
var pathInCommand = regexp.MustCompile(`(\.\./)+[^\s"';&|<>()]*[\w*]`)

// outward returns the patterns among strings, and among their words, that lead out of a folder.
func outward(texts []string) []string {
	var found []string
	for _, text := range texts {
		if strings.HasPrefix(filepath.ToSlash(filepath.Clean(text))+"/", "../") {
			found = append(found, text)
		}
		found = append(found, pathInCommand.FindAllString(text, -1)...)
	}
	return slices.Compact(slices.Sorted(slices.Values(found)))
}

// bringSurroundings copies what a module names outside its folder, and then
// does so for the local modules that it calls. The originals are the user's
// folders of the modules from the root down to this one.
func (c *Configuration) bringSurroundings(files *copier, m *Module, originals []string) error {
	original, texts := originals[len(originals)-1], patterns(m.Files...)
	// What is wrong with the variables is reported when they are needed.
	fromFiles, _ := c.scenario.FileVariables()
	inputs, _ := c.Inputs(fromFiles, os.LookupEnv)
	for _, given := range value.Strings(c.variables(m, inputs)) {
		texts = append(texts, escapeGlob(given))
	}
	// Only at run time is it known whether a path starts from the module or from the root.
	for dir, from := range map[string]string{m.Dir: original, ".": c.within} {
		if err := c.bring(files, c.tree, from, dir, outward(texts)); err != nil {
			return err
		}
	}
	for _, call := range m.blocks("module", 1) {
		source := text(constant(call.Body, "source"))
		called, err := filepath.EvalSymlinks(filepath.Join(original, source))
		if isLocal := strings.HasPrefix(source, "./") || strings.HasPrefix(source, "../"); !isLocal || err != nil || slices.Contains(originals, called) {
			continue
		}
		child, err := readModule(m.qualified("module."+call.Labels[0]), c.dir(), filepath.Join(m.Dir, source), c.shownAs)
		if err != nil {
			return err
		}
		if err := c.bringSurroundings(files, child, append(slices.Clip(originals), called)); err != nil {
			return err
		}
	}
	return nil
}

// bring copies what the patterns find from the user's folder original, whose copy is dir, into a scratch tree.
func (c *Configuration) bring(files *copier, tree, original, dir string, patterns []string) error {
	for _, pattern := range patterns {
		for _, path := range matches(original, pattern) {
			if !c.holds(filepath.Join(dir, path)) {
				continue
			}
			if err := files.copy(filepath.Join(original, path), filepath.Join(tree, c.within, dir, path)); err != nil {
				return fmt.Errorf("copying %s, which the configuration names: %w", filepath.Join(original, path), err)
			}
		}
	}
	return nil
}
