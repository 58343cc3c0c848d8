package harness_test

import (
	"os"
	"path/filepath"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/tfchaos/tfchaos/harness"
	"github.com/tfchaos/tfchaos/harness/fault"
	"github.com/tfchaos/tfchaos/harness/finding"
	"github.com/tfchaos/tfchaos/scenarios/testkit/specimen"
	"github.com/tfchaos/tfchaos/scenarios/testkit/tools"
)

func lintTools(t *testing.T, cli tools.Tool, protocol int) harness.LintOptions {
	t.Helper()
	g := NewWithT(t)
	path, err := tools.Path(t.Context(), cli)
	g.Expect(err).NotTo(HaveOccurred())
	binary, err := specimen.Build(t.Context(), protocol)
	g.Expect(err).NotTo(HaveOccurred())
	return harness.LintOptions{CLI: path, Providers: map[string]harness.Provider{specimen.Source: {Binary: binary}}}
}

func TestLintNeedsOnlyABuild(t *testing.T) {
	for cli, protocol := range map[tools.Tool]int{tools.Terraform: 6, tools.OldTerraform: 5, tools.OpenTofu: 5} {
		g := NewWithT(t)
		r, err := harness.Lint(t.Context(), "", lintTools(t, cli, protocol))
		g.Expect(err).NotTo(HaveOccurred())
		g.Expect(r.Findings).To(ConsistOf(And(HaveField("Type", "specimen_reserved"), HaveField("Attribute", "provider"))))
		g.Expect(r.ExitCode()).To(Equal(finding.ExitFound))
	}
	_, err := harness.Lint(t.Context(), "", harness.LintOptions{})
	NewWithT(t).Expect(err).To(MatchError(ContainSubstring("nothing to lint")))
}

func TestLintInstallsNoProviderForALostValue(t *testing.T) {
	g, dir, options := NewWithT(t), t.TempDir(), lintTools(t, tools.Terraform, 5)
	options.PluginDirs = []string{t.TempDir()}
	for name, text := range map[string]string{
		"main.tf":        specimen.Files("specimen_reserved_twin")["main.tf"],
		"quoted.tf":      `resource "specimen_reserved" "quoted" { provider = "acme" }`,
		"variable.tf":    `resource "specimen_reserved" "variable" { provider = var.vendor }`,
		"object.tf.json": `{"resource": {"specimen_reserved": {"object": {"provider": "acme"}}}}`,
	} {
		g.Expect(os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600)).To(Succeed())
	}
	r, err := harness.Lint(t.Context(), dir, options)
	g.Expect(err).NotTo(HaveOccurred())
	at := func(name string) OmegaMatcher {
		return HaveField("Location", Equal(&finding.Location{File: filepath.Join(dir, name), Line: 1}))
	}
	g.Expect(r.Findings).To(ConsistOf(at("quoted.tf"), at("variable.tf"), at("object.tf.json")))
}

func TestFuzzAndReplayAgreeWithLint(t *testing.T) {
	g, dir, options := NewWithT(t), t.TempDir(), lintTools(t, tools.Terraform, 5)
	g.Expect(os.CopyFS(dir, os.DirFS("../scenarios/reserved-names"))).To(Succeed())
	g.Expect(os.RemoveAll(filepath.Join(dir, finding.CasesDir))).To(Succeed())
	linted, err := harness.Lint(t.Context(), dir, options)
	g.Expect(linted.Findings, err).To(HaveLen(1))

	fuzzed, err := harness.Fuzz(t.Context(), []string{dir}, harness.FuzzOptions{Tools: options.Tools, Engine: harness.CLI, Kinds: []fault.Kind{fault.LateValue}})
	g.Expect(err).NotTo(HaveOccurred())
	g.Expect(fuzzed.Findings).To(ConsistOf(And(HaveField("ID", linted.Findings[0].ID), HaveField("Remedy", linted.Findings[0].Remedy))))
	g.Expect(fuzzed.Scenarios[0].Grid).To(ConsistOf(HaveField("Absorbed", And(Equal(fuzzed.Stats.FaultsTotal), BeNumerically(">=", 2)))))

	replayed, err := harness.Replay(t.Context(), []string{dir}, harness.ReplayOptions{Tools: options.Tools})
	g.Expect(replayed.Replays, err).To(ConsistOf(HaveField("Outcome", finding.Reproduced)))
}
