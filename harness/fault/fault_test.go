package fault_test

import (
	"testing"

	"github.com/hashicorp/hcl/v2/hclsimple"
	. "github.com/onsi/gomega"

	"github.com/tfchaos/tfchaos/harness/fault"
)

var sample = fault.Fault{
	Kind: fault.Reorder, Variant: "swap", Order: []int{1, 0}, Resource: "module.m.demo_thing.main[0]",
	Phase: "create/replan", Action: "read", Request: "GET api.example.test/things/*", Path: `$["a.${b}"]`, Fairness: fault.Assumed,
}

func changed(change func(*fault.Fault)) fault.Fault {
	f := sample
	change(&f)
	return f
}

func TestEveryKindIsDefined(t *testing.T) {
	g := NewWithT(t)
	g.Expect(fault.Definitions()).To(HaveLen(15))
	for _, d := range fault.Definitions() {
		f := fault.Fault{Kind: d.Kind}
		g.Expect([]string{d.Change, d.Fairness, f.Cause(true), f.Cause(false)}).To(HaveEach(Not(BeEmpty())))
		g.Expect(fault.ParseKind(string(d.Kind))).To(Equal(d.Kind))
	}
	g.Expect(fault.ParseKind(" Not_Found")).To(Equal(fault.NotFound))
	g.Expect(fault.ParseFairness("FAIR")).To(Equal(fault.Fair))
	g.Expect(fault.ParseFairness("Nice")).Error().To(MatchError(`"Nice" is not a fairness: use one of fair, assumed, hostile`))
}

func TestStringAndKey(t *testing.T) {
	g := NewWithT(t)
	g.Expect(sample.String()).To(Equal(`reorder swap [1 0] at $["a.${b}"] in GET api.example.test/things/* for module.m.demo_thing.main[0] in create/replan read`))
	g.Expect(changed(func(f *fault.Fault) { f.Fairness, f.Basis = fault.Fair, "x" }).Key()).To(Equal(sample.Key()))
	g.Expect(changed(func(f *fault.Fault) { f.From = 2 }).Key()).NotTo(Equal(sample.Key()))
}

func TestSettleGivesABlockThatMatches(t *testing.T) {
	g := NewWithT(t)
	var file struct {
		Fault struct {
			Kind     string `hcl:"kind,label"`
			Fairness string `hcl:"fairness"`
			Resource string `hcl:"resource"`
			Path     string `hcl:"path"`
		} `hcl:"fault,block"`
	}
	g.Expect(hclsimple.Decode("tfchaos.hcl", []byte(sample.Settle()), nil, &file)).To(Succeed())
	block := file.Fault
	rule := fault.Rule{Kind: fault.Kind(block.Kind), Fairness: fault.Fairness(block.Fairness), Resource: block.Resource, Path: block.Path}
	g.Expect(rule.Resource).To(Equal("demo_thing"))
	g.Expect(fault.ApplyRules(sample, []fault.Rule{rule}).Fairness).To(Equal(fault.Fair))
}

func TestValidate(t *testing.T) {
	g := NewWithT(t)
	g.Expect(sample.Validate()).To(Succeed())
	for message, change := range map[string]func(*fault.Fault){
		"not a kind":            func(f *fault.Fault) { f.Kind = "x" },
		"not a variant":         func(f *fault.Fault) { f.Variant = "x" },
		"not a provider action": func(f *fault.Fault) { f.Action = "x" },
		"needs a request":       func(f *fault.Fault) { f.Request = "" },
		"not a path":            func(f *fault.Fault) { f.Path = "a" },
		"from 0 to 1 once":      func(f *fault.Fault) { f.Order = []int{1, 1} },
		"both once and from":    func(f *fault.Fault) { f.Once, f.From = 1, 2 },
		"needs once":            func(f *fault.Fault) { f.Kind, f.Variant = fault.Error, "500" },
		"needs names":           func(f *fault.Fault) { f.Kind, f.Variant = fault.Extra, "" },
		"not JSON":              func(f *fault.Fault) { f.Value = "{" },
	} {
		g.Expect(changed(change).Validate()).To(MatchError(ContainSubstring(message)))
	}
}

func TestNamesAreBisectedAndControlled(t *testing.T) {
	g := NewWithT(t)
	f := fault.Fault{Kind: fault.SingleQuote, Variant: "member", Names: []string{"a", "b", "c"}}
	g.Expect(f.Split()).To(HaveExactElements(HaveField("Names", []string{"a"}), HaveField("Names", []string{"b", "c"})))
	g.Expect(f.Simpler()).To(Equal(f.Split()))
	g.Expect(f.Split()[0].Split()).To(BeNil())
	control, _ := f.Control()
	g.Expect(control.Names).To(Equal([]string{fault.Nonsense}))
	_, again := control.Control()
	g.Expect(again).To(BeFalse())
}

func TestCombinations(t *testing.T) {
	g := NewWithT(t)
	g.Expect(fault.Overlap(sample, changed(func(f *fault.Fault) { f.Path += "[0].x" }))).To(BeTrue())
	g.Expect(fault.Overlap(sample, changed(func(f *fault.Fault) { f.Path = "$.other" }))).To(BeFalse())
	g.Expect(fault.Overlap(sample, changed(func(f *fault.Fault) { f.Resource = "demo_thing.other" }))).To(BeFalse())
	g.Expect(fault.Overlap(sample, fault.Fault{Kind: fault.LateValue, Resource: sample.Resource, Path: "a"})).To(BeFalse())
	g.Expect(fault.Weakest(nil)).To(Equal(fault.Fair))
	g.Expect(fault.Weakest([]fault.Fault{sample, {Fairness: fault.Hostile}, {Fairness: fault.Fair}})).To(Equal(fault.Hostile))
}
