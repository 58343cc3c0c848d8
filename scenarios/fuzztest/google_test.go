package fuzztest

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	. "github.com/onsi/gomega"
	"github.com/onsi/gomega/types"

	"github.com/tfchaos/tfchaos/harness"
	"github.com/tfchaos/tfchaos/harness/fault"
	"github.com/tfchaos/tfchaos/harness/finding"
	"github.com/tfchaos/tfchaos/scenarios/testkit/servers"
	"github.com/tfchaos/tfchaos/scenarios/testkit/tools"
)

var both = []fault.Kind{fault.Reorder, fault.LateValue}

// beReport18143 matches the finding by its id, which no configuration, provider version or CLI may change.
func beReport18143() types.GomegaMatcher {
	id := finding.ID(finding.InconsistentFinalPlan, "google_artifact_registry_repository", "virtual_repository_config.upstream_policies")
	return And(HaveField("ID", id), HaveField("Faults", ConsistOf(HaveField("Kind", fault.Reorder), HaveField("Kind", fault.LateValue))))
}

func TestTheGoogleBugTakesBothFaults(t *testing.T) {
	t.Parallel()
	g := NewWithT(t)
	dir, with := fromCorpus(t, "google-virtual-repository")
	for _, alone := range both {
		g.Expect(bugs(fuzz(t, dir, harness.FuzzOptions{Tools: with, Kinds: []fault.Kind{alone}}))).To(BeEmpty())
	}
	g.Expect(bugs(fuzz(t, dir, harness.FuzzOptions{Tools: with}))).To(ConsistOf(beReport18143()))
}

func TestTheGoogleBugIsFoundInNewRecordings(t *testing.T) {
	standIn, err := servers.ArtifactRegistry(t.Context())
	NewWithT(t).Expect(err).NotTo(HaveOccurred())
	defer standIn.Stop()
	for _, entry := range standIn.Env {
		name, value, _ := strings.Cut(entry, "=")
		t.Setenv(name, value)
	}
	for name, variant := range map[string]struct {
		dir, version string
		cli          tools.Tool
	}{
		"a later provider and OpenTofu": {filepath.Join("..", "google-virtual-repository"), "7.33.0", tools.OpenTofu},
		"another configuration":         {filepath.Join("testdata", "google-for-each"), "5.29.1", tools.Terraform},
	} {
		t.Run(name, func(t *testing.T) {
			g, dir := NewWithT(t), t.TempDir()
			configuration, err := os.ReadFile(filepath.Join(variant.dir, "main.tf"))
			g.Expect(err).NotTo(HaveOccurred())
			configuration = bytes.ReplaceAll(configuration, []byte("5.29.1"), []byte(variant.version))
			g.Expect(os.WriteFile(filepath.Join(dir, "main.tf"), configuration, 0o600)).To(Succeed())
			mirror, err := tools.Mirror(t.Context(), tools.Provider("hashicorp/google", variant.version))
			g.Expect(err).NotTo(HaveOccurred())
			with := harness.Tools{CLI: install(t, variant.cli), PluginDirs: []string{mirror}}

			record(t, dir, with, standIn.Routes...)
			found := bugs(fuzz(t, dir, harness.FuzzOptions{Tools: with, Kinds: both}))
			g.Expect(found).To(ConsistOf(And(beReport18143(), HaveField("Versions", ContainElement("hashicorp/google "+variant.version)))))
			replayed, err := harness.Replay(t.Context(), []string{dir}, harness.ReplayOptions{Tools: with})
			g.Expect(err).NotTo(HaveOccurred())
			g.Expect(replayed.Replays).To(ConsistOf(HaveField("Outcome", finding.Reproduced)))
		})
	}
}
