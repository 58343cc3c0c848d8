package lint

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/tfchaos/tfchaos/harness/finding"
	"github.com/tfchaos/tfchaos/harness/internal/stage"
	"github.com/tfchaos/tfchaos/scenarios/testkit/tools"
)

// witnessSchema gives every kind of block all of these names.
func witnessSchema(names map[string]form) string {
	byForm := map[form][]string{argument: {`"seed": {"optional": true, "sensitive": true}`}}
	for name, f := range names {
		byForm[f] = append(byForm[f], fmt.Sprintf(`%q: {"optional": true}`, name))
	}
	content := fmt.Sprintf(`"attributes": {%s}, "block_types": {%s}`, strings.Join(byForm[argument], ","), strings.Join(byForm[nestedBlock], ","))
	return document(strings.Join([]string{
		`"provider": {"block": {` + content + "}}", oneType("resource_schemas", content),
		oneType("data_source_schemas", content), oneType("ephemeral_resource_schemas", content),
	}, ","))
}

// located lints the files, and returns the findings that have a place, by "FILE:LINE NAME".
func located(t *testing.T, names map[string]form, files map[string]string) map[string]finding.Finding {
	t.Helper()
	g, dir := NewWithT(t), folder(t, files)
	findings, err := Run(t.Context(), dir, schemaFile(t, witnessSchema(names)), stage.Tools{CLI: toolPath(t, tools.Terraform)})
	g.Expect(err).NotTo(HaveOccurred())
	places := map[string]finding.Finding{}
	for _, f := range findings {
		if f.Location != nil {
			file, _ := filepath.Rel(dir, f.Location.File)
			place := fmt.Sprintf("%s:%d %s", file, f.Location.Line, f.Attribute)
			g.Expect(places).NotTo(HaveKey(place))
			places[place] = f
		}
	}
	return places
}

func correction(f finding.Finding) string {
	_, text, _ := strings.Cut(f.Remedy, "\n")
	return text
}

func TestWhoseValueItIs(t *testing.T) {
	for _, test := range []struct{ text, lost string }{
		{native(resource, "provider = \"acme\"\n"), "2 provider"},
		{native(resource, "provider = var.cloud\n"), "2 provider"},
		{native(resource, "provider = \"other\"\n") + "terraform {\nrequired_providers {\nother = {}\n}\n}", "2 provider"},
		{native(data, "provider = witness.west\n"), ""},
		{native(data, "provider = \"witness.west\"\n"), ""},
		{native(ephemeral, "\ncount = 3\n"), "3 count"},
		{native(resource, "count = 3\nrule {\nname = \"n${count.index}\"\n}\n"), ""},
		{native(resource, "count = 3\n_ {\ncount = 5\n}\n"), ""},
		{native(resource, "for_each = { a = 1 }\n"), "2 for_each"},
		{native(resource, "for_each = { a = 1 }\nname = each.key\n"), ""},
		{native(resource, "depends_on = [\"build\"]\n"), "2 depends_on"},
		{native(resource, "depends_on = [witness_thing.other]\n"), ""},
		{native(resource, "lifecycle {\ndays = 3\n}\n"), "2 lifecycle"},
		{native(resource, "lifecycle {\nprevent_destroy = true\n}\n"), ""},
		{native(resource, "connection {\nhost = \"a\"\n}\n"), "2 connection"},
		{native(resource, "connection {\nhost = \"a\"\n}\nprovisioner \"file\" {}\n"), ""},
		{native(data, "connection {\nhost = \"a\"\n}\n"), ""},
		{native(provider, "alias = \"blue\"\n"), "2 alias"},
		{native(provider, "alias = \"blue\"\n") + native(resource, "provider = witness.blue\n"), ""},
		{native(provider, "version = \"2024-01\"\n"), "2 version"},
		{native(provider, "version = \"~> 2.0\"\n"), ""},
		{"check \"up\" {\n" + native(data, "count = 1\n") + "}\n", "3 count"},
		{"\ufeff" + strings.ReplaceAll(native(resource, "count = 1\n"), "\n", "\r\n"), "2 count"},
	} {
		places, want := located(t, allNames(), map[string]string{"main.tf": test.text}), BeEmpty()
		if test.lost != "" {
			want = And(HaveLen(1), HaveKey("main.tf:"+test.lost))
		}
		NewWithT(t).Expect(places).To(want, test.text)
	}
}

func TestTheCorrectedBlockDeliversWhatWasLost(t *testing.T) {
	forBothCLIs(t, func(t *testing.T, cli tools.Tool) {
		for _, k := range plannable {
			g, names := NewWithT(t), forms(k)
			delete(names, escape)
			places := located(t, names, map[string]string{"main.tf": native(k, settings(names))})
			g.Expect(places).To(HaveLen(len(names)))

			text := correction(places["main.tf:2 "+namesOf(names)[0]])
			if k == provider {
				text += "\n" + native(data, "")
			}
			w := newWitness(names)
			g.Expect(w.run(t, cli, map[string]string{"main.tf": text}, "plan")).To(BeEmpty())
			g.Expect(w.received(k)).To(Equal(namesOf(names)))
		}
	})
}

func TestTheCorrectedBlockKeepsAllButSecrets(t *testing.T) {
	places := located(t, allNames(), map[string]string{"main.tf": `resource "witness_thing" "it" {
  # Made by hand.
  name = "shop"
  provider = "acme"
  _ { count = 2 }
  seed = "tomato"
  token = var.token
  urls = ["postgres://shop:opensesame@db.test/shop"]
  login {
    with = { password = "hunter2" }
  }
}
data "witness_thing" "it" { count = 2 }
`})
	g := NewWithT(t)
	g.Expect(correction(places["main.tf:4 provider"])).To(Equal(`resource "witness_thing" "it" {
  # Made by hand.
  name  = "shop"
  seed  = "(sensitive)"
  token = var.token
  urls  = ["(sensitive)"]
  login {
    with = { password = "(sensitive)" }
  }

  _ {
    count    = 2
    provider = "acme"
  }
}`))
	g.Expect(correction(places["main.tf:13 count"])).To(Equal("data \"witness_thing\" \"it\" {\n  _ {\n    count = 2\n  }\n}"))
}

func TestJSONLosesANameInEitherForm(t *testing.T) {
	g, names := NewWithT(t), map[string]form{"provider": argument, "connection": argument, "lifecycle": nestedBlock}
	places := located(t, names, map[string]string{
		"main.tf":      native(resource, "connection = \"fast\"\n"),
		"more.tf.json": strings.ReplaceAll(inJSON(resource, "\n\"provider\": \"acme\",\n\"connection\": \"fast\",\n\"lifecycle\": {\"prevent_destroy\": true}"), `"it"`, `"more"`),
	})
	g.Expect(places).To(And(HaveLen(2), HaveKey("more.tf.json:2 provider")))
	g.Expect(correction(places["more.tf.json:3 connection"])).To(Equal("\"_\": {\n  \"provider\": \"acme\",\n  \"connection\": \"fast\"\n}"))
}

func TestAModuleCalledTwiceHasOneFinding(t *testing.T) {
	places := located(t, allNames(), map[string]string{
		"main.tf":      "module \"a\" { source = \"./pool\" }\nmodule \"b\" { source = \"./pool\" }\n",
		"pool/main.tf": native(resource, "count = 3\n") + requiresWitness,
	})
	NewWithT(t).Expect(places).To(And(HaveLen(1), HaveKeyWithValue("pool/main.tf:2 count", HaveField("Resource", "module.a.witness_thing.it"))))
}

func TestASchemaFileMustCoverTheFolder(t *testing.T) {
	dir := folder(t, map[string]string{"main.tf": "resource \"terraform_data\" \"it\" {}\nresource \"other_thing\" \"it\" {}\n"})
	_, err := Run(t.Context(), dir, schemaFile(t, witnessSchema(nil)), stage.Tools{CLI: toolPath(t, tools.Terraform)})
	NewWithT(t).Expect(err).To(MatchError(MatchRegexp(`main.tf:2: .* has no schema for other_thing.it`)))
}
