package report_test

import (
	"encoding/xml"
	"fmt"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/beevik/etree"
	. "github.com/onsi/gomega"
	"pgregory.net/rapid"

	"github.com/tfchaos/tfchaos/harness/finding"
	"github.com/tfchaos/tfchaos/harness/report"
)

func junit(t *testing.T, r finding.Report) *etree.Element {
	t.Helper()
	g := NewWithT(t)
	text := render(t, report.JUnit, r)
	g.Expect(xml.Unmarshal([]byte(text), new(struct{}))).To(Succeed())
	document := etree.NewDocument()
	g.Expect(document.ReadFromString(text)).To(Succeed())
	return document.Root()
}

func TestJUnitHasATestForEachResult(t *testing.T) {
	g := NewWithT(t)
	root := junit(t, nightly())
	var tests []string
	for _, c := range root.FindElements("//testcase") {
		state := "passed"
		if children := c.ChildElements(); children[0].Tag != "system-out" {
			state = children[0].Tag
		}
		tests = append(tests, c.SelectAttrValue("classname", "")+" "+strings.Fields(c.SelectAttrValue("name", ""))[0]+" "+state)
	}
	g.Expect(tests).To(Equal([]string{
		"scenarios/mirror 3f9c1a7e failure", "scenarios/mirror 5a5bec70 skipped", "scenarios/mirror 0ddba110 skipped",
		"scenarios/mirror 90e90e00 passed", "scenarios/mirror d0b7d0b7 error",
		"scenarios/mirror shop_key.main skipped", `scenarios/mirror shop_repository.proxy["east"] passed`,
		"scenarios/old scenario error", "scenarios/server b1a3ed00 failure", "tfchaos run passed", "tfchaos 11e7ed00 failure",
	}))
	g.Expect(root.FindElement("//failure").Text()).To(Equal(report.Screen(bug())))
}

func TestJUnitKeepsForeignTextAsText(t *testing.T) {
	g := NewWithT(t)
	r := spoiled(markup)
	root := junit(t, r)
	g.Expect(root.FindElements("//canary")).To(BeEmpty())
	g.Expect(root.FindElement("//failure[@type='inconsistent-final-plan']").Text()).To(Equal(report.Screen(r.Findings[0])))
}

func anyReport(t *rapid.T) finding.Report {
	some := rapid.Custom(func(t *rapid.T) finding.Finding {
		f := rapid.SampledFrom([]finding.Finding{bug(), suspect("5a5bec70"), blamed(), linted()}).Draw(t, "finding")
		return withStatus(f, rapid.SampledFrom([]finding.Status{finding.New, finding.Known, finding.Fixed}).Draw(t, "status"))
	})
	r := finding.Report{
		Findings:    rapid.SliceOfN(some, 0, 2).Draw(t, "findings"),
		Scenarios:   nightly().Scenarios[:rapid.IntRange(0, 2).Draw(t, "scenarios")],
		FailOn:      rapid.SampledFrom([]finding.Verdict{"", finding.Suspect}).Draw(t, "fail on"),
		Interrupted: rapid.IntRange(0, 5).Draw(t, "interrupted") == 5,
		Stats:       finding.Stats{FaultsTotal: 10, Inconclusive: rapid.IntRange(0, 3).Draw(t, "inconclusive")},
	}
	for _, f := range rapid.SliceOfN(some, 0, 1).Draw(t, "cases") {
		outcome := rapid.SampledFrom([]finding.Outcome{finding.Gone, finding.Reproduced, finding.Inconclusive}).Draw(t, "outcome")
		r.Replays = append(r.Replays, replayed(f, outcome, 1))
	}
	return r
}

func TestCIFormatsAgreeWithTheExitStatus(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		g := NewWithT(rt)
		r := anyReport(rt)
		root := junit(t, r)
		failures, errors := len(root.FindElements("//failure")), len(root.FindElements("//error"))
		failed, clean := failures > 0, failures+errors == 0
		g.Expect(failed).To(Equal(r.ExitCode() == finding.ExitFound))
		g.Expect(clean).To(Equal(r.ExitCode() == finding.ExitClean))
		g.Expect(strings.Contains(render(t, report.Annotations, r), "::error ")).To(Equal(r.ExitCode() != finding.ExitClean))

		for _, suite := range append(root.ChildElements(), root) {
			for attribute, tag := range map[string]string{"tests": "testcase", "failures": "failure", "errors": "error"} {
				g.Expect(suite.SelectAttrValue(attribute, "")).To(Equal(fmt.Sprint(len(suite.FindElements(".//" + tag)))))
			}
		}
		var names []string
		for _, c := range root.FindElements("//testcase") {
			name := c.SelectAttrValue("classname", "") + "/" + c.SelectAttrValue("name", "")
			g.Expect(names).NotTo(ContainElement(name))
			names = append(names, name)
		}
		g.Expect(names).NotTo(BeEmpty())
	})
}

var annotationLine = regexp.MustCompile(`^::(error|warning|notice) (?:file=([^:,]*),)?(?:line=(\d+),)?title=[^:,]*::(.*)\n$`)

// annotations reads workflow commands as level, file, line and message.
func annotations(t *testing.T, r finding.Report) [][]string {
	t.Helper()
	g := NewWithT(t)
	var read [][]string
	for line := range strings.Lines(render(t, report.Annotations, r)) {
		g.Expect(line).To(MatchRegexp(annotationLine.String()))
		fields := annotationLine.FindStringSubmatch(line)[1:]
		for i, field := range fields {
			decoded, err := url.PathUnescape(field)
			g.Expect(err).NotTo(HaveOccurred())
			fields[i] = decoded
		}
		read = append(read, fields)
	}
	return read
}

func TestAnnotationsPointToFiles(t *testing.T) {
	var places []string
	for _, a := range annotations(t, nightly()) {
		places = append(places, strings.TrimSpace(strings.Join(a[:3], " ")))
	}
	NewWithT(t).Expect(places).To(Equal([]string{
		"error scenarios/mirror/cases/3f9c1a7e.yaml", "error scenarios/server/cases/b1a3ed00.yaml", "error modules/pool/main.tf 12",
		"warning scenarios/mirror/cases/5a5bec70.yaml", "notice scenarios/mirror/cases/90e90e00.yaml",
		"error scenarios/mirror/cases/d0b7d0b7.yaml", "error",
	}))
}

func TestAnnotationsKeepForeignTextAsText(t *testing.T) {
	g := NewWithT(t)
	r := spoiled(markup)
	read := annotations(t, r)
	g.Expect(read).To(HaveLen(len(annotations(t, spoiled("plain")))))
	g.Expect(read[0][3] + "\n").To(Equal(report.Screen(r.Findings[0])))
}

// prose is what is left of Markdown without its code, by CommonMark's rules.
func prose(markdown string) string {
	ticks := regexp.MustCompile("`+")
	var left, fence string
	for line := range strings.Lines(markdown) {
		switch run := ticks.FindString(line); {
		case fence != "":
			if strings.TrimSpace(line) == run && len(run) >= len(fence) {
				fence = ""
			}
		case len(run) >= 3 && line == run+"text\n":
			fence = run
		default:
			runs, between := ticks.FindAllString(line, -1), ticks.Split(line, -1)
			for i := 0; i < len(between); i++ {
				left += between[i]
				if i < len(runs) {
					i += 1 + slices.Index(runs[i+1:], runs[i])
				}
			}
		}
	}
	return left
}

func TestMarkdownSetsForeignTextAsCode(t *testing.T) {
	want := prose(render(t, report.Markdown, spoiled("x")))
	NewWithT(t).Expect(prose(render(t, report.Markdown, spoiled(markup)))).To(Equal(want))
	rapid.Check(t, func(rt *rapid.T) {
		NewWithT(rt).Expect(prose(render(t, report.Markdown, spoiled("x"+foreignText().Draw(rt, "text"))))).To(Equal(want))
	})
}

func TestMarkdownShowsAWholeRun(t *testing.T) {
	NewWithT(t).Expect(render(t, report.Markdown, nightly())).To(And(
		HavePrefix("## tfchaos · Failed: 3 bugs"), ContainSubstring("408 of 412 faults judged"),
		ContainSubstring("```text\n"+report.Screen(bug())+"```\n"), ContainSubstring(report.Screen(suspect("5a5bec70"))),
		ContainSubstring("This known case has gone"), ContainSubstring("### `scenarios/old` could not run"),
		HaveSuffix("`https://tracker.example/17`\n"),
	))
}

func TestMarkdownFitsAJobSummary(t *testing.T) {
	g := NewWithT(t)
	huge := bug()
	huge.Message = strings.Repeat("x", 400<<10)
	text := render(t, report.Markdown, of(huge, huge, huge, linted()))
	g.Expect(len(text)).To(BeNumerically("<", 1<<20))
	g.Expect(prose(text)).To(ContainSubstring("Left out to keep this summary under 1 MiB: 1 part."))
	g.Expect(strings.Contains(text, report.Screen(linted()))).To(BeTrue())
}
