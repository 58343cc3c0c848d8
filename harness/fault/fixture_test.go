package fault_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/tfchaos/tfchaos/harness/fault"
	"github.com/tfchaos/tfchaos/recorder"
	"github.com/tfchaos/tfchaos/recorder/cassette"
)

const (
	thing = "demo_thing.main"
	host  = "https://api.example.test"
)

var (
	creating = label("create/apply", cassette.Create)
	reading  = label("create/replan", cassette.Read)
	updating = label("change/apply", cassette.Update)
	goneRead = label(cassette.GonePhase, cassette.Read)
)

func label(phase string, action cassette.Action) cassette.Label {
	return cassette.Label{Phase: phase, Action: action, Type: "demo_thing", Resource: thing}
}

func call(l cassette.Label, exchanges ...cassette.Exchange) cassette.Call {
	return cassette.Call{Label: l, Exchanges: exchanges}
}

func typed(text string) http.Header {
	contentType := "application/json"
	if strings.HasPrefix(text, "<") {
		contentType = "text/xml"
	} else if strings.HasPrefix(text, "Action=") {
		contentType = "application/x-www-form-urlencoded"
	}
	return http.Header{"Content-Type": {contentType}}
}

func exchange(method, path, sent string, status int, answer string) cassette.Exchange {
	return cassette.Exchange{
		Request:  cassette.Request{Method: method, URL: host + path, Header: typed(sent), Body: []byte(sent)},
		Response: cassette.Response{Status: status, Header: typed(answer), Body: []byte(answer)},
	}
}

func get(answer string) cassette.Exchange { return exchange("GET", "/things/one", "", 200, answer) }

func post(sent, answer string) cassette.Exchange {
	return exchange("POST", "/things", sent, 201, answer)
}

func rpc(action, sent string, status int, answer string) cassette.Exchange {
	e := exchange("POST", "/", sent, status, answer)
	e.Request.Header.Set("X-Demo-Target", "Demo."+action)
	return e
}

// A run is some recorded calls, with what Terraform knows of all of them.
type run struct {
	calls []cassette.Call
	known fault.Subject
	rules []fault.Rule
}

// readOf is a run with one read.
func readOf(answer string, config ...string) run {
	return run{calls: []cassette.Call{call(reading, get(answer))}, known: fault.Subject{Config: config}}
}

// roundTrip is a run that writes one body and reads another.
func roundTrip(sent, answer string) run {
	return run{calls: []cassette.Call{call(creating, post(sent, "")), call(reading, get(answer))}}
}

func (r run) cassette() *cassette.Cassette { return &cassette.Cassette{Calls: r.calls} }

func (r run) all() []fault.Fault {
	var subjects []fault.Subject
	for _, c := range r.calls {
		r.known.Call = c
		subjects = append(subjects, r.known)
	}
	return fault.Enumerate(r.cassette(), subjects, r.rules)
}

func (r run) faults(kind fault.Kind) []fault.Fault {
	var faults []fault.Fault
	for _, f := range r.all() {
		if f.Kind == kind {
			faults = append(faults, f)
		}
	}
	return faults
}

func (r run) callOf(f fault.Fault) cassette.Call {
	for _, c := range r.calls {
		if c.Phase == f.Phase && c.Action == f.Action && c.Resource == f.Resource {
			return c
		}
	}
	panic("no call for " + f.String())
}

func ask(injection *fault.Injection, e *cassette.Exchange) recorder.Reply {
	reply, _ := injection.Hook(e.Request, func(cassette.Request) (recorder.Reply, bool) {
		return recorder.Reply{Recorded: e, Response: e.Response}, true
	})
	return reply
}

// replay sends a call's requests again, in order.
func (r run) replay(c cassette.Call, faults ...fault.Fault) ([]recorder.Reply, []fault.Change) {
	injection := fault.NewInjector(r.cassette()).Begin(c.Label, faults)
	replies := make([]recorder.Reply, len(c.Exchanges))
	for i := range c.Exchanges {
		replies[i] = ask(injection, &c.Exchanges[i])
	}
	return replies, injection.Changes()
}

// outcomes gives the fairness and the last answer's body for each fault of a kind.
func (r run) outcomes(kind fault.Kind) []string {
	var outcomes []string
	for _, f := range r.faults(kind) {
		replies, _ := r.replay(r.callOf(f), f)
		outcomes = append(outcomes, string(f.Fairness)+" "+string(replies[len(replies)-1].Response.Body))
	}
	return outcomes
}

type example struct {
	name string
	run  run
	want []string
}

func checkOutcomes(t *testing.T, kind fault.Kind, examples []example) {
	t.Helper()
	for _, e := range examples {
		t.Run(e.name, func(t *testing.T) {
			if got, want := strings.Join(e.run.outcomes(kind), "\n"), strings.Join(e.want, "\n"); got != want {
				t.Errorf("got\n%s\nwant\n%s", got, want)
			}
		})
	}
}

func (r run) knowing(known fault.Subject) run {
	r.known = known
	return r
}
