package fault

import (
	"slices"

	"github.com/tfchaos/tfchaos/recorder/body"
)

// Nonsense is a member name that no API and no provider knows. Where it shows
// in the state, the object that got it is a map of data.
const Nonsense = "zqxunheard"

// Split returns the fault with each half of its names, or nil if it has fewer than two.
func (f Fault) Split() []Fault {
	if len(f.Names) < 2 || f.Kind == Paginate {
		return nil
	}
	first, second, half := f, f, len(f.Names)/2
	first.Names, second.Names = slices.Clone(f.Names[:half]), slices.Clone(f.Names[half:])
	return []Fault{first, second}
}

// Control returns, for a fault that adds meaningful names, the same fault with
// a nonsense name. If both have one effect, the object is a map of data.
func (f Fault) Control() (Fault, bool) {
	if len(f.Names) == 0 || f.Kind == Paginate || slices.Equal(f.Names, []string{Nonsense}) {
		return Fault{}, false
	}
	f.Names = []string{Nonsense}
	return f, true
}

// Simpler returns faults that are strictly simpler than this one.
func (f Fault) Simpler() []Fault {
	simpler := append(f.swaps(), f.Split()...)
	if f.From > 0 {
		f.From = 0
		simpler = append(simpler, f)
	}
	return simpler
}

// Overlap reports whether two faults act on the same thing, so that one would
// hide the other.
func Overlap(a, b Fault) bool {
	if a.Resource != b.Resource || a.Request != b.Request {
		return false
	}
	if a.Kind == LateValue || b.Kind == LateValue {
		return a.Kind == b.Kind && (under(a.Path, b.Path) || under(b.Path, a.Path))
	}
	if !a.Lasting() && !b.Lasting() && (a.Once != b.Once || a.Phase != b.Phase || a.Action != b.Action) {
		return false
	}
	// A fault without a path has the whole answer, which the empty path stands for.
	first, _ := body.ParsePath(a.Path)
	second, _ := body.ParsePath(b.Path)
	return first.Contains(second) || second.Contains(first)
}
