package body

import (
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
)

var errMalformedXML = fmt.Errorf("%w: its XML is malformed", ErrOpaque)

func parseXML(source string) (*Node, error) {
	s := xmlScanner{source: source, decoder: xml.NewDecoder(strings.NewReader(source))}
	// Offsets must be those of the source, so a declared encoding is not converted.
	s.decoder.CharsetReader = func(_ string, input io.Reader) (io.Reader, error) { return input, nil }
	var root *Node
	for {
		start := s.at()
		token, err := s.decoder.RawToken()
		if errors.Is(err, io.EOF) && root != nil {
			return root, nil
		}
		if err != nil {
			return nil, errMalformedXML
		}
		switch token := token.(type) {
		case xml.StartElement:
			if root != nil || strings.EqualFold(token.Name.Local, "html") {
				return nil, ErrOpaque
			}
			if root, err = s.element(token, start, 0); err != nil {
				return nil, err
			}
			root.prolog, root.epilog = source[:start], source[s.at():]
		case xml.EndElement:
			return nil, errMalformedXML
		}
	}
}

type xmlScanner struct {
	source  string
	decoder *xml.Decoder
}

func (s *xmlScanner) at() int { return int(s.decoder.InputOffset()) }

// element reads the rest of the element whose start tag began at start.
func (s *xmlScanner) element(tag xml.StartElement, start, depth int) (*Node, error) {
	if depth > MaxDepth {
		return nil, ErrTooDeep
	}
	n := &Node{format: XML, name: qualified(tag.Name), opening: s.source[start:s.at()]}
	for _, attribute := range tag.Attr {
		name := "@" + qualified(attribute.Name)
		n.attributes = append(n.attributes, &Node{kind: String, format: XML, name: name, text: attribute.Value, parent: n, source: strconv.Quote(attribute.Value)})
	}
	var text []byte
	for gapStart := s.at(); ; {
		tokenStart := s.at()
		token, err := s.decoder.RawToken()
		if err != nil {
			return nil, errMalformedXML
		}
		switch token := token.(type) {
		case xml.CharData:
			if len(n.children) == 0 {
				text = append(text, token...)
			}
		case xml.StartElement:
			child, err := s.element(token, tokenStart, depth+1)
			if err != nil {
				return nil, err
			}
			child.parent = n
			n.children, n.gaps = append(n.children, child), append(n.gaps, s.source[gapStart:tokenStart])
			gapStart = s.at()
		case xml.EndElement:
			if token.Name != tag.Name {
				return nil, errMalformedXML
			}
			n.gaps, n.source = append(n.gaps, s.source[gapStart:tokenStart]), s.source[start:s.at()]
			n.classifyElement(text, depth)
			return n, nil
		}
	}
}

func (n *Node) classifyElement(text []byte, depth int) {
	switch {
	case len(n.children) == 0:
		n.kind, n.text, n.gaps = String, string(text), nil
		n.embed(depth)
	case n.wrapsItems():
		n.kind = List
	default:
		n.kind = Object
		n.groupRuns()
	}
}

// wrapsItems goes by names and not by count, so that a list of one has the same
// paths as a list of two.
func (n *Node) wrapsItems() bool {
	item := n.children[0].name
	if slices.ContainsFunc(n.children, func(child *Node) bool { return child.name != item }) {
		return false
	}
	switch item {
	case "member", "item", "entry":
		return true
	}
	for _, plural := range []string{item + "s", item + "es", strings.TrimSuffix(item, "y") + "ies", item + "List", item + "Set"} {
		if strings.HasSuffix(n.name, plural) {
			return true
		}
	}
	return n.name == "Items"
}

func qualified(name xml.Name) string {
	if name.Space == "" {
		return name.Local
	}
	return name.Space + ":" + name.Local
}

func (n *Node) writeXML(out *strings.Builder) {
	if n.run {
		n.writeChildren(out, (*Node).write)
		return
	}
	n.writeStartTag(out)
	if n.IsScalar() {
		writeEscapedXML(out, n.Text(), false)
	} else {
		n.writeChildren(out, (*Node).write)
	}
	out.WriteString("</" + n.name + ">")
}

func (n *Node) writeStartTag(out *strings.Builder) {
	edited := slices.ContainsFunc(n.attributes, func(attribute *Node) bool { return attribute.source == "" })
	if n.opening != "" && !edited {
		out.WriteString(strings.TrimSuffix(n.opening[:len(n.opening)-1], "/") + ">")
		return
	}
	out.WriteString("<" + n.name)
	for _, attribute := range n.attributes {
		out.WriteString(" " + attribute.name[1:] + `="`)
		writeEscapedXML(out, attribute.Text(), true)
		out.WriteByte('"')
	}
	out.WriteByte('>')
}

func writeEscapedXML(out *strings.Builder, text string, inAttribute bool) {
	for i := range len(text) {
		switch c := text[i]; {
		case c == '&':
			out.WriteString("&amp;")
		case c == '<':
			out.WriteString("&lt;")
		case c == '>':
			out.WriteString("&gt;")
		case c == '\r' || inAttribute && (c == '"' || c == '\n' || c == '\t'):
			fmt.Fprintf(out, "&#%d;", c)
		default:
			out.WriteByte(c)
		}
	}
}
