package acctest

import (
	"cmp"
	"context"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/tfchaos/tfchaos/recorder"
	"github.com/tfchaos/tfchaos/recorder/cassette"
)

// traffic ties a test's requests to the provider call that makes them. Many
// clients drop a call's context, so calls take turns while a test is recorded.
type traffic struct {
	turn    sync.Mutex
	current atomic.Pointer[recorder.Recording]
	// serving is set once the process of a replay has become the provider.
	serving atomic.Bool
}

// begin waits for a call's turn. The function ends it.
func (t *traffic) begin(label cassette.Label) (end func() cassette.Call) {
	t.turn.Lock()
	recording := recorder.Record(label, onward{})
	t.current.Store(recording)
	return func() cassette.Call {
		defer t.turn.Unlock()
		t.current.Store(nil)
		recorded := recording.End()
		for i, exchange := range recorded.Exchanges {
			if exchange.Response.Status == unanswered {
				recorded.Exchanges[i].Response = cassette.Response{Break: cassette.Reset}
			}
		}
		return recorded
	}
}

// A recordingTransport leaves out the requests that are made between calls, such as by a test's checks.
type recordingTransport struct {
	traffic *traffic
	inner   http.RoundTripper
}

func (t recordingTransport) RoundTrip(r *http.Request) (*http.Response, error) {
	recording := t.traffic.current.Load()
	if recording == nil {
		return t.inner.RoundTrip(r)
	}
	to := &destination{inner: t.inner, host: r.URL.Host}
	answer, err := recording.RoundTrip(aliased(context.WithValue(r.Context(), onward{}, to), r))
	if err := cmp.Or(to.err, err); err != nil {
		return nil, err
	}
	answer.Request = r
	return answer, nil
}

// onward is the upstream of a recording. One call may use several transports,
// so each request carries its destination, under this key.
type onward struct{}

type destination struct {
	inner http.RoundTripper
	host  string
	// err is the transport's own, which the provider gets as it always did. A replay breaks the connection there.
	err error
}

// unanswered stands for the status of a request that ended in an error.
const unanswered = 0

func (onward) RoundTrip(r *http.Request) (*http.Response, error) {
	to := r.Context().Value(onward{}).(*destination)
	r = r.Clone(r.Context())
	r.URL.Host = to.host
	answer, err := to.inner.RoundTrip(r)
	if to.err = err; err != nil {
		return &http.Response{StatusCode: unanswered, Header: http.Header{}}, nil //nolint:nilerr // It is kept in the destination.
	}
	return answer, nil
}

// aliased gives a loopback host the name that a replay puts in a provider's configuration.
func aliased(ctx context.Context, r *http.Request) *http.Request {
	const scheme = "http://"
	r = r.Clone(ctx)
	r.URL.Host = strings.TrimPrefix(recorder.AliasLoopback(scheme+r.URL.Host), scheme)
	return r
}

// A proxyTransport sends the provider's requests in a replay to its proxy.
type proxyTransport struct{ traffic *traffic }

func (t proxyTransport) RoundTrip(r *http.Request) (*http.Response, error) {
	out := aliased(r.Context(), r)
	out.Host = ""
	if t.traffic.serving.Load() {
		return assignment.proxy.RoundTrip(out)
	}
	prelude, err := playPrelude()
	exitIf(err)
	return prelude.RoundTrip(out)
}
