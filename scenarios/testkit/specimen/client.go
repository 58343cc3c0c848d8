package specimen

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"os"
)

// attempts bounds every kind of retry. None sleeps, so that tests are quick.
const attempts = 4

var errNotFound = errors.New("the object was not found")

// A client is one provider's connection to the API, shared by its SDKs.
type client struct {
	http     http.Client
	endpoint string
	session  string
}

func newClient(transport http.RoundTripper) *client {
	return &client{http: http.Client{Transport: transport}}
}

// configure logs in, if there is a token to log in with.
func (c *client) configure(ctx context.Context, endpoint, token string) error {
	c.endpoint = cmp.Or(endpoint, os.Getenv("SPECIMEN_ENDPOINT"), "https://"+Host)
	c.session = ""
	if token = cmp.Or(token, os.Getenv("SPECIMEN_TOKEN")); token == "" {
		return nil
	}
	answer, err := c.send(ctx, careful, http.MethodPost, "/sessions", object{"token": token})
	if err != nil {
		return fmt.Errorf("log in: %w", err)
	}
	c.session = answer.members.text("session_token")
	return nil
}

// A reply is what came back. Its status is 0 if no whole answer did.
type reply struct {
	status  int
	raw     []byte
	members object
}

func (r reply) transient() bool {
	return r.status == 0 || r.status == http.StatusTooManyRequests || r.status >= http.StatusInternalServerError
}

// send makes a request, and makes it again after a failure that may pass.
func (c *client) send(ctx context.Context, d deviation, method, path string, body object) (reply, error) {
	for attempt := 1; ; attempt++ {
		answer, err := c.sendOnce(ctx, method, path, body)
		if d == waitsForever && answer.status == http.StatusTooManyRequests {
			select {}
		}
		if err == nil || !answer.transient() || !d.retries() || attempt == attempts {
			return answer, err
		}
	}
}

func (c *client) sendOnce(ctx context.Context, method, path string, body object) (reply, error) {
	request, err := c.newRequest(ctx, method, path, body)
	if err != nil {
		return reply{}, err
	}
	response, err := c.http.Do(request)
	if err != nil {
		return reply{}, err
	}
	defer response.Body.Close()

	answer := reply{status: response.StatusCode}
	switch {
	case answer.status == http.StatusNotFound:
		return answer, errNotFound
	case answer.status >= http.StatusBadRequest:
		return answer, fmt.Errorf("%s %s: status %d", method, path, answer.status)
	}
	if answer.raw, err = io.ReadAll(response.Body); err == nil {
		err = json.Unmarshal(answer.raw, &answer.members)
	}
	if err != nil {
		return reply{}, fmt.Errorf("%s %s: %w", method, path, err)
	}
	return answer, nil
}

func (c *client) newRequest(ctx context.Context, method, path string, body object) (*http.Request, error) {
	var encoded []byte
	if body != nil {
		var err error
		if encoded, err = json.Marshal(body); err != nil {
			return nil, err
		}
	}
	request, err := http.NewRequestWithContext(ctx, method, c.endpoint+"/v1"+path, bytes.NewReader(encoded))
	if err != nil {
		return nil, err
	}
	if body != nil {
		request.Header.Set("Content-Type", "application/json")
	}
	if c.session != "" {
		request.Header.Set("Authorization", "Bearer "+c.session)
	}
	return request, nil
}

// listing gathers a member's items from every page.
func (c *client) listing(ctx context.Context, d deviation, path string, query url.Values, member string) ([]any, error) {
	var items []any
	for seen := map[string]bool{"": true}; ; {
		address := url.URL{Path: path, RawQuery: query.Encode()}
		answer, err := c.send(ctx, d, http.MethodGet, address.String(), nil)
		if err != nil {
			return nil, err
		}
		page, _ := answer.members[member].([]any)
		items = append(items, page...)
		token := answer.members.text("next_page_token")
		if seen[token] || d == stopsAtFirstPage {
			return items, nil
		}
		seen[token] = true
		query.Set("page_token", token)
	}
}
