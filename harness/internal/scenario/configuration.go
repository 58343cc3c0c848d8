package scenario

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/tfchaos/tfchaos/harness/internal/terraform"
)

// A Configuration is a step's files, with every module that they call, in a
// scratch tree from which workspaces are filled.
type Configuration struct {
	Step Step
	// Modules has the root module first.
	Modules []*Module

	scenario *Scenario
	// The root module is at tree + within, where within is the scenario's absolute path.
	tree, within string
}

var modulesDir = filepath.Join(dataDir, "modules")

// Configure copies a step's files into the new folder tree, and has the CLI install their modules.
func (s *Scenario) Configure(ctx context.Context, step Step, tree, cliPath string) (*Configuration, error) {
	absolute, err := filepath.Abs(s.Dir)
	if err == nil {
		absolute, err = filepath.EvalSymlinks(absolute)
	}
	if err != nil {
		return nil, err
	}
	c := &Configuration{Step: step, scenario: s, tree: tree, within: absolute}
	for _, from := range slices.Compact([]string{absolute, filepath.Join(absolute, step.Dir)}) {
		if err := copyModule(from, c.dir()); err != nil {
			return nil, fmt.Errorf("copying %s: %w", from, err)
		}
	}
	root, err := readModule("", c.dir(), ".", c.shownAs)
	if err != nil {
		return nil, err
	}
	c.Modules = []*Module{root}
	callsModules := len(root.blocks("module", 1)) > 0
	if callsModules || c.mentions("..") {
		if err := linkSurroundings(absolute, c.dir()); err != nil {
			return nil, err
		}
	}
	if callsModules {
		return c, c.addModules(ctx, cliPath)
	}
	return c, nil
}

func (c *Configuration) dir() string   { return filepath.Join(c.tree, c.within) }
func (c *Configuration) root() *Module { return c.Modules[0] }

// shownAs returns the user's name for a file of the scratch copy.
func (c *Configuration) shownAs(path string) string {
	overlaid := filepath.Join(c.scenario.Dir, c.Step.Dir, path)
	if _, err := os.Stat(overlaid); err == nil {
		return overlaid
	}
	return filepath.Join(c.scenario.Dir, path)
}

func (c *Configuration) addModules(ctx context.Context, cliPath string) error {
	err := copyModule(filepath.Join(c.within, modulesDir), filepath.Join(c.dir(), modulesDir))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	cli, err := terraform.New(cliPath, c.dir(), terraform.UserEnvironment())
	if err != nil {
		return err
	}
	if err := cli.GetModules(ctx); err != nil {
		return err
	}
	text, err := os.ReadFile(filepath.Join(c.dir(), modulesDir, "modules.json"))
	if err != nil {
		return err
	}
	type entry struct{ Key, Dir string }
	var manifest struct{ Modules []entry }
	if err := json.Unmarshal(text, &manifest); err != nil {
		return fmt.Errorf("reading the CLI's list of modules: %w", err)
	}
	slices.SortFunc(manifest.Modules, func(a, b entry) int { return strings.Compare(a.Key, b.Key) })
	for _, installed := range manifest.Modules {
		if installed.Key == "" {
			continue
		}
		if err := own(c.tree, filepath.Join(c.dir(), installed.Dir)); err != nil {
			return err
		}
		address := "module." + strings.ReplaceAll(installed.Key, ".", ".module.")
		m, err := readModule(address, c.dir(), installed.Dir, c.shownAs)
		if err != nil {
			return err
		}
		c.Modules = append(c.Modules, m)
	}
	return nil
}

func (c *Configuration) files() []File {
	var files []File
	for _, m := range c.Modules {
		files = append(files, m.Files...)
	}
	return files
}

func (c *Configuration) mentions(word string) bool {
	return slices.ContainsFunc(c.files(), func(file File) bool { return bytes.Contains(file.Bytes, []byte(word)) })
}

// Resources returns the resources of every module.
func (c *Configuration) Resources() []Resource {
	var resources []Resource
	for _, m := range c.Modules {
		resources = append(resources, m.Resources()...)
	}
	return resources
}

// Needs returns the providers that the configurations use, with their locked versions.
func Needs(configurations ...*Configuration) []terraform.Need {
	constraints := map[string][]string{}
	locked := map[string]string{}
	for _, c := range configurations {
		maps.Copy(locked, c.lockedVersions())
		for _, m := range c.Modules {
			required := m.requirements()
			names := slices.Collect(maps.Keys(required))
			for _, block := range m.blocks("provider", 1) {
				names = append(names, block.Labels[0])
			}
			for _, name := range names {
				constraints[required.source(name)] = append(constraints[required.source(name)], required[name].Constraint)
			}
			for _, resource := range m.Resources() {
				constraints[resource.Provider] = append(constraints[resource.Provider], "")
			}
		}
	}
	delete(constraints, "")
	var needs []terraform.Need
	for _, source := range slices.Sorted(maps.Keys(constraints)) {
		distinct := slices.Compact(slices.Sorted(slices.Values(constraints[source])))
		constraint := strings.TrimPrefix(strings.Join(distinct, ", "), ", ")
		needs = append(needs, terraform.Need{Source: source, Constraint: constraint, Preferred: locked[source]})
	}
	return needs
}

func (c *Configuration) lockedVersions() map[string]string {
	versions := map[string]string{}
	if file, err := parseFile(filepath.Join(c.within, lockFile), lockFile); err == nil {
		for _, block := range blocks(file.Body, "provider", 1) {
			versions[requirements{}.source(block.Labels[0])] = text(constant(block.Body, "version"))
		}
	}
	return versions
}
