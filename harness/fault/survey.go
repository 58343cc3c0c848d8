package fault

import (
	"strings"

	"github.com/tfchaos/tfchaos/recorder/body"
	"github.com/tfchaos/tfchaos/recorder/cassette"
)

// A survey is what a recording shows of its API's habits.
type survey struct {
	*recording
	orders orders
	shapes shapes
	paging paging
	// spellings holds each text that a resource wrote, by what it means.
	spellings map[string]string
	// sentAs holds what a resource wrote for each text that came back otherwise.
	sentAs map[string]string
	// choosers holds, for each string that a user configured, who did.
	choosers map[string][]chooser
	// sent holds each resource with each text that it wrote.
	sent set
	// handedOut holds the texts that an answer had before any request did.
	handedOut set
	// refreshes holds each resource with each operation that it uses to read.
	refreshes set
}

func newSurvey(c *cassette.Cassette, subjects []Subject) *survey {
	s := &survey{
		recording: newRecording(c), orders: newOrders(), shapes: newShapes(), paging: paging{},
		spellings: map[string]string{}, sentAs: map[string]string{}, choosers: choosersOf(subjects),
		sent: set{}, handedOut: set{}, refreshes: set{},
	}
	for _, subject := range subjects {
		if call := subject.Call; !call.Action.Changes() && call.Phase != cassette.GonePhase {
			for _, e := range call.Exchanges {
				s.refreshes.add(call.Resource, e.Request.Operation())
			}
		}
	}
	asked := set{}
	for _, call := range c.Calls {
		for _, e := range call.Exchanges {
			s.note(call.Label, e, asked)
		}
	}
	return s
}

func (s *survey) note(label cassette.Label, e cassette.Exchange, asked set) {
	resource := label.Resource
	write, arguments := s.isWrite(e.Request), argumentsOf(e.Request)
	for segment := range strings.SplitSeq(urlOf(e.Request).Path, "/") {
		asked[segment] = true
	}
	for _, root := range arguments {
		for _, text := range texts(root) {
			asked[text] = true
			if write {
				s.sent.add(resource, text)
				s.spellings[key(resource, meaning(text))] = text
			}
		}
	}
	if write {
		s.orders.noteWrite(resource, arguments)
		s.shapes.noteWrite(resource, arguments)
	}
	answer := s.data(e.Response)
	for _, text := range texts(answer) {
		if s.sent[key(resource, text)] {
			continue
		}
		if sent, ok := s.spellings[key(resource, meaning(text))]; ok {
			s.sentAs[key(resource, text)] = sent
		} else if !asked[text] && label.Action != cassette.Read {
			// A refresh may show what the user wrote before the recording began.
			s.handedOut[text] = true
		}
	}
	s.shapes.noteAnswer(e.Request, answer)
	if !write {
		s.paging.note(e.Request, arguments, answer)
	}
	s.orders.noteAnswer(resource, e.Request, answer)
}

// argumentsOf returns a request's query and body, where it has them.
func argumentsOf(request cassette.Request) []*body.Node {
	var roots []*body.Node
	_, query, _ := strings.Cut(request.URL, "?")
	if root, err := body.Parse("application/x-www-form-urlencoded", []byte(query)); err == nil {
		roots = append(roots, root)
	}
	if root := parse(request.Header, request.Body); root != nil {
		roots = append(roots, root)
	}
	return roots
}
