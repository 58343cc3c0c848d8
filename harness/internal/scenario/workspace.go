package scenario

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/tfchaos/tfchaos/harness/fault"
)

// A Workspace is a scratch copy in which the CLI runs.
type Workspace struct {
	// Dir is the root module's folder.
	Dir string

	tree    string
	current *Configuration
	written []string
}

// A Setting says what a workspace holds besides a configuration.
type Setting struct {
	// Inputs holds the values of variables, as JSON.
	Inputs map[string]string
	// Replay takes out provisioners, and has Fixtures stand in for remote states and for files that a replay lacks.
	Replay   bool
	Fixtures map[string]string
	// Late are the late-value faults.
	Late []fault.Fault
	// ImportID, if set, is imported to the step's address.
	ImportID string
}

// ErrNoSuchValue is the error for a late value that the configuration does not set.
var ErrNoSuchValue = errors.New("the configuration does not set the value that is to be late")

// NewWorkspace returns a workspace in the new folder tree, with the configuration's files as they are.
func (c *Configuration) NewWorkspace(tree string) (*Workspace, error) {
	return &Workspace{Dir: filepath.Join(tree, c.within), tree: tree, current: c}, copyScratch(c.tree, tree)
}

// Use gives the workspace a configuration. The state, and files that providers wrote, stay.
func (w *Workspace) Use(c *Configuration, setting Setting) error {
	files, err := c.render(setting)
	if err != nil {
		return err
	}
	for _, path := range append(w.written, configFiles(w.Dir)...) {
		if err := os.Remove(filepath.Join(w.Dir, path)); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	if w.current != c {
		if err := copyScratch(c.tree, w.tree); err != nil {
			return err
		}
	}
	w.current, w.written = c, nil
	for path, content := range files {
		w.written = append(w.written, path)
		if err := writeFile(filepath.Join(w.Dir, path), content, 0o600); err != nil {
			return err
		}
	}
	return nil
}

func (c *Configuration) render(setting Setting) (map[string][]byte, error) {
	late, placed := c.lateSplices(setting.Late)
	if !placed {
		return nil, ErrNoSuchValue
	}
	files := map[string][]byte{variablesFileName: c.variablesFile(setting.Inputs)}
	for _, file := range c.files() {
		files[file.Path] = spliced(file.Bytes, slices.Concat(disarmed(file, setting.Replay), late[file.Path], inlined(file, setting.Fixtures)))
	}
	if setting.ImportID != "" {
		files["tfchaos_import.tf"] = fmt.Appendf(nil, "import {\n  to = %s\n  id = %s\n}\n", c.Step.Import, quoted(setting.ImportID))
	}
	if !setting.Replay {
		return files, nil
	}
	states, statesErr := c.remoteStateFiles(setting.Fixtures)
	generated, generatedErr := c.generatedFiles(setting.Fixtures)
	maps.Copy(files, states)
	maps.Copy(files, generated)
	return files, cmp.Or(statesErr, generatedErr)
}

// State returns the state file's content. It is empty if there is none.
func (w *Workspace) State() ([]byte, error) {
	state, err := os.ReadFile(filepath.Join(w.Dir, StateFile))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	return state, err
}

// SetState replaces the state file.
func (w *Workspace) SetState(state []byte) error {
	// The CLI takes an empty state beside a backup for an accident.
	return cmp.Or(os.RemoveAll(filepath.Join(w.Dir, StateFile+".backup")), writeFile(filepath.Join(w.Dir, StateFile), state, 0o600))
}
