package cassette

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/tfchaos/tfchaos/recorder/body"
)

// A formField is a field of a form or a parameter of a query.
type formField struct {
	name  string
	value element
}

// formElement finds the lists that names such as Tag.1.Key and tags[0][key] spell out.
func formElement(step string, fields []formField) element {
	if slices.ContainsFunc(fields, func(f formField) bool { return f.name == "sig" || endsInWord(f.name, "signature") }) {
		fields = slices.DeleteFunc(fields, partOfSignature)
	}
	for i, field := range fields {
		fields[i].name = strings.ReplaceAll(strings.ReplaceAll(field.name, "]", ""), "[", ".")
	}
	return nestFields(step, fields, 0)
}

func partOfSignature(field formField) bool {
	return field.name == "sig" || endsInWord(field.name,
		"signature", "signedheaders", "algorithm", "credential", "accesskeyid", "accessid", "securitytoken",
		"date", "expires", "timestamp", "nonce")
}

func nestFields(step string, fields []formField, depth int) element {
	groups := map[string][]formField{}
	var values []element
	for _, field := range fields {
		head, rest, _ := strings.Cut(field.name, ".")
		if depth == body.MaxDepth {
			head, rest = field.name, ""
		}
		if field.name == "" {
			field.value.step = itemStep(len(values))
			values = append(values, field.value)
			continue
		}
		groups[head] = append(groups[head], formField{name: rest, value: field.value})
	}
	if len(groups) == 0 && len(values) == 1 {
		values[0].step = step
		return values[0]
	}
	if len(groups) == 0 && len(values) > 1 {
		return listElement(step, values)
	}

	// Shorter names first, so that item 2 comes before item 10.
	names := slices.SortedFunc(maps.Keys(groups), func(a, b string) int {
		return cmp.Or(cmp.Compare(len(a), len(b)), strings.Compare(a, b))
	})
	if len(values) == 0 && countsItems(names) {
		for _, name := range names {
			values = append(values, nestFields("["+name+"]", groups[name], depth+1))
		}
		return listElement(step, values)
	}
	for _, name := range names {
		values = append(values, nestFields(memberStep(name), groups[name], depth+1))
	}
	return objectElement(step, values)
}

// countsItems reports whether names count up from 0 or 1. Other numbers are ids.
func countsItems(names []string) bool {
	if len(names) == 0 {
		return false
	}
	first := 1
	if names[0] == "0" {
		first = 0
	}
	for i, name := range names {
		if "["+name+"]" != itemStep(first+i) {
			return false
		}
	}
	return true
}
