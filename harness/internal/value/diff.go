// Package value compares, prints and edits Terraform values. It knows no schema.
package value

import (
	"maps"
	"slices"

	"github.com/zclconf/go-cty/cty"
)

// A Difference is a place where two values disagree.
type Difference struct {
	Path          cty.Path
	Before, After cty.Value
}

// Diff returns the deepest places where the values differ. An unknown value
// on either side may turn out to be anything, so it is no difference.
func Diff(before, after cty.Value) []Difference {
	return appendDiff(nil, nil, before, after)
}

func appendDiff(found []Difference, path cty.Path, before, after cty.Value) []Difference {
	if !before.IsKnown() || !after.IsKnown() || before.IsNull() && after.IsNull() {
		return found
	}
	switch {
	case before.IsNull() || after.IsNull():
	case keyed(before) && keyed(after):
		return appendMemberDiffs(found, path, before, after)
	case ordered(before) && ordered(after) && before.LengthInt() == after.LengthInt():
		afterItems := after.AsValueSlice()
		for i, item := range before.AsValueSlice() {
			found = appendDiff(found, path.IndexInt(i), item, afterItems[i])
		}
		return found
	case before.RawEquals(after):
		return found
	case before.Type().IsSetType() && after.Type().IsSetType() && covers(before, after) && covers(after, before):
		return found
	}
	return append(found, Difference{path, before, after})
}

func appendMemberDiffs(found []Difference, path cty.Path, before, after cty.Value) []Difference {
	beforeMembers, afterMembers := before.AsValueMap(), after.AsValueMap()
	names := slices.AppendSeq(slices.Collect(maps.Keys(beforeMembers)), maps.Keys(afterMembers))
	slices.Sort(names)
	for _, name := range slices.Compact(names) {
		member := path.GetAttr(name)
		if before.Type().IsMapType() {
			member = path.IndexString(name)
		}
		found = appendDiff(found, member, orNull(beforeMembers[name]), orNull(afterMembers[name]))
	}
	return found
}

// covers reports whether every item of one set could be an item of the other.
func covers(set, other cty.Value) bool {
	candidates := other.AsValueSlice()
	for _, item := range set.AsValueSlice() {
		if !slices.ContainsFunc(candidates, func(c cty.Value) bool { return len(Diff(item, c)) == 0 }) {
			return false
		}
	}
	return true
}

func keyed(v cty.Value) bool   { return v.Type().IsObjectType() || v.Type().IsMapType() }
func ordered(v cty.Value) bool { return v.Type().IsListType() || v.Type().IsTupleType() }

func orNull(v cty.Value) cty.Value {
	if v.Type() == cty.NilType {
		return cty.NullVal(cty.DynamicPseudoType)
	}
	return v
}

// Material drops the differences between null and a zero value, which the old
// SDK cannot tell apart.
func Material(differences []Difference) []Difference {
	return slices.DeleteFunc(slices.Clone(differences), func(d Difference) bool {
		return Blank(d.Before) && Blank(d.After)
	})
}

// Blank reports whether a value is null or its type's zero value.
func Blank(v cty.Value) bool {
	switch {
	case !v.IsKnown():
		return false
	case v.IsNull():
		return true
	case v.Type().IsObjectType():
		return !slices.ContainsFunc(v.AsValueSlice(), func(member cty.Value) bool { return !Blank(member) })
	case v.CanIterateElements():
		return v.LengthInt() == 0
	}
	return v.RawEquals(cty.StringVal("")) || v.RawEquals(cty.False) || v.RawEquals(cty.Zero)
}
