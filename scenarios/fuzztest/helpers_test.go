package fuzztest

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/tfchaos/tfchaos/harness"
	"github.com/tfchaos/tfchaos/harness/finding"
	"github.com/tfchaos/tfchaos/recorder"
	"github.com/tfchaos/tfchaos/scenarios/testkit/tools"
)

func copyOf(t *testing.T, dir string) string {
	t.Helper()
	copied := t.TempDir()
	NewWithT(t).Expect(os.CopyFS(copied, os.DirFS(dir))).To(Succeed())
	return copied
}

// fromCorpus returns a copy of a committed scenario, and the tools that it was recorded with.
func fromCorpus(t *testing.T, name string) (string, harness.Tools) {
	t.Helper()
	dir := copyOf(t, filepath.Join("..", name))
	mirror, err := tools.ForScenario(t.Context(), dir)
	NewWithT(t).Expect(err).NotTo(HaveOccurred())
	return dir, harness.Tools{CLI: install(t, tools.Terraform), PluginDirs: []string{mirror}}
}

func bugs(r finding.Report) []finding.Finding {
	return slices.DeleteFunc(finding.Spread(r.Findings), func(f finding.Finding) bool { return f.Verdict != finding.Bug })
}

func install(t *testing.T, tool tools.Tool) string {
	t.Helper()
	path, err := tools.Path(t.Context(), tool)
	NewWithT(t).Expect(err).NotTo(HaveOccurred())
	return path
}

func record(t *testing.T, dir string, with harness.Tools, routes ...string) {
	t.Helper()
	g := NewWithT(t)
	options := harness.RecordOptions{Tools: with, Approve: func(string) bool { return true }}
	for _, text := range routes {
		route, err := recorder.ParseRoute(text)
		g.Expect(err).NotTo(HaveOccurred())
		options.Routes = append(options.Routes, route)
	}
	g.Expect(harness.Record(t.Context(), dir, options)).Error().NotTo(HaveOccurred())
}

func fuzz(t *testing.T, dir string, options harness.FuzzOptions) finding.Report {
	t.Helper()
	g := NewWithT(t)
	g.Expect(os.RemoveAll(filepath.Join(dir, finding.CasesDir))).To(Succeed())
	r, err := harness.Fuzz(t.Context(), []string{dir}, options)
	g.Expect(err).NotTo(HaveOccurred())
	g.Expect(r.Scenarios[0].Error).To(BeEmpty())
	return r
}

// headlines returns what must be equal for two runs to have the same findings.
func headlines(r finding.Report) []string {
	var lines []string
	for _, f := range finding.Spread(r.Findings) {
		lines = append(lines, fmt.Sprint(f.ID, " ", f.Verdict, " ", f.Check, " ", f.Resource, " ", f.Attribute))
	}
	return lines
}
