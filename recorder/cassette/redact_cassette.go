package cassette

import (
	"bytes"
	"iter"
	"maps"
	"net/http"
	"slices"
)

// Cassette redacts a recording in place. It first learns the secrets that the
// traffic gives away, and then replaces all known secrets everywhere but in labels.
func (r *Redactor) Cassette(c *Cassette) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	expiries := r.discoverCassette(c)
	r.replaceSetup(&c.Setup)
	var messages []redactedMessage
	redact := func(header *http.Header, body *[]byte) {
		*header = r.replaceHeader(*header)
		messages = append(messages, redactedMessage{header, body, *body})
		*body = editBody(*body, func(text string) string { return postponeExpiries(r.replace(text), expiries) })
	}
	for exchange := range c.allExchanges() {
		request, response := &exchange.Request, &exchange.Response
		request.URL, request.Varies = r.replace(request.URL), r.replaceEach(request.Varies)
		redact(&request.Header, &request.Body)
		redact(&response.Header, &response.Body)
	}
	for i := range c.Calls {
		c.Calls[i].Result = r.replace(c.Calls[i].Result)
	}
	mendDigests(c, messages)
}

func (c *Cassette) allExchanges() iter.Seq[*Exchange] {
	return func(yield func(*Exchange) bool) {
		for _, call := range c.Calls {
			for i := range call.Exchanges {
				if !yield(&call.Exchanges[i]) {
					return
				}
			}
		}
	}
}

func (r *Redactor) replaceSetup(setup *Setup) {
	for _, values := range []*map[string]string{&setup.Environment, &setup.Variables, &setup.Fixtures, &setup.Versions} {
		*values = maps.Clone(*values)
		for _, name := range slices.Sorted(maps.Keys(*values)) {
			(*values)[name] = r.replaceNamed(name, (*values)[name])
		}
	}
	setup.Configuration, setup.Failed = r.replace(setup.Configuration), r.replace(setup.Failed)
	setup.NeedCredentials = r.replaceEach(setup.NeedCredentials)
}

func (r *Redactor) replaceEach(texts []string) []string {
	texts = slices.Clone(texts)
	for i, text := range texts {
		texts[i] = r.replace(text)
	}
	return texts
}

func editBody(body []byte, edit func(string) string) []byte {
	text := string(body)
	if edited := edit(text); edited != text {
		return []byte(edited)
	}
	return body
}

// A redactedMessage is a request or an answer, with the body that it had.
type redactedMessage struct {
	header   *http.Header
	body     *[]byte
	original []byte
}

// mendDigests makes lengths and checksums right. A body's digest also turns up
// in other exchanges, as an upload's does in its ETag; there it would fail the
// client's check, and let a reader test guesses at the secret.
func mendDigests(c *Cassette, messages []redactedMessage) {
	const shortestUnique = 20
	var stale textIndex
	fresh := map[string]string{}
	for _, m := range messages {
		if bytes.Equal(m.original, *m.body) {
			continue
		}
		after := bodyDigests(*m.body)
		for i, digest := range bodyDigests(m.original) {
			if len(digest) >= shortestUnique {
				stale.add(digest)
				fresh[digest] = after[i]
			}
		}
	}
	mend := func(text string) string {
		return stale.replace(text, func(digest string) string { return fresh[digest] })
	}
	for _, m := range messages {
		*m.body = editBody(*m.body, mend)
		*m.header = headerForBody(*m.header, m.original, *m.body)
		for _, values := range *m.header {
			for i := range values {
				values[i] = mend(values[i])
			}
		}
	}
	for exchange := range c.allExchanges() {
		exchange.Request.URL = mend(exchange.Request.URL)
	}
}

// Learn adds the secrets that a call's traffic gives away, and changes nothing.
func (r *Redactor) Learn(call Call) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.discoverCassette(&Cassette{Calls: []Call{call}})
}
