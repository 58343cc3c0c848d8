package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	. "github.com/onsi/gomega"
	"go.yaml.in/yaml/v3"
)

// TestTheWorkflowsCommands runs the nightly workflow's own steps, each job in a new checkout.
func TestTheWorkflowsCommands(t *testing.T) {
	g := NewWithT(t)
	text, err := os.ReadFile(root + "/.github/workflows/fuzz.yml")
	g.Expect(err).NotTo(HaveOccurred())
	var workflow struct {
		Jobs map[string]struct{ Steps []struct{ Run string } }
	}
	g.Expect(yaml.Unmarshal(text, &workflow)).To(Succeed())

	s := newSite(t, "mirror_order")
	runnerTemp := t.TempDir()
	binary, err := exec.LookPath("tfchaos")
	g.Expect(err).NotTo(HaveOccurred())
	g.Expect(os.Symlink(binary, filepath.Join(runnerTemp, "tfchaos"))).To(Succeed())
	g.Expect(os.Mkdir(filepath.Join(s.dir, ".ci"), 0o755)).To(Succeed())
	setup := "#!/bin/sh\nprintf '%s\\n' --faults reorder --rounds 2\n"
	g.Expect(os.WriteFile(filepath.Join(s.dir, ".ci", "fuzz-setup"), []byte(setup), 0o755)).To(Succeed())
	summary := filepath.Join(runnerTemp, "summary")

	job := func(name, shard string) (log string, green bool) {
		checkout := t.TempDir()
		g.Expect(os.CopyFS(checkout, os.DirFS(s.dir))).To(Succeed())
		g.Expect(exec.Command("git", "init", "-q", checkout).Run()).To(Succeed())
		green = true
		for _, step := range workflow.Jobs[name].Steps {
			shell := exec.CommandContext(t.Context(), "bash", "-eo", "pipefail", "-c", step.Run)
			shell.Dir = checkout
			shell.Env = append(s.environment(s.temporary), "RUNNER_TEMP="+runnerTemp, "GITHUB_STEP_SUMMARY="+summary,
				"SCENARIOS=./...", "DURATION=30m", "SEED=17000000000", "SHARD="+shard, "SHARDS=2")
			output, err := shell.CombinedOutput()
			log, green = log+string(output), green && err == nil
		}
		return log, green
	}
	for _, shard := range []string{"1", "2"} {
		log, green := job("search", shard)
		g.Expect(green).To(BeTrue(), log)
	}
	log, green := job("report", "")
	g.Expect(green).To(BeFalse())
	g.Expect(log).To(MatchRegexp(`(?m)^::error file=specimen/cases/`))
	g.Expect(os.ReadFile(summary)).To(ContainSubstring("Failed: 1 bug"))
	g.Expect(filepath.Glob(filepath.Join(runnerTemp, "report", "specimen", "cases", "*.yaml"))).To(HaveLen(1))
	g.Expect(filepath.Join(runnerTemp, "report", "report.html")).To(BeARegularFile())
}
