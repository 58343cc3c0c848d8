package recorder

import "github.com/tfchaos/tfchaos/recorder/cassette"

// A Hook stands between a request and its recorded answer. It sees recorded
// values on both sides: what a replay has renamed is named back first.
// It returns false for a request that has no answer.
type Hook func(sent cassette.Request, find Finder) (Reply, bool)

// A Finder returns the reply that a request would get, without using it up.
// The reply's header and body belong to the cassette: replace, never modify.
type Finder func(cassette.Request) (Reply, bool)

// A Reply is the answer to serve.
type Reply struct {
	// Recorded is the exchange that the request matched.
	Recorded *cassette.Exchange
	Response cassette.Response
	// Instead leaves the recorded answer for the next such request, as when
	// this one failed and had no effect.
	Instead bool
}
