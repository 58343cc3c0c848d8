// Package scenarios_test is the regression suite: it replays every case of
// every scenario, with the provider versions that it was recorded with.
package scenarios_test

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/tfchaos/tfchaos/harness"
	"github.com/tfchaos/tfchaos/harness/matchers"
	"github.com/tfchaos/tfchaos/recorder/cassette"
	"github.com/tfchaos/tfchaos/scenarios/testkit/specimen"
	"github.com/tfchaos/tfchaos/scenarios/testkit/tools"
)

func TestScenarios(t *testing.T) {
	RegisterFailHandler(Fail)
	RunSpecs(t, "Scenarios")
}

var _ = Describe("The cases", func() {
	quick, nightly := scenarios()
	DescribeTable("of", agreesWithStatus, matchers.Entries(quick...))
	if len(nightly) > 0 && (os.Getenv("TFCHAOS_NIGHTLY") != "" || strings.Contains(GinkgoLabelFilter(), "nightly")) {
		DescribeTable("of", Label("nightly"), agreesWithStatus, matchers.Entries(nightly...))
	}
})

func agreesWithStatus(ctx SpecContext, c matchers.Case) {
	Expect(c.Err).NotTo(HaveOccurred())
	Expect(c.Replay(ctx, toolsFor(ctx, c.Scenario))).To(matchers.AgreeWithStatus())
}

// scenarios returns the folders that have cases. A file named NIGHTLY marks one as too slow for every run.
func scenarios() (quick, nightly []string) {
	cases, _ := filepath.Glob("*/cases/*") // The pattern is valid.
	for _, path := range cases {
		dir := filepath.Dir(filepath.Dir(path))
		if _, err := os.Stat(filepath.Join(dir, "NIGHTLY")); err == nil {
			nightly = append(nightly, dir)
		} else {
			quick = append(quick, dir)
		}
	}
	return slices.Compact(quick), slices.Compact(nightly)
}

func toolsFor(ctx context.Context, dir string) harness.Tools {
	GinkgoHelper()
	cli, err := tools.Path(ctx, tools.Terraform)
	Expect(err).NotTo(HaveOccurred())
	recording, err := cassette.Load(filepath.Join(dir, cassette.FileName))
	Expect(err).NotTo(HaveOccurred())
	if _, ok := recording.Setup.Versions[specimen.Source]; ok {
		binary, err := specimen.Build(ctx, 5)
		Expect(err).NotTo(HaveOccurred())
		return harness.Tools{CLI: cli, Providers: map[string]harness.Provider{specimen.Source: {Binary: binary}}}
	}
	mirror, err := tools.ForScenario(ctx, dir)
	Expect(err).NotTo(HaveOccurred())
	return harness.Tools{CLI: cli, PluginDirs: []string{mirror}}
}
