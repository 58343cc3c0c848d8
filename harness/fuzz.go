package harness

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"time"

	"github.com/tfchaos/tfchaos/harness/fault"
	"github.com/tfchaos/tfchaos/harness/finding"
)

// An Engine is a way to try a fault.
type Engine string

// The engines. Either has the CLI confirm what it finds.
const (
	// Probe sends single provider calls again, without the CLI.
	Probe Engine = "probe"
	// CLI runs plan, apply and plan for every fault. It is slow, and the reference for Probe.
	CLI Engine = "cli"
)

// FuzzOptions set [Fuzz] up. The zero value tries every single fault once.
type FuzzOptions struct {
	Tools
	// Rounds adds rounds of random combinations. Duration adds them until that
	// time is up, and ends the run then, whatever is left to do.
	Rounds   int
	Duration time.Duration
	Seed     uint64
	// Jobs is how many faults are tried at once.
	Jobs int
	// Shard, such as "2/3", does only that part of the work.
	Shard string
	// Kinds, if set, are the only faults to try.
	Kinds  []fault.Kind
	Engine Engine
	// FailOn is the mildest verdict that fails the report.
	FailOn finding.Verdict

	// Progress and Found, if set, are called as the search goes on, one at a time.
	Progress func(finding.Progress)
	Found    func(finding.Finding)
}

// Providers spend much of a probe waiting to retry, so it takes several jobs to keep a core busy.
const (
	jobsPerCore = 6
	mostJobs    = 24
)

// Fuzz searches the scenarios in dirs, where DIR/... is a tree of them, and
// saves each finding as a case as soon as it is confirmed. It reaches no
// network. A scenario that cannot be run is in the report, and is no error.
func Fuzz(ctx context.Context, dirs []string, options FuzzOptions) (finding.Report, error) {
	began := time.Now()
	run, err := newFuzzRun(options)
	if err != nil {
		return finding.Report{}, err
	}
	if dirs, err = scenarioDirs(dirs); err != nil {
		return finding.Report{}, err
	}
	var campaigns []*campaign
	for i, dir := range dirs {
		campaigns = append(campaigns, &campaign{fuzzRun: run, dir: dir, place: i})
		defer campaigns[i].close()
	}
	// Single faults find the most, so no scenario has rounds while another has any left.
	run.share(ctx, began, campaigns, (*campaign).hasSingles, (*campaign).singles)
	run.share(ctx, began, campaigns, (*campaign).hasRounds, (*campaign).rounds)

	var parts []finding.Report
	for _, c := range campaigns {
		parts = append(parts, c.report(ctx.Err() != nil))
	}
	r, err := finding.Merge(parts...)
	r.Seed, r.Shard, r.FailOn = options.Seed, options.Shard, options.FailOn
	r.Interrupted, r.Stats.Seconds = ctx.Err() != nil, time.Since(began).Seconds()
	return r, err
}

// A fuzzRun is what the scenarios of one run share.
type fuzzRun struct {
	FuzzOptions
	// shard counts from 0.
	shard, shards int
	progress      progress
}

func newFuzzRun(options FuzzOptions) (*fuzzRun, error) {
	shard, shards, err := finding.ParseShard(cmp.Or(options.Shard, "1/1"))
	switch {
	case err != nil:
		return nil, err
	case !slices.Contains([]Engine{"", Probe, CLI}, options.Engine):
		return nil, fmt.Errorf("there is no engine %q: choose probe or cli", options.Engine)
	case !slices.Contains([]finding.Verdict{"", finding.Bug, finding.Suspect}, options.FailOn):
		return nil, fmt.Errorf("a run cannot fail on %q: choose bug or suspect", options.FailOn)
	case options.Jobs < 0 || options.Rounds < 0 || options.Duration < 0 || options.Patience < 0:
		return nil, errors.New("jobs, rounds, duration and patience cannot be negative")
	}
	options.Jobs = cmp.Or(options.Jobs, min(jobsPerCore*runtime.GOMAXPROCS(0), mostJobs))
	return &fuzzRun{options, shard - 1, shards, progress{update: options.Progress, found: options.Found}}, nil
}

// shortestTurn keeps the last of the time from being cut into parts too small to start a provider in.
const shortestTurn = 2 * time.Second

// share gives turns to the campaigns that have work left, until none has or the
// time is up. A turn is an equal part of what remains, so time that one
// campaign does not need goes to the others.
func (r *fuzzRun) share(ctx context.Context, began time.Time, campaigns []*campaign, pending func(*campaign) bool, work func(*campaign, context.Context)) {
	var waiting []*campaign
	for ctx.Err() == nil {
		if len(waiting) == 0 {
			waiting = slices.DeleteFunc(slices.Clone(campaigns), func(c *campaign) bool { return !pending(c) })
		}
		left := r.Duration - time.Since(began)
		if len(waiting) == 0 || r.Duration > 0 && left <= 0 {
			return
		}
		turn, cancel := ctx, func() {}
		if r.Duration > 0 {
			turn, cancel = context.WithTimeout(ctx, min(left, max(shortestTurn, left/time.Duration(len(waiting)))))
		}
		c := waiting[0]
		r.progress.change(func(p *finding.Progress) { p.Scenario = c.dir })
		work(c, turn)
		cancel()
		c.rest()
		waiting = waiting[1:]
	}
}

func (r *fuzzRun) leavesOut(f fault.Fault) bool {
	return len(r.Kinds) > 0 && !slices.Contains(r.Kinds, f.Kind)
}
