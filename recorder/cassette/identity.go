package cassette

import (
	"bytes"
	"io"
	"mime/multipart"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/tfchaos/tfchaos/recorder/body"
)

// An Identity is what a request asks for, without its signature, credentials,
// port and layout. Its values lie at places such as path[2], query.name,
// header.If-Match and $.tags[0].value, which is how [Request.Varies] names them.
type Identity struct {
	request element
	headers []element
}

// Identity works out the request's identity.
func (r Request) Identity() Identity {
	r = r.Compact()
	host, path, query := splitURL(r.URL)
	return Identity{
		request: objectElement("", []element{
			scalarElement("operation", fixedElement, r.Method+" "+r.action()),
			segmentsElement("host", strings.ToLower(host), "."),
			segmentsElement("path", path[1:], "/"),
			queryElement(query),
			bodyElement("$", r.Header.Get("Content-Type"), r.Body, true),
		}),
		headers: headerElements(r.Header),
	}
}

// Key is equal for requests that differ at most in headers and the order of lists.
func (id Identity) Key() uint64 { return id.request.anyOrder }

// Values returns the values at the given places.
func (id Identity) Values(places []string) []string {
	var values []string
	var visit func(e element, above string)
	visit = func(e element, above string) {
		if e.text != "" && slices.Contains(places, above+e.step) {
			values = append(values, e.text)
		}
		for _, child := range e.children {
			visit(child, above+e.step)
		}
	}
	visit(id.request, "")
	return values
}

func segmentsElement(step, text, separator string) element {
	var segments []element
	for i, segment := range strings.Split(text, separator) {
		if plain, err := url.PathUnescape(segment); err == nil {
			segment = plain
		}
		segments = append(segments, scalarElement(itemStep(i), textElement, segment))
	}
	return objectElement(step, segments)
}

func queryElement(query string) element {
	var fields []formField
	for pair := range strings.SplitSeq(query, "&") {
		name, text, _ := strings.Cut(pair, "=")
		name, text = queryUnescaped(name), queryUnescaped(text)
		if pair != "" && !endsInWord(name, "accesstoken", "apikey") {
			fields = append(fields, formField{name: name, value: parameterElement(text)})
		}
	}
	return formElement("query", fields)
}

func queryUnescaped(text string) string {
	if plain, err := url.QueryUnescape(text); err == nil {
		return plain
	}
	return text
}

// parameterElement reads a query value, which may be JSON or a list with commas.
func parameterElement(text string) element {
	if strings.HasPrefix(text, "{") || strings.HasPrefix(text, "[") {
		return bodyElement("", "", []byte(text), false)
	}
	if !strings.Contains(text, ",") {
		return scalarElement("", textElement, text)
	}
	var items []element
	for i, item := range strings.Split(text, ",") {
		items = append(items, scalarElement(itemStep(i), textElement, item))
	}
	return listElement("", items)
}

func bodyElement(step, contentType string, data []byte, outermost bool) element {
	if len(data) == 0 {
		return scalarElement(step, fixedElement, "")
	}
	if boundary := multipartBoundary(contentType); boundary != "" && outermost {
		if parts, ok := multipartElements(data, boundary); ok {
			return listElement(step, parts)
		}
	}
	root, err := body.Parse(contentType, data)
	if err != nil {
		return scalarElement(step, textElement, string(data))
	}
	return treeElement(step, root)
}

func multipartElements(data []byte, boundary string) ([]element, bool) {
	var parts []element
	reader := multipart.NewReader(bytes.NewReader(data), boundary)
	for {
		part, err := reader.NextRawPart()
		if err != nil {
			return parts, err == io.EOF //nolint:errorlint // A wrapped EOF means that the body is cut short.
		}
		content, err := io.ReadAll(part)
		if err != nil {
			return nil, false
		}
		parts = append(parts, objectElement(itemStep(len(parts)), []element{
			scalarElement(".name", fixedElement, part.FormName()),
			scalarElement(".file", textElement, part.FileName()),
			bodyElement(".content", part.Header.Get("Content-Type"), content, false),
		}))
	}
}

func headerElements(header http.Header) []element {
	var elements []element
	for name, values := range header {
		if !incidentalHeader(name) {
			step := "header." + http.CanonicalHeaderKey(name)
			elements = append(elements, scalarElement(step, textElement, strings.Join(values, ", ")))
		}
	}
	return objectElement("", elements).children
}

// incidentalHeader reports whether a header tells who asks, when or how, and not what for.
func incidentalHeader(name string) bool {
	for word := range strings.SplitSeq(strings.ToLower(name), "-") {
		switch word {
		case "accept", "content", "connection", "expect", "host", "referer", "origin", "baggage",
			"date", "time", "agent", "sdk", "client", "request", "retry", "attempt", "timeout", "idempotency",
			"md5", "checksum", "digest", "hash", "id", "user", "version", "target", "soapaction":
			return true
		}
		if strings.HasPrefix(word, "auth") || strings.Contains(word, "trace") || strings.Contains(word, "telemetry") {
			return true
		}
	}
	return endsInWord(name, "token", "key", "secret", "password", "cookie", "session", "credential", "signature", "nonce", "timestamp", "requestid")
}

// endsInWord compares the end of a name with words, whatever its case, hyphens and underscores.
func endsInWord(name string, words ...string) bool {
	name = strings.ToLower(strings.ReplaceAll(strings.ReplaceAll(name, "-", ""), "_", ""))
	return slices.ContainsFunc(words, func(word string) bool { return strings.HasSuffix(name, word) })
}
