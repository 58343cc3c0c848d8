package fault

import (
	"bytes"
	"net/http"
	"regexp"
	"slices"

	"github.com/tfchaos/tfchaos/recorder"
	"github.com/tfchaos/tfchaos/recorder/body"
	"github.com/tfchaos/tfchaos/recorder/cassette"
)

var notThere = regexp.MustCompile(`(?i)not.?found|no.?such|not.?exist|non.?existent|could not be found|unable to find`)

func saysNotThere(answer cassette.Response) bool {
	return answer.Status == http.StatusNotFound || answer.Status == http.StatusGone || isRefused(answer) && notThere.Match(answer.Body)
}

func isRefused(answer cassette.Response) bool {
	return answer.Status >= http.StatusBadRequest && answer.Status < http.StatusInternalServerError && !recorder.IsRefusal(answer)
}

// notThere returns the best example of how the API says that what the exchange
// asks for does not exist.
func (r *recording) notThere(resource string, e cassette.Exchange) cassette.Response {
	if answer, ok := r.goneAnswer(resource, e); ok {
		return answer
	}
	var best *cassette.Exchange
	operation := e.Request.Operation()
	for _, refused := range r.refusals[hostOf(e.Request)] {
		if saysNotThere(refused.Response) && (best == nil || refused.Request.Operation() == operation) {
			best = refused
		}
	}
	if best != nil {
		return best.Response
	}
	return r.refuse(e, refusals[http.StatusNotFound])
}

// goneAnswer returns what the API said once this resource was deleted: to the
// same operation, or else as a refusal of another. The delete's own reads come
// first, since later what held the resource is gone too.
func (r *recording) goneAnswer(resource string, e cassette.Exchange) (answer cassette.Response, found bool) {
	operation, host := e.Request.Operation(), hostOf(e.Request)
	for _, call := range r.calls[resource] {
		afterwards := call.Phase == cassette.GonePhase
		if !afterwards && call.Action != cassette.Delete {
			continue
		}
		for _, gone := range call.Exchanges {
			refused := saysNotThere(gone.Response) || afterwards && isRefused(gone.Response)
			if gone.Request.Operation() == operation && (refused || afterwards && r.lacksIt(gone.Response, e.Response)) {
				if refused && afterwards && r.listsWithinAnother(resource, e) {
					// The refusal is about what held the resource.
					return withoutItems(e.Response), true
				}
				return gone.Response, true
			}
			if refused && hostOf(gone.Request) == host {
				answer, found = gone.Response, true
			}
		}
	}
	return answer, found
}

// lacksIt tells a listing without the resource from an answer that still
// describes it, as deleted.
func (r *recording) lacksIt(gone, present cassette.Response) bool {
	if !succeeded(gone) || bytes.Equal(gone.Body, present.Body) {
		return false
	}
	left := leaves(r.tree(gone))
	return 2*len(left) < len(leaves(r.tree(present))) || countItems(r.tree(gone)) < countItems(r.tree(present))
}

// mostInEnvelope is how many values, such as a page token and a request's id, a bare listing has beside its items.
const mostInEnvelope = 2

// listsWithinAnother reports whether an exchange lists what is inside a resource that was created earlier.
func (r *recording) listsWithinAnother(resource string, e cassette.Exchange) bool {
	root := r.data(e.Response)
	list := listingIn(root)
	if list == nil || list.Children()[0].Kind() != body.Object || len(leaves(root))-len(leaves(list)) > mostInEnvelope {
		return false
	}
	terms := newSet(termsOf(e.Request)...)
	for _, create := range r.creates {
		if create.Resource == resource {
			break
		}
		if i := r.creation(create.Exchanges); i >= 0 {
			made := create.Exchanges[i]
			named := slices.Concat(leaves(parse(made.Request.Header, made.Request.Body)), leaves(r.tree(made.Response)))
			if slices.ContainsFunc(named, func(text string) bool { return terms[text] }) {
				return true
			}
		}
	}
	return false
}

func withoutItems(listing cassette.Response) cassette.Response {
	root := parse(listing.Header, listing.Body)
	for _, item := range slices.Clone(listingIn(root).Children()) {
		item.Remove()
	}
	listing.Body = root.Bytes()
	return listing
}
