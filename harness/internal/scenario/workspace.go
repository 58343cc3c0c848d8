package scenario

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"

	"github.com/hashicorp/hcl/v2/hclwrite"
	"github.com/zclconf/go-cty/cty"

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
	// Replay takes out provisioners, and has Fixtures stand in for remote states.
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
	files := map[string][]byte{"terraform.tfvars.json": c.variablesFile(setting.Inputs)}
	for _, file := range c.files() {
		files[file.Path] = spliced(file.Bytes, append(disarmed(file, setting.Replay), late[file.Path]...))
	}
	if setting.ImportID != "" {
		id := hclwrite.TokensForValue(cty.StringVal(setting.ImportID)).Bytes()
		files["tfchaos_import.tf"] = fmt.Appendf(nil, "import {\n  to = %s\n  id = %s\n}\n", c.Step.Import, id)
	}
	if !setting.Replay {
		return files, nil
	}
	fixtures, err := c.fixtureFiles(setting.Fixtures)
	maps.Copy(files, fixtures)
	return files, err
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

// BorrowBackend copies what the CLI needs to find the user's live state: local
// states, the backend's settings and the choice of workspace. It reports
// whether the user has initialised a backend.
func (w *Workspace) BorrowBackend() (initialised bool, err error) {
	original := w.current.within
	data := cmp.Or(os.Getenv("TF_DATA_DIR"), dataDir)
	if !filepath.IsAbs(data) {
		data = filepath.Join(original, data)
	}
	settings, chosen := filepath.Join(dataDir, StateFile), filepath.Join(dataDir, "environment")
	copies := map[string]string{settings: filepath.Join(data, StateFile), chosen: filepath.Join(data, "environment")}
	for _, state := range (&Scenario{Dir: original}).LiveStateFiles() {
		copies[state[len(original):]] = state
	}
	for to, from := range copies {
		target := filepath.Join(w.Dir, to)
		err := cmp.Or(os.MkdirAll(filepath.Dir(target), 0o700), copyFile(from, target, 0o600))
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return false, err
		}
		initialised = initialised || to == settings && err == nil
	}
	if name := os.Getenv("TF_WORKSPACE"); name != "" {
		return initialised, writeFile(filepath.Join(w.Dir, chosen), []byte(name), 0o600)
	}
	return initialised, nil
}
