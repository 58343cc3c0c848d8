package main

import (
	"os"
	"path/filepath"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/tfchaos/tfchaos/scenarios/testkit/tools"
)

const corpus = "../../.."

func scenarioElsewhere(t *testing.T, name, config string) string {
	t.Helper()
	dir := filepath.Join(t.TempDir(), name)
	NewWithT(t).Expect(os.Mkdir(dir, 0o755)).To(Succeed())
	NewWithT(t).Expect(os.WriteFile(filepath.Join(dir, "main.tf"), []byte(config), 0o644)).To(Succeed())
	return dir
}

func TestEveryScenarioHasAServerAndPinnedProviders(t *testing.T) {
	g := NewWithT(t)
	groups, err := groupByServer(corpus, nil)
	g.Expect(err).NotTo(HaveOccurred())
	g.Expect(groups).To(HaveLen(len(starters)))
	for _, group := range groups {
		for _, dir := range group.dirs {
			g.Expect(pinnedProviders(dir)).NotTo(BeEmpty())
		}
	}
}

func TestANameIsAScenarioOrAPath(t *testing.T) {
	g := NewWithT(t)
	mine := scenarioElsewhere(t, "aws-mine", "")
	g.Expect(groupByServer(corpus, []string{"vault-basics", mine + "/", "aws-dozen"})).To(Equal([]group{
		{"aws", []string{mine, filepath.Join(corpus, "aws-dozen")}},
		{"vault", []string{filepath.Join(corpus, "vault-basics")}},
	}))

	_, err := groupByServer(corpus, []string{"aws-missing"})
	g.Expect(err).To(MatchError(ContainSubstring("no .tf files")))
	_, err = groupByServer(corpus, []string{scenarioElsewhere(t, "azure-mine", "")})
	g.Expect(err).To(MatchError(ContainSubstring("must be one of aws, consul, google")))
}

func TestAProviderNeedsAnExactVersion(t *testing.T) {
	g := NewWithT(t)
	requiring := func(version string) string {
		return scenarioElsewhere(t, "aws-mine", `terraform {
			required_providers {
				aws = { source = "hashicorp/aws", version = "`+version+`" }
			}
		}`)
	}
	g.Expect(pinnedProviders(requiring("5.68.0"))).To(ConsistOf(tools.Provider("hashicorp/aws", "5.68.0")))

	_, err := pinnedProviders(requiring("~> 5.0"))
	g.Expect(err).To(MatchError(MatchRegexp(`main\.tf:3,.*one exact version`)))
}
