package finding_test

import (
	"fmt"
	"slices"
	"testing"

	. "github.com/onsi/gomega"
	"pgregory.net/rapid"

	"github.com/tfchaos/tfchaos/harness/fault"
	"github.com/tfchaos/tfchaos/harness/finding"
)

func replayed(f finding.Finding, outcome finding.Outcome, runs int) finding.Replay {
	return finding.Replay{Finding: f, Outcome: outcome, Counts: map[finding.Outcome]int{outcome: runs}}
}

// A trial is one fault and what became of it.
type trial struct {
	finding.Finding
	fate  string
	shard int
}

// runOf is the report of a fuzz run that makes these trials.
func runOf(trials []trial, known finding.Finding) finding.Report {
	r := finding.Report{Seed: 7, Stats: finding.Stats{FaultsTotal: len(trials), Seconds: 5}}
	for _, dir := range []string{"one", "two"} {
		s := finding.Scenario{Dir: dir}
		for _, resource := range []string{"shop_a.main", "shop_b.main"} {
			fates := map[string]int{}
			for _, t := range trials {
				if t.Scenario == dir && t.Resource == resource {
					fates[t.fate]++
				}
			}
			if len(fates) > 0 {
				s.Grid = append(s.Grid, finding.Cell{
					Resource: resource, Kind: fault.Omit,
					Absorbed: fates["absorbed"], Expected: fates["expected"], Found: fates["found"], Inconclusive: fates["miss"],
				})
				r.Stats.Inconclusive += fates["miss"]
			}
		}
		r.Scenarios = append(r.Scenarios, s)
	}
	if r.Stats.FaultsJudged = len(trials) - r.Stats.Inconclusive; r.Stats.Inconclusive > 0 {
		r.Stats.Reasons = map[string]int{"miss": r.Stats.Inconclusive}
	}
	for _, t := range trials {
		if t.fate == "found" {
			r.Findings = append(r.Findings, t.Finding)
		}
	}
	r.Findings = finding.Reduce(r.Findings)
	if !slices.ContainsFunc(r.Findings, func(f finding.Finding) bool { return f.Scenario == known.Scenario && f.StandsFor(known) }) {
		r.Replays = []finding.Replay{replayed(known, finding.Gone, 1)}
	}
	r.Findings = finding.Gather(r.Findings)
	return r
}

func TestMergedShardsEqualTheWhole(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := NewWithT(t)
		count, known := rapid.IntRange(1, 4).Draw(t, "shards"), anyFinding().Draw(t, "known")
		trials := rapid.SliceOfN(rapid.Custom(func(t *rapid.T) trial {
			fate := pick(t, "fate", "found", "found", "absorbed", "expected", "miss")
			return trial{anyFinding().Draw(t, "finding"), fate, rapid.IntRange(1, count).Draw(t, "shard")}
		}), 0, 30).Draw(t, "trials")
		shard := func(index int) finding.Report {
			r := runOf(slices.DeleteFunc(slices.Clone(trials), func(t trial) bool { return t.shard != index }), known)
			r.Shard = fmt.Sprintf("%d/%d", index, count)
			return r
		}
		order := rapid.Permutation([]int{1, 2, 3, 4}[:count]).Draw(t, "order")
		var shards []finding.Report
		for _, index := range order {
			shards = append(shards, shard(index))
		}
		g.Expect(finding.Merge(shards...)).To(Equal(runOf(trials, known)))
		for i, index := range order {
			g.Expect(shards[i]).To(Equal(shard(index)), "Merge changed its input")
		}
	})
}

func TestMergeRefusesWhatIsNotOneRun(t *testing.T) {
	for want, reports := range map[string][]finding.Report{
		"no report":                  nil,
		"2/3":                        {{Shard: "1/3"}, {Shard: "3/3"}},
		"1/2 is given twice":         {{Shard: "1/2"}, {Shard: "1/2"}},
		"split the work differently": {{Shard: "1/2"}, {Shard: "2/3"}},
		"the same --seed":            {{Shard: "1/2", Seed: 1}, {Shard: "2/2", Seed: 2}},
		"the same --fail-on":         {{Shard: "1/2"}, {Shard: "2/2", FailOn: finding.Suspect}},
		"of a whole run":             {{Shard: "1/1"}, {}},
		"is not a shard":             {{Shard: "first"}},
	} {
		NewWithT(t).Expect(finding.Merge(reports...)).Error().To(MatchError(ContainSubstring(want)))
	}
}

func TestSeparateRunsAddUp(t *testing.T) {
	flaky := found(finding.Flaky, "a", "x")
	merged, err := finding.Merge(
		finding.Report{
			Seed: 1, Stats: finding.Stats{Rounds: 1, Seconds: 2}, Interrupted: true,
			Replays: []finding.Replay{replayed(flaky, finding.Gone, 3)}, Scenarios: []finding.Scenario{{Dir: "one"}},
		},
		finding.Report{
			Seed: 2, Stats: finding.Stats{Rounds: 4, Seconds: 3}, FailOn: finding.Suspect,
			Replays: []finding.Replay{replayed(flaky, finding.Reproduced, 1)}, Scenarios: []finding.Scenario{{Dir: "one", Error: "broken"}},
		},
	)
	NewWithT(t).Expect(merged, err).To(Equal(finding.Report{
		Stats: finding.Stats{Rounds: 5, Seconds: 5}, Interrupted: true, FailOn: finding.Suspect,
		Replays: []finding.Replay{{
			Finding: flaky, Outcome: finding.Reproduced, Counts: map[finding.Outcome]int{finding.Reproduced: 1, finding.Gone: 3},
		}},
		Scenarios: []finding.Scenario{{Dir: "one", Error: "broken"}},
	}))
}

func TestParseShard(t *testing.T) {
	g := NewWithT(t)
	index, count, err := finding.ParseShard("2/3")
	g.Expect([]int{index, count}, err).To(Equal([]int{2, 3}))
	for _, shard := range []string{"", "2", "0/3", "4/3", "1/0", "-1/-1", "1/2/3", "a/b"} {
		g.Expect(finding.ParseShard(shard)).Error().To(MatchError(ContainSubstring("write I/N")), shard)
	}
}

func TestExitCode(t *testing.T) {
	one := func(verdict finding.Verdict, status finding.Status) []finding.Finding {
		return []finding.Finding{{Verdict: verdict, Status: status}}
	}
	replay := func(outcome finding.Outcome, status finding.Status) []finding.Replay {
		return []finding.Replay{replayed(one(finding.Bug, status)[0], outcome, 1)}
	}
	for name, c := range map[string]struct {
		report finding.Report
		want   int
	}{
		"nothing":               {finding.Report{}, 0},
		"a bug":                 {finding.Report{Findings: one(finding.Bug, finding.New)}, 1},
		"a known bug":           {finding.Report{Findings: one(finding.Bug, finding.Known)}, 0},
		"a bug that came back":  {finding.Report{Findings: one(finding.Bug, finding.Fixed)}, 1},
		"a suspect":             {finding.Report{Findings: one(finding.Suspect, finding.New)}, 0},
		"a suspect that counts": {finding.Report{Findings: one(finding.Suspect, finding.New), FailOn: finding.Suspect}, 1},
		"reproduced":            {finding.Report{Replays: replay(finding.Reproduced, finding.New)}, 1},
		"reproduced and known":  {finding.Report{Replays: replay(finding.Reproduced, finding.Known)}, 0},
		"known and gone":        {finding.Report{Replays: replay(finding.Gone, finding.Known)}, 0},
		"inconclusive case":     {finding.Report{Replays: replay(finding.Inconclusive, finding.Known)}, 2},
		"a fifth inconclusive":  {finding.Report{Stats: finding.Stats{FaultsTotal: 10, Inconclusive: 2}}, 0},
		"over a fifth":          {finding.Report{Stats: finding.Stats{FaultsTotal: 9, Inconclusive: 2}}, 2},
		"a broken scenario":     {finding.Report{Scenarios: []finding.Scenario{{}, {Error: "x"}}}, 2},
		"interrupted":           {finding.Report{Interrupted: true}, 2},
		"a bug outranks doubt":  {finding.Report{Interrupted: true, Findings: one(finding.Bug, finding.New)}, 1},
	} {
		NewWithT(t).Expect(c.report.ExitCode()).To(Equal(c.want), name)
	}
}
