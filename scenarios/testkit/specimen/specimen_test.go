package specimen_test

import (
	"fmt"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/hashicorp/terraform-exec/tfexec"
	. "github.com/onsi/gomega"

	"github.com/tfchaos/tfchaos/harness/finding"
	"github.com/tfchaos/tfchaos/scenarios/testkit/specimen"
	"github.com/tfchaos/tfchaos/scenarios/testkit/tools"
)

func TestEveryTypeLivesAndDiesUnderTerraform(t *testing.T) {
	types := specimen.Sound()
	var restless []string
	for _, flaw := range specimen.Flaws() {
		types = append(types, flaw.Type, flaw.Twin)
		if flaw.Fault == "" && flaw.Check == finding.PerpetualDiff {
			restless = append(restless, flaw.Type)
		}
	}
	for _, protocol := range []int{5, 6} {
		t.Run(fmt.Sprint("protocol ", protocol), func(t *testing.T) {
			t.Parallel()
			g, ctx, api := NewWithT(t), t.Context(), specimen.NewAPI()
			terraform := workspace(t, protocol, api, specimen.Files(types...)["main.tf"])
			revised := tfexec.Var("revised=true")

			g.Expect(terraform.Apply(ctx)).To(Succeed())
			g.Expect(api.Objects()).To(Equal(len(types)))
			g.Expect(api.Secrets()).To(ContainElements("specimen-made-up-token", "specimen-made-up-password"))
			g.Expect(terraform.Apply(ctx, revised)).To(Succeed())
			reimport(t, terraform, "specimen_object", "specimen_framework_object", "specimen_reserved")

			g.Expect(terraform.Plan(ctx, revised, tfexec.Out("plan"))).To(BeTrue())
			plan, err := terraform.ShowPlanFile(ctx, "plan")
			g.Expect(err).NotTo(HaveOccurred())
			var changing []string
			for _, resource := range plan.ResourceChanges {
				if !resource.Change.Actions.NoOp() {
					changing = append(changing, resource.Type)
				}
			}
			g.Expect(changing).To(ConsistOf(restless))

			g.Expect(terraform.Destroy(ctx)).To(Succeed())
			g.Expect(api.Objects()).To(BeZero())
		})
	}
}

func TestSDKv2PartIsValidAlone(t *testing.T) {
	g := NewWithT(t)
	provider, err := specimen.SDKv2(nil)()
	g.Expect(err).NotTo(HaveOccurred())
	g.Expect(provider.InternalValidate()).To(Succeed())
}

// reimport forgets the instances of the given types and imports them again.
func reimport(t *testing.T, terraform *tfexec.Terraform, types ...string) {
	t.Helper()
	g := NewWithT(t)
	state, err := terraform.Show(t.Context())
	g.Expect(err).NotTo(HaveOccurred())
	for _, resource := range state.Values.RootModule.Resources {
		if slices.Contains(types, resource.Type) {
			g.Expect(terraform.StateRm(t.Context(), resource.Address)).To(Succeed())
			g.Expect(terraform.Import(t.Context(), resource.Address, fmt.Sprint(resource.AttributeValues["id"]))).To(Succeed())
		}
	}
}

func workspace(t *testing.T, protocol int, api *specimen.API, configuration string) *tfexec.Terraform {
	t.Helper()
	g, dir := NewWithT(t), t.TempDir()
	server := httptest.NewServer(api)
	t.Cleanup(server.Close)

	binary, err := specimen.Build(t.Context(), protocol)
	g.Expect(err).NotTo(HaveOccurred())
	cli, err := tools.Path(t.Context(), tools.Terraform)
	g.Expect(err).NotTo(HaveOccurred())

	settings := filepath.Join(dir, "terraformrc")
	overrides := fmt.Appendf(nil, "provider_installation {\ndev_overrides {\n%q = %q\n}\n}\n", specimen.Source, filepath.Dir(binary))
	g.Expect(os.WriteFile(settings, overrides, 0o644)).To(Succeed())
	g.Expect(os.WriteFile(filepath.Join(dir, "main.tf"), []byte(configuration), 0o644)).To(Succeed())

	terraform, err := tfexec.NewTerraform(dir, cli)
	g.Expect(err).NotTo(HaveOccurred())
	g.Expect(terraform.SetEnv(map[string]string{
		"CHECKPOINT_DISABLE": "1", "TF_CLI_CONFIG_FILE": settings, "SPECIMEN_ENDPOINT": server.URL,
	})).To(Succeed())
	return terraform
}
