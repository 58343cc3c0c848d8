package fault_test

import (
	"testing"

	"github.com/tfchaos/tfchaos/harness/fault"
)

func TestReformat(t *testing.T) {
	checkOutcomes(t, fault.Reformat, []example{
		{"JSON", readOf(`{"a":"x/y","b":1}`), []string{
			`fair {"b":1,"a":"x/y"}`, "fair {\n  \"a\": \"x/y\",\n  \"b\": 1\n}", `fair {"a":"x\/y","b":1}`,
		}},
		{"XML keeps its order", readOf("<R>\n <a>1</a>\n <b>2</b>\n</R>"), []string{`fair <R><a>1</a><b>2</b></R>`}},
		{"inside a string", readOf("<R>\n <d>{\"a\":1,\"b\":2}</d></R>"), []string{
			`fair <R><d>{"a":1,"b":2}</d></R>`,
			"assumed <R>\n <d>{\"b\":2,\"a\":1}</d></R>",
			"assumed <R>\n <d>{\n  \"a\": 1,\n  \"b\": 2\n}</d></R>",
		}},
		{"the API laid it out anew", roundTrip(`{"d":"[1,2]"}`, `<d>[1, 2]</d>`), []string{"fair <d>[\n  1,\n  2\n]</d>"}},
	})
}
