package finding

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// Merge joins reports into one. All the shards of a run merge to the report of
// the unsharded run, with the time of the slowest shard. Reports that are not
// shards are taken as separate runs, and add up.
func Merge(reports ...Report) (Report, error) {
	if len(reports) == 0 {
		return Report{}, errors.New("there is no report to merge")
	}
	sharded := slices.ContainsFunc(reports, func(r Report) bool { return r.Shard != "" })
	if sharded {
		if err := checkShards(reports); err != nil {
			return Report{}, fmt.Errorf("merge shards: %w", err)
		}
	}
	merged := Report{Seed: reports[0].Seed, FailOn: reports[0].FailOn}
	for _, r := range reports {
		merged.Findings = append(merged.Findings, Spread(r.Findings)...)
		merged.Replays = append(merged.Replays, r.Replays...)
		merged.Scenarios = append(merged.Scenarios, r.Scenarios...)
		merged.Stats.add(r.Stats, sharded)
		merged.Interrupted = merged.Interrupted || r.Interrupted
		if r.Seed != merged.Seed {
			merged.Seed = 0
		}
		if r.FailOn == Suspect {
			merged.FailOn = Suspect
		}
	}
	merged.Findings = Reduce(merged.Findings)
	merged.Replays = mergeReplays(merged.Replays, merged.Findings, sharded)
	merged.Findings = Gather(merged.Findings)
	merged.Scenarios = mergeScenarios(merged.Scenarios)
	return merged, nil
}

// ParseShard reads "I/N", the I-th of N parts of a run, counted from 1.
func ParseShard(shard string) (index, count int, err error) {
	before, after, _ := strings.Cut(shard, "/")
	index, indexErr := strconv.Atoi(before)
	count, countErr := strconv.Atoi(after)
	if indexErr != nil || countErr != nil || index < 1 || index > count {
		return 0, 0, fmt.Errorf("%q is not a shard: write I/N with I from 1 to N, such as 2/3", shard)
	}
	return index, count, nil
}

// checkShards makes sure that the reports are the shards of one run, each once.
func checkShards(reports []Report) error {
	first, total, seen := reports[0], 0, map[int]bool{}
	for _, r := range reports {
		if r.Shard == "" {
			return errors.New("one report is of a whole run: merge the shards first, then the result with it")
		}
		index, count, err := ParseShard(r.Shard)
		total = cmp.Or(total, count)
		switch {
		case err != nil:
			return err
		case count != total:
			return fmt.Errorf("%s and %s split the work differently: pass the shards of one run", first.Shard, r.Shard)
		case seen[index]:
			return fmt.Errorf("shard %s is given twice: pass each shard's report once", r.Shard)
		case r.Seed != first.Seed:
			return fmt.Errorf("shard %s has seed %d but shard %s has seed %d: give every shard the same --seed",
				first.Shard, first.Seed, r.Shard, r.Seed)
		case cmp.Or(r.FailOn, Bug) != cmp.Or(first.FailOn, Bug):
			return fmt.Errorf("shards %s and %s fail on different verdicts: give every shard the same --fail-on",
				first.Shard, r.Shard)
		}
		seen[index] = true
	}
	for index := 1; index <= total; index++ {
		if !seen[index] {
			return fmt.Errorf("shard %d/%d is missing (got %d of %d): pass every shard's report", index, total, len(seen), total)
		}
	}
	return nil
}

func (s *Stats) add(other Stats, sideBySide bool) {
	s.FaultsTotal += other.FaultsTotal
	s.FaultsJudged += other.FaultsJudged
	s.Inconclusive += other.Inconclusive
	s.Rounds += other.Rounds
	s.Reasons = sumCounts(s.Reasons, other.Reasons)
	if sideBySide {
		s.Seconds = max(s.Seconds, other.Seconds)
	} else {
		s.Seconds += other.Seconds
	}
}

func sumCounts[K comparable](a, b map[K]int) map[K]int {
	if len(b) == 0 {
		return a
	}
	sum := maps.Clone(b)
	for key, n := range a {
		sum[key] += n
	}
	return sum
}

// mergeReplays leaves one replay for each case, with its worst outcome. A case
// that any report found is not gone.
func mergeReplays(replays []Replay, found []Finding, sharded bool) []Replay {
	byCase := func(a, b Replay) int {
		return cmp.Or(cmp.Compare(a.Finding.Scenario, b.Finding.Scenario), cmp.Compare(a.Finding.ID, b.Finding.ID))
	}
	worstFirst := []Outcome{Reproduced, Inconclusive, Gone}
	slices.SortFunc(replays, func(a, b Replay) int {
		return cmp.Or(
			byCase(a, b),
			cmp.Compare(rank(worstFirst, a.Outcome), rank(worstFirst, b.Outcome)),
			Compare(a.Finding, b.Finding),
			cmp.Compare(a.Why, b.Why),
		)
	})
	replays = joinRuns(replays, byCase, func(worst *Replay, next Replay) {
		// Shards repeat the one replay that an unsharded run makes.
		if !sharded {
			worst.Counts = sumCounts(worst.Counts, next.Counts)
		}
	})
	var left []Replay
	for _, replay := range replays {
		wasFound := slices.ContainsFunc(found, func(f Finding) bool {
			return f.Scenario == replay.Finding.Scenario && f.StandsFor(replay.Finding)
		})
		if !wasFound || !sharded && replay.Outcome != Gone {
			left = append(left, replay)
		}
	}
	return left
}

func mergeScenarios(scenarios []Scenario) []Scenario {
	byDir := func(a, b Scenario) int { return cmp.Compare(a.Dir, b.Dir) }
	slices.SortFunc(scenarios, byDir)
	scenarios = joinRuns(scenarios, byDir, func(s *Scenario, next Scenario) {
		s.Error = max(s.Error, next.Error) // any error beats none, whatever the order
		s.Grid = slices.Concat(s.Grid, next.Grid)
	})
	for i := range scenarios {
		scenarios[i].Grid = mergeCells(scenarios[i].Grid)
	}
	return scenarios
}

func mergeCells(cells []Cell) []Cell {
	byPlace := func(a, b Cell) int { return cmp.Or(cmp.Compare(a.Resource, b.Resource), cmp.Compare(a.Kind, b.Kind)) }
	return joinRuns(slices.SortedFunc(slices.Values(cells), byPlace), byPlace, func(c *Cell, next Cell) {
		c.Absorbed += next.Absorbed
		c.Expected += next.Expected
		c.Found += next.Found
		c.Inconclusive += next.Inconclusive
	})
}

// joinRuns joins each run of equal items in a sorted list into the run's first.
func joinRuns[T any](sorted []T, compare func(a, b T) int, join func(first *T, next T)) []T {
	var joined []T
	for _, item := range sorted {
		if last := len(joined) - 1; last >= 0 && compare(joined[last], item) == 0 {
			join(&joined[last], item)
		} else {
			joined = append(joined, item)
		}
	}
	return joined
}
