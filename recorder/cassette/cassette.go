// Package cassette is the file format of a recording: what a client and its
// API said to each other, how a request is recognised again, and how secrets
// are kept out. It sends nothing and knows no Terraform.
package cassette

import (
	"net/http"
	"time"
)

// A Cassette is one recorded run.
type Cassette struct {
	Recorded time.Time
	Setup    Setup
	Calls    []Call
}

// Setup is what the client needs, besides the answers, to run again on a
// machine that has no credentials.
type Setup struct {
	// Configuration is a digest of what was run.
	Configuration string
	// Versions maps each program that took part to its version.
	Versions map[string]string
	// Environment holds the variables that the clients read.
	Environment map[string]string
	// Variables holds inputs by name, each as JSON.
	Variables map[string]string
	// Fixtures holds, as JSON, outside data that did not come over HTTP.
	Fixtures map[string]string
	// NeedCredentials lists the clients that found their credentials in a
	// place that a replay hides, such as the home folder.
	NeedCredentials []string
	// Failed names the phase in which the run failed, if it did.
	Failed string
}

// A Label says on whose behalf requests were made.
type Label struct {
	// Phase is a stretch of the run in which the API's state has one meaning.
	Phase    string
	Client   string
	Action   Action
	Type     string
	Resource string
}

// An Action is what a client was asked to do.
type Action string

// The actions of a client.
const (
	Configure Action = "configure"
	Plan      Action = "plan"
	Create    Action = "create"
	Read      Action = "read"
	Update    Action = "update"
	Delete    Action = "delete"
	Import    Action = "import"
	// Lookup reads something that the client does not manage.
	Lookup Action = "lookup"
)

// Changes reports whether the action is meant to change the API's state.
func (a Action) Changes() bool { return a == Create || a == Update || a == Delete }

// GonePhase holds reads made after everything was deleted. They show how the
// API says "not there".
const GonePhase = "gone"

// A Call is one piece of a client's work, with the requests that it made.
type Call struct {
	Label
	Exchanges []Exchange
	// Result is the outcome, as JSON, of a call that made no request. Such a
	// call cannot be replayed through HTTP, so its outcome is replayed instead.
	Result string
}

// An Exchange is a request and its answer.
type Exchange struct {
	Request  Request
	Response Response
}

// A Request is an HTTP request, with its body decoded.
type Request struct {
	Method string
	URL    string
	Header http.Header
	Body   []byte
	// Varies lists the parts that differ from run to run.
	Varies []string
}

// A Response is an HTTP answer, with its body decoded.
type Response struct {
	Status int
	Header http.Header
	Body   []byte
	Break  Break
}

// A Break is a way in which a connection fails. The zero value is none.
type Break string

// The ways in which a connection fails.
const (
	// Reset closes the connection before any answer.
	Reset Break = "reset"
	// CutOff closes it half way through the body.
	CutOff Break = "cut-off"
)
