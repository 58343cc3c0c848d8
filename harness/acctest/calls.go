package acctest

import (
	"encoding/json"
	"path"
	"slices"

	tfjson "github.com/hashicorp/terraform-json"

	"github.com/tfchaos/tfchaos/harness/internal/scenario"
	"github.com/tfchaos/tfchaos/recorder/cassette"
)

// A ledger labels the calls of a course as the tap would have.
type ledger struct {
	// sources maps each provider's name to the address that the configuration gives it.
	sources map[string]string
	// speaks holds the kinds of call that made requests.
	speaks map[cassette.Label]bool
	calls  []cassette.Call
}

func (c *course) calls(sources []string) []cassette.Call {
	l := &ledger{sources: map[string]string{}, speaks: map[cassette.Label]bool{}}
	for _, source := range sources {
		l.sources[path.Base(source)] = source
	}
	c.walk(l.addMade)
	c.walk(l.addSilent)
	return l.calls
}

// A passage is one phase of a course.
type passage struct {
	name string
	kind scenario.PhaseKind
	// step is nil in the destroy.
	step  *step
	calls []*call
	// before and after hold the resources on either side of the step.
	before, after []*tfjson.StateResource
}

func (c *course) walk(visit func(passage)) {
	var before []*tfjson.StateResource
	for _, s := range c.steps {
		kinds, after := []scenario.PhaseKind{scenario.Plan, scenario.Apply, scenario.Replan}, resourcesIn(s.state)
		if s.ImportState {
			kinds, after = []scenario.PhaseKind{scenario.Import}, before
		}
		for _, kind := range kinds {
			calls := slices.DeleteFunc(slices.Clone(s.calls), func(made *call) bool {
				return made.phase != kind && (!made.crashed || made.recordedPhase() != kind)
			})
			visit(passage{s.phaseName(kind), kind, s, calls, before, after})
		}
		before = after
	}
	visit(passage{name: string(scenario.Destroy), kind: scenario.Destroy, calls: c.destroy, before: before})
}

// addMade adds the calls that made requests. Where no id tells their resource, the first replay does.
func (l *ledger) addMade(p passage) {
	for _, made := range p.calls {
		c := made.Call
		if c.Client = l.sources[c.Client]; c.Client == "" || len(c.Exchanges) == 0 && c.Result == "" {
			continue
		}
		if len(c.Exchanges) > 0 {
			l.speaks[c.Label] = true
		}
		c.Phase, c.Resource = p.name, p.address(made)
		l.calls = append(l.calls, c)
	}
}

func (p passage) address(c *call) string {
	if c.Action == cassette.Import {
		if p.kind == scenario.Import {
			return p.step.ResourceName
		}
		return ""
	}
	states := [][]*tfjson.StateResource{p.after, p.before}
	if c.Action == cassette.Delete || c.Action == cassette.Read && p.kind == scenario.Plan {
		states = states[1:]
	}
	for _, state := range states {
		same := slices.DeleteFunc(slices.Clone(state), func(r *tfjson.StateResource) bool {
			return r.Type != c.Type || (r.Mode == tfjson.DataResourceMode) != (c.Action == cassette.Lookup) || r.AttributeValues["id"] != c.id
		})
		if len(same) == 1 && c.id != "" {
			return same[0].Address
		} else if len(same) > 1 {
			break
		}
	}
	return ""
}

// addSilent adds results for the kinds of call that made no request, which a
// replay never sends. They come from the state, so they cover external providers too.
func (l *ledger) addSilent(p passage) {
	switch p.kind {
	case scenario.Destroy:
		for _, r := range p.before {
			if r.Mode == tfjson.ManagedResourceMode {
				l.addResult(p, cassette.Delete, r, nil)
			}
		}
		return
	case scenario.Apply:
		l.addSilentChanges(p)
	}
	for _, r := range p.after {
		if r.Mode == tfjson.DataResourceMode {
			l.addResult(p, cassette.Lookup, r, r.AttributeValues)
		}
	}
}

func (l *ledger) addSilentChanges(p passage) {
	if p.step.plan == nil {
		return
	}
	planned := map[string]tfjson.Actions{}
	for _, change := range p.step.plan.ResourceChanges {
		planned[change.Address] = change.Change.Actions
	}
	for _, r := range p.before {
		if slices.Contains(planned[r.Address], tfjson.ActionDelete) {
			l.addResult(p, cassette.Delete, r, nil)
		}
	}
	for _, r := range p.after {
		if slices.Contains(planned[r.Address], tfjson.ActionCreate) {
			l.addResult(p, cassette.Create, r, r.AttributeValues)
		} else if planned[r.Address].Update() {
			l.addResult(p, cassette.Update, r, r.AttributeValues)
		}
	}
}

func (l *ledger) addResult(p passage, action cassette.Action, r *tfjson.StateResource, attributes map[string]any) {
	label := cassette.Label{Client: l.sources[path.Base(r.ProviderName)], Action: action, Type: r.Type}
	if label.Client == "" || l.speaks[label] {
		return
	}
	state, _ := json.Marshal(attributes) // It was read from JSON.
	label.Phase, label.Resource = p.name, r.Address
	l.calls = append(l.calls, cassette.Call{Label: label, Result: resultOf(state)})
}
