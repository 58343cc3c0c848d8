package recorder_test

import (
	"crypto/tls"
	"crypto/x509"
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/tfchaos/tfchaos/recorder"
	"github.com/tfchaos/tfchaos/recorder/cassette"
)

const api = "https://api.example.test"

func label(phase string, action cassette.Action, resource string) cassette.Label {
	return cassette.Label{Phase: phase, Client: "example", Action: action, Type: "thing", Resource: resource}
}

var (
	creating = label("apply", cassette.Create, "thing.a")
	reading  = label("replan", cassette.Read, "thing.a")
)

// request reads "METHOD /path BODY". A body with an equals sign and no brace is a form.
func request(line string) cassette.Request {
	method, rest, _ := strings.Cut(line, " ")
	address, content, _ := strings.Cut(rest, " ")
	if strings.HasPrefix(address, "/") {
		address = api + address
	}
	r := cassette.Request{Method: method, URL: address, Header: http.Header{}, Body: []byte(content)}
	if strings.Contains(content, "=") && !strings.ContainsAny(content, "{<") {
		r.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	}
	return r
}

// call takes requests and their answers in turn.
func call(l cassette.Label, dialogue ...string) cassette.Call {
	c := cassette.Call{Label: l}
	for i := 0; i < len(dialogue); i += 2 {
		c.Exchanges = append(c.Exchanges, cassette.Exchange{
			Request:  request(dialogue[i]),
			Response: cassette.Response{Status: http.StatusOK, Header: http.Header{}, Body: []byte(dialogue[i+1])},
		})
	}
	return c
}

func play(calls ...cassette.Call) *recorder.Player {
	return recorder.NewPlayer(&cassette.Cassette{Calls: calls})
}

func send(rt http.RoundTripper, r cassette.Request) (cassette.Response, error) {
	out, err := http.NewRequest(r.Method, r.URL, strings.NewReader(string(r.Body)))
	if err != nil {
		return cassette.Response{}, err
	}
	out.Header = r.Header
	answer, err := rt.RoundTrip(out)
	if err != nil {
		return cassette.Response{}, err
	}
	defer func() { _ = answer.Body.Close() }()
	data, err := io.ReadAll(answer.Body)
	return cassette.Response{Status: answer.StatusCode, Header: answer.Header, Body: data}, err
}

const missed = "MISSED"

// ask returns the body of the answer, or missed.
func ask(rt http.RoundTripper, line string) string {
	answer, err := send(rt, request(line))
	switch {
	case err != nil:
		return err.Error()
	case answer.Status == http.StatusBadRequest && strings.Contains(string(answer.Body), "tfchaos has no recording"):
		return missed
	}
	return string(answer.Body)
}

func listen(tb testing.TB, rt http.RoundTripper) (*recorder.Proxy, *http.Transport) {
	tb.Helper()
	g := NewWithT(tb)
	ca, err := recorder.NewAuthority()
	g.Expect(err).NotTo(HaveOccurred())
	proxy, err := recorder.Listen(ca, rt)
	g.Expect(err).NotTo(HaveOccurred())
	address, err := url.Parse(proxy.URL())
	g.Expect(err).NotTo(HaveOccurred())
	roots := x509.NewCertPool()
	g.Expect(roots.AppendCertsFromPEM(ca.PEM())).To(BeTrue())
	client := &http.Transport{Proxy: http.ProxyURL(address), TLSClientConfig: &tls.Config{RootCAs: roots}, DisableCompression: true}
	tb.Cleanup(func() {
		client.CloseIdleConnections()
		g.Expect(proxy.Close()).To(Succeed())
	})
	return proxy, client
}

func serve(t *testing.T, handler http.HandlerFunc) *httptest.Server {
	t.Helper()
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return server
}

// routed returns the network, with every host sent to the server.
func routed(t *testing.T, server *httptest.Server, roots ...[]byte) http.RoundTripper {
	t.Helper()
	route, err := recorder.ParseRoute("*=" + server.URL)
	NewWithT(t).Expect(err).NotTo(HaveOccurred())
	return recorder.Upstream([]recorder.Route{route}, roots...)
}
