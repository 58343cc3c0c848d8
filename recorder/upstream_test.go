package recorder_test

import (
	"encoding/pem"
	"fmt"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	. "github.com/onsi/gomega"
	"pgregory.net/rapid"

	"github.com/tfchaos/tfchaos/recorder"
)

func TestUpstreamVerifiesCertificates(t *testing.T) {
	g := NewWithT(t)
	server := httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, "hello") }))
	server.Config.ErrorLog = log.New(io.Discard, "", 0)
	server.StartTLS()
	defer server.Close()
	root := pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: server.Certificate().Raw})

	g.Expect(ask(routed(t, server), "GET /a")).To(ContainSubstring("unknown authority"))
	g.Expect(ask(routed(t, server, root), "GET /a")).To(Equal("hello"))
	g.Expect(ask(recorder.Upstream(nil, root), "GET "+recorder.AliasLoopback(server.URL))).To(Equal("hello"))
}

func TestRouteKeepsTheRealHost(t *testing.T) {
	g := NewWithT(t)
	var server *httptest.Server
	server = serve(t, func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Location", server.URL+"/next")
		w.WriteHeader(http.StatusFound)
		_, _ = fmt.Fprint(w, r.Host, r.RequestURI, " ", server.URL, "/a ", strings.ReplaceAll(server.URL, "/", `\/`))
	})
	recording := recorder.Record(reading, routed(t, server))
	_, client := listen(t, recording)

	answer, err := send(client, request("GET /a%2Fb?c=d"))
	g.Expect(err).NotTo(HaveOccurred())
	g.Expect(answer.Status).To(Equal(http.StatusFound))
	g.Expect(answer.Header.Get("Location")).To(Equal(api + "/next"))
	g.Expect(answer.Body).To(BeEquivalentTo(`api.example.test/a%2Fb?c=d https://api.example.test/a https:\/\/api.example.test`))
	g.Expect(recording.End().Exchanges).To(ConsistOf(HaveField("Request.URL", api+"/a%2Fb?c=d")))
}

func TestUnroutedHostsGoThroughTheUsersProxy(t *testing.T) {
	g := NewWithT(t)
	corporate := serve(t, func(w http.ResponseWriter, r *http.Request) { _, _ = fmt.Fprint(w, "proxied ", r.RequestURI) })
	emulator := serve(t, func(w http.ResponseWriter, _ *http.Request) { _, _ = fmt.Fprint(w, "routed") })
	for name, value := range map[string]string{"HTTP_PROXY": corporate.URL, "NO_PROXY": ""} {
		t.Setenv(name, value)
		t.Setenv(strings.ToLower(name), value)
	}
	route, err := recorder.ParseRoute("*.routed.test=" + emulator.URL)
	g.Expect(err).NotTo(HaveOccurred())
	network := recorder.Upstream([]recorder.Route{route})

	g.Expect(ask(network, "GET http://other.test/a")).To(Equal("proxied http://other.test/a"))
	g.Expect(ask(network, "GET http://a.b.routed.test/a")).To(Equal("routed"))
}

func TestParseRouteNamesTheMistake(t *testing.T) {
	for text, want := range map[string]string{
		"example.test":              "is not HOSTGLOB=URL",
		"=http://a":                 "pattern of host names",
		"[=http://a":                "pattern of host names",
		"https://a.test=http://a":   "pattern of host names",
		"a.test=127.0.0.1:5000":     "http or https URL",
		"a.test=ftp://a":            "http or https URL",
		"a.test=http://a/?page=one": "more than a host and path",
	} {
		_, err := recorder.ParseRoute(text)
		NewWithT(t).Expect(err).To(MatchError(ContainSubstring(want)), text)
	}
}

func TestLoopbackServerSeesNoAliasAndClientNoLink(t *testing.T) {
	g := NewWithT(t)
	received := make(chan string, 1)
	server := serve(t, func(w http.ResponseWriter, r *http.Request) {
		data, _ := io.ReadAll(r.Body)
		received <- r.Host + " " + string(data)
		_, _ = fmt.Fprintf(w, `{"self":"http://%s/a","callback":"http://localhost:8250/done"}`, r.Host)
	})
	alias := recorder.AliasLoopback(server.URL)
	const sent = `{"parent":"%s/p","callback":"http://localhost:8250/done"}`

	g.Expect(ask(recorder.Upstream(nil), "POST "+alias+"/a "+fmt.Sprintf(sent, alias))).
		To(Equal(`{"self":"` + alias + `/a","callback":"http://localhost:8250/done"}`))
	g.Expect(received).To(Receive(Equal(server.Listener.Addr().String() + " " + fmt.Sprintf(sent, server.URL))))
}

func TestAliasLoopback(t *testing.T) {
	g := NewWithT(t)
	for text, want := range map[string]string{
		"http://localhost":                  "http://localhost.loopback.test",
		"https://me:pw@127.0.0.2:8200/v1":   "https://me:pw@127-0-0-2.loopback.test:8200/v1",
		`{"url":"http:\/\/[::1]:80\/"}`:     `{"url":"http:\/\/ipv6.loopback.test:80\/"}`,
		"127.0.0.1:8500,localhost:8501 end": "127-0-0-1.loopback.test:8500,localhost.loopback.test:8501 end",
	} {
		g.Expect(recorder.AliasLoopback(text)).To(Equal(want))
	}
	for _, text := range []string{
		"localhost", "127.0.0.0/8", "postgres://me@localhost:5432/db", "http://localhost.example.test",
		"http://127.0.0.1.example.test", "mylocalhost:80", "a.localhost:80", "10.127.0.0.1:80",
	} {
		g.Expect(recorder.AliasLoopback(text)).To(Equal(text))
	}
}

func TestAliasesCanBeUndone(t *testing.T) {
	piece := rapid.SampledFrom([]string{"http://", "tcp://", "localhost", "127.0.0.1", "[::1]", ":80", "/", ".", " ", "a", `"`, "@"})
	rapid.Check(t, func(t *rapid.T) {
		g := NewWithT(t)
		text := strings.Join(rapid.SliceOf(piece).Draw(t, "pieces"), "")
		aliased := recorder.AliasLoopback(text)
		g.Expect(recorder.UnaliasLoopback(aliased)).To(Equal(text))
	})
}
