package fault_test

import (
	"sync"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/tfchaos/tfchaos/harness/fault"
	"github.com/tfchaos/tfchaos/recorder/cassette"
)

func bodies(r run, c cassette.Call, faults ...fault.Fault) []string {
	replies, _ := r.replay(c, faults...)
	var served []string
	for _, reply := range replies {
		served = append(served, string(reply.Response.Body))
	}
	return served
}

const ab, ba = `{"l":["a","b"]}`, `{"l":["b","a"]}`

func TestALastingFaultFollowsItsFieldIntoOtherAnswers(t *testing.T) {
	g := NewWithT(t)
	listing := exchange("GET", "/things", "", 200, `[{"l":["a","b"],"m":["a","b"]}]`)
	r := run{calls: []cassette.Call{call(creating, post(`{}`, ab), get(ab)), call(reading, listing)}}
	f := r.faults(fault.Reorder)[0]
	g.Expect(bodies(r, r.calls[0], f)).To(Equal([]string{ba, ba}))
	g.Expect(bodies(r, r.calls[1], f)).To(Equal([]string{`[{"l":["b","a"],"m":["a","b"]}]`}))

	_, changes := r.replay(r.calls[0], f)
	g.Expect(changes[0].Request).To(Equal("GET api.example.test/things/one"))
}

func TestFromAndOnceCountInTheFaultsOwnCall(t *testing.T) {
	g := NewWithT(t)
	r := run{calls: []cassette.Call{call(creating, get(ab), get(ab), get(ab)), call(reading, get(ab), get(ab))}}
	from := r.faults(fault.Reorder)[1]
	g.Expect(bodies(r, r.calls[0], from)).To(Equal([]string{ab, ba, ba}))
	g.Expect(bodies(r, r.calls[1], from)).To(Equal([]string{ba, ba}))

	once := from
	once.From, once.Once = 0, 2
	g.Expect(bodies(r, r.calls[0], once)).To(Equal([]string{ab, ba, ab}))
	g.Expect(bodies(r, r.calls[1], once)).To(Equal([]string{ab, ab}))
}

func TestAFaultLeavesOtherResourcesAndErrorsAlone(t *testing.T) {
	g := NewWithT(t)
	r := readOf(ab)
	f, other := r.faults(fault.Reorder)[0], r.calls[0]
	other.Resource = "demo_thing.other"
	for _, c := range []cassette.Call{other, call(reading, exchange("GET", "/things/one", "", 409, ab))} {
		replies, changes := r.replay(c, f, fault.Fault{Kind: fault.LateValue, Resource: thing, Path: "l"})
		g.Expect(replies[0].Response.Body).To(MatchJSON(ab))
		g.Expect(changes).To(HaveEach(BeZero()))
	}
}

func TestCombinedFaultsAddressTheRecordedAnswer(t *testing.T) {
	r := readOf(`[{"a":1},{"a":2}]`)
	reverse := r.faults(fault.Reorder)[0]
	omit := reverse
	omit.Kind, omit.Variant, omit.Path = fault.Omit, "absent", "$[0].a"
	NewWithT(t).Expect(bodies(r, r.calls[0], reverse, omit)).To(Equal([]string{`[{"a":2},{}]`}))
}

func TestOneInjectorServesManyCallsAtOnce(t *testing.T) {
	g, r := NewWithT(t), readOf(ab)
	injector, faults := fault.NewInjector(r.cassette()), r.faults(fault.Reorder)
	served := make([]string, 8)
	var group sync.WaitGroup
	for i := range served {
		group.Go(func() {
			served[i] = string(ask(injector.Begin(reading, faults), &r.calls[0].Exchanges[0]).Response.Body)
		})
	}
	group.Wait()
	g.Expect(served).To(HaveEach(ba))
	g.Expect(r.calls[0].Exchanges[0].Response.Body).To(MatchJSON(ab))
}

func TestWritesAndTheCreation(t *testing.T) {
	g := NewWithT(t)
	look, prepare, create := rpc("Peek", `{}`, 200, `{}`), rpc("PutGrant", `{}`, 200, `{}`), rpc("CreateThing", `{}`, 200, `{}`)
	r := run{calls: []cassette.Call{call(creating, look, prepare, rpc("CreateThing", `{}`, 409, `{}`), create), call(reading, look)}}
	injector := fault.NewInjector(r.cassette())
	for _, read := range []cassette.Exchange{look, get(""), rpc("BatchGetThings", "", 200, ""), exchange("POST", "/things/one:getPolicy", "", 200, "")} {
		g.Expect(injector.IsWrite(read)).To(BeFalse(), read.Request.Line())
	}
	for _, write := range []cassette.Exchange{prepare, post("", ""), exchange("GET", "/?Action=DeleteThing", "", 200, "")} {
		g.Expect(injector.IsWrite(write)).To(BeTrue(), write.Request.Line())
	}
	g.Expect(injector.Creation(creating)).To(BeIdenticalTo(&r.calls[0].Exchanges[3]))
	g.Expect(injector.Creation(reading)).To(BeNil())
}

func BenchmarkHook(b *testing.B) {
	r := readOf(`{"name":"one","rules":[{"id":"a","ports":[1,2,3]},{"id":"b","ports":[4,5]}],"tags":{"team":"x"}}`)
	injector, faults := fault.NewInjector(r.cassette()), r.faults(fault.Reorder)[:1]
	for b.Loop() {
		ask(injector.Begin(reading, faults), &r.calls[0].Exchanges[0])
	}
}
