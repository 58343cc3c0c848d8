package report_test

import (
	"os/exec"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	. "github.com/onsi/gomega"
	"pgregory.net/rapid"

	"github.com/tfchaos/tfchaos/harness/finding"
	"github.com/tfchaos/tfchaos/harness/report"
)

// markup is text that means something in each of the formats.
const markup = `</pre></td>"'><canary on=x><img src="/canary"><script>document.title='canary'</script>]]>&lt;` +
	"\n````\n# canary `` [canary](/canary) ` @canary | \n::canary title=x::y\r\n  ::canary\r##[canary] ##vso[canary] %0A,line=1" +
	"\x1b[2J\x1b]0;canary\a\x00\b\x7f\u009b\u0085\u202e\u2066\u2028\ufffe\xff$(canary)`"

// spoiled is the nightly report with text added to every string but the words
// that decide how a finding is shown.
func spoiled(text string) finding.Report {
	r := nightly()
	r.Replays = append(r.Replays, replayed(bug(), finding.Reproduced, 1))
	r.Findings[0].Covers = []finding.Symptom{{}}
	r.Findings[0].Command = append(r.Findings[0].Command, "")
	spoil(reflect.ValueOf(&r).Elem(), text)
	r.Stats.Reasons[text] = 1
	r.Findings[3].Check += finding.Check(text)
	return r
}

func spoil(v reflect.Value, text string) {
	switch v.Kind() {
	case reflect.String:
		if !slices.Contains([]string{"Check", "Verdict", "Status", "Outcome", "Fairness"}, v.Type().Name()) {
			v.SetString(v.String() + text)
		}
	case reflect.Pointer:
		spoil(v.Elem(), text)
	case reflect.Struct:
		for _, field := range v.Fields() {
			spoil(field, text)
		}
	case reflect.Slice:
		for i := range v.Len() {
			spoil(v.Index(i), text)
		}
	default:
	}
}

func foreignText() *rapid.Generator[string] {
	piece := rapid.OneOf(rapid.StringN(0, 3, -1), rapid.SampledFrom([]string{
		"\n", "\r", " ", ":", "::", "#", "##", "[", "##[", "`", "```", "'", `\`, "%", "-", "=", "~", "*", "\x1b", "\xff", "\u202e", "\u00a0",
	}))
	return rapid.Map(rapid.SliceOfN(piece, 0, 6), func(pieces []string) string { return strings.Join(pieces, "") })
}

func expectInert(g Gomega, text string) {
	g.Expect(utf8.ValidString(text)).To(BeTrue())
	g.Expect(strings.IndexFunc(text, func(r rune) bool { return r != '\n' && !unicode.IsGraphic(r) })).To(Equal(-1))
	g.Expect(text).NotTo(Or(ContainSubstring("##["), ContainSubstring("##vso[")))
}

var workflowCommand = regexp.MustCompile(`(?m)^[\pZ]*::`)

// Any format may be sent to standard output, and so to a terminal or a job's log.
func TestNoFormatLetsForeignTextControlATerminalOrARunner(t *testing.T) {
	for name, write := range formats() {
		t.Run(name, func(t *testing.T) {
			g := NewWithT(t)
			text := render(t, write, spoiled(markup))
			expectInert(g, text)
			g.Expect(text).To(ContainSubstring("canary"))
			if name != "annotations" {
				g.Expect(workflowCommand.FindString(text)).To(BeEmpty())
			}
		})
	}
}

func TestAnyTextIsInertOnATerminal(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		g := NewWithT(rt)
		foreign := foreignText().Draw(rt, "text")
		r := spoiled(foreign)
		r.Findings[0].Resource, r.Findings[0].Impact = foreign, foreign
		text := render(t, plainText, r)
		expectInert(g, text)
		g.Expect(workflowCommand.FindString(text)).To(BeEmpty())
	})
}

func TestHiddenCharactersAreSpelledOutAndOthersKept(t *testing.T) {
	f := bug()
	f.Resource = "größe_名前.\x1b[31m\u202e\xff\nBUG"
	NewWithT(t).Expect(report.Screen(f)).To(ContainSubstring(`  größe_名前.\x1b[31m\u202e\xff\nBUG  .mirror`))
}

func TestAShellReadsThePrintedCommandAsItsArguments(t *testing.T) {
	run := func(g Gomega, args []string) {
		f := bug()
		f.Command = append([]string{"printf", `%s\0`}, args...)
		_, command, _ := strings.Cut(report.Screen(f), "5.29.1\n\n")
		shell := exec.CommandContext(t.Context(), "sh", "-c", command)
		shell.Dir = t.TempDir()
		out, err := shell.CombinedOutput()
		g.Expect(err).NotTo(HaveOccurred(), command)
		g.Expect(string(out)).To(Equal(strings.Join(args, "\x00")+"\x00"), command)
	}
	run(NewWithT(t), []string{
		"", "my scenarios/it's.yaml", "$(echo x)", "`echo x`", "$HOME", "~", "/*", "a;b", "#", "{a,b}", "two\nlines\n\n", "\n",
		strings.ReplaceAll(markup, "\x00", ""),
	})
	rapid.Check(t, func(rt *rapid.T) {
		possible := foreignText().Filter(func(arg string) bool { return !strings.Contains(arg, "\x00") })
		run(NewWithT(rt), rapid.SliceOfN(possible, 1, 4).Draw(rt, "args"))
	})
}
