package cassette

import (
	"crypto/sha256"
	"encoding/binary"
	"slices"
	"strconv"
	"strings"

	"github.com/tfchaos/tfchaos/recorder/body"
)

// An element is one value of an [Identity], or a group of them.
type element struct {
	// step leads here from the parent, as in .name or [2].
	step     string
	kind     elementKind
	text     string
	children []element
	// inOrder and anyOrder are digests, with and without the order of lists.
	inOrder, anyOrder uint64
}

type elementKind byte

const (
	textElement elementKind = iota
	numberElement
	// fixedElement is a value that no client makes up, such as a method or a boolean.
	fixedElement
	objectOfElements
	listOfElements
)

func scalarElement(step string, kind elementKind, text string) element {
	digest := shortDigest(append([]byte{byte(kind)}, text...))
	return element{step: step, kind: kind, text: text, inOrder: digest, anyOrder: digest}
}

func objectElement(step string, members []element) element {
	slices.SortStableFunc(members, func(a, b element) int { return strings.Compare(a.step, b.step) })
	inOrder, anyOrder := []byte{byte(objectOfElements)}, []byte{byte(objectOfElements)}
	for _, member := range members {
		inOrder = binary.BigEndian.AppendUint64(append(inOrder, member.step...), member.inOrder)
		anyOrder = binary.BigEndian.AppendUint64(append(anyOrder, member.step...), member.anyOrder)
	}
	return element{step: step, kind: objectOfElements, children: members, inOrder: shortDigest(inOrder), anyOrder: shortDigest(anyOrder)}
}

func listElement(step string, items []element) element {
	inOrder, sum := []byte{byte(listOfElements)}, uint64(0)
	for _, item := range items {
		inOrder = binary.BigEndian.AppendUint64(inOrder, item.inOrder)
		sum += item.anyOrder
	}
	anyOrder := binary.BigEndian.AppendUint64([]byte{byte(listOfElements)}, sum)
	return element{step: step, kind: listOfElements, children: items, inOrder: shortDigest(inOrder), anyOrder: shortDigest(anyOrder)}
}

func shortDigest(data []byte) uint64 {
	sum := sha256.Sum256(data)
	return binary.BigEndian.Uint64(sum[:])
}

func itemStep(index int) string { return "[" + strconv.Itoa(index) + "]" }

func memberStep(name string) string { return body.Path{{Name: name}}.String()[1:] }

func treeElement(step string, root *body.Node) element {
	if root.Format() == body.Form {
		var fields []formField
		for _, field := range root.Children() {
			fields = append(fields, formField{name: field.Name(), value: nodeElement("", field, nil)})
		}
		return formElement(step, fields)
	}
	attributes := map[*body.Node][]element{}
	if root.Format() == body.XML {
		for _, node := range root.Walk() {
			if node.Format() == body.XML && strings.HasPrefix(node.Name(), "@") {
				attributes[node.Parent()] = append(attributes[node.Parent()], scalarElement("."+node.Name(), textElement, node.Text()))
			}
		}
	}
	return nodeElement(step, root, attributes)
}

func nodeElement(step string, node *body.Node, attributes map[*body.Node][]element) element {
	own := attributes[node]
	node = node.Content()
	var value element
	switch node.Kind() {
	case body.Object:
		for _, member := range node.Children() {
			own = append(own, nodeElement(memberStep(member.Name()), member, attributes))
		}
		return objectElement(step, own)
	case body.List:
		items := make([]element, len(node.Children()))
		for i, item := range node.Children() {
			items[i] = nodeElement(itemStep(i), item, attributes)
		}
		value = listElement("", items)
	case body.String:
		value = scalarElement("", textElement, node.Text())
	case body.Number:
		value = scalarElement("", numberElement, node.Text())
	case body.Null, body.Bool:
		value = scalarElement("", fixedElement, node.Text())
	}
	if len(own) > 0 {
		return objectElement(step, append(own, value))
	}
	value.step = step
	return value
}
