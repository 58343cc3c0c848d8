package fault_test

import (
	"testing"

	. "github.com/onsi/gomega"

	"github.com/tfchaos/tfchaos/harness/fault"
	"github.com/tfchaos/tfchaos/recorder/cassette"
)

func TestNotFoundTriesEveryReadOfTheResourceAfterItsCreation(t *testing.T) {
	const gone = `{"__type":"NoThing"}`
	g := NewWithT(t)
	describe := rpc("DescribeThing", `{"Name":"one"}`, 200, `{"Name":"one"}`)
	r := run{calls: []cassette.Call{
		call(creating, describe, rpc("PutThing", `{"Name":"one","Zone":"z"}`, 200, `{}`), describe, describe,
			rpc("ListTags", `{"Arn":"arn:thing/one"}`, 200, `{}`), rpc("DescribeZone", `{"Zone":"z"}`, 200, `{}`),
			rpc("ListParts", `{"Filters":["one"]}`, 200, `{}`)),
		call(goneRead, rpc("DescribeThing", `{"Name":"one"}`, 400, gone)),
	}}
	r.known.State = []string{""}
	var hit []int
	for _, f := range r.faults(fault.NotFound) {
		replies, _ := r.replay(r.calls[0], f)
		for i, reply := range replies {
			if string(reply.Response.Body) == gone && reply.Instead && f.Fairness == fault.Assumed {
				hit = append(hit, i)
			}
		}
	}
	g.Expect(hit).To(Equal([]int{2, 3, 4}))
}

func TestNotFoundIsInTheAPIsWords(t *testing.T) {
	const present, usual = `{"l":[{"id":"one","state":"on"}]}`, `{"error":{"code":404,"message":"The resource was not found.","status":"NOT_FOUND"},"message":"The resource was not found."}`
	after := func(gone ...cassette.Exchange) run {
		return run{calls: []cassette.Call{call(creating, post(`{}`, `{"id":"one"}`), get(present)), call(goneRead, gone...)}}
	}
	missing := exchange("GET", "/things/one", "", 404, `{"e":1}`)
	checkOutcomes(t, fault.NotFound, []example{
		{"an empty listing", after(get(`{"l":[]}`)), []string{`assumed {"l":[]}`}},
		{"a tombstone is not it", after(get(`{"l":[{"id":"one","state":"deleted"}]}`)), []string{`assumed ` + usual}},
		{"no example", after(), []string{`assumed ` + usual}},
		{"the API did it", run{calls: []cassette.Call{call(creating, post(`{}`, `{"id":"one"}`), missing, get(present))}}, []string{`fair {"e":1}`}},
	})
}

func TestARefusalAboutTheHolderIsNotServedForAnItem(t *testing.T) {
	const refusal = `{"message":"no such group"}`
	holder := call(creating, rpc("CreateGroup", `{"Name":"outer"}`, 200, `{}`))
	holder.Resource = "demo_group.main"
	listed := func(asked string) run {
		return run{calls: []cassette.Call{
			holder,
			call(creating, rpc("CreateThing", `{"Group":"outer","Name":"one"}`, 200, `{}`), rpc("ListThings", asked, 200, `{"Things":[{"Name":"one"}]}`)),
			call(goneRead, rpc("ListThings", asked, 400, refusal)),
		}}
	}
	checkOutcomes(t, fault.NotFound, []example{
		{"listed by its holder", listed(`{"Group":"outer"}`), []string{`assumed {"Things":[]}`}},
		{"listed by its own name", listed(`{"Name":"one"}`), []string{`assumed ` + refusal}},
	})
}

func TestARefreshIsToldThatItsResourceWasDeleted(t *testing.T) {
	present := call(reading, get(`{"id":"one"}`))
	checkOutcomes(t, fault.NotFound, []example{
		{"as recorded", run{calls: []cassette.Call{present, call(goneRead, exchange("GET", "/things/one", "", 400, `{"e":1}`))}}, []string{`fair {"e":1}`}},
		{"never on a guess", run{calls: []cassette.Call{present}}, nil},
	})
}
