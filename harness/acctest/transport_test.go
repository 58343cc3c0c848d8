package acctest

import (
	"errors"
	"net/http"
	"net/http/httptest"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/tfchaos/tfchaos/recorder/cassette"
)

type transportFunc func(*http.Request) (*http.Response, error)

func (f transportFunc) RoundTrip(r *http.Request) (*http.Response, error) { return f(r) }

func TestRecordingChangesNothingForTheProviderOrItsTransport(t *testing.T) {
	g, chaos, errNoTape := NewWithT(t), &Chaos{t: t}, errors.New("no such interaction")
	var asked []string
	answering := chaos.Transport(transportFunc(func(r *http.Request) (*http.Response, error) {
		asked = append(asked, r.URL.String())
		return httptest.NewRecorder().Result(), nil
	}))
	failing := chaos.Transport(transportFunc(func(*http.Request) (*http.Response, error) { return nil, errNoTape }))
	get := func(url string) *http.Request { return httptest.NewRequest(http.MethodGet, url, nil) }

	end := chaos.traffic.begin(cassette.Label{Action: cassette.Read})
	g.Expect(answering.RoundTrip(get("http://127.0.0.1:1/a"))).To(HaveHTTPStatus(http.StatusOK))
	g.Expect(failing.RoundTrip(get("https://api.example.test/b"))).Error().To(MatchError(errNoTape))
	recorded := end()
	g.Expect(answering.RoundTrip(get("https://api.example.test/check"))).To(HaveHTTPStatus(http.StatusOK))

	g.Expect(asked).To(Equal([]string{"http://127.0.0.1:1/a", "https://api.example.test/check"}))
	g.Expect(recorded.Exchanges).To(HaveExactElements(
		HaveField("Request.URL", "http://127-0-0-1.loopback.test:1/a"),
		HaveField("Response", cassette.Response{Break: cassette.Reset}),
	))
}
