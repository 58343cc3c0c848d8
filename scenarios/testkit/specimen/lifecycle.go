package specimen

import (
	"context"
	"crypto/rand"
	"errors"
	"maps"
	"net/http"
	"strings"
)

// A lifecycle does a resource's work for any SDK. Each method returns the state
// to keep, which is nil if the object is gone.
type lifecycle struct {
	design
	client *client
}

// A call is a lifecycle at one moment, with the deviation that holds then.
type call struct {
	client     *client
	attributes []attribute
	deviation  deviation
}

func (l lifecycle) at(now moment) call {
	c := call{client: l.client, attributes: l.attributes()}
	if l.during == always || l.during == now {
		c.deviation = l.deviation
	}
	return c
}

func objectPath(o object) string { return "/objects/" + o.id() }

// create returns a state along with its error once the object exists.
func (l lifecycle) create(ctx context.Context, planned object) (object, error) {
	c := l.at(writing)
	body := c.body(planned)
	if prefix := planned.text("name_prefix"); prefix != "" {
		body["name"] = prefix + strings.ToLower(rand.Text())
		body["client_token"] = rand.Text()
	}
	answer, err := c.client.send(ctx, c.deviation, http.MethodPost, "/objects", body)
	if err != nil {
		return nil, err
	}
	if answer.members.id() == "" {
		return nil, errors.New("the new object has no id")
	}
	held := maps.Clone(planned)
	held["id"] = answer.members.id()

	state, err := c.settle(ctx, held)
	switch {
	case err == nil:
		return state, nil
	case c.deviation == believesNotFound && errors.Is(err, errNotFound):
		return nil, nil
	case c.deviation == savesIDLast:
		return nil, err
	default:
		return held, err
	}
}

func (l lifecycle) refresh(ctx context.Context, held object) (object, error) {
	c := l.at(refreshing)
	state, err := c.settle(ctx, held)
	switch {
	case err == nil:
		return state, nil
	case errors.Is(err, errNotFound), c.deviation == dropsOnFailure:
		return nil, nil
	default:
		return held, err
	}
}

func (l lifecycle) update(ctx context.Context, held, planned object) (object, error) {
	c := l.at(writing)
	if _, err := c.client.send(ctx, c.deviation, http.MethodPut, objectPath(held), c.body(planned)); err != nil {
		return held, err
	}
	state, err := c.settle(ctx, planned)
	if err != nil {
		return planned, err
	}
	return state, nil
}

func (l lifecycle) destroy(ctx context.Context, held object) (object, error) {
	_, err := l.client.send(ctx, careful, http.MethodDelete, objectPath(held), nil)
	if err != nil && !errors.Is(err, errNotFound) {
		return held, err
	}
	return nil, nil
}

func (c call) body(planned object) object {
	body := object{}
	for _, a := range c.attributes {
		if !a.computed || !blank(planned[a.name]) {
			a.encode(body, planned[a.name])
		}
	}
	return body
}

// settle reads the object. The API may lag behind a write, so it believes that
// the object is missing or has changed only after asking several times.
func (c call) settle(ctx context.Context, held object) (object, error) {
	for attempt := 1; ; attempt++ {
		state, changed, err := c.read(ctx, held)
		again := errors.Is(err, errNotFound) && c.deviation != believesNotFound ||
			changed && c.deviation != believesStale
		if !again || attempt == attempts {
			return state, err
		}
	}
}

// read keeps the held spelling of every value that still means the same.
func (c call) read(ctx context.Context, held object) (state object, changed bool, err error) {
	answer, err := c.client.send(ctx, c.deviation, http.MethodGet, objectPath(held), nil)
	if err != nil {
		return nil, false, err
	}
	if err := c.inspect(answer, held); err != nil {
		return nil, false, err
	}
	state = object{"id": held.id()}
	for _, a := range c.attributes {
		value, err := c.value(ctx, a, held, answer.members)
		if err != nil {
			return nil, false, err
		}
		switch {
		case !a.agrees(held[a.name], value):
			changed = changed || !a.computed && !blank(held[a.name])
		case c.deviation != takesVerbatim && c.deviation != suppressesOrder && c.deviation != undoesOrder:
			value = held[a.name]
		}
		state[a.name] = value
	}
	return state, changed, nil
}

func (c call) value(ctx context.Context, a attribute, held, answer object) (any, error) {
	if a.fetch == nil {
		return a.decode(answer[a.name])
	}
	member, err := a.fetch(ctx, c, held, answer)
	if err != nil {
		return nil, err
	}
	return a.decode(member)
}
