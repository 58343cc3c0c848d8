package body

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// A Path leads from the root to some nodes. It is written like $.a.b[0],
// $.a[*].b or $["a.b"]. The empty path is the root.
type Path []Step

// A Step goes to an object's member or, if IsItem is set, to a list's item.
type Step struct {
	Name   string
	Index  int
	IsItem bool
}

// Every is the index that stands for all items, written [*].
const Every = -1

// special holds the characters that a name cannot have unless it is quoted.
const special = `.[]"*\` + space

// ParsePath reads what [Path.String] writes.
func ParsePath(text string) (Path, error) {
	rest, ok := strings.CutPrefix(text, "$")
	path := Path{}
	for ok && rest != "" {
		var step Step
		step, rest, ok = cutStep(rest)
		path = append(path, step)
	}
	if !ok {
		return nil, fmt.Errorf(`%q is not a path: write it like $.rules[0].name, $.rules[*] or $["odd.name"]`, text)
	}
	return path, nil
}

func cutStep(text string) (step Step, rest string, ok bool) {
	switch {
	case text[0] == '.':
		end := strings.IndexAny(text[1:]+".", special) + 1
		return Step{Name: text[1:end]}, text[end:], end > 1
	case strings.HasPrefix(text, "[*]"):
		return Step{Index: Every, IsItem: true}, text[len("[*]"):], true
	case strings.HasPrefix(text, `["`):
		quoted, err := strconv.QuotedPrefix(text[1:])
		if err != nil {
			return Step{}, "", false
		}
		name, err := strconv.Unquote(quoted)
		rest, ok = strings.CutPrefix(text[1+len(quoted):], "]")
		return Step{Name: name}, rest, ok && err == nil
	case text[0] == '[':
		digits, rest, closed := strings.Cut(text[1:], "]")
		index, err := strconv.Atoi(digits)
		return Step{Index: index, IsItem: true}, rest, closed && err == nil && index >= 0
	}
	return Step{}, "", false
}

// String returns the path as it is written.
func (p Path) String() string {
	out := []byte{'$'}
	for _, step := range p {
		switch {
		case step.IsItem && step.Index == Every:
			out = append(out, "[*]"...)
		case step.IsItem:
			out = append(strconv.AppendInt(append(out, '['), int64(step.Index), 10), ']')
		case step.Name == "" || strings.ContainsAny(step.Name, special):
			out = append(strconv.AppendQuote(append(out, '['), step.Name), ']')
		default:
			out = append(append(out, '.'), step.Name...)
		}
	}
	return string(out)
}

// Member returns the path of a member of the object at p.
func (p Path) Member(name string) Path { return append(slices.Clip(p), Step{Name: name}) }

// Item returns the path of an item of the list at p.
func (p Path) Item(index int) Path { return append(slices.Clip(p), Step{Index: index, IsItem: true}) }

// General returns the path with [*] for every index.
func (p Path) General() Path {
	general := slices.Clone(p)
	for i := range general {
		if general[i].IsItem {
			general[i].Index = Every
		}
	}
	return general
}

// Contains reports whether other can lead to p's place or below it. A [*] on
// either side matches any index.
func (p Path) Contains(other Path) bool {
	return len(other) >= len(p) && slices.EqualFunc(p, other[:len(p)], func(a, b Step) bool {
		return a == b || a.IsItem && b.IsItem && (a.Index == Every || b.Index == Every)
	})
}
