package value

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/zclconf/go-cty/cty"
)

// Show writes a value on one line, leaving out an object's blank members.
func Show(v cty.Value) string {
	switch {
	case !v.IsKnown():
		return "(known after apply)"
	case v.IsNull():
		return "null"
	case v.Type() == cty.String:
		return strconv.Quote(v.AsString())
	case v.Type() == cty.Bool:
		return strconv.FormatBool(v.True())
	case v.Type() == cty.Number:
		return v.AsBigFloat().Text('f', -1)
	}
	var items []string
	for key, item := range v.Elements() {
		switch {
		case !keyed(v):
			items = append(items, Show(item))
		case v.Type().IsMapType() || !Blank(item):
			items = append(items, key.AsString()+" = "+Show(item))
		}
	}
	if keyed(v) {
		return "{" + strings.Join(items, ", ") + "}"
	}
	return "[" + strings.Join(items, ", ") + "]"
}

// Strings returns every known, non-empty string in a value.
func Strings(v cty.Value) []string {
	var found []string
	walk(v, func(item cty.Value) {
		if item.Type() == cty.String && item.AsString() != "" {
			found = append(found, item.AsString())
		}
	})
	return found
}

// ListItems returns the strings that are direct items of an ordered list.
func ListItems(v cty.Value) []string {
	var found []string
	walk(v, func(list cty.Value) {
		if list.Type().IsListType() && list.Type().ElementType() == cty.String {
			found = append(found, Strings(list)...)
		}
	})
	return found
}

func walk(v cty.Value, visit func(cty.Value)) {
	if v.IsNull() || !v.IsKnown() {
		return
	}
	visit(v)
	if v.CanIterateElements() {
		for _, item := range v.Elements() {
			walk(item, visit)
		}
	}
}

// EditStrings returns the value with every known string passed through edit.
func EditStrings(v cty.Value, edit func(string) string) cty.Value {
	return EditNamed(v, func(_, text string) string { return edit(text) })
}

// EditNamed is like [EditStrings], and also gives the name of the attribute
// or the key under which each string stands.
func EditNamed(v cty.Value, edit func(name, text string) string) cty.Value {
	edited, _ := cty.Transform(v, func(path cty.Path, item cty.Value) (cty.Value, error) {
		if item.Type() == cty.String && item.IsKnown() && !item.IsNull() {
			return cty.StringVal(edit(lastName(path), item.AsString())), nil
		}
		return item, nil
	})
	return edited
}

func lastName(path cty.Path) string {
	for _, step := range slices.Backward(path) {
		switch step := step.(type) {
		case cty.GetAttrStep:
			return step.Name
		case cty.IndexStep:
			if step.Key.Type() == cty.String && step.Key.IsKnown() && !step.Key.IsNull() {
				return step.Key.AsString()
			}
		}
	}
	return ""
}

// Words returns a value's strings and the keys of its maps.
func Words(v cty.Value) []string {
	found := Strings(v)
	walk(v, func(item cty.Value) {
		if item.Type().IsMapType() {
			found = append(found, slices.Sorted(maps.Keys(item.AsValueMap()))...)
		}
	})
	return found
}

// Member returns an object's member, or null if there is no such member.
func Member(object cty.Value, name string) cty.Value {
	if object.IsNull() || !object.IsKnown() || !object.Type().IsObjectType() || !object.Type().HasAttribute(name) {
		return cty.NullVal(cty.DynamicPseudoType)
	}
	return object.GetAttr(name)
}

// HasSequence reports whether a value holds anything that could be in another order.
func HasSequence(v cty.Value) bool {
	found := false
	walk(v, func(item cty.Value) {
		found = found || ordered(item) && item.LengthInt() > 1 || item.Type() == cty.String && strings.Contains(item.AsString(), ",")
	})
	return found
}
