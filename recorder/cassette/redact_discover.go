package cassette

import (
	"net/url"
	"regexp"
	"strings"

	"github.com/tfchaos/tfchaos/recorder/body"
)

// addSensitive adds a value that is known to be secret, whatever it looks like.
func (r *Redactor) addSensitive(value string) {
	if document := jsonDocument(value); document != nil {
		r.discoverTree(namesNothing, document, asWholeWord)
		// The other members of a key file say how to use the key.
		if !strings.Contains(value, "PRIVATE KEY") {
			for _, node := range document.Walk() {
				if node.Kind() == body.String && node.Embedded() == nil {
					r.addSensitive(node.Text())
				}
			}
		}
		return
	}
	r.discoverText(value, deepestEncoding)
	if !r.discoverInside(value, asWholeWord) {
		r.learn(value, asWholeWord)
	}
}

func jsonDocument(text string) *body.Node {
	if start := strings.TrimSpace(text); start == "" || start[0] != '{' && start[0] != '[' {
		return nil
	}
	document, err := body.ParseJSON(text)
	if err != nil {
		return nil
	}
	return document
}

// scopedKey is an access key that is followed by the date and scope of a signature.
var scopedKey = regexp.MustCompile(`^([^/]+)/\d{8}/`)

// discoverValue looks at one value, and reports whether it is a credential as a whole.
func (r *Redactor) discoverValue(meaning nameMeaning, value string, wordReach secretReach) bool {
	if document := jsonDocument(value); document != nil {
		r.discoverTree(meaning, document, wordReach)
		return false
	}
	r.discoverText(value, deepestEncoding)
	return r.discoverWhole(meaning, value, wordReach)
}

func (r *Redactor) discoverWhole(meaning nameMeaning, value string, wordReach secretReach) bool {
	isToken := tokenPrefix(value) != "" && !strings.ContainsAny(value, " /:") && strings.ContainsAny(value, digits)
	if r.discoverInside(value, wordReach) || !isToken && !meaning.admits(value) {
		return false
	}
	if match := scopedKey.FindStringSubmatch(value); match != nil {
		value = match[1]
	}
	r.learn(strings.TrimPrefix(value, "Bearer "), wordReach)
	return true
}

// discoverInside reports whether the value is a wrapper, which must stay
// readable, around the secrets that it has now learnt.
func (r *Redactor) discoverInside(value string, wordReach secretReach) bool {
	if strings.Contains(value, "://") && strings.Contains(value, "@") {
		if address, err := url.Parse(value); err == nil {
			if password, _ := address.User.Password(); password != "" {
				r.learn(password, wordReach)
				return true
			}
		}
	}
	if text, ok := base64Text(value); ok {
		r.discoverValue(namesNothing, text, wordReach)
		return privateKeyPattern.MatchString(text)
	}
	return strings.HasPrefix(strings.TrimSpace(value), "-----BEGIN ") && privateKeyPattern.MatchString(value)
}

// discoverTree looks at all values below a node, and returns those that are credentials.
func (r *Redactor) discoverTree(meaning nameMeaning, root *body.Node, wordReach secretReach) (credentials []*body.Node) {
	for _, node := range root.Walk() {
		if node.Kind() == body.String && node.Embedded() == nil && r.discoverValue(r.nodeMeaning(node, meaning), node.Text(), wordReach) {
			credentials = append(credentials, node)
		}
	}
	return credentials
}

// nodeMeaning is what the names around a node say about it, where the root's name means outer.
func (r *Redactor) nodeMeaning(node *body.Node, outer nameMeaning) nameMeaning {
	parent := node.Parent()
	if parent == nil {
		return max(outer, r.meaning(node.Name()))
	}
	name := strings.ToLower(node.Name())
	switch {
	case parent.Kind() != body.Object:
		return max(r.meaning(node.Name()), r.nodeMeaning(parent, outer))
	case name == "id" && strings.EqualFold(parent.Name(), "token"):
		return namesCredential
	case name == "value":
		return max(r.nodeMeaning(parent, outer), r.pairMeaning(node))
	case strings.HasSuffix(parent.Name(), "Ref"):
		return namesNothing
	}
	return r.meaning(node.Name())
}

// pairMeaning reads a pair such as {"name": "DB_PASSWORD", "value": "..."}. A
// common word there is left, since it could not be found again by its name.
func (r *Redactor) pairMeaning(value *body.Node) nameMeaning {
	const widestPair = 8
	siblings := value.Parent().Children()
	for _, sibling := range siblings[:min(len(siblings), widestPair)] {
		isName := strings.EqualFold(sibling.Name(), "name") || strings.EqualFold(sibling.Name(), "key")
		if isName && reachOf(value.Text(), underSecretNames) != underSecretNames {
			return r.meaning(sibling.Text())
		}
	}
	return namesNothing
}

// discoverText looks at text of no known notation, such as a script or a log line.
func (r *Redactor) discoverText(text string, depth int) {
	if strings.Contains(text, "PRIVATE KEY") {
		for _, key := range privateKeyPattern.FindAllString(text, -1) {
			r.learn(key, anywhere)
		}
	}
	if strings.Contains(text, ".eyJ") {
		for _, token := range jwtPattern.FindAllString(text, -1) {
			r.learn(token, anywhere)
		}
	}
	// What looks like an assignment inside a credential is part of it.
	done := 0
	for found := range assignments(text) {
		if meaning := r.meaning(found.name); meaning > namesClientToken && found.start >= done {
			r.discoverAssigned(text, found, meaning)
			done = found.start + len(found.value(text))
		}
	}
	if depth == 0 {
		return
	}
	for start, end := range textStretches(text) {
		for _, escaping := range []escaping{jsonEscaping, xmlEscaping} {
			if layer, ok := escaping.undo(text[start:end]); ok {
				r.discoverText(layer.plain, depth-1)
			}
		}
	}
}

var expression = regexp.MustCompile(`[(\[{]|^\$|^[a-z_]+(\.[a-z_][a-z0-9_]*)+$`)

func (r *Redactor) discoverAssigned(text string, found assignment, meaning nameMeaning) {
	value := found.value(text)
	if !found.isClosed(text, value) {
		return
	}
	if !found.delimited && (value == "Basic" || value == "basic") {
		found.start = min(len(text), found.start+len("Basic "))
		r.discoverBasic(found.value(text))
		return
	}
	if plain, err := url.PathUnescape(value); err == nil && found.closers != `"` {
		value = plain
	}
	// After a name in prose or code comes a word or an expression, not a secret.
	guessed := !found.delimited && (!strings.ContainsAny(value, digits) || expression.MatchString(value))
	// An escaped value is met again when its escapes have been undone.
	escaped := strings.Contains(value, `\`) || found.closers == "<" && strings.Contains(value, "&amp;")
	if !guessed && !escaped && !strings.HasPrefix(value, "{") {
		r.discoverWhole(meaning, value, underSecretNames)
	}
}
