package body

import (
	"errors"
	"fmt"
	"net/url"
	"strings"
)

func parseForm(source string) (*Node, error) {
	root := &Node{kind: Object, format: Form, source: source}
	gap := ""
	for field := range strings.SplitSeq(source, "&") {
		if field == "" {
			gap += "&"
			continue
		}
		key, value, _ := strings.Cut(field, "=")
		name, nameErr := url.QueryUnescape(key)
		text, textErr := url.QueryUnescape(value)
		if errors.Join(nameErr, textErr) != nil {
			return nil, fmt.Errorf("%w: a field of its form has a malformed escape", ErrOpaque)
		}
		child := &Node{kind: String, format: Form, name: name, text: text, parent: root, source: field, opening: key + "="}
		child.embed(1)
		root.children, root.gaps = append(root.children, child), append(root.gaps, gap)
		gap = "&"
	}
	root.gaps = append(root.gaps, strings.TrimPrefix(gap, "&"))
	root.groupRuns()
	return root, nil
}

func (n *Node) writeForm(out *strings.Builder) {
	if !n.IsScalar() {
		n.writeChildren(out, (*Node).write)
		return
	}
	out.WriteString(n.opening)
	if n.opening == "" {
		out.WriteString(url.QueryEscape(n.name) + "=")
	}
	out.WriteString(url.QueryEscape(n.Text()))
}
