package lint

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	. "github.com/onsi/gomega"
	"golang.org/x/text/encoding/unicode"

	"github.com/tfchaos/tfchaos/harness/finding"
	"github.com/tfchaos/tfchaos/harness/internal/stage"
)

func document(types string) string {
	return `{"format_version": "1.0", "provider_schemas": {"registry.terraform.io/` + witnessSource + `": {` + "\n" + types + "}}}\n"
}

func oneType(section, content string) string {
	return fmt.Sprintf(`%q: {"witness_thing": {"block": {%s}}}`, section, content)
}

func schemaFile(t *testing.T, text string) string {
	return filepath.Join(folder(t, map[string]string{"schema.json": text}), "schema.json")
}

func lintSchema(t *testing.T, text string) ([]finding.Finding, error) {
	return Run(t.Context(), "", schemaFile(t, text), stage.Tools{})
}

func subjects(findings []finding.Finding) []string {
	var names []string
	for _, f := range findings {
		names = append(names, f.Resource+"."+f.Attribute)
	}
	return names
}

func TestWhichNamesAreFindings(t *testing.T) {
	const computed, optional = `{"computed": true}`, `{"optional": true, "computed": true}`
	attribute := func(name, flags string) string { return fmt.Sprintf(`"attributes": {%q: %s}`, name, flags) }
	nested := func(name, content string) string {
		return fmt.Sprintf(`"block_types": {%q: {"block": {%s}}}`, name, content)
	}
	for name, test := range map[string]struct{ types, want string }{
		"required":                  {oneType("resource_schemas", attribute("provider", `{"required": true}`)), "witness_thing.provider"},
		"optional and computed":     {oneType("data_source_schemas", attribute("for_each", optional)), "data.witness_thing.for_each"},
		"a block":                   {oneType("ephemeral_resource_schemas", nested("connection", "")), "ephemeral.witness_thing.connection"},
		"in a provider block":       {`"provider": {"block": {` + attribute("source", optional) + "}}", "provider.witness.source"},
		"in a state store":          {oneType("state_store_schemas", nested("provider", "")), "state_store.witness_thing.provider"},
		"a computed count":          {oneType("data_source_schemas", attribute("count", computed)), "data.witness_thing.count"},
		"a block named dynamic":     {oneType("resource_schemas", nested("dynamic", "")), "witness_thing.dynamic"},
		"an argument named dynamic": {oneType("resource_schemas", attribute("dynamic", optional)), ""},
		"only computed":             {oneType("resource_schemas", attribute("provider", computed)), ""},
		"another kind's name":       {oneType("data_source_schemas", nested("connection", "")), ""},
		"in a nested block":         {oneType("resource_schemas", nested("rule", attribute("count", optional))), ""},
		"in a nested attribute":     {oneType("resource_schemas", attribute("rule", `{"optional": true, "nested_type": {`+attribute("count", optional)+"}}")), ""},
		"in an action":              {`"provider": {},` + oneType("action_schemas", attribute("count", optional)), ""},
	} {
		t.Run(name, func(t *testing.T) {
			g := NewWithT(t)
			findings, err := lintSchema(t, document(test.types))
			g.Expect(err).NotTo(HaveOccurred())
			g.Expect(strings.Join(subjects(findings), " ")).To(Equal(test.want))
			for _, f := range findings {
				g.Expect(f.Verdict).To(Equal(finding.Bug))
				g.Expect(f.Remedy).To(ContainSubstring("rename it"))
			}
		})
	}
}

func TestNamesakesHaveTheirOwnIDs(t *testing.T) {
	g := NewWithT(t)
	const content = `"attributes": {"provider": {"optional": true}}`
	findings, err := lintSchema(t, document(oneType("resource_schemas", content)+","+oneType("data_source_schemas", content)))
	g.Expect(err).NotTo(HaveOccurred())
	g.Expect(finding.Reduce(findings)).To(HaveLen(2))
}

func TestHowASchemaWasSavedDoesNotMatter(t *testing.T) {
	g := NewWithT(t)
	text := document(oneType("resource_schemas", `"attributes": {"count": {"optional": true}}`))
	want, err := lintSchema(t, text)
	g.Expect(want, err).To(HaveLen(1))
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
	g.Expect(err).NotTo(HaveOccurred())
	for _, saved := range []string{wide, "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n"), strings.ReplaceAll(text, "terraform.io", "opentofu.org")} {
		g.Expect(lintSchema(t, saved)).To(Equal(want))
	}
}

func TestWhatIsNoSchemaIsOneClearError(t *testing.T) {
	whole := document(`"provider": {}`)
	for text, cause := range map[string]string{
		"":                                      "it is empty",
		"\nresource {}":                         "line 2 is not JSON",
		whole[:len(whole)-3]:                    "line 2 is not JSON",
		"[]":                                    "line 1 has a JSON array where a schema has none",
		"null":                                  "it lists no provider",
		`{"format_version":"1.0"}`:              "it lists no provider",
		`{"version": 4}`:                        "it lists no provider",
		document(""):                            "has no schema in it",
		document(`"provider": 1`):               "line 2 has a JSON number",
		strings.Replace(whole, "1.0", "2.0", 1): `"format_version" is "2.0"`,
	} {
		_, err := lintSchema(t, text)
		NewWithT(t).Expect(err).To(MatchError(And(ContainSubstring("schema.json is not a provider schema: "), ContainSubstring(cause), Not(ContainSubstring("\n")))))
	}
	_, err := Run(t.Context(), "", t.TempDir(), stage.Tools{})
	NewWithT(t).Expect(err).To(MatchError(ContainSubstring("cannot read the schema file")))
}
