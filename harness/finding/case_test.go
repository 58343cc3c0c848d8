package finding_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	. "github.com/onsi/gomega"
	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"github.com/tfchaos/tfchaos/harness/fault"
	"github.com/tfchaos/tfchaos/harness/finding"
)

// Its id would be a number, were it not read as text.
const caseText = `version: 1
id: 0012e345
check: perpetual-diff
verdict: suspect
status: known
reason: https://tracker.example/17
resource: shop_queue.main
type: shop_queue
impact: Every plan shows a change
message: |-
  größe
  two lines
faults:
  - kind: late-value
    resource: shop_queue.main
    phase: create/replan
    path: name
    fairness: fair
  - kind: reorder
    variant: reverse
    resource: shop_queue.main
    phase: create/replan
    action: read
    request: GET /queues/{id}
    path: $.rules
    order: [1, 0]
    fairness: assumed
`

func caseFinding(scenario string) finding.Finding {
	return finding.Finding{
		ID: "0012e345", Check: finding.PerpetualDiff, Verdict: finding.Suspect, Status: finding.Known, Reason: "https://tracker.example/17",
		Resource: "shop_queue.main", Type: "shop_queue", Impact: "Every plan shows a change", Message: "größe\ntwo lines",
		Faults: []finding.Injected{
			{Kind: fault.LateValue, Resource: "shop_queue.main", Phase: "create/replan", Path: "name", Fairness: fault.Fair},
			{
				Kind: fault.Reorder, Variant: "reverse", Resource: "shop_queue.main", Phase: "create/replan", Action: "read",
				Request: "GET /queues/{id}", Path: "$.rules", Order: []int{1, 0}, Fairness: fault.Assumed},
		},
		Scenario: scenario, Case: "cases/0012e345.yaml",
	}
}

func write(t *testing.T, scenario, name, text string) string {
	t.Helper()
	g := NewWithT(t)
	file := filepath.Join(scenario, name)
	g.Expect(os.MkdirAll(filepath.Dir(file), 0o700)).To(Succeed())
	g.Expect(os.WriteFile(file, []byte(text), 0o600)).To(Succeed())
	return file
}

func edited(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(caseText) }

func TestACaseKeepsAnyText(t *testing.T) {
	scenario := t.TempDir()
	piece := rapid.OneOf(rapid.StringN(0, 3, -1), rapid.SampledFrom([]string{
		"\n", "\r\n", " ", "\t", "#", ": ", "- ", "---", "null", "~", "1e3", "'", `"`, "\x1b", "\xff", "\ufeff", "\u0085", "\u2028",
	}))
	rapid.Check(t, func(t *rapid.T) {
		g := NewWithT(t)
		text := strings.Join(rapid.SliceOfN(piece, 0, 5).Draw(t, "text"), "")
		f := caseFinding(scenario)
		f.Message, f.Consequences, f.Faults[1].Basis, f.Faults[1].Change.Served = text, []string{text}, text, text
		f.Blame = &f.Faults[1]
		g.Expect(finding.SaveCase(f)).To(Succeed())
		g.Expect(finding.LoadCases(scenario)).To(Equal([]finding.Finding{f}))
	})
}

func TestACaseLeavesOutWhatChangesFromRunToRun(t *testing.T) {
	g := NewWithT(t)
	f := caseFinding(t.TempDir())
	f.Status, f.Seen, f.Runs, f.Command, f.Trail = "", 2, 2, []string{"tfchaos"}, []finding.Call{{Phase: "destroy"}}
	f.Faults[1].Change.RecordedAnswer = "200 OK"
	g.Expect(finding.SaveCase(f)).To(Succeed())

	want := caseFinding(f.Scenario)
	want.Status = finding.New
	g.Expect(finding.LoadCase(filepath.Join(f.Scenario, want.Case))).To(Equal(want))
	g.Expect(os.ReadDir(filepath.Join(f.Scenario, finding.CasesDir))).To(HaveLen(1))
}

func TestASavedCaseIsPlainToRead(t *testing.T) {
	g := NewWithT(t)
	f := caseFinding(t.TempDir())
	g.Expect(finding.SaveCase(f)).To(Succeed())
	text, err := os.ReadFile(filepath.Join(f.Scenario, f.Case))
	g.Expect(string(text), err).To(HaveSuffix(edited("0012e345", `"0012e345"`)))
}

func TestACaseMayNeedNoFault(t *testing.T) {
	g := NewWithT(t)
	f := caseFinding(t.TempDir())
	f.Faults = nil
	g.Expect(finding.SaveCase(f)).To(Succeed())
	g.Expect(finding.LoadCases(f.Scenario)).To(HaveExactElements(HaveField("Faults", BeEmpty())))
}

func TestSaveCaseStaysInItsFolder(t *testing.T) {
	for _, f := range []finding.Finding{{ID: "a"}, {Scenario: t.TempDir()}, {Scenario: t.TempDir(), ID: "../a"}} {
		NewWithT(t).Expect(finding.SaveCase(f)).To(MatchError(ContainSubstring("needs a scenario and a plain id")))
	}
}

func TestACaseReadsTheSameHoweverItWasSaved(t *testing.T) {
	windows := edited("\n", "\r\n")
	utf16 := func(order unicode.Endianness) string {
		text, err := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(windows)
		NewWithT(t).Expect(err).NotTo(HaveOccurred())
		return text
	}
	for name, text := range map[string]string{
		"plain": caseText, "CRLF": windows, "BOM": "\ufeff" + windows, "BOM and comment": "\ufeff# note\r\n" + windows,
		"UTF-16 LE": utf16(unicode.LittleEndian), "UTF-16 BE": utf16(unicode.BigEndian),
		"no final line break": strings.TrimSpace(caseText),
		"document marks":      "---\n" + caseText + "...\n",
		"empty last document": caseText + "---\n",
		"reindented":          edited("\n  - ", "\n- ", "\n    ", "\n  ", "[1, 0]", "\n  - 1\n  - 0"),
		"quoted":              edited("version: 1", `"version": "1"`, "0012e345", "'0012e345'", "known", `"known" # see below`),
		"reordered":           edited("version: 1\n", "") + "version: 1\n",
		"other letter case": edited("known", "Known", "suspect", "SUSPECT", "perpetual-diff", "Perpetual-Diff", "0012e345", "0012E345",
			"reorder", "Reorder", "assumed", "ASSUMED", "action: read", "action: Read"),
	} {
		t.Run(name, func(t *testing.T) {
			scenario := t.TempDir()
			NewWithT(t).Expect(finding.LoadCase(write(t, scenario, "cases/0012e345.yaml", text))).To(Equal(caseFinding(scenario)))
		})
	}
}

func TestAMistakeInACaseNamesItsLine(t *testing.T) {
	for name, c := range map[string]struct{ text, want string }{
		"empty":           {"", ":1: this is not a case"},
		"a list":          {"- a\n", ":1: this is not a case"},
		"no version":      {edited("version: 1\n", ""), ":1: this is not a case"},
		"newer":           {edited("version: 1", "future: true\nversion: 2"), ":2: the case has format version 2, and this tfchaos reads up to 1: upgrade"},
		"other id":        {edited("0012e345", "aaaa"), ":2: a case is named after its id: rename the file to aaaa.yaml"},
		"no id":           {edited("id: 0012e345\n", ""), ":1: the case has no id"},
		"check":           {edited("perpetual-diff", "drift"), `:3: check is "drift": use one of inconsistent-final-plan, `},
		"verdict":         {edited("suspect", "expected"), `:4: verdict is "expected": use one of bug, suspect`},
		"status":          {edited("known", "wontfix"), `:5: status is "wontfix": use one of new, known, fixed`},
		"no reason":       {edited("https://tracker.example/17", `" "`), ":5: a known case needs a reason"},
		"misspelt field":  {edited("reason:", "raeson:"), `:6: unknown field "raeson"`},
		"colon in text":   {edited("https://tracker.example/17", "see: this"), ":6: mapping values are not allowed"},
		"not UTF-8":       {edited("größe", "gr\xf6\xdfe"), ":11: the text is not UTF-8"},
		"tab":             {edited("    path: name", "\tpath: name"), ":17: found a tab character"},
		"bad indent":      {edited("    path: $.rules", "   path: $.rules"), ":25: did not find expected"},
		"open bracket":    {edited("[1, 0]", "[1, 0"), ":26: did not find expected"},
		"wrong type":      {edited("[1, 0]", "first"), ":26: the value `first` is of the wrong type"},
		"field twice":     {caseText + "status: fixed\n", `:28: mapping key "status" already defined at line 5`},
		"second document": {caseText + "---\nstatus: fixed\n", ":29: a file holds one case"},
		"no faults":       {strings.Split(caseText, "faults:")[0], ":1: the case has no faults"},
		"empty fault":     {caseText + "  -\n", ":28: this fault is empty"},
		"fault's kind":    {edited("reorder", "shuffle"), ":19: "},
		"fault's phase":   {edited("phase: create/replan\n    path", "path"), ":14: late-value fault: it needs a phase"},
		"blame":           {caseText + "blame:\n  kind: omit\n  fairness: hostile\n", ":29: omit fault: it needs a resource"},
	} {
		t.Run(name, func(t *testing.T) {
			for _, text := range []string{c.text, strings.ReplaceAll(c.text, "\n", "\r\n")} {
				file := write(t, t.TempDir(), "cases/0012e345.yaml", text)
				NewWithT(t).Expect(finding.LoadCase(file)).Error().To(MatchError(HavePrefix(file + c.want)))
			}
		})
	}
}

func TestACaseBelongsToTheScenarioAboveIt(t *testing.T) {
	g := NewWithT(t)
	scenario := t.TempDir()
	g.Expect(finding.LoadCase(write(t, scenario, "0012e345.yaml", caseText))).Error().To(MatchError(ContainSubstring("move it into")))
	t.Chdir(filepath.Dir(write(t, scenario, "cases/0012e345.yaml", caseText)))
	g.Expect(finding.LoadCase("0012e345.yaml")).To(Equal(caseFinding("..")))
	g.Expect(finding.LoadCase("absent.yaml")).Error().To(MatchError(os.ErrNotExist))
}

func TestLoadCasesSkipsOnlyWhatIsNoCase(t *testing.T) {
	g := NewWithT(t)
	scenario := t.TempDir()
	g.Expect(finding.LoadCases(scenario)).To(BeEmpty())

	write(t, scenario, "cases/ffffffff.yaml", edited("0012e345", "ffffffff"))
	for _, name := range []string{"0012e345.yaml", "._0012e345.yaml", "0012e345.yaml~", "README.md"} {
		write(t, scenario, "cases/"+name, caseText)
	}
	g.Expect(finding.LoadCases(scenario)).To(HaveExactElements(HaveField("ID", "0012e345"), HaveField("ID", "ffffffff")))

	for _, name := range []string{"0012e345.yml", "0012e345.YAML"} {
		renamed := t.TempDir()
		write(t, renamed, "cases/"+name, caseText)
		g.Expect(finding.LoadCases(renamed)).Error().To(MatchError(ContainSubstring("rename the file to 0012e345.yaml")))
	}
}
