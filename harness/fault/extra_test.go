package fault_test

import (
	"testing"

	"github.com/tfchaos/tfchaos/harness/fault"
)

func TestExtra(t *testing.T) {
	checkOutcomes(t, fault.Extra, []example{
		{"XML", readOf(`<R><a>1</a></R>`), []string{`fair <R><a>1</a><zqxunheard>x</zqxunheard></R>`}},
		{"the user's keys", readOf(`{"m":{"team":"a"}}`, "team", "a"), []string{
			`fair {"m":{"team":"a"},"zqxunheard":"x"}`, `hostile {"m":{"team":"a","zqxunheard":"x"}}`,
		}},
		{"what may be a map of lists", readOf(`[{"net":[1]}]`), []string{`hostile [{"net":[1],"zqxunheard":"x"}]`}},
		{"the user's document", readOf(`<d>{"a":"b"}</d>`), []string{`hostile <d>{"a":"b","zqxunheard":"x"}</d>`}},
	})
}
