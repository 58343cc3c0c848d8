package specimen

import (
	"encoding/json"
	"math/big"

	"github.com/hashicorp/terraform-plugin-go/tfprotov5"
	"github.com/hashicorp/terraform-plugin-go/tftypes"
)

// objectOf converts a plan or a state. What is unknown becomes nil.
func objectOf(value tftypes.Value) object {
	members, _ := native(value).(map[string]any)
	return members
}

func native(value tftypes.Value) any {
	var (
		word    string
		amount  big.Float
		items   []tftypes.Value
		entries map[string]tftypes.Value
	)
	switch {
	case value.IsNull() || !value.IsKnown():
		return nil
	case value.As(&word) == nil:
		return word
	case value.As(&amount) == nil:
		nearest, _ := amount.Float64()
		return nearest
	case value.As(&items) == nil:
		converted := make([]any, len(items))
		for i, item := range items {
			converted[i] = native(item)
		}
		return converted
	case value.As(&entries) == nil:
		converted := map[string]any{}
		for name, entry := range entries {
			converted[name] = native(entry)
		}
		return converted
	default:
		return nil
	}
}

func valueOf(state object, of tftypes.Type) (tftypes.Value, error) {
	encoded, err := json.Marshal(state)
	if err != nil {
		return tftypes.Value{}, err
	}
	return tfprotov5.RawState{JSON: encoded}.Unmarshal(of)
}
