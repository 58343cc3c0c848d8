package fault

import (
	"bytes"
	"net/http"
	"regexp"

	"github.com/tfchaos/tfchaos/recorder"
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
