package report_test

import (
	"fmt"
	"strings"
	"testing"

	. "github.com/onsi/gomega"
	"golang.org/x/net/html"

	"github.com/tfchaos/tfchaos/harness/finding"
	"github.com/tfchaos/tfchaos/harness/report"
)

func parsePage(t *testing.T, r finding.Report) *html.Node {
	t.Helper()
	page, err := html.Parse(strings.NewReader(render(t, report.HTML, r)))
	NewWithT(t).Expect(err).NotTo(HaveOccurred())
	return page
}

// markedText is the text in a node, with what is marked as different in «».
func markedText(node *html.Node) string {
	if node.Type == html.TextNode {
		return node.Data
	}
	text := ""
	for child := range node.ChildNodes() {
		text += markedText(child)
	}
	if node.Data == "del" || node.Data == "ins" {
		return "«" + text + "»"
	}
	return text
}

// tableRows reads the bodies of the page's tables, with | between cells.
func tableRows(page *html.Node) []string {
	var rows []string
	for row := range page.Descendants() {
		if row.Data != "tr" || row.Parent.Data != "tbody" {
			continue
		}
		var cells []string
		for cell := range row.ChildNodes() {
			if cell.Type == html.ElementNode {
				cells = append(cells, markedText(cell))
			}
		}
		rows = append(rows, strings.Join(cells, "|"))
	}
	return rows
}

func answering(recorded, served string) finding.Report {
	f := suspect("5a5bec70")
	f.Faults[0].Change.RecordedAnswer, f.Faults[0].Change.ServedAnswer = recorded, served
	return of(f)
}

const fold = "⋯ the same in both"

func TestHTMLMarksTheDifferenceBetweenAnswers(t *testing.T) {
	for name, c := range map[string]struct {
		recorded, served string
		want             []string
	}{
		"a value": {"200 OK\n" + `{"a":"one two"}`, "200 OK\n" + `{"a":"one three"}`, []string{
			"200 OK|200 OK", "{|{", `  "a": "one «two»"|  "a": "one «three»"`, "}|}",
		}},
		"a new member": {"200 OK\n" + `{"b":1}`, "200 OK\n" + `{"a":[],"b":1}`, []string{
			"200 OK|200 OK", "{|{", `|  «"a": [],»`, `  "b": 1|  "b": 1`, "}|}",
		}},
		"XML": {"200 OK\n<a><b>x</b><c/></a>", "200 OK\n<a><b>X</b><c/></a>", []string{
			"200 OK|200 OK", "<a>|<a>", "  <b>«x»</b>|  <b>«X»</b>", "  <c/>|  <c/>", "</a>|</a>",
		}},
		"only spacing": {"200 OK\n[1,2]", "200 OK\n[1,\t2]", []string{"200 OK|200 OK", `[1,2]|[1,«\t»2]`}},
		"a reset":      {"200 OK\nfine", "connection reset\n", []string{"«200 OK»|«connection reset»", "«fine»|"}},
		"far from the ends": {"200 OK\n[1,2,3,4,5,6,7,8,9]", "200 OK\n[1,2,3,4,0,6,7,8,9]", []string{
			fold, "  2,|  2,", "  3,|  3,", "  4,|  4,", "  «5»,|  «0»,", "  6,|  6,", "  7,|  7,", "  8,|  8,", fold,
		}},
		"like a diff": {"200 OK\n--- a\n@@ -9", "200 OK\n+++ served\n@@ -9", []string{"200 OK|200 OK", "«--- a»|«+++ served»", "@@ -9|@@ -9"}},
		"no answer":   {"", "", nil},
	} {
		t.Run(name, func(t *testing.T) {
			NewWithT(t).Expect(tableRows(parsePage(t, answering(c.recorded, c.served)))).To(Equal(c.want))
		})
	}
}

func TestHTMLStaysSmallForHugeAnswers(t *testing.T) {
	long, deep := strings.Repeat("word ", 20000), strings.Repeat("[", 5000)+"%s"+strings.Repeat("]", 5000)
	for name, c := range map[string]struct{ body, want string }{
		"one long line": {long + "%s " + long, "word <del>1</del> word"},
		"deep":          {deep, "<del>1</del>"},
		"all different": {"[" + strings.Repeat("%[1]s,", 5000) + "0]", "more lines"},
	} {
		t.Run(name, func(t *testing.T) {
			g := NewWithT(t)
			page := render(t, report.HTML, answering("200 OK\n"+fmt.Sprintf(c.body, "1"), "200 OK\n"+fmt.Sprintf(c.body, "2")))
			g.Expect(len(page)).To(BeNumerically("<", 100<<10))
			g.Expect(page).To(ContainSubstring(c.want))
		})
	}
}

func TestHTMLGridCountsEachFate(t *testing.T) {
	g := NewWithT(t)
	r := finding.Report{Scenarios: []finding.Scenario{{Dir: "one", Grid: []finding.Cell{
		{Resource: "b", Kind: "omit", Absorbed: 4, Expected: 3, Inconclusive: 2, Found: 1}, {Resource: "a", Kind: "stale", Absorbed: 9},
	}}}}
	g.Expect(tableRows(parsePage(t, r))).To(Equal([]string{"a||9 ", "b|1 2 3 4 |"}))
	g.Expect(render(t, report.HTML, r)).To(ContainSubstring(`<td class="found" title="1 found, 2 inconclusive, 3 expected, 4 absorbed">`))
}

func TestHTMLHasNoMarkupButItsOwn(t *testing.T) {
	g := NewWithT(t)
	page := parsePage(t, spoiled(markup))
	own := strings.Fields(`html head meta title style body header main section h1 h2 h3 p pre code span strong div
		details summary ul ol li dl dt dd table thead tbody tr th td del ins`)
	for node := range page.Descendants() {
		if node.Type == html.ElementNode {
			g.Expect(node.Data).To(BeElementOf(own))
			g.Expect(node.Attr).To(Or(BeEmpty(), HaveEach(HaveField("Key",
				BeElementOf("lang", "charset", "http-equiv", "name", "content", "class", "open", "scope", "title", "colspan", "tabindex")))))
		}
	}
	g.Expect(markedText(page)).To(ContainSubstring(`shop_repository.public</pre></td>"'><canary on=x>`))
}
