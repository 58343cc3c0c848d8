package fault_test

import (
	"testing"

	"github.com/tfchaos/tfchaos/harness/fault"
)

func TestEmpty(t *testing.T) {
	checkOutcomes(t, fault.Empty, []example{
		{"list", readOf(`{"l":[]}`), []string{`assumed {}`, `assumed {"l":null}`}},
		{"zero values", readOf(`{"a":0,"b":false,"c":"0"}`), []string{`assumed {"b":false,"c":"0"}`, `assumed {"a":0,"c":"0"}`}},
		{"XML", readOf(`<R><a/><b>1</b></R>`), []string{`assumed <R><b>1</b></R>`}},
		{"a null takes the type seen elsewhere", readOf(`[{"l":null},{"l":[1]}]`), []string{`assumed [{},{"l":[1]}]`, `assumed [{"l":[]},{"l":[1]}]`}},
		{"what another item has", readOf(`[{"n":1},{"n":2,"s":"x"}]`), []string{`assumed [{"n":1,"s":""},{"n":2,"s":"x"}]`}},
		{"a time is never empty", readOf(`[{"n":1},{"n":2,"at":"2040-01-02T03:04:05Z"}]`), nil},
		{"an entry keeps its setting", readOf(`<L><E><Key>a</Key><Value>false</Value></E><E><Key>b</Key><Value>1</Value></E></L>`), nil},
		{"what was sent and dropped", roundTrip(`{"o":{"n":1,"on":false}}`, `{"o":{"n":1}}`), []string{`assumed {"o":{"n":1,"on":false}}`}},
		{"an entry", readOf(`<Tags><Tag><Key>a</Key><Value/></Tag><Tag><Key>b</Key><Value>1</Value></Tag></Tags>`), []string{
			`assumed <Tags><Tag><Key>b</Key><Value>1</Value></Tag></Tags>`,
			`assumed <Tags><Tag><Key>a</Key></Tag><Tag><Key>b</Key><Value>1</Value></Tag></Tags>`,
		}},
	})
}
