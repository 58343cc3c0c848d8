package body

import (
	"net/url"
	"strings"
)

// embed parses the JSON object or list that a string holds, if it holds one.
func (n *Node) embed(depth int) {
	start := strings.TrimLeft(n.text, space)
	if len(start) < 2 {
		return
	}
	switch start[0] {
	case '{', '[':
		n.adoptDocument(n.text, depth)
	case '%':
		// A plus is itself in a path and a space in a query; servers use both.
		for _, unescape := range []func(string) (string, error){url.PathUnescape, url.QueryUnescape} {
			if text, err := unescape(n.text); err == nil && n.adoptDocument(text, depth) {
				n.urlEncoded = true
				return
			}
		}
	}
}

func (n *Node) adoptDocument(text string, depth int) bool {
	document, err := parseJSON(text, depth+1)
	if err != nil || document.IsScalar() {
		return false
	}
	n.document, document.parent = document, n
	return true
}

func (n *Node) documentText() string {
	if n.document.source != "" {
		return n.text
	}
	text := string(n.document.Bytes())
	if n.urlEncoded {
		return strings.ReplaceAll(url.QueryEscape(text), "+", "%20")
	}
	return text
}
