package replay_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/tfchaos/tfchaos/harness"
	"github.com/tfchaos/tfchaos/harness/finding"
	"github.com/tfchaos/tfchaos/recorder"
	"github.com/tfchaos/tfchaos/scenarios/testkit/servers"
)

func startMoto(b *testing.B) *servers.Server {
	moto, err := servers.Moto(b.Context())
	NewWithT(b).Expect(err).NotTo(HaveOccurred())
	b.Cleanup(moto.Stop)
	return moto
}

// BenchmarkOneCase sets the replay of each case alone beside a plain plan of its scenario against the emulator.
func BenchmarkOneCase(b *testing.B) {
	dir, with := copyScenario(b, "aws-dozen")
	cases, err := harness.Load(dir)
	NewWithT(b).Expect(err).NotTo(HaveOccurred())
	b.Run("replay", func(b *testing.B) {
		g := NewWithT(b)
		var slowest float64
		for b.Loop() {
			for _, c := range cases {
				r, err := harness.Replay(b.Context(), []string{filepath.Join(dir, c.Case)}, harness.ReplayOptions{Tools: with})
				g.Expect(err).NotTo(HaveOccurred())
				g.Expect(r.Replays).To(ConsistOf(HaveField("Outcome", finding.Reproduced)))
				slowest = max(slowest, r.Stats.Seconds)
			}
		}
		b.ReportMetric(b.Elapsed().Seconds()/float64(b.N*len(cases)), "s/case")
		b.ReportMetric(slowest, "s/slowest-case")
	})
	b.Run("plain-plan", func(b *testing.B) {
		moto := startMoto(b)
		terraform := func(args ...string) {
			cmd := exec.CommandContext(b.Context(), with.CLI, args...)
			// Loopback passes by the proxy, and anything else stops at the emulator.
			cmd.Dir = dir
			cmd.Env = slices.Concat(moto.Env, []string{"AWS_ENDPOINT_URL=" + moto.URL, "HTTPS_PROXY=" + moto.URL, "HTTP_PROXY=" + moto.URL, "CHECKPOINT_DISABLE=1", "HOME=" + dir})
			output, err := cmd.CombinedOutput()
			NewWithT(b).Expect(err).NotTo(HaveOccurred(), string(output))
		}
		terraform("init", "-plugin-dir", with.PluginDirs[0])
		terraform("apply", "-auto-approve")
		const plans = 5
		for b.Loop() {
			for range plans {
				terraform("plan")
			}
		}
		b.ReportMetric(b.Elapsed().Seconds()/float64(b.N*plans), "s/plan")
	})
}

const repeated = `
provider "aws" { region = "eu-west-1" }

resource "aws_cloudwatch_log_group" "it" {
  count = %[1]d
  name  = "scale-${count.index}"
}

resource "aws_ecr_repository" "it" {
  count = %[1]d
  name  = "scale-${count.index}"
}

resource "aws_sns_topic" "it" {
  count = %[1]d
  name  = "scale-${count.index}"
}
`

// BenchmarkTenTimesTheResources fuzzes one configuration at two sizes.
func BenchmarkTenTimesTheResources(b *testing.B) {
	_, with := copyScenario(b, "aws-dozen")
	moto := startMoto(b)
	options := harness.RecordOptions{Tools: with, Approve: func(string) bool { return true }}
	for _, text := range moto.Routes {
		route, err := recorder.ParseRoute(text)
		NewWithT(b).Expect(err).NotTo(HaveOccurred())
		options.Routes = append(options.Routes, route)
	}
	for _, entry := range moto.Env {
		name, value, _ := strings.Cut(entry, "=")
		b.Setenv(name, value)
	}
	for _, count := range []int{2, 20} {
		b.Run(fmt.Sprint(3*count, "-resources"), func(b *testing.B) {
			g, dir := NewWithT(b), b.TempDir()
			g.Expect(os.WriteFile(filepath.Join(dir, "main.tf"), fmt.Appendf(nil, repeated, count), 0o600)).To(Succeed())
			g.Expect(harness.Record(b.Context(), dir, options)).Error().NotTo(HaveOccurred())
			b.ReportMetric(fuzz(b, dir, harness.FuzzOptions{Tools: with}), "faults/s")
		})
	}
}
