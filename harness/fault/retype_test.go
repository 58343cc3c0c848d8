package fault_test

import (
	"testing"

	"github.com/tfchaos/tfchaos/harness/fault"
)

func TestRetype(t *testing.T) {
	checkOutcomes(t, fault.Retype, []example{
		{"boolean", readOf(`[true,"x"]`), []string{`hostile ["true","x"]`, `hostile [1,"x"]`}},
		{"number in a string", readOf(`{"n":"12"}`), []string{`hostile {"n":12}`}},
		{"list of one", readOf(`{"l":["a"]}`), []string{`hostile {"l":"a"}`}},
		{"status", readOf(`<R><n>1</n><DiskState>READY</DiskState></R>`), []string{`hostile <R><n>1</n><DiskState>UNHEARD_OF</DiskState></R>`}},
		{"both shapes in a document", readOf(`<d>[{"a":["x"]},{"a":"y"}]</d>`), []string{
			`assumed <d>[{"a":"x"},{"a":"y"}]</d>`, `assumed <d>[{"a":["x"]},{"a":["y"]}]</d>`,
		}},
	})
}
