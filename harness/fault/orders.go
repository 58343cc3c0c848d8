package fault

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/tfchaos/tfchaos/recorder/body"
	"github.com/tfchaos/tfchaos/recorder/cassette"
)

// orders gathers evidence that the API does not keep a list's order. A list is
// known by its resource, name and items, so no evidence spreads to another list.
type orders struct {
	evidence map[string]string
	// written holds the lists that each resource sent, by resource and length.
	written map[string][]sentList
	// read holds the orders of the lists in each answer since the last write.
	read map[string]set
}

// A sentList has the texts of each item. An answer seldom has the shape of the
// request, so items are recognised by their texts alone.
type sentList struct {
	name  string
	items [][]string
}

func newOrders() orders {
	return orders{evidence: map[string]string{}, written: map[string][]sentList{}, read: map[string]set{}}
}

func itemValues(list *body.Node) []string {
	values := make([]string, len(list.Children()))
	for i, item := range list.Children() {
		values[i] = item.Canonical()
	}
	return values
}

func listID(resource string, list *body.Node) string {
	return key(resource, nameOf(list), key(slices.Sorted(slices.Values(itemValues(list)))...))
}

func listsIn(root *body.Node) []*body.Node {
	var lists []*body.Node
	for n := range nodes(root) {
		if list := n.Content(); list.Kind() == body.List && len(list.Children()) > 1 {
			lists = append(lists, list)
		}
	}
	return lists
}

func textsOf(list *body.Node) sentList {
	texts := sentList{name: stem(nameOf(list))}
	for _, item := range list.Children() {
		texts.items = append(texts.items, leaves(item))
	}
	return texts
}

func (o orders) noteWrite(resource string, arguments []*body.Node) {
	clear(o.read)
	for _, root := range arguments {
		lists := numberedLists(root)
		for _, list := range listsIn(root) {
			lists = append(lists, textsOf(list))
		}
		for _, list := range lists {
			id := key(resource, strconv.Itoa(len(list.items)))
			o.written[id] = append(o.written[id], list)
		}
	}
}

// numberedLists finds the lists that a form spells as Name.1, Name.2 and so on.
func numberedLists(form *body.Node) []sentList {
	if form.Format() != body.Form {
		return nil
	}
	items := map[string]map[int][]string{}
	for _, field := range form.Children() {
		parts := strings.FieldsFunc(field.Name(), func(r rune) bool { return strings.ContainsRune(".[]", r) })
		for i, part := range parts {
			if number, err := strconv.Atoi(part); err == nil && i > 0 {
				list := strings.Join(parts[:i], ".")
				if items[list] == nil {
					items[list] = map[int][]string{}
				}
				items[list][number] = append(items[list][number], leaves(field)...)
			}
		}
	}
	var lists []sentList
	for name, numbered := range items {
		name = strings.TrimSuffix(name, ".member")
		list := sentList{name: stem(name[strings.LastIndexByte(name, '.')+1:])}
		for _, number := range slices.Sorted(maps.Keys(numbered)) {
			list.items = append(list.items, numbered[number])
		}
		lists = append(lists, list)
	}
	return lists
}

func (o orders) noteAnswer(resource string, request cassette.Request, answer *body.Node) {
	now := map[string]set{}
	for _, list := range listsIn(answer) {
		id, order := listID(resource, list), key(itemValues(list)...)
		asked := key(question(request), id)
		if earlier := o.read[asked]; earlier != nil && !earlier[order] {
			o.evidence[id] = "Two recorded reads, with no write between them, gave this list in different orders."
		} else if o.evidence[id] == "" && o.differsFromWritten(resource, textsOf(list)) {
			o.evidence[id] = "In the recording, the API gave this list back in another order than it was sent."
		}
		if now[asked] == nil {
			now[asked] = set{}
		}
		now[asked][order] = true
	}
	maps.Copy(o.read, now)
}

// differsFromWritten is false if any write could explain the answer's order.
func (o orders) differsFromWritten(resource string, answered sentList) bool {
	differs := false
	for _, sent := range o.written[key(resource, strconv.Itoa(len(answered.items)))] {
		order := matchItems(sent.items, answered.items)
		if order == nil {
			continue
		}
		if slices.IsSorted(order) {
			return false
		}
		differs = differs || sameName(sent.name, answered.name)
	}
	return differs
}

func sameName(a, b string) bool {
	const shortest = 3
	return a == b || min(len(a), len(b)) >= shortest && (strings.Contains(a, b) || strings.Contains(b, a))
}

// matchItems returns where each sent item is in the answer, going by the texts
// that only one item has on either side. It returns nil if that leaves any doubt.
func matchItems(sent, answered [][]string) []int {
	here, there := owners(sent), owners(answered)
	order, taken := make([]int, len(sent)), map[int]bool{}
	for i, texts := range sent {
		order[i] = -1
		for _, text := range texts {
			if j, ok := there[text]; ok && j >= 0 && here[text] == i {
				if order[i] >= 0 && order[i] != j {
					return nil
				}
				order[i] = j
			}
		}
		if order[i] < 0 || taken[order[i]] {
			return nil
		}
		taken[order[i]] = true
	}
	return order
}

// owners maps each text to the item that has it, or to -1 if several do.
func owners(items [][]string) map[string]int {
	owner := map[string]int{}
	for i, texts := range items {
		for _, text := range texts {
			if j, ok := owner[text]; ok && j != i {
				owner[text] = -1
			} else {
				owner[text] = i
			}
		}
	}
	return owner
}
