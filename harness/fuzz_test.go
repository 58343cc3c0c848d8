package harness

import (
	"context"
	"testing"
	"testing/synctest"
	"time"

	. "github.com/onsi/gomega"
)

// spend shares a budget, on a simulated clock, among campaigns that need those times, and returns what each got.
func spend(t *testing.T, budget time.Duration, needs ...time.Duration) (got []time.Duration) {
	got = make([]time.Duration, len(needs))
	synctest.Test(t, func(t *testing.T) {
		run := &fuzzRun{Duration: budget}
		var campaigns []*campaign
		for i := range needs {
			campaigns = append(campaigns, &campaign{fuzzRun: run, place: i})
		}
		run.share(t.Context(), time.Now(), campaigns, (*campaign).hasSingles, func(c *campaign, turn context.Context) {
			began := time.Now()
			select {
			case <-turn.Done():
			case <-time.After(needs[c.place] - got[c.place]):
			}
			got[c.place] += time.Since(began)
			c.done = got[c.place] == needs[c.place]
		})
	})
	return got
}

func TestTimeIsShared(t *testing.T) {
	const m, endless = time.Minute, time.Hour
	for name, c := range map[string]struct {
		budget      time.Duration
		needs, want []time.Duration
	}{
		"equally":                      {30 * m, []time.Duration{endless, endless, endless}, []time.Duration{10 * m, 10 * m, 10 * m}},
		"what is spare goes back":      {30 * m, []time.Duration{endless, 2 * m, 1 * m}, []time.Duration{27 * m, 2 * m, 1 * m}},
		"for as long as there is some": {30 * m, []time.Duration{endless, 11 * m, 1 * m}, []time.Duration{18 * m, 11 * m, 1 * m}},
		"without a limit":              {0, []time.Duration{endless, 1 * m}, []time.Duration{endless, 1 * m}},
		"in turns that are of use":     {shortestTurn, []time.Duration{endless, endless}, []time.Duration{shortestTurn, 0}},
	} {
		t.Run(name, func(t *testing.T) { NewWithT(t).Expect(spend(t, c.budget, c.needs...)).To(Equal(c.want)) })
	}
}

func TestShardsTakeEachRoundOnce(t *testing.T) {
	var rounds []int
	for shard := range 3 {
		for c := (campaign{fuzzRun: &fuzzRun{shard: shard, shards: 3}}); c.nextRound() < 7; c.roundsRun++ {
			rounds = append(rounds, c.nextRound())
		}
	}
	NewWithT(t).Expect(rounds).To(ConsistOf(0, 1, 2, 3, 4, 5, 6))
}
