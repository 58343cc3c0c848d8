package replay_test

import (
	"context"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"slices"
	"strings"
	"testing"
	"time"

	. "github.com/onsi/gomega"
	"golang.org/x/sync/errgroup"

	"github.com/tfchaos/tfchaos/harness"
	"github.com/tfchaos/tfchaos/harness/fault"
	"github.com/tfchaos/tfchaos/harness/finding"
	"github.com/tfchaos/tfchaos/harness/internal/replay"
	"github.com/tfchaos/tfchaos/harness/internal/stage"
	"github.com/tfchaos/tfchaos/scenarios/testkit/tools"
)

const (
	// loopSample is how many faults the plan loop is timed on.
	loopSample = 48
	// cliBudget cuts the cli engine short on a large scenario.
	cliBudget = 90 * time.Second
)

// BenchmarkFaultsJudged times the three ways to judge faults on the same scenarios, with the same jobs.
func BenchmarkFaultsJudged(b *testing.B) {
	jobs := 6 * runtime.GOMAXPROCS(0)
	for _, name := range []string{"google-virtual-repository", "aws-dozen"} {
		dir, with := copyScenario(b, name)
		var loopRate float64
		b.Run(name+"/plan-loop", func(b *testing.B) {
			loopRate = planLoop(b, dir, with, jobs)
			b.ReportMetric(loopRate, "faults/s")
		})
		for _, engine := range []harness.Engine{harness.CLI, harness.Probe} {
			b.Run(name+"/"+string(engine), func(b *testing.B) {
				rate := fuzz(b, dir, harness.FuzzOptions{Tools: with, Engine: engine, Jobs: jobs})
				b.ReportMetric(rate, "faults/s")
				if loopRate > 0 {
					b.ReportMetric(rate/loopRate, "x-loop")
				}
			})
		}
	}
}

func copyScenario(b *testing.B, name string) (string, harness.Tools) {
	g, dir := NewWithT(b), b.TempDir()
	g.Expect(os.CopyFS(dir, os.DirFS(filepath.Join("..", "..", "..", "scenarios", name)))).To(Succeed())
	cli, err := tools.Path(b.Context(), tools.Terraform)
	g.Expect(err).NotTo(HaveOccurred())
	mirror, err := tools.ForScenario(b.Context(), dir)
	g.Expect(err).NotTo(HaveOccurred())
	return dir, harness.Tools{CLI: cli, PluginDirs: []string{mirror}}
}

// planLoop is given every advantage: it is timed only once its providers are
// warm, on faults that make no provider wait, and it confirms nothing.
func planLoop(b *testing.B, dir string, with harness.Tools, jobs int) float64 {
	g, ctx := NewWithT(b), b.Context()
	session, err := replay.Open(ctx, dir, stage.Tools{CLI: with.CLI, PluginDirs: with.PluginDirs, WholeSchemas: true}, time.Minute)
	g.Expect(err).NotTo(HaveOccurred())
	defer session.Close()
	g.Expect(session.Baseline(ctx, replay.Scope{})).To(BeEmpty())
	faults, err := session.Faults(ctx)
	g.Expect(err).NotTo(HaveOccurred())
	faults = slices.DeleteFunc(faults, func(f fault.Fault) bool {
		return !strings.HasSuffix(f.Phase, "/replan") || f.Kind == fault.LateValue || f.Kind == fault.Error
	})
	random := rand.New(rand.NewPCG(1, 1))
	plan := func(count int) {
		var group errgroup.Group
		group.SetLimit(jobs)
		for range count {
			f := faults[random.IntN(len(faults))]
			group.Go(func() error { return session.PlanWith(ctx, f) })
		}
		g.Expect(group.Wait()).To(Succeed())
	}
	plan(jobs)
	for b.Loop() {
		plan(loopSample)
	}
	return float64(b.N*loopSample) / b.Elapsed().Seconds()
}

// fuzz is timed from start to exit, with baseline, shrinking and confirmation.
func fuzz(b *testing.B, dir string, options harness.FuzzOptions) float64 {
	g := NewWithT(b)
	debug.FreeOSMemory()
	var judged, findings int
	var firstBug time.Duration
	var peak uint64
	for b.Loop() {
		g.Expect(os.RemoveAll(filepath.Join(dir, finding.CasesDir))).To(Succeed())
		ctx, cancel := context.WithCancel(b.Context())
		if options.Engine == harness.CLI {
			time.AfterFunc(cliBudget, cancel)
		}
		began := time.Now()
		firstBug = 0
		options.Progress = func(finding.Progress) { peak = max(peak, memoryInUse()) }
		options.Found = func(f finding.Finding) {
			if firstBug == 0 && f.Verdict == finding.Bug {
				firstBug = time.Since(began)
			}
		}
		r, err := harness.Fuzz(ctx, []string{dir}, options)
		cancel()
		g.Expect(err).NotTo(HaveOccurred())
		g.Expect(r.Scenarios[0].Error).To(BeEmpty())
		judged, findings = judged+r.Stats.FaultsJudged, len(r.Findings)
	}
	b.ReportMetric(float64(judged/b.N), "faults")
	b.ReportMetric(float64(findings), "findings")
	b.ReportMetric(firstBug.Seconds(), "s-to-first-bug")
	b.ReportMetric(float64(peak>>20), "peak-MB")
	return float64(judged) / b.Elapsed().Seconds()
}

func memoryInUse() uint64 {
	samples := []metrics.Sample{{Name: "/memory/classes/total:bytes"}, {Name: "/memory/classes/heap/released:bytes"}}
	metrics.Read(samples)
	return samples[0].Value.Uint64() - samples[1].Value.Uint64()
}
