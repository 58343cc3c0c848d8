package fault_test

import (
	"testing"

	"github.com/tfchaos/tfchaos/harness/fault"
	"github.com/tfchaos/tfchaos/recorder/cassette"
)

func TestStale(t *testing.T) {
	update := func(reads ...cassette.Exchange) run {
		write := exchange("PUT", "/things/one", `{}`, 200, "")
		return run{calls: []cassette.Call{call(reading, get(`{"v":1,"RequestId":"a"}`)), call(updating, append([]cassette.Exchange{write}, reads...)...)}}
	}
	checkOutcomes(t, fault.Stale, []example{
		{"the old answer", update(get(`{"v":2,"RequestId":"b"}`)), []string{`assumed {"v":1,"RequestId":"a"}`}},
		{"nothing changed", update(get(`{"v":1,"RequestId":"b"}`)), nil},
		{"never read before", update(exchange("GET", "/other", "", 200, `{"v":2}`)), nil},
		{"the API did it", update(get(`{"v":1,"RequestId":"b"}`), get(`{"v":2,"RequestId":"c"}`)), []string{`fair {"v":1,"RequestId":"a"}`}},
	})
}
