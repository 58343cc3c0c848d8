package body

import "iter"

// Walk yields the node and all below it with their paths, parents first. That
// includes XML attributes and, after a string that holds a document, the
// document's members or items. The caller may keep the paths, and may edit or
// remove the node that it is given.
func (n *Node) Walk() iter.Seq2[Path, *Node] {
	return func(yield func(Path, *Node) bool) { n.walk(Path{}, yield) }
}

func (n *Node) walk(path Path, yield func(Path, *Node) bool) bool {
	if !yield(path, n) {
		return false
	}
	for _, attribute := range n.attributes {
		if !attribute.walk(path.Member(attribute.name), yield) {
			return false
		}
	}
	content := n.Content()
	isList := content.kind == List
	for i, child := range content.children {
		step := Step{Name: child.name}
		if isList {
			step = Step{Index: i, IsItem: true}
		}
		if !child.walk(append(path[:len(path):len(path)], step), yield) {
			return false
		}
	}
	return true
}

// Find returns the nodes at a path, in the order of the body. XML and forms
// cannot show that a lone element is a list of one, so there [0] and [*] also
// match a node that is not a list.
func (n *Node) Find(path Path) []*Node { return n.find(path, nil) }

// First returns the first node at a path, or nil.
func (n *Node) First(path Path) *Node {
	if found := n.Find(path); len(found) > 0 {
		return found[0]
	}
	return nil
}

func (n *Node) find(path Path, found []*Node) []*Node {
	if len(path) == 0 {
		return append(found, n)
	}
	step, rest, content := path[0], path[1:], n.Content()
	switch {
	case step.IsItem && content.kind == List:
		for i, item := range content.children {
			if step.Index == Every || step.Index == i {
				found = item.find(rest, found)
			}
		}
	case step.IsItem:
		if content.format != JSON && step.Index <= 0 && (content.kind == Object || content.text != "") {
			found = n.find(rest, found)
		}
	default:
		found = findNamed(n.attributes, step.Name, rest, found)
		if content.kind == Object {
			found = findNamed(content.children, step.Name, rest, found)
		}
	}
	return found
}

func findNamed(nodes []*Node, name string, rest Path, found []*Node) []*Node {
	for _, node := range nodes {
		if node.name == name {
			found = node.find(rest, found)
		}
	}
	return found
}
