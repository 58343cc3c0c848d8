// Package body reads JSON, XML and form bodies as one kind of tree, which can
// be searched by [Path], edited and written out again. What was not edited is
// written byte for byte as it was read.
//
// An XML document is the tree of its root element. An element that wraps items,
// such as <member>s, is a list, and so is a run of elements with one name. A
// form is an object of strings. A string that holds a JSON object or list, plain
// or URL-encoded, can be entered: paths lead into it, and edits there rewrite it.
//
// A tree may be read by many goroutines at once, but edited by only one.
package body

import (
	"errors"
	"fmt"
	"strings"
)

// MaxDepth is how deeply values may be nested.
const MaxDepth = 200

var (
	// ErrOpaque is the error for a body that is not JSON, XML or a form.
	ErrOpaque = errors.New("the body is not JSON, XML or a form")
	// ErrTooDeep is the error for a body that is nested deeper than [MaxDepth].
	ErrTooDeep = fmt.Errorf("the body is nested more than %d levels deep", MaxDepth)
)

// A Format is a notation for trees.
type Format uint8

// The formats.
const (
	JSON Format = iota
	XML
	Form
)

const space = " \t\r\n"

// Parse reads a body. Servers often mislabel JSON and XML, so for a textual or
// empty content type the first character decides between them.
func Parse(contentType string, data []byte) (*Node, error) {
	media, _, _ := strings.Cut(strings.ToLower(contentType), ";")
	isJSON := strings.Contains(media, "json")
	isForm := strings.Contains(media, "x-www-form-urlencoded")
	if !isJSON && !isForm && media != "" && !strings.Contains(media, "xml") && !strings.HasPrefix(media, "text/") {
		return nil, ErrOpaque
	}
	source := string(data)
	start := strings.TrimLeft(strings.TrimPrefix(source, byteOrderMark), space)
	switch {
	case start == "":
		return nil, ErrOpaque
	case start[0] == '<':
		return parseXML(source)
	case start[0] == '{' || start[0] == '[' || isJSON:
		return parseJSON(source, 0)
	case isForm:
		return parseForm(source)
	}
	return nil, ErrOpaque
}

// ParseJSON reads one JSON value of any kind.
func ParseJSON(text string) (*Node, error) { return parseJSON(text, 0) }

// Bytes writes the node in its own format. For the root that is the whole body.
func (n *Node) Bytes() []byte {
	var out strings.Builder
	out.WriteString(n.prolog)
	n.write(&out)
	out.WriteString(n.epilog)
	return []byte(out.String())
}

func (n *Node) write(out *strings.Builder) {
	switch {
	case n.source != "":
		out.WriteString(n.source)
	case n.format == XML:
		n.writeXML(out)
	case n.format == Form:
		n.writeForm(out)
	default:
		n.writeJSON(out)
	}
}

// writeChildren writes the children with the gaps around and between them.
func (n *Node) writeChildren(out *strings.Builder, writeChild func(*Node, *strings.Builder)) {
	for i, child := range n.children {
		out.WriteString(n.gaps[i])
		writeChild(child, out)
	}
	out.WriteString(n.gaps[len(n.children)])
}
