package value_test

import (
	"flag"
	"os"
	"testing"

	. "github.com/onsi/gomega"
	"github.com/zclconf/go-cty/cty"
	"pgregory.net/rapid"

	"github.com/tfchaos/tfchaos/harness/internal/value"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1") // The command line may still give another.
	os.Exit(m.Run())
}

var objects = rapid.Custom(func(t *rapid.T) cty.Value {
	word := func() cty.Value { return cty.StringVal(rapid.SampledFrom([]string{"", "a", "b"}).Draw(t, "word")) }
	rule := func() cty.Value {
		return cty.ObjectVal(map[string]cty.Value{"port": word(), "hosts": cty.SetVal([]cty.Value{word(), word()})})
	}
	rules := []cty.Value{rule()}
	if rapid.Bool().Draw(t, "second") {
		rules = append(rules, rule())
	}
	return cty.ObjectVal(map[string]cty.Value{"rule": cty.ListVal(rules), "tags": cty.MapVal(map[string]cty.Value{word().AsString(): word()})})
})

func TestValuesDifferExactlyWhenTheyAreNotEqual(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		a, b := objects.Draw(t, "a"), objects.Draw(t, "b")
		same := len(value.Diff(a, b)) == 0
		NewWithT(t).Expect(same).To(Equal(a.RawEquals(b)))
	})
}

func TestAnUnknownPartMayTurnOutToBeAnything(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g, known := NewWithT(t), objects.Draw(t, "object")
		attribute := rapid.SampledFrom([]string{"rule", "rule.port", "rule.hosts", "tags"}).Draw(t, "attribute")
		hidden := value.EditAttribute(known, attribute, func(v cty.Value) cty.Value { return cty.UnknownVal(v.Type()) })
		g.Expect(value.Diff(hidden, known)).To(BeEmpty())
		g.Expect(value.Attribute(value.Forgotten(known, hidden)[0].Path)).To(Equal(attribute))
		g.Expect(value.Fill(hidden, known).RawEquals(known)).To(BeTrue())
	})
}

func TestCommonIsTheLongestSharedPath(t *testing.T) {
	g := NewWithT(t)
	g.Expect(value.Common([]string{"a.b.c", "a.b.d"})).To(Equal("a.b"))
	g.Expect(value.Common([]string{"tags_all", "tags"})).To(Equal("tags"))
	g.Expect(value.Related("tags", "tags_all")).To(BeFalse())
}
