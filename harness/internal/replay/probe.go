package replay

import (
	"context"
	"slices"

	"github.com/zclconf/go-cty/cty"

	"github.com/tfchaos/tfchaos/harness/fault"
	"github.com/tfchaos/tfchaos/harness/internal/check"
	"github.com/tfchaos/tfchaos/harness/internal/scenario"
	"github.com/tfchaos/tfchaos/harness/internal/stage"
	"github.com/tfchaos/tfchaos/harness/internal/tap"
	"github.com/tfchaos/tfchaos/harness/internal/value"
	"github.com/tfchaos/tfchaos/recorder/cassette"
)

// probePatience shortens the wait for a hang, which a trial then confirms at full length.
const probePatience = 4

// Probe sends the baseline's calls for the faults' resource again, as the CLI
// would with these faults, for as long as they make a difference.
func (s *Session) Probe(ctx context.Context, faults []fault.Fault) (check.Result, error) {
	first, ok := s.firstPhase(faults)
	if !ok {
		return check.Result{Doubt: notReached}, nil
	}
	if !faults[0].InvitesRetry() {
		defer s.lobby.noteWork()
	}
	l, giveBack := s.borrowLane(false)
	defer giveBack()
	for cold := false; ; cold = true {
		r := s.newRun(l, faults)
		r.patience /= probePatience
		if err := r.probe(ctx, first); err != nil {
			return check.Result{}, err
		}
		if cold || !r.untouched() {
			return r.result(faults[0].Resource), nil
		}
		l.Reset()
	}
}

func (r *run) probe(ctx context.Context, first int) error {
	phases := r.stage.Phases
	// moved is the last answer, if it was not the baseline's.
	var moved *tap.Response
	for _, clean := range r.clean.byResource[r.faults[0].Resource] {
		if clean.phase < first || !sameStep(phases[clean.phase], phases[first]) {
			continue
		}
		if late := r.lateFor(clean); len(late) > 0 {
			return r.probeLate(ctx, clean, moved, late)
		}
		if moved == nil && !slices.ContainsFunc(r.faults, func(f fault.Fault) bool { return beginsIn(f, clean.Label) }) {
			continue
		}
		if moved != nil && clean.Label.Action != cassette.Read && clean.Label.Action != cassette.Plan {
			return nil
		}
		c, err := r.repeat(ctx, clean, moved, nil)
		if err != nil || c.ends() {
			return err
		}
		if moved = nil; c.Label.Action == cassette.Plan {
			c.seen.Change = c.seen.Foreseen()
		} else if !c.seen.State.RawEquals(clean.seen.State) {
			moved = c.response
		}
	}
	return nil
}

// ends reports whether the CLI would make no further call for the resource.
func (c *call) ends() bool {
	return len(c.seen.Errors) > 0 || c.missed() || c.seen.State.IsNull() && c.Label.Action != cassette.Delete
}

// repeat sends a call of the baseline again, after an answer that moved and with values that are late.
func (r *run) repeat(ctx context.Context, clean *call, moved *tap.Response, late []fault.Fault) (_ *call, err error) {
	request := clean.Request
	if moved != nil {
		if request, err = request.After(moved); err != nil {
			return nil, err
		}
	}
	for _, f := range late {
		if request, err = request.WithConfig(hidden(request.Config, f)); err != nil {
			return nil, err
		}
	}
	r.phase, r.renames = clean.phase, r.renames.Merge(clean.renames)
	return r.perform(ctx, &stage.Call{Label: clean.Label, Address: clean.Address, Request: request})
}

// hidden returns a configuration as a plan sees it while a value is late.
func hidden(config cty.Value, late fault.Fault) cty.Value {
	seen := 0
	return value.EditAttribute(config, late.Path, func(v cty.Value) cty.Value {
		switch seen++; {
		case late.Variant == fault.FirstItem:
			return value.WithUnknownFirst(v)
		case late.Variant == fault.FirstBlock && seen > 1:
			return v
		}
		return cty.UnknownVal(v.Type())
	})
}

// lateFor returns the late values that a call is the final plan of: for a
// step's plan, that is the one in its apply.
func (r *run) lateFor(clean *call) []fault.Fault {
	switch kind := r.stage.Phases[clean.phase].Kind; {
	case clean.Label.Action != cassette.Plan:
	case kind == scenario.Apply:
		return r.lateIn(clean.phase - 1)
	case kind == scenario.Replan:
		return r.lateIn(clean.phase)
	}
	return nil
}

func (r *run) probeLate(ctx context.Context, clean *call, moved *tap.Response, late []fault.Fault) error {
	approved, err := r.repeat(ctx, clean, moved, late)
	if err != nil || approved.ends() {
		return err
	}
	final, err := r.repeat(ctx, clean, moved, nil)
	if err == nil {
		approved.seen.Address, final.seen.Address = clean.Address, clean.Address
		r.complaints = check.Foresee(&approved.seen, &final.seen)
	}
	return err
}
