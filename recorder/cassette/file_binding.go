package cassette

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

// A binding ties a Go value to its YAML. Struct tags would not do: the YAML
// library's decoder takes quadratic time on a wide mapping, follows aliases,
// and names Go types in its errors.
type binding interface {
	encode() *yaml.Node
	decode(node *yaml.Node) *mistake
}

// A mistake is what is wrong at one line of a file.
type mistake struct {
	line    int
	problem string
}

func mistakeAt(node *yaml.Node, format string, args ...any) *mistake {
	return &mistake{node.Line, fmt.Sprintf(format, args...)}
}

func expectKind(node *yaml.Node, kind yaml.Kind, wanted string) *mistake {
	switch node.Kind {
	case kind:
		return nil
	case yaml.AliasNode:
		return mistakeAt(node, noAliases)
	}
	return mistakeAt(node, "expected %s here", wanted)
}

const noAliases = "a cassette cannot have YAML aliases"

// A record is a mapping with fixed keys.
type record []recordField

type recordField struct {
	key      string
	value    binding
	required bool
}

func required(key string, value binding) recordField { return recordField{key, value, true} }
func optional(key string, value binding) recordField { return recordField{key, value, false} }

func (r record) encode() *yaml.Node {
	node := &yaml.Node{Kind: yaml.MappingNode}
	for _, field := range r {
		if value := field.value.encode(); field.required || value.Value != "" || len(value.Content) > 0 {
			node.Content = append(node.Content, textNode(field.key), value)
		}
	}
	return node
}

func (r record) decode(node *yaml.Node) *mistake {
	if wrong := expectKind(node, yaml.MappingNode, "keys with values"); wrong != nil {
		return wrong
	}
	seen := make([]bool, len(r))
	for pair := range slices.Chunk(node.Content, 2) {
		key, value := pair[0], pair[1]
		i := slices.IndexFunc(r, func(field recordField) bool { return field.key == key.Value })
		switch {
		case i < 0:
			return mistakeAt(key, "unknown key %.40q; expected one of: %s", key.Value, r.keys())
		case seen[i]:
			return mistakeAt(key, "%q is given twice", key.Value)
		}
		seen[i] = true
		if !r[i].required && value.Tag == "!!null" {
			continue
		}
		if wrong := r[i].value.decode(value); wrong != nil {
			return wrong
		}
	}
	for i, field := range r {
		if field.required && !seen[i] {
			return mistakeAt(node, "%q is missing", field.key)
		}
	}
	return nil
}

func (r record) keys() string {
	keys := make([]string, len(r))
	for i, field := range r {
		keys[i] = field.key
	}
	return strings.Join(keys, ", ")
}

// checked is a binding whose value, once read, may still have a problem.
type checked struct {
	binding
	problem func() string
}

func (c checked) decode(node *yaml.Node) *mistake {
	if wrong := c.binding.decode(node); wrong != nil {
		return wrong
	}
	if problem := c.problem(); problem != "" {
		return &mistake{node.Line, problem}
	}
	return nil
}

func oneOf[T ~string](value *T, choices ...T) binding {
	return checked{yamlText[T]{value}, func() string {
		if slices.Contains(choices, *value) {
			return ""
		}
		return fmt.Sprintf("%.40q is not one of %v", *value, choices)
	}}
}

type yamlList[T any] struct {
	items *[]T
	bind  func(*T) binding
}

func listOf[T any](items *[]T, bind func(*T) binding) binding { return yamlList[T]{items, bind} }

func (l yamlList[T]) encode() *yaml.Node {
	node := &yaml.Node{Kind: yaml.SequenceNode}
	for i := range *l.items {
		node.Content = append(node.Content, l.bind(&(*l.items)[i]).encode())
	}
	return node
}

func (l yamlList[T]) decode(node *yaml.Node) *mistake {
	if wrong := expectKind(node, yaml.SequenceNode, "a list"); wrong != nil || len(node.Content) == 0 {
		return wrong
	}
	*l.items = make([]T, len(node.Content))
	for i, item := range node.Content {
		if wrong := l.bind(&(*l.items)[i]).decode(item); wrong != nil {
			return wrong
		}
	}
	return nil
}

// A yamlMap is a mapping with free keys, written in their order.
type yamlMap[T any] struct {
	entries *map[string]T
	bind    func(*T) binding
}

func mapOf[T any](entries *map[string]T, bind func(*T) binding) binding {
	return yamlMap[T]{entries, bind}
}

func (m yamlMap[T]) encode() *yaml.Node {
	node := &yaml.Node{Kind: yaml.MappingNode}
	for _, key := range slices.Sorted(maps.Keys(*m.entries)) {
		node.Content = append(node.Content, textNode(key), m.bind(new((*m.entries)[key])).encode())
	}
	return node
}

func (m yamlMap[T]) decode(node *yaml.Node) *mistake {
	if wrong := expectKind(node, yaml.MappingNode, "keys with values"); wrong != nil || len(node.Content) == 0 {
		return wrong
	}
	*m.entries = make(map[string]T, len(node.Content)/2)
	for pair := range slices.Chunk(node.Content, 2) {
		key, wrong := nodeText(pair[0])
		if wrong != nil {
			return wrong
		}
		if _, twice := (*m.entries)[key]; twice {
			return mistakeAt(pair[0], "%.40q is given twice", key)
		}
		var value T
		if wrong := m.bind(&value).decode(pair[1]); wrong != nil {
			return wrong
		}
		(*m.entries)[key] = value
	}
	return nil
}
