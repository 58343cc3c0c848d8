package matchers_test

import (
	"os"
	"path/filepath"
	"testing"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/tfchaos/tfchaos/harness"
	"github.com/tfchaos/tfchaos/harness/matchers"
)

func TestGinkgo(t *testing.T) {
	RegisterFailHandler(Fail)
	RunSpecs(t, "Matchers")
}

var _ = DescribeTable("An entry has its case, and labels that Ginkgo accepts", func(c matchers.Case) {
	Expect(c.Err).NotTo(HaveOccurred())
	Expect(c.Resource).To(Equal("example_vpc.main"))
	Expect(CurrentSpecReport().Labels()).To(ConsistOf("3f9c1a7e", "known", "bug", "perpetual-diff", "vpc-old"))
}, matchers.Entries("testdata/vpc (old)"))

var _ = DescribeTable("A folder with no case gives an entry that fails", func(ctx SpecContext, c matchers.Case) {
	Expect(c.Replay(ctx, harness.Tools{})).Error().To(MatchError(ContainSubstring("there is no case in testdata")))
}, matchers.Entries("testdata"))

var _ = It("fuzzes with Ginkgo's seed, unless it is given another", func(ctx SpecContext) {
	dir := filepath.Join(GinkgoT().TempDir(), "empty")
	Expect(os.Mkdir(dir, 0o700)).To(Succeed())
	Expect(matchers.Fuzz(ctx, dir, harness.FuzzOptions{})).To(HaveField("Seed", BeEquivalentTo(GinkgoRandomSeed())))
	Expect(matchers.Fuzz(ctx, dir, harness.FuzzOptions{Seed: 7})).To(HaveField("Seed", BeEquivalentTo(7)))
})
