package body

import "slices"

// NewString returns a string, for use with [Node.Replace] and [Node.Append].
func NewString(text string) *Node {
	n := &Node{kind: String, text: text}
	n.embed(0)
	return n
}

// NewList returns a list of copies of the items.
func NewList(items ...*Node) *Node {
	n := &Node{kind: List, gaps: []string{""}}
	for _, item := range items {
		n.Append("", item)
	}
	return n
}

// Clone returns a copy that has no parent and shares nothing that can be edited.
func (n *Node) Clone() *Node { return n.cloneUnder(nil) }

func (n *Node) cloneUnder(parent *Node) *Node {
	clone := *n
	clone.parent = parent
	clone.gaps = slices.Clone(n.gaps)
	clone.children = cloneAll(n.children, &clone)
	clone.attributes = cloneAll(n.attributes, &clone)
	if n.document != nil {
		clone.document = n.document.cloneUnder(&clone)
	}
	return &clone
}

func cloneAll(nodes []*Node, parent *Node) []*Node {
	if len(nodes) == 0 {
		return nil
	}
	clones := make([]*Node, len(nodes))
	for i, node := range nodes {
		clones[i] = node.cloneUnder(parent)
	}
	return clones
}

// SetText makes the node a string with that text.
func (n *Node) SetText(text string) { n.Replace(NewString(text)) }

// Replace gives the node a copy of value, which may be of any format. The node
// keeps its name and place. A form field takes an object or list as JSON text.
func (n *Node) Replace(value *Node) {
	value = value.Clone()
	value.convert(n.format)
	n.kind, n.text, n.gaps, n.children = value.kind, value.text, value.gaps, value.children
	n.document, n.urlEncoded = value.document, value.urlEncoded
	n.run = n.run && n.kind == List || value.run
	for _, child := range n.children {
		child.parent = n
	}
	if n.document != nil {
		n.document.parent = n
	}
	n.touch()
}

// Append adds a copy of value to the end of an object, under that name, or of a
// list, and returns the copy. A scalar, such as an empty XML element, first
// becomes an empty object.
func (n *Node) Append(name string, value *Node) *Node {
	// The copy comes first, since value may be this node or one above it.
	child := value.cloneUnder(n)
	if n.IsScalar() {
		n.kind, n.text, n.document, n.gaps = Object, "", nil, []string{""}
	}
	child.convert(n.format)
	child.prolog, child.epilog = "", ""
	if n.kind == List {
		name = n.itemName()
	}
	if child.name != name {
		child.name, child.opening = name, ""
		if n.format != JSON {
			child.source = ""
		}
	}
	count := len(n.children)
	gap := ""
	if count > 0 {
		gap = n.format.separator()
	}
	n.gaps = slices.Insert(n.gaps, count, gap)
	n.children = append(slices.Clip(n.children), child)
	n.touch()
	return child
}

// Remove takes a member or item out of its object or list, and reports whether
// the node was one.
func (n *Node) Remove() bool {
	parent := n.parent
	if parent == nil {
		return false
	}
	i := slices.Index(parent.children, n)
	if i < 0 {
		return false
	}
	// The first and last gaps hold no separator, so they are kept for as long as possible.
	gap := max(i, 1)
	parent.gaps = slices.Delete(parent.gaps, gap, gap+1)
	parent.children = slices.Concat(parent.children[:i], parent.children[i+1:])
	n.parent = nil
	parent.touch()
	if parent.run && len(parent.children) == 0 {
		parent.Remove()
	}
	return true
}

// Reorder puts the child now at order[i] in place i. It reports false, and does
// nothing, unless order names each child once.
func (n *Node) Reorder(order []int) bool {
	if len(order) != len(n.children) {
		return false
	}
	children := make([]*Node, len(order))
	taken := make([]bool, len(order))
	for i, from := range order {
		if from < 0 || from >= len(order) || taken[from] {
			return false
		}
		children[i], taken[from] = n.children[from], true
	}
	n.children = children
	n.touch()
	return true
}

func (n *Node) touch() {
	for ; n != nil; n = n.parent {
		n.source = ""
	}
}

// convert drops the notation of a value that moves to another format.
func (n *Node) convert(format Format) {
	if n.format == format {
		return
	}
	if format == Form && !n.IsScalar() {
		n.text, n.kind, n.children = n.String(), String, nil
	}
	n.format, n.source, n.opening, n.attributes, n.run = format, "", "", nil, false
	if n.IsScalar() {
		if n.kind == Null && format != JSON {
			n.text = ""
		}
		if format != JSON {
			n.kind = String
		}
		return
	}
	n.gaps = make([]string, len(n.children)+1)
	for i, child := range n.children {
		child.convert(format)
		if i > 0 {
			n.gaps[i] = format.separator()
		}
		if n.kind == List {
			child.name = format.itemName()
		}
	}
}

func (n *Node) itemName() string {
	switch {
	case n.run:
		return n.name
	case len(n.children) > 0:
		return n.children[0].name
	}
	return n.format.itemName()
}

func (f Format) itemName() string {
	if f == XML {
		return "member"
	}
	return ""
}

func (f Format) separator() string {
	return [...]string{JSON: ",", XML: "", Form: "&"}[f]
}

// groupRuns turns each run of children with one name into a list.
func (n *Node) groupRuns() {
	children, gaps := n.children, n.gaps
	n.children, n.gaps = nil, nil
	for start := 0; start < len(children); {
		end := start + 1
		for end < len(children) && children[end].name == children[start].name {
			end++
		}
		child := children[start]
		if end-start > 1 {
			child = &Node{
				kind: List, format: n.format, name: child.name, parent: n, run: true,
				children: children[start:end:end],
				gaps:     slices.Concat([]string{""}, gaps[start+1:end], []string{""}),
			}
			for _, item := range child.children {
				item.parent = child
			}
		}
		n.children, n.gaps = append(n.children, child), append(n.gaps, gaps[start])
		start = end
	}
	n.gaps = append(n.gaps, gaps[len(children)])
}
