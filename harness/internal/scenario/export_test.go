package scenario

import (
	"maps"
	"slices"
	"strings"
	"testing"

	. "github.com/onsi/gomega"
)

func TestExportHasWhatIsNamedAndNoMore(t *testing.T) {
	g := NewWithT(t)
	c := configure(t, tree{
		"module/main.tf": `# Gone.
locals {
  dir   = "${path.module}/files" # Gone too.
  plain = file("${local.dir}/plain.txt")


  some  = [for name in fileset(path.module, "policies/*.json") : file("${path.module}/${name}")]
  far   = templatefile("${path.module}/../far.tpl", {})
  key   = "${local.name}.pem"
  stage = file("${var.stage}.json")
}
variable "stage" { default = "prod" }`,
		"module/files/plain.txt": "", "module/policies/a.json": "", "far.tpl": "", "module/prod.json": "", "module/test.json": "",
		"module/files/other.txt": "", "module/private.pem": "", "module/prod.tfvars": "", "module/.env": "",
	})
	files, err := c.Export(Setting{}, func(literal Literal) string { return literal.Value })
	g.Expect(err).NotTo(HaveOccurred())
	g.Expect(slices.Sorted(maps.Keys(files))).To(Equal([]string{"_up/far.tpl", "files/plain.txt", "main.tf", "policies/a.json", "prod.json"}))
	g.Expect(string(files["main.tf"])).To(And(
		HavePrefix("locals {\n"), Not(ContainSubstring("Gone")), Not(ContainSubstring("\n\n\n")), ContainSubstring("}/_up/far.tpl")))
}

func TestEditingLiteralsLeavesTheCode(t *testing.T) {
	for source, edited := range map[string]string{
		`old = old.old["k"]`:                      `old = old.old["k"]`,
		`a = "$${old} \"old\""`:                   `a = "$${new} \"new\""`,
		`a = "old ${old} old"`:                    `a = "new ${old} new"`,
		"a = <<-E\n  old\n  two\n  E\nb = 1":      "a = \"new\\ntwo\\n\"\nb = 1",
		"a = <<E\nold ${old}\nold\nE\nb = 1":      "a = <<E\nnew ${old}\nnew\nE\nb = 1",
		`a = [for old in f("old") : {"old" = 1}]`: `a = [for old in f("new") : {"new" = 1}]`,
		`a = "%{if old}old%{endif}"`:              `a = "%{if old}new%{endif}"`,
		`a = f() ? "old" : x["old"]`:              `a = f() ? "new" : x["old"]`,
	} {
		c := configure(t, tree{"module/main.tf": source + "\n"})
		text := editLiterals(c.files()[0], func(literal Literal) string { return strings.ReplaceAll(literal.Value, "old", "new") })
		NewWithT(t).Expect(string(text)).To(Equal(edited + "\n"))
	}
}

func TestLiteralsKnowTheirPlace(t *testing.T) {
	c := configure(t, tree{
		"module/main.tf": `
variable "password" { default = "of a variable" }
resource "x_y" "z" {
  token = lookup(var.tokens, "a key")
  data  = jsonencode({ colour = "carried" })
  note  = "${var.a} ${sensitive("marked")}"
}`,
		"module/more.tf.json": `{"resource": {"x_y": {"j": {"secret": "in JSON", "token": "${var.b}"}}}}`,
	})
	NewWithT(t).Expect(c.Literals()).To(ContainElements(
		Literal{Value: "of a variable", Name: "password", Argument: "default"},
		Literal{Value: "a key"},
		Literal{Value: "carried", Name: "colour", Type: "x_y", Argument: "data"},
		Literal{Value: "marked", Sensitive: true},
		Literal{Value: "in JSON", Name: "secret", Type: "x_y", Argument: "secret"},
		Literal{Value: "${var.b}"},
	))
}
