package body

import (
	"slices"
	"strings"
)

// A Kind is the type of a value. XML and forms have only strings, objects and lists.
type Kind uint8

// The kinds of value.
const (
	Null Kind = iota
	Bool
	Number
	String
	Object
	List
)

// A Node is one value in a body.
type Node struct {
	kind     Kind
	format   Format
	name     string
	text     string
	parent   *Node
	children []*Node

	// source is the value as it was read. An edit here or below clears it.
	source string
	// gaps holds what stands before, between and after the children.
	gaps []string
	// opening is what introduced the value: a key with its colon or equals sign, or a start tag.
	opening string
	// prolog and epilog stand around a root.
	prolog, epilog string

	// attributes are those of an XML element.
	attributes []*Node
	// run marks a list of repeated elements or fields, which has no notation of its own.
	run bool
	// document is the JSON inside a string.
	document   *Node
	urlEncoded bool
}

// Kind returns the type of the value.
func (n *Node) Kind() Kind { return n.kind }

// Format returns the notation that the node is written in. It is JSON inside a
// string, whatever the body's format.
func (n *Node) Format() Format { return n.format }

// Name returns the key, element name or field name. It is empty for an item or
// the root in JSON, and starts with "@" for an XML attribute.
func (n *Node) Name() string { return n.name }

// Text returns a string without its escapes, or a number, boolean or null as it
// is written. It is empty for objects and lists.
func (n *Node) Text() string {
	if n.document != nil && n.source == "" {
		return n.documentText()
	}
	return n.text
}

// IsScalar reports whether the node is neither an object nor a list.
func (n *Node) IsScalar() bool { return n.kind != Object && n.kind != List }

// Parent returns the node that holds this one, or nil for the root. The parent
// of an embedded document is its string.
func (n *Node) Parent() *Node { return n.parent }

// Children returns an object's members or a list's items. The slice belongs to
// the node and must not be changed; later edits leave it as it is.
func (n *Node) Children() []*Node { return n.children }

// Member returns an object's first member with that name, or nil.
func (n *Node) Member(name string) *Node {
	if n.kind == Object {
		for _, child := range n.children {
			if child.name == name {
				return child
			}
		}
	}
	return nil
}

// Embedded returns the JSON object or list that a string holds, or nil.
func (n *Node) Embedded() *Node { return n.document }

// Content returns the document that a string holds, or else the node itself.
func (n *Node) Content() *Node {
	if n.document != nil {
		return n.document
	}
	return n
}

// InString reports whether the node is part of a document inside a string.
func (n *Node) InString() bool {
	for above := n.parent; above != nil; above = above.parent {
		if above.kind == String && above.document != nil {
			return true
		}
	}
	return false
}

// String returns the value as compact JSON, whatever its format.
func (n *Node) String() string {
	var out strings.Builder
	n.writeValue(&out, false)
	return out.String()
}

// Canonical is like [Node.String], but sorts members by name and writes out
// embedded documents, so that values which differ only in layout are equal.
func (n *Node) Canonical() string {
	var out strings.Builder
	n.writeValue(&out, true)
	return out.String()
}

func (n *Node) writeValue(out *strings.Builder, canonical bool) {
	switch {
	case canonical && n.document != nil:
		n.document.writeValue(out, true)
	case n.kind == String:
		writeQuoted(out, n.Text())
	case n.IsScalar():
		out.WriteString(n.text)
	default:
		children := n.children
		if canonical && n.kind == Object {
			children = slices.Clone(children)
			slices.SortStableFunc(children, func(a, b *Node) int { return strings.Compare(a.name, b.name) })
		}
		opening, closing := n.brackets()
		out.WriteByte(opening)
		for i, child := range children {
			if i > 0 {
				out.WriteByte(',')
			}
			if n.kind == Object {
				writeQuoted(out, child.name)
				out.WriteByte(':')
			}
			child.writeValue(out, canonical)
		}
		out.WriteByte(closing)
	}
}
