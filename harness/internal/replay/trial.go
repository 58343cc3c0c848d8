package replay

import (
	"context"
	"errors"
	"slices"

	"github.com/tfchaos/tfchaos/harness/fault"
	"github.com/tfchaos/tfchaos/harness/internal/check"
	"github.com/tfchaos/tfchaos/harness/internal/scenario"
	"github.com/tfchaos/tfchaos/harness/internal/stage"
	"github.com/tfchaos/tfchaos/harness/internal/terraform"
)

// A Manner says how a trial is run.
type Manner struct {
	// Fresh asks for provider processes that have made no call.
	Fresh bool
	// Whole also plans the resources that the faults do not reach, to show what follows for them.
	Whole bool
}

// Trial has the CLI run the faults' step with them, from the baseline's state:
// plan, apply and plan, or as much of that as follows the first fault.
func (s *Session) Trial(ctx context.Context, faults []fault.Fault, manner Manner) (check.Result, error) {
	first, ok := s.firstPhase(faults)
	if !ok {
		return check.Result{Doubt: notReached}, nil
	}
	late := slices.ContainsFunc(faults, isLate)
	manner.Whole = manner.Whole && s.stage.Phases[first].Kind == scenario.Replan && !late
	alone := &party{first: first, manner: manner, members: [][]fault.Fault{faults}}
	if manner.Fresh && !late {
		result, sure, err := s.inCompany(ctx, alone)
		if sure || err != nil {
			return result, err
		}
		// Another resource's failure may have ended the run too early.
		alone = &party{first: first, manner: Manner{Fresh: true}, members: [][]fault.Fault{faults}}
	}
	r, err := s.playParty(ctx, alone)
	if errors.Is(err, scenario.ErrNoSuchValue) {
		return check.Result{Doubt: notFired, Details: err.Error()}, nil
	} else if err != nil {
		return check.Result{}, err
	}
	if r.untouched() && !manner.Fresh {
		return s.Trial(ctx, faults, Manner{Fresh: true})
	}
	return r.result(faults[0].Resource), nil
}

func (s *Session) playParty(ctx context.Context, p *party) (*run, error) {
	workspace, err := s.borrowWorkspace()
	if err != nil {
		return nil, err
	}
	defer s.workspaces.put(workspace)
	l, giveBack := s.borrowLane(p.manner.Fresh)
	defer giveBack()
	r := s.newRun(l, slices.Concat(p.members...))
	scene := r.scene(workspace)
	for _, faults := range p.members {
		if !p.manner.Whole {
			scene.Targets = append(scene.Targets, faults[0].Resource)
		}
	}
	err = r.playFrom(ctx, p.first, scene)
	if r.untouched() {
		l.Reset()
	}
	return r, err
}

func (s *Session) borrowWorkspace() (*scenario.Workspace, error) {
	if idle, ok := s.workspaces.take(); ok {
		return idle, nil
	}
	return s.stage.NewWorkspace()
}

// firstPhase returns the index of the phase in which a run with the faults must begin.
func (s *Session) firstPhase(faults []fault.Fault) (int, bool) {
	first := len(s.baseline.states)
	for _, f := range faults {
		first = min(first, s.stage.Phases.Index(f.Phase))
	}
	if first < 0 || first == len(s.baseline.states) {
		return 0, false
	}
	if s.stage.Phases[first].Kind == scenario.Apply {
		return first - 1, true
	}
	return first, true
}

func isLate(f fault.Fault) bool { return f.Kind == fault.LateValue }

// lateIn returns the late values of a phase's plan, and takes note that they have fired.
func (r *run) lateIn(phase int) []fault.Fault {
	var late []fault.Fault
	for i, f := range r.faults {
		if isLate(f) && f.Phase == r.stage.Phases[phase].Name {
			late = append(late, f)
			r.changes[i] = fault.Change{Recorded: "known", Served: "known after apply"}
		}
	}
	return late
}

func (r *run) playFrom(ctx context.Context, first int, scene stage.Scene) error {
	r.renames = r.clean.renames[first]
	if err := scene.Workspace.SetState(r.clean.states[first]); err != nil {
		return err
	}
	phases := r.stage.Phases
	for i := first; i < len(r.clean.states) && sameStep(phases[i], phases[first]); i++ {
		scene.Setting.Late = r.lateIn(i)
		output, err := r.play(ctx, i, scene, r.clean.coldCommands)
		if r.cutShort = err != nil || len(output.Errors) > 0; r.cutShort {
			return err
		}
		if len(scene.Setting.Late) > 0 {
			return r.applyLate(ctx, scene)
		}
	}
	return nil
}

// applyLate carries out a plan that has late values. What the apply then
// sends may be in no recording, but by then the final plan has been made.
func (r *run) applyLate(ctx context.Context, scene stage.Scene) error {
	if r.stage.Phases[r.phase].Kind == scenario.Plan {
		r.phase++
	}
	first := len(r.calls)
	output, err := r.stage.Run(ctx, r.stage.Phases[r.phase].Name, terraform.Apply, scene)
	if err == nil {
		r.observeCommand(output, first)
		r.calls = slices.DeleteFunc(r.calls, func(c *call) bool { return c.Label.Action.Changes() && c.missed() })
	}
	return err
}
