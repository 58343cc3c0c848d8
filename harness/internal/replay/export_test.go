package replay

import (
	"context"

	"github.com/tfchaos/tfchaos/harness/fault"
)

// PlanWith is one turn of a plan loop: the CLI plans everything with a warm
// provider and one answer changed, and no call is answered from memory.
func (s *Session) PlanWith(ctx context.Context, f fault.Fault) error {
	workspace, err := s.borrowWorkspace()
	if err != nil {
		return err
	}
	defer s.workspaces.put(workspace)
	l, giveBack := s.borrowLane(false)
	defer giveBack()
	r, phase := s.newRun(l, []fault.Fault{f}), s.stage.Phases.Index(f.Phase)
	r.clean, r.renames = &baseline{changes: s.baseline.changes}, s.baseline.renames[phase]
	if err := workspace.SetState(s.baseline.states[phase]); err != nil {
		return err
	}
	_, err = r.play(ctx, phase, r.scene(workspace), false)
	return err
}
