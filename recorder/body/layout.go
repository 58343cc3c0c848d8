package body

import (
	"fmt"
	"strings"
	"unicode/utf16"
)

// Indent lays out an object or list anew: one child to a line, or with no white
// space at all if indent is empty. It leaves strings and forms as they are.
func (n *Node) Indent(indent string) {
	if n.format != Form {
		n.indent(indent, "\n")
		n.touch()
	}
}

func (n *Node) indent(indent, margin string) {
	if n.IsScalar() {
		return
	}
	n.source = ""
	outer, inner := margin, margin+indent
	switch {
	case indent == "" || len(n.children) == 0:
		outer, inner = "", ""
	case n.run:
		outer, inner = "", margin
	}
	for i, child := range n.children {
		n.gaps[i] = n.format.separator() + inner
		if n.format == JSON && n.kind == Object {
			child.opening = NewString(child.name).String() + ":"
			if indent != "" {
				child.opening += " "
			}
		}
		child.indent(indent, inner)
	}
	n.gaps[0] = inner
	if n.run {
		n.gaps[0] = ""
	}
	n.gaps[len(n.children)] = outer
}

// Escape rewrites a JSON string with the escapes that some encoders add and
// none needs: \/ for a slash, and \u for HTML characters and all beyond ASCII.
// It leaves other nodes as they are.
func (n *Node) Escape() {
	if n.format != JSON || n.kind != String {
		return
	}
	var out strings.Builder
	for _, r := range n.String() {
		switch {
		case r == '/':
			out.WriteString(`\/`)
		case r > '~' || strings.ContainsRune("<>&'=", r):
			for _, unit := range utf16.AppendRune(nil, r) {
				fmt.Fprintf(&out, `\u%04x`, unit)
			}
		default:
			out.WriteRune(r)
		}
	}
	n.text = n.Text()
	n.touch()
	n.source = out.String()
}
