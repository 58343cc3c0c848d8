package check_test

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/tfchaos/tfchaos/harness/fault"
	"github.com/tfchaos/tfchaos/harness/internal/check"
)

var update = flag.Bool("update", false, "write the tables in docs/faults.md again")

func TestTheManualHasTheDefinitions(t *testing.T) {
	g, path := NewWithT(t), filepath.Join("..", "..", "..", "docs", "faults.md")
	tables := map[string]string{
		"faults": "| Kind | Change | Fairness |\n| --- | --- | --- |\n",
		"checks": "| Check | Broken when | fair | assumed | hostile |\n| --- | --- | --- | --- | --- |\n",
	}
	for _, d := range fault.Definitions() {
		tables["faults"] += fmt.Sprintf("| `%s` | %s | %s |\n", d.Kind, d.Change, d.Fairness)
	}
	for _, d := range check.Definitions() {
		tables["checks"] += fmt.Sprintf("| `%s` | %s | %s | %s | %s |\n", d.Name, d.Broken, d.Fair, d.Assumed, d.Hostile)
	}
	page, err := os.ReadFile(path)
	g.Expect(err).NotTo(HaveOccurred())
	for name, table := range tables {
		marked := "<!-- " + name + " -->\n" + table + "<!-- end -->"
		if *update {
			page = regexp.MustCompile("(?s)<!-- "+name+" -->.*?<!-- end -->").ReplaceAllLiteral(page, []byte(marked))
			g.Expect(os.WriteFile(path, page, 0o644)).To(Succeed())
		}
		g.Expect(string(page)).To(ContainSubstring(marked), "run this test with -update")
	}
}
