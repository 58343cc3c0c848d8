package fault_test

import (
	"testing"

	. "github.com/onsi/gomega"

	"github.com/tfchaos/tfchaos/harness/fault"
	"github.com/tfchaos/tfchaos/recorder/cassette"
)

func TestPaginate(t *testing.T) {
	items := `[{"a":1,"b":2,"c":3}]`
	other := run{calls: []cassette.Call{call(goneRead, exchange("GET", "/x", "", 200, `{"x":[1],"next_token":""}`)), call(reading, get(`{"l":`+items+`}`))}}
	checkOutcomes(t, fault.Paginate, []example{
		{"no token", readOf(`{"l":[1,2],"token":""}`), nil},
		{"an empty token", readOf(`{"l":[1,2],"nextToken":null}`), []string{
			`fair {"l":[1],"nextToken":"tfchaospage0"}`, `fair {"l":[],"nextToken":"tfchaospage0"}`, `fair {"l":[1,2],"nextToken":"tfchaospage0"}`,
		}},
		{"XML with a flag", readOf(`<R><L><member>a</member></L><IsTruncated>false</IsTruncated><NextMarker/></R>`), []string{
			`fair <R><L></L><IsTruncated>true</IsTruncated><NextMarker>tfchaospage0</NextMarker></R>`,
			`fair <R><L><member>a</member></L><IsTruncated>true</IsTruncated><NextMarker>tfchaospage0</NextMarker></R>`,
		}},
		{"a link", readOf(`{"l":[1],"links":{"next":null}}`), []string{
			`assumed {"l":[],"links":{"next":"` + host + `/things/one?cursor=tfchaospage0"}}`,
			`fair {"l":[1],"links":{"next":"` + host + `/things/one?cursor=tfchaospage0"}}`,
		}},
		{"another listing has a token", other, []string{
			`assumed {"l":[],"next_token":"tfchaospage0"}`, `assumed {"l":` + items + `,"next_token":"tfchaospage0"}`,
		}},
	})
}

func TestTheLaterPageIsServedWithTheEdits(t *testing.T) {
	g := NewWithT(t)
	r := readOf(`{"l":[1,2,3],"nextPageToken":""}`)
	injection := fault.NewInjector(r.cassette()).Begin(reading, []fault.Fault{r.faults(fault.Paginate)[0], r.faults(fault.Reorder)[0]})
	g.Expect(ask(injection, &r.calls[0].Exchanges[0]).Response.Body).To(MatchJSON(`{"l":[3],"nextPageToken":"tfchaospage0"}`))

	page, ok := injection.Hook(cassette.Request{Method: "GET", URL: host + "/things/one?pageToken=tfchaospage0"}, nil)
	g.Expect(ok).To(BeTrue())
	g.Expect(page.Instead).To(BeTrue())
	g.Expect(page.Response.Body).To(MatchJSON(`{"l":[2,1],"nextPageToken":""}`))
}
