package finding_test

import (
	"testing"

	. "github.com/onsi/gomega"
	"pgregory.net/rapid"

	"github.com/tfchaos/tfchaos/harness/fault"
	"github.com/tfchaos/tfchaos/harness/finding"
)

func TestWhatIsAlike(t *testing.T) {
	suspect := func(resourceType string, kinds ...fault.Kind) finding.Finding {
		f := found(finding.Error, resourceType, "", kinds...)
		f.Verdict = finding.Suspect
		return f
	}
	crash := func(resourceType, message string) finding.Finding {
		f := found(finding.Crash, resourceType, "", fault.Omit)
		f.Message = message
		return f
	}
	known, elsewhere := suspect("b", fault.Stale), suspect("b", fault.Stale)
	known.Status, elsewhere.Scenario = finding.Known, "two"
	for name, c := range map[string]struct {
		a, b  finding.Finding
		alike bool
	}{
		"one lag":         {suspect("a", fault.NotFound), suspect("b", fault.NotFound), true},
		"two lags":        {suspect("a", fault.NotFound), suspect("b", fault.Stale), false},
		"defaults":        {suspect("a", fault.Default), suspect("a", fault.Default), true},
		"defaults of two": {suspect("a", fault.Default), suspect("b", fault.Default), false},
		"no lag":          {suspect("a", fault.Reorder), suspect("b", fault.Reorder), false},
		"bugs":            {found(finding.Error, "a", "", fault.Stale), found(finding.Error, "b", "", fault.Stale), false},
		"one is known":    {suspect("a", fault.Stale), known, false},
		"two scenarios":   {suspect("a", fault.Stale), elsewhere, false},
		"one function":    {crash("a", "panic: x\nin tags.Read (tags.go:4)"), crash("b", "panic: y\nin tags.Read (tags.go:9)"), true},
		"two functions":   {crash("a", "panic: x\nin a.Read (a.go:4)"), crash("b", "panic: x\nin b.Read (b.go:4)"), false},
		"unknown crashes": {crash("a", "it exited"), crash("b", "it exited"), false},
	} {
		t.Run(name, func(t *testing.T) {
			want := []finding.Finding{c.a, c.b}
			if c.alike {
				want[0].Alike, want = []finding.Finding{c.b}, want[:1]
			}
			NewWithT(t).Expect(finding.Gather([]finding.Finding{c.b, c.a})).To(ConsistOf(want))
		})
	}
}

func TestGatheringLosesNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := NewWithT(t)
		findings := finding.Reduce(rapid.SliceOfN(anyFinding(), 0, 20).Draw(t, "findings"))
		gathered := finding.Gather(findings)
		g.Expect(finding.Spread(gathered)).To(ConsistOf(findings))
		g.Expect(finding.Gather(gathered)).To(Equal(gathered))
	})
}

func TestThePlainestFaultComesFirst(t *testing.T) {
	for check, order := range map[finding.Check][]fault.Fault{
		finding.PerpetualDiff: {{Action: "read", Once: 2}, {Action: "read", Once: 10}, {Action: "read", Variant: "a"}, {Action: "create"}},
		finding.Error:         {{Action: "create", Variant: "a"}, {Action: "read"}, {Action: "delete"}},
	} {
		var findings []finding.Finding
		for _, f := range order {
			next := found(check, "a", "")
			next.Faults = []finding.Injected{{Fault: f}}
			for _, plainer := range findings {
				NewWithT(t).Expect(finding.Compare(plainer, next)).To(BeNumerically("<", 0))
			}
			findings = append(findings, next)
		}
	}
}
