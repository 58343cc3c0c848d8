package fault_test

import (
	"testing"

	"github.com/tfchaos/tfchaos/harness/fault"
	"github.com/tfchaos/tfchaos/recorder/cassette"
)

func TestOmit(t *testing.T) {
	secret := fault.Subject{Secrets: []string{"s3"}}
	lookup := run{calls: []cassette.Call{call(label("create/plan", cassette.Lookup), get(`{"p":"s3"}`))}}
	checkOutcomes(t, fault.Omit, []example{
		{"members and items", readOf(`{"l":[1],"none":""}`), []string{`hostile {"l":[],"none":""}`, `hostile {"none":""}`}},
		{"XML", readOf(`<R><a>1</a></R>`), []string{`hostile <R></R>`}},
		{"a secret", readOf(`{"p":"s3"}`).knowing(secret), []string{`assumed {}`, `assumed {"p":"********"}`}},
		{"a secret that is looked up", lookup.knowing(secret), []string{`hostile {}`}},
	})
}
