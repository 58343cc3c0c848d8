package recorder

import (
	"cmp"
	"crypto/tls"
	"crypto/x509"
	"net"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"sync"
	"time"
	"unicode/utf8"

	"golang.org/x/net/http/httpproxy"

	"github.com/tfchaos/tfchaos/recorder/cassette"
)

// Upstream returns the real network. It verifies certificates against the
// system's roots and extraRoots (PEM), and follows no redirect. A request takes
// the first route that covers its host, or else the proxy that the environment
// names now. Loopback aliases are undone in requests and made in answers.
func Upstream(routes []Route, extraRoots ...[]byte) http.RoundTripper {
	const patience, idleConnections = 30 * time.Second, 16
	roots, err := x509.SystemCertPool()
	if err != nil {
		roots = x509.NewCertPool()
	}
	for _, certificates := range extraRoots {
		roots.AppendCertsFromPEM(certificates)
	}
	direct := &http.Transport{
		DialContext:         (&net.Dialer{Timeout: patience}).DialContext,
		TLSClientConfig:     &tls.Config{RootCAs: roots},
		TLSHandshakeTimeout: patience,
		IdleConnTimeout:     patience,
		MaxIdleConnsPerHost: idleConnections,
		ForceAttemptHTTP2:   true,
		DisableCompression:  true,
	}
	proxied, proxyFor := direct.Clone(), httpproxy.FromEnvironment().ProxyFunc()
	proxied.Proxy = func(r *http.Request) (*url.URL, error) { return proxyFor(r.URL) }
	return &network{routes: slices.Clone(routes), direct: direct, proxied: proxied}
}

type network struct {
	routes          []Route
	direct, proxied http.RoundTripper
	// data holds the loopback URLs that clients sent as they are, such as a
	// callback to store. An alias in their place would look like drift.
	data sync.Map
}

func (n *network) RoundTrip(r *http.Request) (*http.Response, error) {
	sent, err := readBody(r.Body)
	if err != nil {
		return nil, err
	}
	out := n.unaliased(r, sent)
	transport, conceal := n.proxied, func(text string) string { return text }
	if i := slices.IndexFunc(n.routes, func(route Route) bool { return route.covers(out.URL) }); i >= 0 {
		n.routes[i].redirect(out.URL)
		transport = n.direct
		conceal = func(text string) string { return n.routes[i].conceal(text, r.URL.Scheme+"://"+r.URL.Host) }
	}
	answer, err := transport.RoundTrip(out)
	if err != nil {
		return nil, err
	}
	stored, err := storedResponse(answer)
	if err != nil {
		return nil, err
	}
	stored = rewritten(stored, conceal)
	// To a server elsewhere, loopback is another machine, and such URLs are only data.
	if host := out.URL.Hostname(); host == "localhost" || net.ParseIP(host).IsLoopback() {
		stored = rewritten(stored, n.aliasLinks)
	}
	return respond(r, stored)
}

// unaliased returns the request as it would be if the client had never seen an alias.
func (n *network) unaliased(r *http.Request, sent []byte) *http.Request {
	header := r.Header
	if text := string(sent); isText(text) {
		n.noteData(text)
		if plain := UnaliasLoopback(text); plain != text {
			header, sent = withChecksums(header, sent, []byte(plain)), []byte(plain)
		}
	}
	n.noteData(r.URL.RawQuery)
	out := withBody(r, sent)
	out.Header, out.RequestURI = rewrittenHeader(header, UnaliasLoopback), ""
	out.Host = UnaliasLoopback(cmp.Or(r.Host, r.URL.Host))
	out.URL.RawQuery = UnaliasLoopback(r.URL.RawQuery)
	// Names below an alias, such as a bucket's, are on the same server.
	if at := loopbackAlias.FindStringIndex(r.URL.Host); at != nil && at[1] == len(r.URL.Hostname()) {
		out.URL.Host = UnaliasLoopback(r.URL.Host[at[0]:])
	}
	return out
}

func (n *network) noteData(text string) {
	if plain, err := url.QueryUnescape(text); err == nil {
		text = plain
	}
	aliasWhere(text, func(address string, _ bool) bool {
		n.data.Store(address, true)
		return false
	})
}

func (n *network) aliasLinks(text string) string {
	return aliasWhere(text, func(address string, isURL bool) bool {
		_, isData := n.data.Load(address)
		return isURL && !isData
	})
}

// rewritten returns the answer with change applied to its headers and, unless it is binary, its body.
func rewritten(answer cassette.Response, change func(string) string) cassette.Response {
	answer.Header = rewrittenHeader(answer.Header, change)
	if text := string(answer.Body); isText(text) {
		if changed := change(text); changed != text {
			answer.Header = withChecksums(answer.Header, answer.Body, []byte(changed))
			answer.Body = []byte(changed)
		}
	}
	return answer
}

func rewrittenHeader(header http.Header, change func(string) string) http.Header {
	changed := make(http.Header, len(header))
	for name, values := range header {
		for _, value := range values {
			changed[name] = append(changed[name], change(value))
		}
	}
	return changed
}

func isText(data string) bool { return utf8.ValidString(data) && !strings.Contains(data, "\x00") }
