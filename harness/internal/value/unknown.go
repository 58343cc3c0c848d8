package value

import (
	"slices"

	"github.com/zclconf/go-cty/cty"
)

// Forgotten returns the places that are known before and unknown after.
func Forgotten(before, after cty.Value) []Difference {
	var found []Difference
	_ = cty.Walk(after, func(path cty.Path, item cty.Value) (bool, error) {
		if !item.IsKnown() {
			if was, err := path.Apply(before); err == nil && was.IsKnown() {
				found = append(found, Difference{path.Copy(), was, item})
			}
		}
		return !item.Type().IsSetType(), nil
	})
	return found
}

// Fill returns the planned value with its unknown parts taken from another.
func Fill(planned, other cty.Value) cty.Value {
	switch {
	case planned.IsWhollyKnown():
		return planned
	case !planned.IsKnown() || other.IsNull() || !planned.Type().IsObjectType() || !planned.Type().Equals(other.Type()):
		return other
	}
	members := planned.AsValueMap()
	for name, member := range members {
		members[name] = Fill(member, other.GetAttr(name))
	}
	return cty.ObjectVal(members)
}

// Hide makes an attribute unknown wherever it is set, or only the first item of it.
func Hide(object cty.Value, attribute string, firstItem bool) cty.Value {
	hidden, _ := cty.Transform(object, func(path cty.Path, item cty.Value) (cty.Value, error) {
		if len(path) == 0 || item.IsNull() || !item.IsKnown() || Attribute(path) != attribute {
			return item, nil
		}
		if _, named := path[len(path)-1].(cty.GetAttrStep); !named {
			return item, nil
		}
		if !firstItem {
			return cty.UnknownVal(item.Type()), nil
		}
		if !item.Type().IsListType() && !item.Type().IsSetType() || item.LengthInt() == 0 {
			return item, nil
		}
		items := slices.Replace(item.AsValueSlice(), 0, 1, cty.UnknownVal(item.Type().ElementType()))
		if item.Type().IsSetType() {
			return cty.SetVal(items), nil
		}
		return cty.ListVal(items), nil
	})
	return hidden
}
