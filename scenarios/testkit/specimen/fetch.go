package specimen

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"net/url"
	"slices"
)

// inspect holds the needless demands that some resources make of an answer.
func (c call) inspect(answer reply, held object) error {
	switch c.deviation {
	case searchesBytes:
		if !bytes.Contains(answer.raw, fmt.Appendf(nil, `"id":%q`, held.id())) {
			return errors.New("the answer is about another object")
		}
	case rejectsUnknown:
		for name := range answer.members {
			if name != "id" && !slices.ContainsFunc(c.attributes, func(a attribute) bool { return a.name == name }) {
				return errors.New("the answer has an unknown member")
			}
		}
	case decodesProperties:
		var image struct{ Properties map[string]string }
		return json.Unmarshal(answer.raw, &image)
	}
	return nil
}

func fetchSize(_ context.Context, c call, _, answer object) (any, error) {
	member := answer["size"]
	switch {
	case c.deviation == assumesType && member != nil:
		return member.(float64), nil
	case c.deviation == assumesPresent:
		var size *any
		if member != nil {
			size = &member
		}
		return *size, nil
	default:
		return member, nil
	}
}

func fetchMirrors(_ context.Context, c call, _, answer object) (any, error) {
	if mirrors, ok := answer["mirrors"].([]any); ok && c.deviation == undoesOrder {
		return reversed(mirrors), nil
	}
	return answer["mirrors"], nil
}

// fetchProperties picks the user's own keys from among the object's members.
func fetchProperties(_ context.Context, _ call, held, answer object) (any, error) {
	wanted, _ := held["properties"].(map[string]any)
	properties := map[string]any{}
	for key := range wanted {
		if value, ok := answer[key]; ok {
			properties[key] = value
		}
	}
	return properties, nil
}

func fetchLabelKeys(_ context.Context, c call, _, answer object) (any, error) {
	labels, _ := answer["labels"].(map[string]any)
	names := slices.Collect(maps.Keys(labels))
	if c.deviation != rangesOverMap {
		slices.Sort(names)
	}
	var keys []any
	for _, name := range names {
		keys = append(keys, name)
	}
	return keys, nil
}

func fetchMembers(ctx context.Context, c call, held, _ object) (any, error) {
	return c.client.listing(ctx, c.deviation, objectPath(held)+"/members", url.Values{}, "members")
}

func fetchOwner(ctx context.Context, c call, held, _ object) (any, error) {
	path := objectPath(held) + "/owner"
	if c.deviation == ignoresOwnerError {
		answer, _ := c.client.sendOnce(ctx, http.MethodGet, path, nil)
		return answer.members["owner"], nil
	}
	answer, err := c.client.send(ctx, c.deviation, http.MethodGet, path, nil)
	if c.deviation == failsOnLateOwner && errors.Is(err, errNotFound) {
		return nil, errors.New("the object has no owner")
	}
	return answer.members["owner"], err
}
