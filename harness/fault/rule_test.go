package fault_test

import (
	"testing"

	. "github.com/onsi/gomega"

	"github.com/tfchaos/tfchaos/harness/fault"
)

func TestRuleMatches(t *testing.T) {
	g := NewWithT(t)
	f := fault.Fault{Kind: fault.Reorder, Variant: "swap", Resource: `module.m["a.b]"].demo_thing.x[0]`, Path: "$.a[*].b"}
	for _, r := range []fault.Rule{
		{}, {Kind: fault.Reorder, Variant: "swap"}, {Path: "$.a"}, {Path: "$.a[1].b"}, {Resource: f.Resource},
		{Resource: "demo_thing"}, {Resource: "demo_thing.x"}, {Resource: "demo_thing.x[0]"}, {Resource: "module.m.demo_thing.x"},
	} {
		g.Expect(r.Matches(f)).To(BeTrue(), "%+v", r)
	}
	for _, r := range []fault.Rule{
		{Kind: fault.Omit}, {Variant: "reverse"}, {Path: "$.a[*].b.c"}, {Path: "$.ab"},
		{Resource: "demo"}, {Resource: "demo_thing.x[1]"}, {Resource: "module.n.demo_thing.x"}, {Resource: "data.demo_thing.x"},
	} {
		g.Expect(r.Matches(f)).To(BeFalse(), "%+v", r)
	}
	late := fault.Fault{Kind: fault.LateValue, Path: "rule[0].name"}
	g.Expect(fault.Rule{Path: "rule.name"}.Matches(late)).To(BeTrue())
	g.Expect(fault.Rule{Path: "rul"}.Matches(late)).To(BeFalse())
}

func TestRuleValidate(t *testing.T) {
	g := NewWithT(t)
	g.Expect(fault.Rule{Kind: fault.LateValue, Path: "rule.name", Fairness: fault.Hostile}.Validate()).To(Succeed())
	for message, r := range map[string]fault.Rule{
		"use one of reorder, late-value": {Kind: "shuffle", Fairness: fault.Fair},
		"reverse, swap, shuffle":         {Kind: fault.Reorder, Variant: "x", Fairness: fault.Fair},
		"is not a path":                  {Kind: fault.Reorder, Path: "a.b", Fairness: fault.Fair},
		"fair, assumed, hostile":         {Kind: fault.Reorder},
	} {
		g.Expect(r.Validate()).To(MatchError(ContainSubstring(message)))
	}
}
