package fault_test

import (
	"testing"

	"github.com/tfchaos/tfchaos/harness/fault"
	"github.com/tfchaos/tfchaos/recorder/cassette"
)

func TestCase(t *testing.T) {
	const id = `{"v":"0a1b2c3d-0000-4000-8000-00000000000f"}`
	referring := run{calls: []cassette.Call{call(creating, post(`{}`, id), post(id, "")), call(reading, get(id))}}
	checkOutcomes(t, fault.Case, []example{
		{"host name", readOf(`<v>Example.com</v>`, "Example.com"), []string{`assumed <v>example.com</v>`}},
		{"e-mail", roundTrip(`["user:a@example.com"]`, `["user:a@example.com"]`), []string{`assumed ["user:A@EXAMPLE.COM"]`}},
		{"the user's UUID", roundTrip(id, id), []string{`assumed {"v":"0A1B2C3D-0000-4000-8000-00000000000F"}`}},
		{"the server's UUID", referring, nil},
		{"a name", roundTrip(`["web"]`, `["web"]`), []string{`hostile ["WEB"]`}},
		{"a name that the API recased", roundTrip(`["Web"]`, `["web"]`), []string{`assumed ["WEB"]`}},
		{"a host that the API recased", roundTrip(`["A.com"]`, `["a.com"]`), []string{`fair ["A.COM"]`}},
	})
}
