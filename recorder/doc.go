// Package recorder records HTTP traffic into a cassette and replays it. It
// knows no Terraform and no particular API.
//
// Traffic is grouped in calls: pieces of a client's work, each with a label.
// [Record] captures one call from the real network, [Upstream]. A [Player]
// replays calls, each as a [Take] of its own, so that the same call can be
// replayed many times at once. A [Hook] may change any answer on its way.
//
// Recordings and takes are RoundTrippers. A client in the same process uses
// them directly, and any other through the proxy that [Listen] starts.
//
// A replay has no way to reach the network. It recognises a request whatever
// its signature and the order of its lists, and learns from the traffic which
// values are made up anew in each run; docs/matching.md has the rules.
package recorder
