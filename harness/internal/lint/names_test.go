package lint

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

func forms(k kind) map[string]form {
	names := map[string]form{}
	for _, r := range reservations(k) {
		names[r.name] = r.form
	}
	return names
}

// allNames has the names of every kind, and those that only lists, actions and life cycles have.
func allNames() map[string]form {
	names := map[string]form{"limit": argument, "include_resource": argument, "enabled": argument, "config": nestedBlock}
	for _, k := range plannable {
		maps.Copy(names, forms(k))
	}
	return names
}

func swapped(names map[string]form) map[string]form {
	for name, f := range names {
		names[name] = map[form]form{argument: nestedBlock, nestedBlock: argument}[f]
	}
	return names
}

func namesOf(names map[string]form) []string { return slices.Sorted(maps.Keys(names)) }

func setting(name string, f form, value string) string {
	if f == nestedBlock {
		return name + " {\ninner = \"x\"\n}\n"
	}
	return name + " = " + value + "\n"
}

func settings(names map[string]form) (text string) {
	for _, name := range namesOf(names) {
		text += setting(name, names[name], `"x"`)
	}
	return text
}

func members(names map[string]form) string {
	var all []string
	for name, f := range names {
		all = append(all, fmt.Sprintf("%q: %s", name, map[form]string{argument: `"x"`, nestedBlock: `{"inner": "x"}`}[f]))
	}
	return strings.Join(all, ", ")
}

// native and inJSON write a block of the kind. A provider is configured only if something uses it.
func native(k kind, content string) string {
	if k == provider {
		return "provider \"witness\" {\n" + content + "}\n" + native(data, "")
	}
	return fmt.Sprintf("%s \"witness_thing\" \"it\" {\n%s}\n", k, content)
}

func inJSON(k kind, content string) string {
	if k == provider {
		return `{"provider": {"witness": {` + content + `}}, "data": {"witness_thing": {"it": {}}}}`
	}
	return fmt.Sprintf(`{%q: {"witness_thing": {"it": {%s}}}}`, k, content)
}
