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
	g.Expect(r.faults(fault.Omit)).To(HaveEach(HaveField("Phase", "create/replan")))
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
