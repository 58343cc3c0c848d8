package fault

import (
	"math/rand/v2"
	"slices"

	"github.com/tfchaos/tfchaos/recorder/body"
)

const (
	reverse = "reverse"
	swap    = "swap"
	shuffle = "shuffle"
)

var reorder = family{
	Kind:        Reorder,
	Change:      "a list comes in another order, for good or from the k-th read",
	Fairness:    "assumed",
	variants:    []string{reverse, swap, shuffle},
	cause:       "a list attribute takes the API's order; make it a set, or keep the prior state's order in Read.",
	legacyCause: "a TypeList takes the API's order; make it a TypeSet, or keep the configured order in Read.",
	atPlace:     proposeReorder,
	edit:        editOrder,
}

func proposeReorder(p place) []Fault {
	list := p.node.Content()
	if list.Kind() != body.List {
		return nil
	}
	values := itemValues(list)
	other := slices.IndexFunc(values, func(value string) bool { return value != values[0] })
	if other < 0 {
		return nil
	}
	f := assumed(reverse, "The order of this list has no meaning to the API.").given(p.orders.evidence[listID(p.Call.Resource, list)])
	var faults []Fault
	if f.Order = reversed(len(values)); changesOrder(values, f.Order) {
		faults = append(faults, f)
	}
	if len(values) > 2 {
		faults = append(faults, f.swapping(0, other))
	}
	return faults
}

// editOrder leaves the items beyond the fault's order where they are.
func editOrder(f Fault, n *body.Node) bool {
	list := n.Content()
	count := len(list.Children())
	order := reversed(count)
	if f.Variant != reverse {
		if len(f.Order) > count {
			return false
		}
		order = slices.Concat(f.Order, inOrder(count)[len(f.Order):])
	}
	if list.Kind() != body.List {
		return false
	}
	before := itemValues(list)
	return list.Reorder(order) && changesOrder(before, order)
}

func changesOrder(values []string, order []int) bool {
	for i, from := range order {
		if values[i] != values[from] {
			return true
		}
	}
	return false
}

func inOrder(count int) []int {
	order := make([]int, count)
	for i := range order {
		order[i] = i
	}
	return order
}

func reversed(count int) []int {
	order := inOrder(count)
	slices.Reverse(order)
	return order
}

func (f Fault) swapping(i, j int) Fault {
	f.Variant, f.Order = swap, inOrder(len(f.Order))
	f.Order[i], f.Order[j] = j, i
	return f
}

// swaps returns single swaps that each do a part of what a larger reordering does.
func (f Fault) swaps() []Fault {
	if f.Kind != Reorder || f.Variant == swap || len(f.Order) <= 2 {
		return nil
	}
	var swaps []Fault
	for i, from := range f.Order {
		inRange := from >= 0 && from < len(f.Order)
		if inRange && from != i && (from > i || f.Order[from] != i) && len(swaps) < mostItems {
			swaps = append(swaps, f.swapping(i, from))
		}
	}
	return swaps
}

// Shuffled returns a reorder fault with a random order that is not the recorded
// one. It returns any other fault as it is.
func (f Fault) Shuffled(r *rand.Rand) Fault {
	if f.Kind != Reorder || len(f.Order) <= 2 {
		return f
	}
	f.Variant, f.Order = shuffle, r.Perm(len(f.Order))
	for slices.IsSorted(f.Order) {
		f.Order = r.Perm(len(f.Order))
	}
	return f
}
