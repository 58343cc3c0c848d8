package fault

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/tfchaos/tfchaos/recorder"
	"github.com/tfchaos/tfchaos/recorder/body"
	"github.com/tfchaos/tfchaos/recorder/cassette"
)

const (
	split      = "split"
	emptyFirst = "empty-first"
	emptyLast  = "empty-last"
)

var paginate = family{
	Kind:     Paginate,
	Change:   "a listing that has a page token comes in two pages, of which one may be empty",
	Fairness: "fair; assumed if only other listings of the API show the token, or for an empty page before a link",
	variants: []string{split, emptyFirst, emptyLast},
	cause:    "only one page of a listing is used, or paging stops at an empty page and not at an empty token.",
	inCall:   proposePages,
	answer:   cutPages,
}

// proposePages puts the token's name in Names where the answer has no member for it.
func proposePages(v *view) []Fault {
	var faults []Fault
	done := set{}
	for _, t := range v.turns {
		list := listingIn(t.root)
		if t.write || list == nil {
			continue
		}
		f, ok := v.pageable(t, list)
		if !ok || len(f.Names) == 1 && takenNames(list.Parent())[strings.ToLower(f.Names[0])] {
			continue
		}
		f.Request, f.Path = t.operation, pathOf(list).String()
		for _, f.Variant = range []string{split, emptyFirst, emptyLast} {
			if (f.Variant != split || len(list.Children()) > 1) && done.add(t.operation, f.Variant) {
				faults = append(faults, weighEmptyPage(f, list))
			}
		}
	}
	return faults
}

// weighEmptyPage doubts an empty first page where the next one has a link, and
// no token: such an API counts items off, and so has no page without any.
func weighEmptyPage(f Fault, list *body.Node) Fault {
	if token := tokenBeside(list); f.Variant == emptyFirst && token != nil && !endsIn(token.Name(), "token", "marker", "cursor") {
		f.Fairness, f.Basis = Assumed, "The API may give an empty page that is not the last."
	}
	return f
}

func (v *view) pageable(t turn, list *body.Node) (Fault, bool) {
	token, flagged := tokenBeside(list), slices.ContainsFunc(list.Parent().Children(), isMoreFlag)
	hostsToken := v.paging[t.host]
	switch {
	case token != nil && (!flagged || words(token.Name())[0] == "next"):
		return fair(""), true
	case token == nil && v.paging[t.operation] != "":
		return fair("").withToken(v.paging[t.operation]), true
	case flagged:
		// The flag proves that there are pages, but not what their token is called.
		names := memberNames(list.Parent())
		return assumed("", "This listing says that it is complete, so it can come in pages; their token has a usual name.").
			withToken(spellLike("marker", names), spellLike("next_marker", names), spellLike("next_token", names)), true
	case hostsToken != "" && isBare(list):
		return assumed("", "This listing can come in pages, as others of this API do.").withToken(hostsToken), true
	}
	return Fault{}, false
}

func (f Fault) withToken(names ...string) Fault {
	f.Names = names
	return f
}

// isBare tells a listing of things from a thing that has a list.
func isBare(list *body.Node) bool {
	const mostSiblings = 2
	return len(list.Parent().Children()) <= 1+mostSiblings && list.Children()[0].Kind() == body.Object && len(list.Children()[0].Children()) > 2
}

func pathOf(n *body.Node) body.Path {
	if n.Parent() == nil {
		return body.Path{}
	}
	return pathOf(n.Parent()).Member(n.Name())
}

const pageTokenPrefix = "tfchaospage"

var pageToken = regexp.MustCompile(pageTokenPrefix + `(\d+)`)

func cutPages(j *Injection, f Fault, reply *recorder.Reply) (Change, bool) {
	path, err := body.ParsePath(f.Path)
	root := j.injector.data(reply.Response)
	if err != nil || root == nil {
		return Change{}, false
	}
	first, second := root.Clone(), root.Clone()
	list := first.First(path)
	if list == nil || list.Kind() != body.List || !isMember(list) {
		return Change{}, false
	}
	count := len(list.Children())
	cut := map[string]int{split: 1, emptyFirst: 0, emptyLast: count}[f.Variant]
	if count == 0 || f.Variant == split && count == 1 || !pointOn(list, f.Names, reply.Recorded.Request, pageTokenPrefix+strconv.Itoa(len(j.pages))) {
		return Change{}, false
	}
	keepItems(list, 0, cut)
	keepItems(second.First(path), cut, count)

	later := *reply
	later.Response.Body, later.Instead = second.Bytes(), true
	j.pages = append(j.pages, later)
	reply.Response.Body = first.Bytes()
	return Change{Recorded: fmt.Sprintf("one page of %d", count), Served: fmt.Sprintf("pages of %d and %d", cut, count-cut)}, true
}

// pointOn makes a page lead to the next, and reports whether it has a place to say so.
func pointOn(list *body.Node, names []string, request cassette.Request, token string) bool {
	envelope, holder := list.Parent(), tokenBeside(list)
	switch {
	case holder != nil && isNextLink(holder):
		separator := "?"
		if strings.Contains(request.URL, "?") {
			separator = "&"
		}
		holder.SetText(request.URL + separator + "cursor=" + token)
	case holder != nil:
		holder.SetText(token)
	case len(names) == 0:
		return false
	}
	addMembers(Fault{Names: names, Value: strconv.Quote(token)}, envelope)
	for _, sibling := range envelope.Children() {
		if isMoreFlag(sibling) {
			replace(sibling, "true")
		}
	}
	return true
}

func keepItems(list *body.Node, from, to int) {
	for i, item := range slices.Backward(list.Children()) {
		if i < from || i >= to {
			item.Remove()
		}
	}
}

// laterPage answers a request that carries a token which cutPages handed out.
func (j *Injection) laterPage(sent cassette.Request) (recorder.Reply, bool) {
	if len(j.pages) == 0 {
		return recorder.Reply{}, false
	}
	found := pageToken.FindStringSubmatch(sent.URL + " " + string(sent.Body))
	if found == nil {
		return recorder.Reply{}, false
	}
	if page, err := strconv.Atoi(found[1]); err == nil && page < len(j.pages) {
		return j.pages[page], true
	}
	return recorder.Reply{}, false
}
