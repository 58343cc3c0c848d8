package acctest

import (
	"regexp"
	"testing"

	tfjson "github.com/hashicorp/terraform-json"
	"github.com/hashicorp/terraform-plugin-go/tfprotov6"
	"github.com/hashicorp/terraform-plugin-testing/helper/resource"
	. "github.com/onsi/gomega"

	"github.com/tfchaos/tfchaos/harness/internal/scenario"
	"github.com/tfchaos/tfchaos/recorder/cassette"
)

func stateOf(resources ...*tfjson.StateResource) *tfjson.State {
	return &tfjson.State{Values: &tfjson.StateValues{RootModule: &tfjson.StateModule{ChildModules: []*tfjson.StateModule{{Resources: resources}}}}}
}

func thing(name, id string) *tfjson.StateResource {
	return &tfjson.StateResource{
		Address: "own_thing." + name, Type: "own_thing", Mode: tfjson.ManagedResourceMode,
		ProviderName: "registry.example/hashicorp/own", AttributeValues: map[string]any{"id": id},
	}
}

func applied(resources ...*tfjson.StateResource) *step {
	return &step{Config: "#", state: stateOf(resources...)}
}

func made(phase scenario.PhaseKind, action cassette.Action, id string) *call {
	label := cassette.Label{Client: "own", Action: action, Type: "own_thing"}
	return &call{Label: label, Exchanges: make([]cassette.Exchange, 1), phase: phase, id: id, changed: action.Changes()}
}

func chartOf(steps ...*step) course {
	for i, s := range steps {
		s.number = i + 1
	}
	return chart(steps, len(steps), factories{"own": func() (tfprotov6.ProviderServer, error) { return nil, nil }})
}

func TestAStepIsPassedOverAloneUnlessItChangesTheState(t *testing.T) {
	anyError := regexp.MustCompile(".")
	imports := []*call{made(scenario.Import, cassette.Import, "1")}
	for _, c := range []struct {
		middle *step
		reason string
		stops  bool
	}{
		{&step{skipped: true, Taint: []string{"own_thing.a"}}, "SkipFunc", false},
		{&step{RefreshState: true}, "only refreshes", false},
		{&step{Query: true}, "query", false},
		{&step{Config: "#"}, "ended in an error", false},
		{&step{ExpectError: anyError}, "expects an error", false},
		{&step{ExpectError: anyError, calls: []*call{made(scenario.Apply, cassette.Create, "2")}}, "expects an error", true},
		{&step{ImportState: true, ResourceName: "own_thing.b", calls: imports}, "no earlier step", false},
		{&step{ImportState: true, ResourceName: "own_thing.a"}, "by identity", false},
		{&step{ImportState: true, ImportStatePersist: true, calls: imports}, "keeps what it imports", true},
		{&step{ExternalProviders: map[string]resource.ExternalProvider{"own": {}}}, "released version", true},
	} {
		g, first, last := NewWithT(t), applied(thing("a", "1")), applied(thing("a", "1"))
		last.calls = []*call{made(scenario.Destroy, cassette.Delete, "1")}
		got := chartOf(first, c.middle, last)
		g.Expect(got.notes[0]).To(And(HavePrefix("step 2/3 is passed over"), ContainSubstring(c.reason)))
		if c.stops {
			g.Expect(got).To(Equal(course{steps: []*step{first}, end: "step1/replan", notes: got.notes}), c.reason)
			g.Expect(got.notes).To(HaveLen(3))
		} else {
			g.Expect(got).To(Equal(course{steps: []*step{first, last}, destroy: last.calls, notes: got.notes[:1]}), c.reason)
		}
	}
}

func TestADestroyStepIsTheDestroy(t *testing.T) {
	g, destroying := NewWithT(t), applied()
	destroying.Destroy, destroying.calls = true, []*call{made(scenario.Plan, cassette.Read, "1"), made(scenario.Apply, cassette.Delete, "1")}
	got := chartOf(applied(thing("a", "1")), destroying, applied(thing("a", "2")))
	g.Expect(got.destroy).To(Equal(destroying.calls[1:]))
	g.Expect(got.notes).To(ConsistOf(HavePrefix("step 3/3 is passed over")))
}

func TestCallsGetTheAddressThatTheirIDHadAtTheTime(t *testing.T) {
	first, second := applied(thing("a", "1"), thing("b", "same"), thing("c", "same")), applied(thing("d", "1"))
	first.calls = []*call{made(scenario.Apply, cassette.Create, "1"), made(scenario.Apply, cassette.Create, "same"), made("", cassette.Read, "1")}
	second.calls = []*call{
		made(scenario.Plan, cassette.Read, "1"), made(scenario.Apply, cassette.Delete, "1"),
		made(scenario.Apply, cassette.Create, "1"), made(scenario.Destroy, cassette.Delete, "1"),
	}
	got := chartOf(first, second)
	var addresses []string
	for _, c := range got.calls([]string{"hashicorp/own"}) {
		addresses = append(addresses, c.Phase+" "+c.Resource)
	}
	NewWithT(t).Expect(addresses).To(Equal([]string{
		"step1/apply own_thing.a", "step1/apply ", "step2/plan own_thing.a", "step2/apply own_thing.a", "step2/apply own_thing.d", "destroy own_thing.d",
	}))
}

func TestOnlyMarkedValuesAreSecret(t *testing.T) {
	r := &tfjson.StateResource{
		AttributeValues: map[string]any{"id": "open", "keys": []any{"open", "one"}, "login": map[string]any{"all": []any{"two"}}},
		SensitiveValues: []byte(`{"keys": [false, true], "login": true}`),
	}
	NewWithT(t).Expect(marked(r)).To(Equal([]string{"one", "two"}))
}
