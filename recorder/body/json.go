package body

import (
	"encoding/json"
	"fmt"
	"strings"
)

const byteOrderMark = "\ufeff"

func parseJSON(source string, depth int) (*Node, error) {
	text := strings.TrimPrefix(source, byteOrderMark)
	if !json.Valid([]byte(text)) {
		return nil, fmt.Errorf("%w: its JSON is malformed", ErrOpaque)
	}
	s := jsonScanner{source: source, at: len(source) - len(text)}
	s.skip(space)
	start := s.at
	root, err := s.value(depth)
	if err != nil {
		return nil, err
	}
	root.prolog, root.epilog = source[:start], source[s.at:]
	return root, nil
}

// A jsonScanner cuts up JSON that is known to be valid.
type jsonScanner struct {
	source string
	at     int
}

func (s *jsonScanner) skip(set string) string {
	start := s.at
	for s.at < len(s.source) && strings.IndexByte(set, s.source[s.at]) >= 0 {
		s.at++
	}
	return s.source[start:s.at]
}

func (s *jsonScanner) value(depth int) (*Node, error) {
	if depth > MaxDepth {
		return nil, ErrTooDeep
	}
	n, start := &Node{}, s.at
	var err error
	switch s.source[s.at] {
	case '{':
		n.kind = Object
		err = s.children(n, depth)
	case '[':
		n.kind = List
		err = s.children(n, depth)
	case '"':
		n.kind = String
		n.text, err = s.quoted()
		n.embed(depth)
	case 'n':
		n.kind, n.text = Null, s.skip("nul")
	case 't', 'f':
		n.kind, n.text = Bool, s.skip("truefals")
	default:
		n.kind, n.text = Number, s.skip("0123456789+-.eE")
	}
	n.source = s.source[start:s.at]
	return n, err
}

func (s *jsonScanner) children(n *Node, depth int) error {
	_, closing := n.brackets()
	for s.at++; ; {
		n.gaps = append(n.gaps, s.skip(space+","))
		if s.source[s.at] == closing {
			s.at++
			return nil
		}
		start, name := s.at, ""
		if n.kind == Object {
			var err error
			if name, err = s.quoted(); err != nil {
				return err
			}
			s.skip(space + ":")
		}
		opening := s.source[start:s.at]
		child, err := s.value(depth + 1)
		if err != nil {
			return err
		}
		child.name, child.opening, child.parent = name, opening, n
		n.children = append(n.children, child)
	}
}

func (s *jsonScanner) quoted() (string, error) {
	start, escaped := s.at, false
	for s.at++; s.source[s.at] != '"'; s.at++ {
		if s.source[s.at] == '\\' {
			s.at++
			escaped = true
		}
	}
	s.at++
	if !escaped {
		return s.source[start+1 : s.at-1], nil
	}
	var text string
	err := json.Unmarshal([]byte(s.source[start:s.at]), &text)
	return text, err
}

func (n *Node) brackets() (opening, closing byte) {
	if n.kind == Object {
		return '{', '}'
	}
	return '[', ']'
}

func (n *Node) writeJSON(out *strings.Builder) {
	if n.IsScalar() {
		n.writeValue(out, false)
		return
	}
	opening, closing := n.brackets()
	out.WriteByte(opening)
	n.writeChildren(out, func(child *Node, out *strings.Builder) {
		if n.kind == Object {
			out.WriteString(child.opening)
			if child.opening == "" {
				writeQuoted(out, child.name)
				out.WriteByte(':')
			}
		}
		child.write(out)
	})
	out.WriteByte(closing)
}

// writeQuoted escapes only what JSON demands; encoding/json would also rewrite
// HTML characters and bytes that are not UTF-8.
func writeQuoted(out *strings.Builder, text string) {
	out.WriteByte('"')
	for i := range len(text) {
		switch c := text[i]; {
		case c == '"' || c == '\\':
			out.WriteByte('\\')
			out.WriteByte(c)
		case c == '\n':
			out.WriteString(`\n`)
		case c < ' ':
			fmt.Fprintf(out, `\u%04x`, c)
		default:
			out.WriteByte(c)
		}
	}
	out.WriteByte('"')
}
