package recordtest

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/tfchaos/tfchaos/scenarios/testkit/tools"
)

var replays = flag.Int("replays", 1, "how often each committed cassette is replayed under each CLI")

// No server runs, and each replay has an empty home folder and no variable but
// those that say where the programs and their temporary files are.
func TestCommittedCassettesReplayUnderEveryCLI(t *testing.T) {
	t.Parallel()
	for _, name := range []string{"aws-dozen", "vault-basics", "openstack-image-properties", "google-virtual-repository"} {
		dir := filepath.Join("..", name)
		mirror, err := tools.ForScenario(t.Context(), dir)
		NewWithT(t).Expect(err).NotTo(HaveOccurred())
		for _, cli := range []tools.Tool{tools.OldTerraform, tools.Terraform, tools.OpenTofu} {
			for i := range *replays {
				t.Run(fmt.Sprintf("%s/%s/%d", name, cli, i+1), func(t *testing.T) {
					u := newUser(t, nil)
					u.use(cli)
					u.tools = []string{"--plugin-dir", mirror}
					u.Expect(os.CopyFS(u.path(name), os.DirFS(dir))).To(Succeed())
					u.Expect(os.RemoveAll(u.path(name + "/cases"))).To(Succeed())
					u.Expect(u.replay(name, 0)).NotTo(ContainSubstring("SUSPECT"))
				})
			}
		}
	}
}
