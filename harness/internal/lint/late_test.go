package lint

import (
	"os"
	"path/filepath"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/tfchaos/tfchaos/harness/internal/scenario"
	"github.com/tfchaos/tfchaos/harness/internal/stage"
	"github.com/tfchaos/tfchaos/scenarios/testkit/tools"
)

func TestValuesInTheEscapeBlockCanBeLate(t *testing.T) {
	forBothCLIs(t, func(t *testing.T, cli tools.Tool) {
		g, names := NewWithT(t), forms(resource)
		// The CLI's own count must stay known, or no plan could be made.
		dir := folder(t, map[string]string{"main.tf": native(resource, "count = 1\n_ {\n"+settings(names)+"}\n")})
		st, err := stage.New(t.Context(), dir, stage.Tools{CLI: toolPath(t, cli)})
		g.Expect(err).NotTo(HaveOccurred())
		defer st.Close()

		late := st.Configurations[0].LateValues()["witness_thing.it"]
		for i := range late {
			late[i].Resource = "witness_thing.it[0]"
		}
		g.Expect(st.Home.Use(st.Configurations[0], scenario.Setting{Late: late})).To(Succeed())
		text, err := os.ReadFile(filepath.Join(st.Home.Dir, "main.tf"))
		g.Expect(err).NotTo(HaveOccurred())

		w := newWitness(names)
		g.Expect(w.run(t, cli, map[string]string{"main.tf": string(text)}, "plan")).To(BeEmpty())
		g.Expect(w.unknown).To(ConsistOf(namesOf(names)))
	})
}
