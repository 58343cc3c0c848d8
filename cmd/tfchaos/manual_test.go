package main

import (
	"bytes"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	. "github.com/onsi/gomega"
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/tfchaos/tfchaos/harness"
	"github.com/tfchaos/tfchaos/harness/finding"
	"github.com/tfchaos/tfchaos/recorder/cassette"
)

// An example is a tfchaos command in the manual.
type example struct {
	page string
	args []string
	// typed is set if it is in a block for a shell, and not in a sentence or in some output.
	typed bool
}

var (
	fence        = regexp.MustCompile("(?ms)^ *```(\\w*)\n(.*?)^ *```")
	inBlock      = regexp.MustCompile(`(?m)^ *(\$ )?(?:\w+=\S+ )*(?:\./)?(?:bin/)?tfchaos +([a-z-].*)$`)
	inSentence   = regexp.MustCompile("`tfchaos +([a-z-][^`]*)`")
	endOfCommand = regexp.MustCompile(` (#|\||>|&&).*`)
	shellWord    = regexp.MustCompile(`(?:"[^"]*"|'[^']*'|[^\s"'])+`)
	placeholder  = regexp.MustCompile(`[$…\[]|(^|[ /=])[A-Z]+($|[ ./=])`)
)

func examples(g Gomega) []example {
	pages, _ := filepath.Glob(root + "/docs/*.md")
	top, _ := filepath.Glob(root + "/*.md")
	var all []example
	for _, page := range append(top, pages...) {
		text, err := os.ReadFile(page)
		g.Expect(err).NotTo(HaveOccurred())
		add := func(line string, typed bool) {
			args := shellWord.FindAllString(endOfCommand.ReplaceAllString(line, ""), -1)
			for i, arg := range args {
				args[i] = strings.NewReplacer(`"`, "", "'", "").Replace(arg)
			}
			all = append(all, example{filepath.Base(page), args, typed})
		}
		for _, block := range fence.FindAllStringSubmatch(string(text), -1) {
			for _, line := range inBlock.FindAllStringSubmatch(strings.ReplaceAll(block[2], "\\\n", ""), -1) {
				if typed := block[1] == "sh" || line[1] != ""; typed || strings.HasPrefix(line[2], "replay ") {
					add(line[2], typed)
				}
			}
		}
		for _, span := range inSentence.FindAllSubmatch(fence.ReplaceAll(text, nil), -1) {
			add(string(span[1]), false)
		}
	}
	g.Expect(all).NotTo(BeEmpty())
	return all
}

func (e example) String() string { return e.page + ": tfchaos " + strings.Join(e.args, " ") }

func commandLine() *cobra.Command {
	line := rootCommand(new(int))
	line.InitDefaultCompletionCmd()
	line.InitDefaultHelpCmd()
	line.InitDefaultVersionFlag()
	return line
}

func TestEveryCommandAndFlagInTheManualExists(t *testing.T) {
	g := NewWithT(t)
	for _, e := range examples(g) {
		cmd, _, err := commandLine().Find(e.args)
		g.Expect(err).NotTo(HaveOccurred(), e.String())
		cmd.InitDefaultHelpFlag()
		for _, arg := range e.args {
			if name, isFlag := strings.CutPrefix(strings.Trim(arg, "[]"), "--"); isFlag {
				name, _, _ = strings.Cut(name, "=")
				g.Expect(cmd.Flag(name)).NotTo(BeNil(), "%s has no --%s", e, name)
			}
		}
	}
}

func TestTheReferenceHasEveryCommandAndFlag(t *testing.T) {
	g := NewWithT(t)
	text, err := os.ReadFile(root + "/docs/commands.md")
	g.Expect(err).NotTo(HaveOccurred())
	var listed, existing []string
	for _, flag := range regexp.MustCompile("(?m)^\\| `--([a-z-]+)").FindAllSubmatch(text, -1) {
		listed = append(listed, string(flag[1]))
	}
	for _, cmd := range commandLine().Commands() {
		g.Expect(string(text)).To(ContainSubstring("`tfchaos " + cmd.Name()))
		cmd.Flags().VisitAll(func(flag *pflag.Flag) { existing = append(existing, flag.Name) })
	}
	g.Expect(listed).To(ConsistOf(slices.Compact(slices.Sorted(slices.Values(existing)))))
}

// TestTheManualsCommandsRun types each command that needs no real API. Whatever
// folder, case or report it names is first made from a small scenario.
func TestTheManualsCommandsRun(t *testing.T) {
	g := NewWithT(t)
	s := newSite(t, "mirror_order")
	s.run(s.dir, "fuzz", "specimen", "--faults", "reorder", "--json", "report.json")
	cases, err := harness.Load(filepath.Join(s.dir, "specimen"))
	g.Expect(err).NotTo(HaveOccurred())

	for _, e := range examples(g) {
		line := strings.Join(e.args, " ")
		if !e.typed || e.args[0] == "record" || placeholder.MatchString(line) || strings.Contains(line, "--schema") {
			continue
		}
		t.Run(e.String(), func(t *testing.T) {
			t.Parallel()
			g, s, dir := NewWithT(t), s, t.TempDir()
			s.t = t
			cmd, rest, _ := commandLine().Find(e.args)
			g.Expect(cmd.ParseFlags(rest)).To(Or(Succeed(), MatchError(pflag.ErrHelp)))
			args := slices.Clone(e.args)
			for _, operand := range cmd.Flags().Args() {
				g.Expect(filepath.IsLocal(operand)).To(BeTrue(), "write %s as a path below the working folder", operand)
				// A shell would have expanded a star.
				args[slices.Index(args, operand)] = strings.ReplaceAll(operand, "*", "1")
				g.Expect(s.provide(cmd.Name(), filepath.Join(dir, strings.ReplaceAll(operand, "*", "1")), cases[0])).To(Succeed())
			}
			if cmd.Flag("cli") != nil {
				args = append(args, "--cli", s.terraform, "--plugin-dir", s.plugins)
			}
			if cmd.Name() == "fuzz" {
				args = append(args, "--rounds", "1", "--faults", "reorder")
			}
			s.run(dir, args...)
		})
	}
}

// provide makes what a command expects to find at a path.
func (s site) provide(command, path string, c finding.Finding) error {
	switch {
	case command == "report":
		report, err := os.ReadFile(filepath.Join(s.dir, "report.json"))
		return errors.Join(err, os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, bytes.ReplaceAll(report, []byte(`"specimen"`), []byte(`"."`)), 0o644),
			os.WriteFile(filepath.Join(filepath.Dir(path), cassette.FileName), nil, 0o644))
	case filepath.Ext(path) == ".yaml":
		c.ID, path = strings.TrimSuffix(filepath.Base(path), ".yaml"), filepath.Dir(filepath.Dir(path))
	case filepath.Base(path) == "...":
		path = filepath.Join(filepath.Dir(path), "one")
	}
	c.Scenario = path
	return errors.Join(copyScenario(path, filepath.Join(s.dir, "specimen")), finding.SaveCase(c))
}

// run expects a command to come to a verdict.
func (s site) run(dir string, args ...string) {
	cmd := exec.CommandContext(s.t.Context(), "tfchaos", args...)
	cmd.Dir, cmd.Env = dir, s.environment(s.temporary)
	output, _ := cmd.CombinedOutput() // The status is checked below.
	NewWithT(s.t).Expect(cmd.ProcessState.ExitCode()).To(BeElementOf(finding.ExitClean, finding.ExitFound), string(output))
}
