package fault_test

import (
	"testing"

	. "github.com/onsi/gomega"

	"github.com/tfchaos/tfchaos/harness/fault"
	"github.com/tfchaos/tfchaos/recorder/cassette"
)

func TestSingleQuote(t *testing.T) {
	maps := fault.Subject{MapAttributes: []string{"tags", "props", "own", "id"}, Attributes: []string{"own"}}
	checkOutcomes(t, fault.SingleQuote, []example{
		{"foreign names", readOf(`{"ID":1}`).knowing(maps), []string{`assumed {"ID":1,"props":"{'key': 'value'}","tags":"{'key': 'value'}"}`}},
		{"in a listing", readOf(`[{"id":1,"tags":2}]`).knowing(maps), []string{
			`assumed [{"id":1,"tags":2,"props":"{'key': 'value'}"}]`,
		}},
		{"in place of JSON in a string", readOf(`{"d":"{\"a\":[true,null,\"it's\"]}"}`), []string{`hostile {"d":"{'a': [True, None, 'it\\'s']}"}`}},
		{"in place of a map", readOf(`{"id":1,"own":{"a":"b"}}`).knowing(fault.Subject{MapAttributes: []string{"own"}, Attributes: []string{"own"}}),
			[]string{`hostile {"id":1,"own":"{'a': 'b'}"}`}},
		{"not in place of a record", readOf(`<R><O><a>1</a><b>2</b></O></R>`), nil},
	})
}

func TestKeysFromAnotherResourceMakeANewMemberFair(t *testing.T) {
	g := NewWithT(t)
	maker := call(cassette.Label{Phase: "create/apply", Action: cassette.Create, Resource: "demo_image.base"})
	user := call(reading, get(`{"name":"base","firmware":"uefi","size":1}`))
	fairness := func(config ...string) fault.Fairness {
		faults := fault.Enumerate(&cassette.Cassette{Calls: []cassette.Call{maker, user}}, []fault.Subject{
			{Call: maker, Config: config, Attributes: []string{"name"}}, {Call: user, MapAttributes: []string{"props"}},
		}, nil)
		var found []fault.Fault
		g.Expect(faults).To(ContainElement(HaveField("Kind", fault.SingleQuote), &found))
		return found[0].Fairness
	}
	g.Expect(fairness("base", "firmware", "uefi")).To(Equal(fault.Fair))
	g.Expect(fairness("base", "name")).To(Equal(fault.Assumed), "name is an attribute")
	g.Expect(fairness("base", "firmware")).To(Equal(fault.Assumed), "the value is not the user's")
}

func TestARuleAsksForAFaultThatIsOtherwiseLeftOut(t *testing.T) {
	r := readOf(`{"limits":{"cpu":1}}`)
	rule := fault.Rule{Kind: fault.SingleQuote, Path: "$.limits", Fairness: fault.Fair}
	faults := fault.Enumerate(r.cassette(), []fault.Subject{{Call: r.calls[0]}}, []fault.Rule{rule})
	NewWithT(t).Expect(faults).To(ContainElement(And(HaveField("Variant", "in-place"), HaveField("Fairness", fault.Fair))))
}
