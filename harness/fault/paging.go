package fault

import (
	"slices"
	"strings"

	"github.com/tfchaos/tfchaos/recorder/body"
	"github.com/tfchaos/tfchaos/recorder/cassette"
)

// paging holds the name of the page token in the answers of each operation and
// of each host, where a recording shows it.
type paging map[string]string

func (p paging) note(request cassette.Request, arguments []*body.Node, answer *body.Node) {
	operation := request.Operation()
	if list := listingIn(answer); list != nil {
		if token := tokenBeside(list); token != nil && token.Parent() == list.Parent() && !isNextLink(token) {
			p[operation], p[hostOf(request)] = token.Name(), token.Name()
		}
	}
	for _, root := range arguments {
		for _, argument := range root.Children() {
			if name := argument.Name(); isPageToken(name) && p[operation] == "" {
				// A request's pageToken comes from an answer's nextPageToken.
				if words(name)[0] == "page" {
					name = spellLike("next_"+name, []string{name})
				}
				p[operation] = name
			}
		}
	}
}

// isPageToken knows names such as NextToken, next_page_token, Marker and cursor,
// and not those of credentials or of tokens against repeats.
func isPageToken(name string) bool {
	all := words(name)
	if !endsIn(name, "token", "marker", "cursor") {
		return false
	}
	return len(all) == 1 && all[0] != "token" || slices.Contains([]string{"next", "page", "continuation", "pagination"}, all[0])
}

// isNextLink recognises a member that holds the URL of the next page.
func isNextLink(n *body.Node) bool {
	return slices.Contains([]string{"next", "nextlink", "nexturl", "odatanextlink"}, fold(n.Name())) &&
		(isEmpty(n) || strings.Contains(n.Text(), "?"))
}

// isMoreFlag recognises a member that says whether more pages follow.
func isMoreFlag(n *body.Node) bool {
	return n.Text() == "false" && (endsIn(n.Name(), "truncated") || fold(n.Name()) == "hasmore")
}

// listingIn returns the list that an answer is about: the only one in its envelope.
func listingIn(root *body.Node) *body.Node {
	for envelope := root; envelope != nil && envelope.Kind() == body.Object; {
		var lists, objects []*body.Node
		for _, member := range envelope.Children() {
			if member.Kind() == body.List && !isEmpty(member) {
				lists = append(lists, member)
			} else if member.Kind() == body.Object && !endsIn(member.Name(), "metadata", "meta") {
				objects = append(objects, member)
			}
		}
		switch {
		case len(lists) == 1:
			return lists[0]
		case len(lists) > 1 || len(objects) != 1:
			return nil
		}
		envelope = objects[0]
	}
	return nil
}

func countItems(root *body.Node) int {
	if root != nil && root.Kind() == body.List {
		return len(root.Children())
	}
	if list := listingIn(root); list != nil {
		return len(list.Children())
	}
	return 0
}

// tokenBeside returns the member for the next page's token or URL, next to a
// list or in an object next to it. If there are several, the others echo the request.
func tokenBeside(list *body.Node) *body.Node {
	var found *body.Node
	for _, sibling := range list.Parent().Children() {
		members := []*body.Node{sibling}
		if sibling.Kind() == body.Object {
			members = sibling.Children()
		}
		for _, n := range members {
			if n.IsScalar() && (isPageToken(n.Name()) || isNextLink(n)) && (found == nil || words(n.Name())[0] == "next") {
				found = n
			}
		}
	}
	return found
}
