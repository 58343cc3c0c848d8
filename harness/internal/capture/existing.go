package capture

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/tfchaos/tfchaos/harness/internal/scenario"
	"github.com/tfchaos/tfchaos/harness/internal/stage"
	"github.com/tfchaos/tfchaos/harness/internal/terraform"
	"github.com/tfchaos/tfchaos/recorder/cassette"
)

const stateFile = "state.json"

// Existing records a plan of the live state of the module in dir, and writes a
// scenario that needs nothing else to the new folder out. It changes nothing.
func Existing(ctx context.Context, dir, out string, targets []string, options Options) (Outcome, error) {
	if entries, err := os.ReadDir(out); len(entries) > 0 || err != nil && !errors.Is(err, fs.ErrNotExist) {
		return Outcome{}, fmt.Errorf("%s is in the way: --out needs a new or empty folder", out)
	}
	st, err := stage.New(ctx, dir, options.Tools)
	if err != nil {
		return Outcome{}, err
	}
	defer st.Close()
	s, err := newSession(st, options)
	if err != nil {
		return Outcome{}, err
	}
	s.readOnly = true
	step := scenario.Step{Name: "existing", State: stateFile, Targets: targets, Variables: st.Scenario.Steps[0].Variables}
	st.Scenario.Steps = []scenario.Step{step}
	st.Phases = st.Scenario.Phases()
	state, err := s.planLiveState(ctx, targets)
	s.stopProviders()
	if err != nil {
		return Outcome{}, err
	}

	draft := filepath.Join(st.Scratch, "draft")
	if err := s.writeScenario(ctx, draft, step, state); err != nil {
		return Outcome{}, err
	}
	// The draft has no .terraform of its own in which to find the providers.
	tools := options.Tools
	tools.Builds = st.Programs
	outcome, err := Finish(ctx, draft, tools, s.cassette, s.redactor)
	if err != nil {
		return Outcome{}, errors.New(strings.ReplaceAll(err.Error(), "so it is set aside as "+filepath.Join(draft, unverifiedFile), "so nothing was written"))
	}
	outcome.File = filepath.Join(out, cassette.FileName)
	for i := range outcome.Findings {
		outcome.Findings[i].Scenario = out
	}
	return outcome, os.CopyFS(out, os.DirFS(draft))
}

// planLiveState returns the part of the live state that the plan read.
func (s *session) planLiveState(ctx context.Context, targets []string) (terraform.State, error) {
	pulled, err := s.pullState(ctx)
	if err != nil {
		return terraform.State{}, err
	}
	state, err := terraform.ParseState(pulled)
	if err != nil {
		return state, err
	}
	if len(state.Managed()) == 0 {
		return state, fmt.Errorf("the state of %s holds no resources: check its backend and workspace, or record without --existing", s.stage.Scenario.Dir)
	}
	if err := cmp.Or(s.startProviders(ctx, state), s.stage.Home.SetState(pulled)); err != nil {
		return state, err
	}
	scene, phase := s.scene(s.stage.Home), s.stage.Phases[0]
	scene.Targets, scene.Abortable = targets, true
	output, err := s.stage.Play(ctx, phase, scene)
	if err != nil {
		return state, err
	}
	if err := s.failure(phase.Name, output); err != nil {
		if err := s.keepIfProvidersOwn(phase, output, err); err != nil {
			return state, err
		}
	}
	if len(targets) > 0 && !slices.ContainsFunc(state.Managed(), func(address string) bool { return s.read[address] }) {
		return state, fmt.Errorf("the state holds nothing at %s", strings.Join(targets, " or "))
	}
	if err := s.noteState(s.stage.Configurations[0], state); err != nil {
		return state, err
	}
	// Data sources are read anew, and a remote state's outputs may be private.
	return state.Keep(func(address string) bool {
		return slices.Contains(state.Managed(), address) && (s.read[address] || scenario.TypeOf(address) == "terraform_data")
	}), nil
}

// pullState reads the state in a workspace of its own, the only one that keeps the backend.
func (s *session) pullState(ctx context.Context) ([]byte, error) {
	workspace, err := s.stage.NewWorkspace()
	if err != nil {
		return nil, err
	}
	initialised, err := workspace.BorrowBackend()
	if err != nil {
		return nil, err
	}
	cli, err := terraform.New(s.stage.CLI, workspace.Dir, terraform.UserEnvironment())
	if err != nil {
		return nil, err
	}
	// Providers that count as attached are not installed. None is started.
	providers := terraform.Attachments{}
	for _, need := range scenario.Needs(s.stage.Configurations...) {
		providers.Add(need.Source, filepath.Join(s.stage.Scratch, "unused"), 5)
	}
	return cli.PullState(ctx, initialised || !s.stage.Configurations[0].HasBackend(), providers)
}

// writeScenario writes everything but the cassette, without its secrets.
func (s *session) writeScenario(ctx context.Context, dir string, step scenario.Step, state terraform.State) error {
	files, err := s.stage.Configurations[0].Export()
	if err != nil {
		return err
	}
	if files[scenario.SettingsFile], err = scenario.Settings([]scenario.Step{step}); err != nil {
		return err
	}
	if files[stateFile], err = state.Bytes(); err != nil {
		return err
	}
	for _, secret := range s.stage.Configurations[0].Literals() {
		s.redactor.AddNamed(secret.Name, secret.Value)
	}
	s.redactor.AddNamed(stateFile, string(files[stateFile]))
	// The traffic shows secrets that the files may hold too.
	s.redactor.Cassette(s.cassette)
	for path, content := range files {
		path = filepath.Join(dir, path)
		if err := cmp.Or(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, []byte(s.redactor.Text(string(content))), 0o644)); err != nil {
			return err
		}
	}
	written, err := stage.New(ctx, dir, s.Tools)
	if err != nil {
		return err
	}
	defer written.Close()
	s.cassette.Setup.Configuration = scenario.Digest(written.Configurations)
	return nil
}
