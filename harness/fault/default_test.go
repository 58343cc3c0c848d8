package fault_test

import (
	"testing"

	"github.com/tfchaos/tfchaos/harness/fault"
	"github.com/tfchaos/tfchaos/recorder/cassette"
)

func TestDefault(t *testing.T) {
	schema := fault.Subject{Attributes: []string{"name", "disk_size", "log_config"}, Blocks: []string{"log_config", "log_config.sink"}}
	checkOutcomes(t, fault.Default, []example{
		{"a block", readOf(`{"name":"a","diskSize":1}`).knowing(schema), []string{`assumed {"name":"a","diskSize":1,"logConfig":{}}`}},
		{"a nested block in XML", readOf(`<R><Name>a</Name><LogConfig><On>1</On></LogConfig></R>`).knowing(schema), []string{
			`assumed <R><Name>a</Name><LogConfig><On>1</On><Sink></Sink></LogConfig></R>`,
		}},
		{"seen elsewhere", readOf(`[{},{"o":{"a":1},"mode":"fast","id":"i-0a1b2c3d"}]`), []string{
			`assumed [{"o":{}},{"o":{"a":1},"mode":"fast","id":"i-0a1b2c3d"}]`,
			`hostile [{"mode":"fast"},{"o":{"a":1},"mode":"fast","id":"i-0a1b2c3d"}]`,
		}},
		{"the API's default in a string", roundTrip(`{"d":"[{\"a\":1},{\"a\":2}]"}`, `<d>[{"a":1},{"a":2,"v":7}]</d>`), []string{
			`assumed <d>[{"a":1,"v":7},{"a":2,"v":7}]</d>`,
			`assumed <d>[{"a":1,"zqxunheard":"default"},{"a":2,"v":7,"zqxunheard":"default"}]</d>`,
		}},
		{"the user's choice in a string", roundTrip(`{"d":"[{},{\"v\":7}]"}`, `<d>[{},{"v":7}]</d>`), []string{`hostile <d>[{"v":7},{"v":7}]</d>`}},
	})
}

func TestANameAloneDoesNotMakeObjectsAlike(t *testing.T) {
	beside := func(other string) run {
		return run{calls: []cassette.Call{call(goneRead, exchange("GET", "/other", "", 200, other)), call(reading, get(`{"data":{"a":1,"b":2}}`))}}
	}
	checkOutcomes(t, fault.Default, []example{
		{"alike", beside(`{"data":{"a":1,"b":2,"o":{}}}`), []string{`assumed {"data":{"a":1,"b":2,"o":{}}}`}},
		{"unlike", beside(`{"data":{"a":1,"x":2,"o":{}}}`), nil},
	})
}
