// Package scenario reads a folder of Terraform files with its tfchaos.hcl, and
// makes the scratch copies in which the CLI runs. It never writes to the
// folder, and knows no provider.
package scenario

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/tfchaos/tfchaos/harness/fault"
	"github.com/tfchaos/tfchaos/recorder/cassette"
)

// A Scenario is a list of steps, and what the user has said about their API.
type Scenario struct {
	Dir   string
	Steps []Step
	Rules []fault.Rule
}

// A Step is one configuration, to apply, to import into, or only to plan.
type Step struct {
	Name string
	// Dir holds files to lay over the scenario's own. It may be empty.
	Dir string
	// Variables holds values as JSON.
	Variables map[string]string
	// Import is the address to import, with ID or else with its id in the state.
	Import, ID string
	// State is the file from which a step that only plans starts.
	State string
	// Targets confine the step to some resources.
	Targets []string
	// ExpectChanges says that the plan after the step is not meant to be empty.
	ExpectChanges bool
}

// Load reads the scenario in a folder.
func Load(dir string) (*Scenario, error) {
	if info, err := os.Stat(dir); err != nil {
		return nil, fmt.Errorf("there is no folder %s", dir)
	} else if !info.IsDir() {
		return nil, fmt.Errorf("%s is a file, and a scenario is a folder", dir)
	}
	s := &Scenario{Dir: dir}
	if err := s.readSettings(); err != nil {
		return nil, err
	}
	if len(s.Steps) == 0 {
		s.Steps = []Step{{Name: "create"}}
	}
	for _, step := range s.Steps {
		if len(configFiles(dir))+len(configFiles(filepath.Join(dir, step.Dir))) == 0 {
			return nil, fmt.Errorf("%s has no Terraform files (*.tf or *.tf.json)", dir)
		}
	}
	return s, nil
}

// CassetteFile returns the path of the scenario's cassette.
func (s *Scenario) CassetteFile() string { return filepath.Join(s.Dir, cassette.FileName) }
