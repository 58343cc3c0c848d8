package fault_test

import (
	"math/rand/v2"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/tfchaos/tfchaos/harness/fault"
	"github.com/tfchaos/tfchaos/recorder/cassette"
)

func TestReorder(t *testing.T) {
	checkOutcomes(t, fault.Reorder, []example{
		{"JSON", readOf(`{"l": [1, 2, 3]}`), []string{`assumed {"l": [3, 2, 1]}`, `assumed {"l": [2, 1, 3]}`}},
		{"XML", readOf(`<R><L><item>a</item><item>b</item></L></R>`), []string{`assumed <R><L><item>b</item><item>a</item></L></R>`}},
		{"inside a string", readOf(`{"d":"{\"l\":[1,2]}"}`), []string{`assumed {"d":"{\"l\":[2,1]}"}`}},
		{"one fault for all items", readOf(`[{"l":[1,2]},{"l":[1,2]}]`), []string{`assumed [{"l":[2,1]},{"l":[2,1]}]`}},
		{"equal items", readOf(`{"l":[1,1]}`), nil},
	})
}

func TestReorderIsFairOnlyWithEvidenceForThatList(t *testing.T) {
	for name, c := range map[string]struct {
		run  run
		want fault.Fairness
	}{
		"kept order":  {roundTrip(ab, ab), fault.Assumed},
		"other order": {roundTrip(ab, ba), fault.Fair},
		"items gain members": {
			roundTrip(`{"rules":[{"n":"a","p":1},{"n":"b","p":1}]}`, `{"Rules":[{"N":"b","id":7},{"N":"a","id":8}]}`), fault.Fair,
		},
		"form and XML": {
			roundTrip(`Action=Make&IDs.member.1=a&IDs.member.2=b`, `<R><IDList><member>b</member><member>a</member></IDList></R>`), fault.Fair,
		},
		"another list has the items": {roundTrip(`{"other":["a","b"]}`, ba), fault.Assumed},
		"both orders were sent":      {roundTrip(`{"x":{"l":["a","b"]},"y":{"l":["b","a"]}}`, ba), fault.Assumed},
		"two reads differ":           {run{calls: []cassette.Call{call(reading, get(ab), get(ba))}}, fault.Fair},
		"a write between them": {
			run{calls: []cassette.Call{call(reading, get(ab)), call(updating, post(`{}`, ""), get(ba))}}, fault.Assumed,
		},
		"the user reordered it": {
			run{calls: []cassette.Call{call(creating, post(ab, ""), get(ab)), call(updating, post(ba, ""), get(ba))}}, fault.Assumed,
		},
	} {
		t.Run(name, func(t *testing.T) {
			NewWithT(t).Expect(c.run.faults(fault.Reorder)).To(HaveEach(HaveField("Fairness", c.want)))
		})
	}
}

func TestEvidenceDoesNotSpreadToTheSameListOfAnotherItem(t *testing.T) {
	r := roundTrip(`{"c":[{"l":["a","b"]},{"l":["x","y"]}]}`, `{"c":[{"l":["b","a"]},{"l":["x","y"]}]}`)
	fairness := map[string]fault.Fairness{}
	for _, f := range r.faults(fault.Reorder) {
		fairness[f.Path] = f.Fairness
	}
	NewWithT(t).Expect(fairness).To(Equal(map[string]fault.Fairness{"$.c": fault.Assumed, "$.c[0].l": fault.Fair, "$.c[1].l": fault.Assumed}))
}

func TestReorderNamesItemsByTheirMostTellingMember(t *testing.T) {
	r := readOf(`{"l":[{"priority":1,"kind":"proxy","id":"gcr"},{"priority":2,"kind":"proxy","id":"docker"}]}`)
	_, changes := r.replay(r.calls[0], r.faults(fault.Reorder)[0])
	NewWithT(t).Expect(changes).To(ConsistOf(And(HaveField("Recorded", "[gcr, docker]"), HaveField("Served", "[docker, gcr]"))))
}

func TestAShuffleShrinksToSwaps(t *testing.T) {
	g := NewWithT(t)
	shuffled := readOf(`[1,2,3,4,5]`).faults(fault.Reorder)[0].Shuffled(rand.New(rand.NewPCG(1, 2)))
	g.Expect(shuffled.Order).To(And(ConsistOf(0, 1, 2, 3, 4), Not(Equal([]int{0, 1, 2, 3, 4}))))
	g.Expect(shuffled.Simpler()).To(HaveEach(And(HaveField("Variant", "swap"), HaveField("Simpler()", BeEmpty()), HaveField("Validate()", Succeed()))))
}
