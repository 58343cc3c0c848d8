package harness

import (
	"cmp"
	"context"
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
	jobsPerCore = 4
	mostJobs    = 16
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
	// Single faults find the most, so every scenario has its turn at them before any has rounds.
	run.share(ctx, began, campaigns, (*campaign).singles)
	if options.Duration > 0 {
		run.share(ctx, began, slices.DeleteFunc(slices.Clone(campaigns), (*campaign).finished), (*campaign).singles)
	}
	run.share(ctx, began, slices.DeleteFunc(slices.Clone(campaigns), (*campaign).spent), (*campaign).rounds)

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
	case options.Jobs < 0 || options.Rounds < 0 || options.Duration < 0:
		return nil, fmt.Errorf("jobs, rounds and duration cannot be negative")
	}
	options.Jobs = cmp.Or(options.Jobs, min(jobsPerCore*runtime.GOMAXPROCS(0), mostJobs))
	return &fuzzRun{options, shard - 1, shards, progress{update: options.Progress, found: options.Found}}, nil
}

// share gives each campaign an equal part of the time that is left when its turn comes.
func (r *fuzzRun) share(ctx context.Context, began time.Time, campaigns []*campaign, work func(*campaign, context.Context)) {
	for i, c := range campaigns {
		turn, cancel := context.WithCancel(ctx)
		if r.Duration > 0 {
			cancel()
			turn, cancel = context.WithTimeout(ctx, (r.Duration-time.Since(began))/time.Duration(len(campaigns)-i))
		}
		if turn.Err() == nil {
			r.progress.change(func(p *finding.Progress) { p.Scenario = c.dir })
			work(c, turn)
			c.rest()
		}
		cancel()
	}
}

// owns reports whether the n-th piece of some work is this shard's.
func (r *fuzzRun) owns(n int) bool { return n%r.shards == r.shard }

func (r *fuzzRun) leavesOut(f fault.Fault) bool {
	return len(r.Kinds) > 0 && !slices.Contains(r.Kinds, f.Kind)
}
