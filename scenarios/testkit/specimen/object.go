package specimen

import (
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
	"time"
)

// An object is a JSON body or a resource's state. Its values are those of
// encoding/json, which SDKv2 takes and gives as they are.
type object map[string]any

func (o object) text(name string) string {
	text, _ := o[name].(string)
	return text
}

func (o object) id() string { return o.text("id") }

// blank tells whether a value is one of the many ways to say nothing.
func blank(value any) bool {
	filled := func(item any) bool { return !blank(item) }
	switch value := value.(type) {
	case []any:
		return !slices.ContainsFunc(value, filled)
	case map[string]any:
		return !slices.ContainsFunc(slices.Collect(maps.Values(value)), filled)
	default:
		return value == nil || value == "" || value == 0.0
	}
}

func reversed(list []any) []any {
	list = slices.Clone(list)
	slices.Reverse(list)
	return list
}

// A sameness tells whether the API's answer means what the state holds.
type sameness func(held, answered any) bool

func sameItems(held, answered any) bool {
	sorted := func(value any) []any {
		list, _ := value.([]any)
		return slices.SortedFunc(slices.Values(list), func(a, b any) int {
			return strings.Compare(fmt.Sprint(a), fmt.Sprint(b))
		})
	}
	return reflect.DeepEqual(sorted(held), sorted(answered))
}

func sameLetters(held, answered any) bool {
	plain := func(value any) string { return strings.TrimSuffix(fmt.Sprint(value), ".") }
	return strings.EqualFold(plain(held), plain(answered))
}

func sameInstant(held, answered any) bool {
	a, errA := time.Parse(time.RFC3339, fmt.Sprint(held))
	b, errB := time.Parse(time.RFC3339, fmt.Sprint(answered))
	return errA == nil && errB == nil && a.Equal(b)
}

func samePolicy(held, answered any) bool {
	var a, b struct {
		Effect  string
		Actions []any
	}
	return json.Unmarshal(fmt.Append(nil, held), &a) == nil &&
		json.Unmarshal(fmt.Append(nil, answered), &b) == nil &&
		a.Effect == b.Effect && sameItems(a.Actions, b.Actions)
}

// sameSecret trusts the state, since an API may mask a secret or leave it out.
func sameSecret(held, _ any) bool { return !blank(held) }
