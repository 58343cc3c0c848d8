package tools_test

import (
	"os/exec"
	"path/filepath"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/tfchaos/tfchaos/scenarios/testkit/tools"
)

func TestPathGivesThePinnedVersion(t *testing.T) {
	for _, cli := range []tools.Tool{tools.Terraform, tools.OldTerraform, tools.OpenTofu} {
		t.Run(cli.String(), func(t *testing.T) {
			g := NewWithT(t)
			path, err := tools.Path(t.Context(), cli)
			g.Expect(err).NotTo(HaveOccurred())

			version := exec.CommandContext(t.Context(), path, "version")
			version.Env = []string{"CHECKPOINT_DISABLE=1", "HOME=" + t.TempDir()}
			g.Expect(version.Output()).To(ContainSubstring(" v" + cli.Version))
		})
	}
}

func TestMirrorHoldsExactlyItsProviders(t *testing.T) {
	g := NewWithT(t)
	mirror, err := tools.Mirror(t.Context(), tools.Provider("registry.terraform.io/hashicorp/google", "5.29.1"))
	g.Expect(err).NotTo(HaveOccurred())

	g.Expect(filepath.Glob(filepath.Join(mirror, "*/*/*/*/*/*"))).To(ConsistOf(And(
		HavePrefix(filepath.Join(mirror, "registry.terraform.io/hashicorp/google/5.29.1")),
		HaveSuffix("terraform-provider-google_v5.29.1"),
		BeARegularFile(),
	)))
}

func TestAProviderMustBeNamedByItsSource(t *testing.T) {
	g := NewWithT(t)
	_, err := tools.Path(t.Context(), tools.Provider("aws", "5.68.0"))
	g.Expect(err).To(MatchError(ContainSubstring("no such tool")))

	_, err = tools.Mirror(t.Context(), tools.Terraform)
	g.Expect(err).To(MatchError(ContainSubstring("not a provider")))
}
