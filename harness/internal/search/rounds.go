package search

import (
	"context"
	"hash/fnv"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/tfchaos/tfchaos/harness/fault"
)

const (
	// drawn faults are looked at in a round, and at most combined of them are tried together.
	drawn    = 8
	combined = 4
)

// Rounds are random combinations of a scenario's faults.
type Rounds struct {
	search *Search
	seed   uint64
	// pools holds, for each resource and step, the faults that keep an answer's meaning.
	pools map[string][]fault.Fault
}

// Rounds returns the rounds of a seed.
func (s *Search) Rounds(faults []fault.Fault, seed uint64) *Rounds {
	r := &Rounds{s, seed, map[string][]fault.Fault{}}
	for _, f := range faults {
		if f.Fairness != fault.Hostile {
			step, _, _ := strings.Cut(f.Phase, "/")
			r.pools[f.Resource+" "+step] = append(r.pools[f.Resource+" "+step], f)
		}
	}
	return r
}

// Empty reports whether there is nothing to combine.
func (r *Rounds) Empty() bool { return len(r.pools) == 0 }

// Run tries one combination for each resource and step. What it tries depends
// only on the seed and the round's number.
func (r *Rounds) Run(ctx context.Context, number int) {
	s := r.search
	each(slices.Sorted(maps.Keys(r.pools)), s.options.Jobs, func(name string) {
		hash := fnv.New64a()
		_, _ = hash.Write([]byte(name)) // A hash takes anything.
		random := rand.New(rand.NewPCG(r.seed^hash.Sum64(), uint64(number)))
		if faults := s.combine(ctx, r.pools[name], random); len(faults) > 0 {
			if result := s.try(ctx, faults...); reportable(result) {
				s.settle(ctx, []*candidate{{Finding: *result.Finding}})
			}
		}
	})
}

// combine draws faults that are harmless alone, and favours those that changed
// something, each with a late value in what it changed.
func (s *Search) combine(ctx context.Context, pool []fault.Fault, random *rand.Rand) []fault.Fault {
	var stirring, still, late []fault.Fault
	for _, f := range draw(pool, random) {
		result := s.tryOnce(ctx, f)
		switch {
		case result.Finding != nil || result.Doubt != "":
		case f.Kind == fault.LateValue:
			late = append(late, f)
		case result.Moved || f.Kind == fault.Reorder:
			stirring = append(stirring, f.Shuffled(random))
			partners := slices.DeleteFunc(slices.Clone(pool), func(other fault.Fault) bool { return !isPartner(other, f, result.Changed) })
			if len(partners) > 0 {
				late = slices.Insert(late, 0, partners[random.IntN(len(partners))])
			}
		default:
			still = append(still, f)
		}
	}
	var chosen []fault.Fault
	for _, f := range append(stirring, still...) {
		// A run is judged by its failed request, if it has one, and two would blur that.
		clashes := func(other fault.Fault) bool {
			return fault.Overlap(f, other) || f.Kind == fault.Error && other.Kind == fault.Error
		}
		if len(chosen) < combined && !slices.ContainsFunc(chosen, clashes) {
			chosen = append(chosen, f)
		}
	}
	// A late value leaves only two checks, so half the rounds go without.
	if len(chosen) > 0 && len(late) > 0 && random.IntN(2) == 0 {
		chosen = append(chosen, late[0])
	}
	return chosen
}

// draw picks a kind first, or the kinds with many faults would crowd the rest out.
func draw(pool []fault.Fault, random *rand.Rand) []fault.Fault {
	byKind := map[fault.Kind][]fault.Fault{}
	for _, f := range pool {
		byKind[f.Kind] = append(byKind[f.Kind], f)
	}
	kinds := slices.Sorted(maps.Keys(byKind))
	picks := make([]fault.Fault, drawn)
	for i := range picks {
		ofKind := byKind[kinds[random.IntN(len(kinds))]]
		picks[i] = ofKind[random.IntN(len(ofKind))]
	}
	return picks
}
