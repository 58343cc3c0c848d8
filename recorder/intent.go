package recorder

import (
	"bytes"
	"net/http"
	"slices"
	"strings"

	"github.com/tfchaos/tfchaos/recorder/cassette"
)

// readsOnly reports whether a request's method or RPC action says that it changes nothing.
func readsOnly(r cassette.Request) bool {
	if r.Method == http.MethodGet || r.Method == http.MethodHead || r.Method == http.MethodOptions {
		return true
	}
	verb := r.Verb()
	if verb == http.MethodPost {
		// A custom method, as in POST /things/a:getPolicy.
		_, verb, _ = strings.Cut(lastSegment(r.URL), ":")
	}
	verb = strings.ToLower(verb)
	return slices.ContainsFunc([]string{"get", "describe", "list", "search", "lookup", "query", "read"},
		func(word string) bool { return strings.HasPrefix(verb, word) })
}

// signsIn reports whether a request looks like one for a session. A client
// makes those whenever it has none, in whatever call it happens to be.
func signsIn(r cassette.Request) bool {
	if r.Method != http.MethodPost && r.Method != http.MethodPut {
		return false
	}
	address, _, _ := strings.Cut(strings.ToLower(r.URL), "?")
	return bytes.Contains(r.Body, []byte("grant_type")) || slices.ContainsFunc([]string{"/login/", "/token/", "/auth/tokens/"},
		func(segment string) bool { return strings.Contains(address+"/", segment) })
}

func lastSegment(address string) string {
	address, _, _ = strings.Cut(address, "?")
	return address[strings.LastIndexByte(address, '/')+1:]
}
