package fault_test

import (
	"fmt"
	"strings"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/tfchaos/tfchaos/harness/fault"
	"github.com/tfchaos/tfchaos/recorder/cassette"
)

func TestAFaultIsTriedOnceForEachWayOfReachingIt(t *testing.T) {
	r := run{calls: []cassette.Call{
		call(cassette.Label{Phase: "create/plan", Action: cassette.Configure}, get(ab)),
		call(creating, post(ab, ab), get(ab)),
		call(reading, get(ab)),
		call(reading, get(ab)),
		call(label("create/import", cassette.Read), get(ab)),
		call(label("destroy", cassette.Read), get(ab)),
		call(goneRead, get(ab)),
	}}
	g := NewWithT(t)
	g.Expect(r.faults(fault.Reorder)).To(HaveExactElements(
		HaveField("Phase", "create/apply"), HaveField("Phase", "create/replan"), HaveField("Phase", "create/import")))
	g.Expect(r.faults(fault.Omit)).NotTo(ContainElement(HaveField("Phase", "create/import")), "a hostile fault is not repeated")
}

func TestAHostileFaultDoesNotLastInAWrite(t *testing.T) {
	r := run{calls: []cassette.Call{call(creating, post(`{}`, `{"done":true}`))}}
	NewWithT(t).Expect(r.faults(fault.Omit)).To(ConsistOf(HaveField("Once", 1)))
}

func TestLargeAnswersGiveABoundedNumberOfFaults(t *testing.T) {
	var items, members []string
	for i := range 2000 {
		items, members = append(items, fmt.Sprintf(`{"n":%d}`, i)), append(members, fmt.Sprintf(`"m%d":1`, i))
	}
	g := NewWithT(t)
	g.Expect(len(readOf("[" + strings.Join(items, ",") + "]").all())).To(BeNumerically("<", 30))
	g.Expect(len(readOf("{" + strings.Join(members, ",") + "}").all())).To(BeNumerically("<", 300))
}

func TestRulesAreApplied(t *testing.T) {
	r := readOf(ab)
	r.rules = []fault.Rule{{Kind: fault.Reorder, Fairness: fault.Hostile}, {Kind: fault.Reorder, Path: "$.l", Fairness: fault.Fair}}
	NewWithT(t).Expect(r.faults(fault.Reorder)).To(ConsistOf(And(HaveField("Fairness", fault.Fair), HaveField("Basis", ContainSubstring("fault block")))))
}

func TestWhatAWriteMayWaitOnIsBrokenThereToo(t *testing.T) {
	answer := get(`{"size":1,"state":"up"}`)
	r := run{calls: []cassette.Call{call(creating, answer), call(reading, answer)}}
	NewWithT(t).Expect(r.faults(fault.Omit)).To(HaveExactElements(
		And(HaveField("Path", "$.state"), HaveField("Action", cassette.Create)), HaveField("Path", "$.size"), HaveField("Path", "$.state")))
}

func TestEachOfTheAPIsEntriesIsAFieldOfItsOwn(t *testing.T) {
	r := readOf(`[{"key":"Rules","value":"[1,2]"},{"key":"Steps","value":"[3,4]"},{"key":"mine","value":"a.com"}]`, "mine", "a.com")
	g := NewWithT(t)
	g.Expect(r.faults(fault.Reorder)).To(ContainElements(HaveField("Path", "$[0].value"), HaveField("Path", "$[1].value")))
	g.Expect(r.faults(fault.Respell)).To(BeEmpty(), "a user's label is stored as it is")
}
