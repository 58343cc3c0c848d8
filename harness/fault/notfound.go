package fault

import (
	"slices"
	"strings"

	"github.com/tfchaos/tfchaos/recorder"
	"github.com/tfchaos/tfchaos/recorder/cassette"
)

const (
	// part is the variant for a read of something that belongs to the resource, such as its tags.
	part = "part"
	// Deleted is the variant for a refresh of a resource that someone has deleted.
	Deleted = "deleted"
)

var notFound = family{
	Kind:        NotFound,
	Change:      `the k-th read after a create says "not there", once, in that API's words; or a refresh does`,
	Fairness:    "assumed; fair in a refresh, where only a crash counts",
	cause:       `a read just after the create is not retried when it says "not there".`,
	legacyCause: `a read just after the create takes "not there" as final; retry it while d.IsNewResource().`,
	variants:    []string{"", part, Deleted},
	inCall:      proposeNotFound,
	answer:      sayNotThere,
}

// mostLags bounds the reads of one operation that lag, since a wait may poll hundreds of times.
const mostLags = 12

func proposeNotFound(v *view) []Fault {
	if v.Call.Action == cassette.Read && !v.importing() {
		return v.proposeDeletion()
	}
	created := v.creation(v.Call.Exchanges)
	if v.Call.Action != cassette.Create || created < 0 {
		return nil
	}
	main, id := v.mainRead(v.turns[created])
	var faults []Fault
	evidence, lags := "", map[string]int{}
	for _, t := range v.turns[created+1:] {
		if t.write || t.operation != main && !v.readsPart(t, id) {
			continue
		}
		if t.operation == main && saysNotThere(t.Response) {
			evidence = `In the recording, the API said "not there" after the create.`
		}
		if lags[t.operation]++; succeeded(t.Response) && lags[t.operation] <= mostLags {
			faults = append(faults, t.once(assumed("", "The API is eventually consistent: a read may not yet see what was just created.")))
		}
	}
	for i, f := range faults {
		if f.Request == main {
			faults[i] = f.given(evidence)
		} else {
			faults[i].Variant = part
		}
	}
	return faults
}

// proposeDeletion gives a refresh the answer that its request got once the resource was gone.
func (v *view) proposeDeletion() []Fault {
	gone := v.call(cassette.Label{Phase: cassette.GonePhase, Action: cassette.Read, Resource: v.Call.Resource})
	if gone == nil || len(gone.Exchanges) == 0 {
		return nil
	}
	last := gone.Exchanges[len(gone.Exchanges)-1]
	i := slices.IndexFunc(v.turns, func(t turn) bool { return t.operation == last.Request.Operation() })
	if i < 0 || !isRefused(last.Response) && !v.lacksIt(last.Response, v.turns[i].Response) {
		return nil
	}
	return []Fault{v.turns[i].once(fair(Deleted))}
}

// readsPart reports whether a request reads a part of the resource, and the
// recording has words in which it could be refused.
func (v *view) readsPart(t turn, id string) bool {
	answer, known := v.goneAnswer(v.Call.Resource, t.Exchange)
	return known && (len(answer.Body) > 0 || len(t.Response.Body) == 0) && id != "" && mentions(t.Request, id)
}

// mainRead returns the operation that reads the resource itself, and the text by
// which it names the resource.
func (v *view) mainRead(creation turn) (operation, id string) {
	known := newSet(termsOf(creation.Request)...)
	for _, text := range slices.Concat(leaves(creation.root), strings.Split(creation.Response.Header.Get("Location"), "/")) {
		for part := range strings.SplitSeq(text, "/") {
			known[part] = true
		}
		known[text] = true
	}
	var reads []cassette.Exchange
	if gone := v.call(cassette.Label{Phase: cassette.GonePhase, Action: cassette.Read, Resource: v.Call.Resource}); gone != nil {
		// The read that ends the call is the one that found the resource gone.
		reads = slices.Clone(gone.Exchanges)
		slices.Reverse(reads)
	}
	for _, t := range v.turns {
		if !t.write && v.refreshes[key(v.Call.Resource, t.operation)] {
			reads = append(reads, t.Exchange)
		}
	}
	if len(reads) == 0 {
		reads = v.Call.Exchanges[v.creation(v.Call.Exchanges)+1:]
	}
	if len(reads) == 0 {
		return "", ""
	}
	return reads[0].Request.Operation(), v.identifier(reads[0].Request, known)
}

// identifier returns the last of a request's terms that the create knew too,
// preferring one that is in the state.
func (v *view) identifier(request cassette.Request, known set) string {
	id := ""
	for _, term := range termsOf(request) {
		if known[term] && (id == "" || v.state[term] || !v.state[id]) {
			id = term
		}
	}
	return id
}

// termsOf returns the texts by which a request may name something, the least
// specific first.
func termsOf(request cassette.Request) []string {
	address := urlOf(request)
	terms := strings.FieldsFunc(address.Path, func(r rune) bool { return r == '/' })
	if len(terms) == 0 && !isRPC(request) {
		label, _, _ := strings.Cut(address.Host, ".")
		terms = append(terms, label)
	}
	for _, root := range argumentsOf(request) {
		for n := range nodes(root) {
			if n.IsScalar() && n.Text() != "" && n.Text() != request.Verb() && !endsIn(nameOf(n), "version", "alt", "format") {
				terms = append(terms, n.Text())
			}
		}
	}
	return terms
}

// mentions also finds an id in a longer name. A search with a filter does not
// count: where nothing matches, it gives an empty list and no refusal.
func mentions(request cassette.Request, id string) bool {
	for _, root := range argumentsOf(request) {
		if slices.ContainsFunc(memberNames(root), func(name string) bool { return strings.Contains(fold(name), "filter") }) {
			return false
		}
	}
	return slices.ContainsFunc(termsOf(request), func(term string) bool {
		return term == id || strings.HasSuffix(term, "/"+id) || strings.HasSuffix(term, ":"+id) || strings.HasPrefix(term, id+":")
	})
}

func sayNotThere(j *Injection, _ Fault, reply *recorder.Reply) (Change, bool) {
	recorded := reply.Response
	if !succeeded(recorded) {
		return Change{}, false
	}
	reply.Response, reply.Instead = j.injector.notThere(j.label.Resource, *reply.Recorded), true
	change := refusalChange(recorded, reply.Response)
	if succeeded(reply.Response) {
		change.Served = statusLine(reply.Response) + ", without the resource"
	}
	return change, true
}
