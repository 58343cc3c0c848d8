package cassette

import (
	"maps"
	"net/http"
	"strings"

	"github.com/tfchaos/tfchaos/recorder/body"
)

// A trafficSurvey finds the secrets that a recording gives away. It meets the
// requests first, since what a client chose itself was not handed out.
type trafficSurvey struct {
	*Redactor
	// expiries holds the times at which handed-out tokens expire.
	expiries map[string]bool
}

// discoverCassette returns the expiry times to postpone.
func (r *Redactor) discoverCassette(c *Cassette) map[string]bool {
	s := trafficSurvey{r, map[string]bool{}}
	for name, value := range c.Setup.Environment {
		r.discoverValue(r.meaning(name), value, underSecretNames)
	}
	for _, values := range []map[string]string{c.Setup.Variables, c.Setup.Fixtures} {
		for name, value := range values {
			r.discoverJSON(r.meaning(name), value)
		}
	}
	for _, call := range c.Calls {
		r.discoverJSON(namesNothing, call.Result)
	}
	for exchange := range c.allExchanges() {
		s.request(exchange.Request)
	}
	for exchange := range c.allExchanges() {
		s.response(exchange.Response, aboutToken.MatchString(exchange.Request.Operation()))
	}
	maps.DeleteFunc(s.expiries, func(moment string, _ bool) bool {
		day, _ := dayOf(moment)
		return s.sent[day]
	})
	return s.expiries
}

func (r *Redactor) discoverJSON(meaning nameMeaning, text string) {
	if root, err := body.ParseJSON(text); err == nil {
		r.discoverTree(meaning, root, underSecretNames)
	} else {
		r.discoverValue(meaning, text, underSecretNames)
	}
}

func (s trafficSurvey) request(request Request) {
	s.discoverHeader(request.Header)
	address, query, _ := strings.Cut(request.URL, "?")
	s.discoverValue(namesNothing, address, underSecretNames)
	queryTree := s.parse(http.Header{"Content-Type": {"application/x-www-form-urlencoded"}}, []byte(query))
	for _, root := range []*body.Node{queryTree, s.parse(request.Header, request.Body)} {
		if root == nil {
			continue
		}
		s.discoverTree(namesNothing, root, underSecretNames)
		for _, node := range root.Walk() {
			if node.IsScalar() && (s.meaning(node.Name()) == namesClientToken || isExpiry(node)) {
				day, _ := dayOf(node.Text())
				s.sent[day] = true
			}
		}
	}
}

func (s trafficSurvey) response(response Response, describesToken bool) {
	tokenInHeader := s.discoverHeader(response.Header)
	root := s.parse(response.Header, response.Body)
	if root == nil {
		return
	}
	holders := map[*body.Node]bool{}
	for _, credential := range s.discoverTree(namesNothing, root, underSecretNames) {
		holders[credential.Parent()] = true
	}
	var expiries []*body.Node
	for _, node := range root.Walk() {
		if s.meaning(node.Name()) == namesClientToken && !s.sent[node.Text()] && s.discoverValue(namesCredential, node.Text(), underSecretNames) {
			holders[node.Parent()] = true
		}
		if isExpiry(node) {
			expiries = append(expiries, node)
		}
	}
	for _, expiry := range expiries {
		if describesToken || tokenInHeader || holders[expiry.Parent()] {
			s.expiries[expiry.Text()] = true
		}
	}
}

func isExpiry(node *body.Node) bool {
	return strings.ContainsAny(node.Text(), digits) && expiryName.MatchString(node.Name())
}

// parse returns a body's tree. A body that has none is searched as text.
func (s trafficSurvey) parse(header http.Header, data []byte) *body.Node {
	root, err := body.Parse(header.Get("Content-Type"), data)
	if err != nil {
		s.discoverValue(namesNothing, string(data), underSecretNames)
		return nil
	}
	return root
}
