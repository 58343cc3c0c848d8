package acctest

import (
	"testing"

	"github.com/hashicorp/terraform-plugin-testing/config"
	"github.com/hashicorp/terraform-plugin-testing/helper/resource"
	. "github.com/onsi/gomega"
)

func TestAStepHasTheFilesThatItsTestRanWith(t *testing.T) {
	g := NewWithT(t)
	t.Chdir(t.TempDir())
	g.Expect(files{
		"fixtures/key.pem": nil, "fixtures/other.pem": nil, "fixtures/module/main.tf": nil,
		"testdata/TestIt/2/main.tf": []byte("#"), "testdata/TestIt/2/inner/main.tf": nil,
	}.write(".")).To(Succeed())
	external := map[string]resource.ExternalProvider{"dice": {Source: "example/dice", VersionConstraint: "1.0"}}
	filesOf := func(s resource.TestStep) (files, error) {
		return (&step{TestStep: s, number: 2}).configuration("TestIt", external)
	}

	g.Expect(filesOf(resource.TestStep{Config: `a = file("${path.module}/fixtures/key.pem"), b = "./fixtures/module", c = "10.0.0.0/8"`})).To(And(
		HaveLen(4), HaveKey("main.tf"), HaveKey("fixtures/key.pem"), HaveKey("fixtures/module/main.tf"),
		HaveKeyWithValue("providers.tf", ContainSubstring(`"example/dice"`)),
	))
	g.Expect(filesOf(resource.TestStep{Config: "terraform {\n}"})).To(HaveLen(1))
	g.Expect(filesOf(resource.TestStep{Config: "{}"})).To(Equal(files{"main.tf.json": []byte("{}")}))
	g.Expect(filesOf(resource.TestStep{ConfigDirectory: config.TestStepDirectory()})).To(Equal(files{"main.tf": []byte("#")}))
	g.Expect(filesOf(resource.TestStep{ConfigFile: config.TestStepFile("main.tf")})).To(Equal(files{"main.tf": []byte("#")}))
}
