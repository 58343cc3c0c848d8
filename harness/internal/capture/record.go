package capture

import (
	"context"
	"errors"
	"fmt"
	"os"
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
func Record(ctx context.Context, dir string, options Options) (Outcome, error) {
	st, err := stage.New(ctx, dir, options.Tools)
	if err != nil {
		return Outcome{}, err
	}
	s, err := newSession(st, options)
	if err == nil {
		err = refuseLive(st)
	}
	if err == nil {
		err = s.startProviders(ctx, terraform.State{})
	}
	if err != nil {
		st.Close()
		return Outcome{}, err
	}

	err = s.playSteps(ctx)
	recorded := slices.Clone(s.cassette.Calls)
	// Whatever happened, and whoever interrupts, what was made must go.
	left := s.cleanUp(context.WithoutCancel(ctx))
	s.stopProviders()
	if left == nil {
		st.Close()
	}
	if err != nil {
		return Outcome{}, errors.Join(err, left)
	}
	s.cassette.Calls, s.cassette.Setup.Configuration = recorded, scenario.Digest(st.Configurations)
	outcome, err := Finish(ctx, dir, options.Tools, s.cassette, s.redactor)
	return outcome, errors.Join(err, left)
}

// refuseLive keeps a recording from adopting live objects, and then destroying them.
func refuseLive(st *stage.Stage) error {
	reason := ""
	for _, path := range st.Scenario.LiveStateFiles() {
		text, err := os.ReadFile(path)
		if state, parseErr := terraform.ParseState(text); err != nil || parseErr != nil || len(state.Managed()) > 0 {
			reason = "the state " + path
		}
	}
	for _, c := range st.Configurations {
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
		if phase.Kind == scenario.Import {
			scene.Workspace = spare
		}
		output, err := s.stage.Play(ctx, phase, scene)
		if err != nil {
			return err
		}
		state, err := readState(s.stage.Home)
		if err == nil {
			err = s.noteState(s.stage.Configurations[phase.Step], state)
		}
		if err != nil {
			return err
		}
		if err := s.failure(phase.Name, output); err != nil {
			return s.keepIfProvidersOwn(phase, output, err)
		}
		switch phase.Kind {
		case scenario.Plan:
			if err := s.ask(ctx, scene, phase); err != nil {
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

func (s *session) ask(ctx context.Context, scene stage.Scene, phase scenario.Phase) error {
	plan, err := s.stage.ShowPlan(ctx, scene)
	if err != nil {
		return err
	}
	if !s.Approve(s.redactor.Text(plan)) {
		return ErrRefused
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

// Leftovers is the error for resources that could not be destroyed.
type Leftovers struct {
	Addresses []string
	// CLI can destroy them from Dir, which is kept with their state.
	CLI, Dir string
	Cause    error
}

func (l Leftovers) Error() string {
	return fmt.Sprintf("could not destroy %s: %v", strings.Join(l.Addresses, ", "), l.Cause)
}

// cleanUp destroys what is left in the state.
func (s *session) cleanUp(ctx context.Context) error {
	var failure error
	for attempt, verbs := 0, []terraform.Verb{terraform.Destroy, terraform.DestroyUnread}; ; attempt++ {
		state, err := readState(s.stage.Home)
		if err == nil && len(state.Managed()) == 0 {
			return nil
		}
		if err != nil || attempt == len(verbs) {
			return Leftovers{state.Managed(), s.stage.CLI, s.stage.Home.Dir, errors.Join(err, failure)}
		}
		if attempt == 0 {
			s.Notice("Destroying what the recording made.")
		}
		output, err := s.stage.Run(ctx, "clean-up", verbs[attempt], s.scene(s.stage.Home))
		if failure = err; err == nil {
			failure = s.failure("the clean-up", output)
		}
	}
}
