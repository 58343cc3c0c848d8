package capture

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/tfchaos/tfchaos/harness/internal/scenario"
	"github.com/tfchaos/tfchaos/harness/internal/stage"
	"github.com/tfchaos/tfchaos/harness/internal/terraform"
	"github.com/tfchaos/tfchaos/recorder/cassette"
)

// ErrRefused is the error for a plan that was not approved.
var ErrRefused = errors.New("the plan was not approved")

// Record runs the scenario in dir, destroys what that made, and writes the cassette.
func Record(ctx context.Context, dir string, options Options) (_ Outcome, err error) {
	redactor := cassette.NewRedactor()
	defer func() { err = withoutSecrets(err, redactor) }()
	s, err := begin(ctx, dir, options, redactor)
	if err != nil {
		return Outcome{}, err
	}
	if err = cmp.Or(refuseLive(s.stage), checkVariables(s.stage)); err == nil {
		err = s.startProviders(ctx, terraform.State{})
	}
	if err != nil {
		s.stage.Close()
		return Outcome{}, err
	}

	stop := context.AfterFunc(ctx, func() {
		s.Notice("Interrupted. A change that is under way is left to finish, so that it can be destroyed.")
	})
	defer stop()
	err = s.playSteps(ctx)
	end := len(s.cassette.Calls)
	// Whatever happened, and whoever interrupts, what was made must go.
	left := s.cleanUp(context.WithoutCancel(ctx))
	s.stopProviders()
	s.complete(end)
	if left == nil {
		s.stage.Close()
	}
	if err != nil {
		return Outcome{}, errors.Join(fmt.Errorf("nothing was recorded: %w", err), left)
	}
	s.cassette.Setup.Configuration = scenario.Digest(s.stage.Configurations)
	outcome, err := Finish(ctx, dir, options.Tools, s.cassette, redactor)
	return outcome, errors.Join(err, left)
}

// checkVariables catches a misspelt name in a step, which the CLI would pass over.
func checkVariables(st *stage.Stage) error {
	for _, step := range st.Scenario.Steps {
		for _, name := range slices.Sorted(maps.Keys(step.Variables)) {
			if !slices.ContainsFunc(st.Configurations, func(c *scenario.Configuration) bool { return c.Declares(name) }) {
				return fmt.Errorf("%s: step %q sets the variable %q, which the module does not declare", filepath.Join(st.Scenario.Dir, scenario.SettingsFile), step.Name, name)
			}
		}
	}
	return nil
}

// refuseLive keeps a recording from adopting live objects, and then destroying them.
func refuseLive(st *stage.Stage) error {
	reason := ""
	for _, c := range st.Configurations {
		for _, path := range c.LiveStateFiles() {
			text, err := os.ReadFile(path)
			if state, parseErr := terraform.ParseState(text); err != nil || parseErr != nil || len(state.Managed()) > 0 {
				reason = "the state " + path
			}
		}
		if path := c.InitialisedBackend(); path != "" {
			reason = "the backend noted in " + path
		}
		if block := c.LiveBlock(); block != "" {
			reason = block
		}
		if c.Step.State != "" {
			reason = fmt.Sprintf("the state of step %q", c.Step.Name)
		}
	}
	if reason == "" {
		return nil
	}
	return fmt.Errorf("%s ties %s to live infrastructure, and recording creates and destroys; to record only a plan of it, add --existing --out DIR",
		reason, st.Scenario.Dir)
}

// playSteps runs the phases. A failure of the provider ends them, and is part of the recording.
func (s *session) playSteps(ctx context.Context) error {
	// An import leaves a resource out of the state, which must not be the one that tracks it.
	spare, err := s.stage.NewWorkspace()
	if err != nil {
		return err
	}
	for _, phase := range s.stage.Phases {
		before, err := s.stage.Home.State()
		if err == nil {
			err = spare.SetState(before)
		}
		if err != nil {
			return err
		}
		scene := s.scene(s.stage.Home)
		scene.Abortable = phase.Kind != scenario.Apply && phase.Kind != scenario.Destroy
		if phase.Kind == scenario.Import {
			scene.Workspace = spare
		}
		if phase.Kind == scenario.Apply {
			s.applied = s.stage.Configurations[phase.Step]
		}
		output, err := s.stage.Play(ctx, phase, scene)
		if err == nil {
			err = s.noteStates(s.stage.Configurations[phase.Step])
		}
		if err == nil && len(s.adopted) > 0 {
			err = fmt.Errorf("the API says that %s existed already, so it is not destroyed, though the provider may have changed it: give it a name that is not in use", strings.Join(s.adopted, ", "))
		}
		if err != nil {
			return err
		}
		if err := s.failure(phase.Name, output); err != nil {
			return s.keepIfProvidersOwn(phase, output, err)
		}
		switch phase.Kind {
		case scenario.Plan:
			if err := s.ask(ctx, scene, phase, output.Changes); err != nil {
				return err
			}
		case scenario.Destroy:
			s.recordGone(ctx, phase, spare)
		}
	}
	return context.Cause(ctx)
}

// keepIfProvidersOwn lets a failure be saved if it may be a bug: not one of the configuration or the network.
func (s *session) keepIfProvidersOwn(phase scenario.Phase, output *terraform.Output, failure error) error {
	if s.trouble != nil || !s.providerFailed && !strings.HasPrefix(output.Errors[0].Summary, "Provider produced") {
		return failure
	}
	s.cassette.Setup.Failed = phase.Name
	return nil
}

func (s *session) ask(ctx context.Context, scene stage.Scene, phase scenario.Phase, changes []terraform.Change) error {
	for _, change := range changes {
		if change.Action == "remove" || change.Action == "forget" {
			return fmt.Errorf("%s would drop %s from the state, and nothing could then destroy it", phase.Name, change.Address)
		}
	}
	plan, err := s.stage.ShowPlan(ctx, scene)
	if err != nil {
		return err
	}
	if !s.Approve(s.redactor.Text(plan)) {
		return cmp.Or(context.Cause(ctx), ErrRefused)
	}
	if phase.Step == 0 {
		s.Notice("Until all is destroyed again, the state is in " + s.stage.Home.Dir)
	}
	return nil
}

const goneTimeout = 30 * time.Second

// recordGone reads everything once more, to hear how the API says that it is
// not there. A recording is of use without that, so nothing here is an error.
func (s *session) recordGone(ctx context.Context, destroy scenario.Phase, withOldState *scenario.Workspace) {
	ctx, cancel := context.WithTimeout(ctx, goneTimeout)
	defer cancel()
	scene := s.scene(withOldState)
	scene.Abortable = true
	if withOldState.Use(s.stage.Configurations[destroy.Step], scene.Setting) == nil {
		_, _ = s.stage.Run(ctx, cassette.GonePhase, terraform.Refresh, scene)
	}
}
