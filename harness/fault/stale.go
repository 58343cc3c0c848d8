package fault

import (
	"slices"

	"github.com/tfchaos/tfchaos/recorder"
	"github.com/tfchaos/tfchaos/recorder/body"
	"github.com/tfchaos/tfchaos/recorder/cassette"
)

var stale = family{
	Kind:     Stale,
	Change:   "the k-th read after an update gives the answer from before it, once",
	Fairness: "assumed",
	cause:    "Update trusts the first read after its write, and does not wait until the change shows.",
	inCall:   proposeStale,
	answer:   serveStale,
}

func proposeStale(v *view) []Fault {
	wrote := slices.IndexFunc(v.turns, func(t turn) bool { return t.write })
	if v.Call.Action != cassette.Update || wrote < 0 {
		return nil
	}
	var faults []Fault
	lags, lagged := map[string]int{}, set{}
	for _, t := range v.turns[wrote+1:] {
		if t.write {
			clear(lagged)
			continue
		}
		before, ok := v.beforeUpdate(v.Call.Label, t.Request)
		if !ok || !succeeded(t.Response) {
			continue
		}
		if _, differs := v.difference(t.Response, before); !differs {
			lagged[question(t.Request)] = true
			continue
		}
		f := assumed("", "The API is eventually consistent: a read may not yet see what was just written.")
		if lagged[question(t.Request)] {
			f = f.given("In the recording, an earlier read after this write still gave the old answer.")
		}
		if lags[t.operation]++; lags[t.operation] <= mostLags {
			faults = append(faults, t.once(f))
		}
	}
	return faults
}

// beforeUpdate returns the last answer to a request before that call's first write.
func (r *recording) beforeUpdate(label cassette.Label, request cassette.Request) (answer cassette.Response, found bool) {
	update, asked := r.call(label), question(request)
	for _, call := range r.calls[label.Resource] {
		for _, e := range call.Exchanges {
			if call == update && r.isWrite(e.Request) {
				return answer, found
			}
			if question(e.Request) == asked {
				answer, found = e.Response, true
			}
		}
	}
	return cassette.Response{}, false
}

// difference sums up the first way in which an old answer differs from the new
// one. The id that an API gives each request does not count.
func (r *recording) difference(now, before cassette.Response) (Change, bool) {
	fresh, old := r.data(now), r.data(before)
	if fresh == nil || old == nil {
		return Change{Recorded: statusLine(now), Served: statusLine(before) + ", as before the update"},
			now.Status != before.Status || string(now.Body) != string(before.Body)
	}
	return firstDifference(fresh, old)
}

func firstDifference(fresh, old *body.Node) (Change, bool) {
	if !fresh.IsScalar() && fresh.Kind() == old.Kind() && slices.Equal(memberNames(fresh), memberNames(old)) {
		for i, member := range fresh.Children() {
			if change, differs := firstDifference(member, old.Children()[i]); differs {
				return change, true
			}
		}
		return Change{}, false
	}
	if fold(fresh.Name()) == "requestid" || fresh.Canonical() == old.Canonical() {
		return Change{}, false
	}
	name := nameOf(fresh)
	if name != "" {
		name += ": "
	}
	return Change{Recorded: name + summarize(fresh), Served: name + summarize(old)}, true
}

func serveStale(j *Injection, _ Fault, reply *recorder.Reply) (Change, bool) {
	before, ok := j.injector.beforeUpdate(j.label, reply.Recorded.Request)
	if !ok {
		return Change{}, false
	}
	change, differs := j.injector.difference(reply.Response, before)
	if differs {
		reply.Response, reply.Instead = before, true
	}
	return change, differs
}
