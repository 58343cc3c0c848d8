package finding

import (
	"bytes"
	"cmp"
	"encoding/json"
	"slices"

	"github.com/tfchaos/tfchaos/harness/fault"
	"github.com/tfchaos/tfchaos/recorder/cassette"
)

// Compare orders findings for a reader: bugs before suspects, then the graver
// check, then fewer, fairer and plainer faults. The order is total, so the best of
// several findings does not depend on which came first.
func Compare(a, b Finding) int {
	if order := cmp.Or(
		cmp.Compare(a.Verdict.rank(), b.Verdict.rank()),
		cmp.Compare(rank(Checks(), a.Check), rank(Checks(), b.Check)),
		cmp.Compare(len(a.Faults), len(b.Faults)),
		slices.Compare(a.unfairness(), b.unfairness()),
		slices.CompareFunc(a.Faults, b.Faults, a.Check.plainer),
		cmp.Compare(a.Scenario, b.Scenario),
		cmp.Compare(a.Resource, b.Resource),
		cmp.Compare(a.Attribute, b.Attribute),
		cmp.Compare(a.ID, b.ID),
	); order != 0 {
		return order
	}
	return cmp.Or(
		compareEncoded(a.PlainFaults(), b.PlainFaults()),
		compareEncoded(a.alone(), b.alone()),
	)
}

// plainer prefers a fault on a refresh, which shows what follows for other
// resources and replays fastest, and then one that strikes early. A failure
// shows most in a create, where it also leaves something behind.
func (c Check) plainer(a, b Injected) int {
	falseFirst, fails := []bool{false, true}, c == Error || c == Crash
	return cmp.Or(
		cmp.Compare(rank(falseFirst, fails && a.Action != cassette.Create), rank(falseFirst, fails && b.Action != cassette.Create)),
		cmp.Compare(rank(falseFirst, a.Action.Changes()), rank(falseFirst, b.Action.Changes())),
		cmp.Compare(rank(falseFirst, a.Variant != ""), rank(falseFirst, b.Variant != "")),
		cmp.Compare(a.Once, b.Once),
		cmp.Compare(a.From, b.From),
	)
}

func (v Verdict) rank() int { return rank([]Verdict{Bug, Suspect, Expected}, v) }

// rank is the place of value in order. An unlisted value comes last.
func rank[T comparable](order []T, value T) int {
	if i := slices.Index(order, value); i >= 0 {
		return i
	}
	return len(order)
}

// unfairness ranks the finding's faults, the least fair first.
func (f Finding) unfairness() []int {
	ranks := make([]int, len(f.Faults))
	for i, injected := range f.Faults {
		ranks[i] = rank([]fault.Fairness{fault.Fair, fault.Assumed, fault.Hostile}, injected.Fairness)
	}
	slices.Sort(ranks)
	slices.Reverse(ranks)
	return ranks
}

// alone leaves out what the finding covers, which grows with each reduction
// and so must not decide the next one.
func (f Finding) alone() Finding {
	f.Covers, f.Alike = nil, nil
	return f
}

// compareEncoded breaks a tie on every field at once.
func compareEncoded[T Finding | []fault.Fault](a, b T) int {
	// Both types hold only strings, integers and booleans, which always encode.
	encodedA, _ := json.Marshal(a)
	encodedB, _ := json.Marshal(b)
	return bytes.Compare(encodedA, encodedB)
}
