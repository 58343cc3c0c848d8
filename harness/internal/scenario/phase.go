package scenario

import (
	"cmp"
	"slices"
)

// A Phase is a stretch of a run in which the API's state has one meaning.
type Phase struct {
	Name string
	Kind PhaseKind
	// Step is the index of the step whose configuration is in force.
	Step int
	// epoch counts the phases, up to and with this one, that change the API.
	epoch int
}

// A PhaseKind is what the CLI does in a phase.
type PhaseKind string

// The kinds of phase.
const (
	Plan    PhaseKind = "plan"
	Apply   PhaseKind = "apply"
	Replan  PhaseKind = "replan"
	Import  PhaseKind = "import"
	Destroy PhaseKind = "destroy"
)

// Phases are the phases of a scenario, in order.
type Phases []Phase

// Phases returns the scenario's phases. One that only plans has no destroy.
func (s *Scenario) Phases() Phases {
	var phases Phases
	epoch := 0
	for i, step := range s.Steps {
		kinds := []PhaseKind{Plan, Apply, Replan}
		if step.Import != "" {
			kinds = []PhaseKind{Import}
		} else if step.State != "" {
			kinds = []PhaseKind{Replan}
		}
		for _, kind := range kinds {
			if kind == Apply {
				epoch++
			}
			phases = append(phases, Phase{step.Name + "/" + string(kind), kind, i, epoch})
		}
	}
	if epoch > 0 {
		phases = append(phases, Phase{string(Destroy), Destroy, len(s.Steps) - 1, epoch})
	}
	return phases
}

// Index returns the place of the phase with that name, or -1.
func (p Phases) Index(name string) int {
	return slices.IndexFunc(p, func(phase Phase) bool { return phase.Name == name })
}

// Alike returns the other phases whose answers hold in the one at index, best
// first: those with no apply in between and, for an apply, those just before it.
func (p Phases) Alike(index int) []string {
	own := p[index]
	alike := slices.DeleteFunc(slices.Clone(p), func(other Phase) bool {
		before := own.Kind == Apply && other.epoch == own.epoch-1
		return other == own || other.Kind == Destroy || other.epoch != own.epoch && !before
	})
	// An apply's answers are from half way through a change, so they come last.
	unsettled := func(phase Phase) int {
		if phase.Kind == Apply {
			return 1
		}
		return 0
	}
	slices.SortStableFunc(alike, func(a, b Phase) int {
		return cmp.Or(cmp.Compare(b.epoch, a.epoch), cmp.Compare(unsettled(a), unsettled(b)))
	})
	names := make([]string, len(alike))
	for i, phase := range alike {
		names[i] = phase.Name
	}
	return names
}
