package recorder_test

import (
	"bufio"
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/tfchaos/tfchaos/recorder"
	"github.com/tfchaos/tfchaos/recorder/cassette"
)

func TestProxyServesAnswersAsRecorded(t *testing.T) {
	for _, address := range []string{api + "/a%2Fb?x=1", "http://api.example.test:8080/a", "https://127.0.0.1:1/a"} {
		g := NewWithT(t)
		recorded := call(reading, "GET "+address, "\x00\xff<html>")
		recorded.Exchanges[0].Response.Header["Link"] = []string{"one", "two"}
		_, client := listen(t, play(recorded).Begin(recorder.Cue{Label: reading}))

		g.Expect(send(client, request("GET "+address))).To(Equal(cassette.Response{
			Status: http.StatusOK,
			Header: http.Header{"Link": {"one", "two"}, "Content-Length": {"8"}},
			Body:   []byte("\x00\xff<html>"),
		}))
	}
}

func TestBreaksAreTheSameWithAndWithoutTheProxy(t *testing.T) {
	for kind, want := range map[cassette.Break]error{cassette.Reset: syscall.ECONNRESET, cassette.CutOff: io.ErrUnexpectedEOF} {
		for _, address := range []string{api + "/a", "http://api.example.test/a"} {
			recorded := call(creating, "POST "+address, "0123456789")
			recorded.Exchanges[0].Response.Break = kind
			take := play(recorded).Begin(recorder.Cue{Label: creating})
			_, client := listen(t, take)
			for _, rt := range []http.RoundTripper{take, client} {
				_, err := send(rt, request("POST "+address))
				NewWithT(t).Expect(err).To(MatchError(want), "%s at %s", kind, address)
			}
		}
	}
}

func TestReplayNeverReachesALiveServer(t *testing.T) {
	g := NewWithT(t)
	var seen atomic.Int32
	live := serve(t, func(http.ResponseWriter, *http.Request) { seen.Add(1) })
	proxy, client := listen(t, play().Begin(recorder.Cue{Label: reading}))
	g.Expect(ask(client, "GET "+live.URL+"/a")).To(Equal(missed))

	for inside, want := range map[string]string{
		"GET /a HTTP/1.1\r\nHost: a\r\nConnection: close\r\n\r\n": "tfchaos has no recording",
		"SSH-2.0-client\r\n\r\n":                                  "400 Bad Request",
	} {
		socket, err := net.Dial("tcp", strings.TrimPrefix(proxy.URL(), "http://"))
		g.Expect(err).NotTo(HaveOccurred())
		_, err = fmt.Fprintf(socket, "CONNECT %s HTTP/1.1\r\n\r\n%s", live.Listener.Addr(), inside)
		g.Expect(err).NotTo(HaveOccurred())
		g.Expect(io.ReadAll(socket)).To(ContainSubstring(want))
		g.Expect(socket.Close()).To(Succeed())
	}
	g.Expect(seen.Load()).To(BeZero())
}

func TestCloseEndsIdleTunnels(t *testing.T) {
	g := NewWithT(t)
	proxy, _ := listen(t, play().Begin(recorder.Cue{}))
	socket, err := net.Dial("tcp", strings.TrimPrefix(proxy.URL(), "http://"))
	g.Expect(err).NotTo(HaveOccurred())
	defer func() { _ = socket.Close() }()
	_, err = io.WriteString(socket, "CONNECT api.example.test:443 HTTP/1.1\r\n\r\n")
	g.Expect(err).NotTo(HaveOccurred())
	reader := bufio.NewReader(socket)
	g.Expect(reader.ReadString('\n')).To(ContainSubstring("200"))

	g.Expect(proxy.Close()).To(Succeed())
	g.Expect(io.ReadAll(reader)).To(BeEquivalentTo("\r\n"))
}

func BenchmarkRequestThroughProxy(b *testing.B) {
	line := `POST /things {"name":"a","tags":[{"key":"a","value":"b"},{"key":"c","value":"d"}]}`
	answer := `{"text":"` + strings.Repeat("x", 2000) + `"}`
	_, client := listen(b, play(call(reading, line, answer)).Begin(recorder.Cue{Label: reading}))
	for b.Loop() {
		if got := ask(client, line); got != answer {
			b.Fatal(got)
		}
	}
}
