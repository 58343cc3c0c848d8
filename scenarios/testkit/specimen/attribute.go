package specimen

import (
	"context"
	"fmt"
	"maps"
	"reflect"
	"slices"
)

// A shape is an attribute's type.
type shape int

const (
	text shape = iota
	number
	list    // of strings
	mapping // of strings
	// block and blocks are nested blocks with one attribute, name. The API has an
	// object for the first and a list of objects for the second.
	block
	blocks
)

// An attribute is one attribute of a resource, whatever its SDK.
type attribute struct {
	name  string
	shape shape

	computed, forceNew, sensitive bool
	// spread sends a map's entries as members of the object itself.
	spread bool
	// same, if set, accepts other spellings of the value.
	same sameness
	// fetch, if set, finds a value that is not simply a member of the answer.
	fetch func(ctx context.Context, c call, held, answer object) (any, error)
	// example is the attribute's HCL expression in a scenario, or its nested blocks.
	example string
}

func (a attribute) agrees(held, answered any) bool {
	return reflect.DeepEqual(held, answered) || blank(held) && blank(answered) ||
		a.same != nil && a.same(held, answered)
}

// encode adds the value to a request's body.
func (a attribute) encode(body object, value any) {
	switch value := value.(type) {
	case nil:
	case map[string]any:
		if a.spread {
			maps.Copy(body, value)
		} else {
			body[a.name] = value
		}
	case []any:
		if a.shape != block {
			body[a.name] = value
		} else if len(value) > 0 {
			body[a.name] = value[0]
		}
	default:
		body[a.name] = value
	}
}

// decode checks a member's type, and drops whatever the schema has no place for.
func (a attribute) decode(member any) (any, error) {
	if blank(member) && !a.fits(member) {
		return nil, nil
	}
	if !a.fits(member) {
		return nil, fmt.Errorf("the answer's %s has the wrong type", a.name)
	}
	if a.shape == block {
		member = []any{member}
	} else if a.shape != blocks {
		return member, nil
	}
	var nested []any
	for _, item := range member.([]any) {
		nested = append(nested, map[string]any{"name": object(item.(map[string]any)).text("name")})
	}
	return nested, nil
}

func (a attribute) fits(member any) bool {
	switch member := member.(type) {
	case string:
		return a.shape == text
	case float64:
		return a.shape == number
	case []any:
		return a.shape == list && all[string](member) || a.shape == blocks && all[map[string]any](member)
	case map[string]any:
		return a.shape == block || a.shape == mapping && all[string](slices.Collect(maps.Values(member)))
	default:
		return false
	}
}

func all[T any](items []any) bool {
	return !slices.ContainsFunc(items, func(item any) bool {
		_, ok := item.(T)
		return !ok
	})
}
