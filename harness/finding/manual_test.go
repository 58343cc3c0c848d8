package finding_test

import (
	"os"
	"strings"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/tfchaos/tfchaos/harness/finding"
)

func TestTheManualsCaseLoads(t *testing.T) {
	g := NewWithT(t)
	manual, err := os.ReadFile("../../docs/reports.md")
	g.Expect(err).NotTo(HaveOccurred())
	_, example, _ := strings.Cut(string(manual), "```yaml")
	example, _, _ = strings.Cut(example, "```")
	g.Expect(finding.LoadCase(write(t, t.TempDir(), "cases/5a5bec70.yaml", example))).To(HaveField("Status", finding.Known))
}
