package fault

import (
	"cmp"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strings"

	"github.com/tfchaos/tfchaos/recorder/body"
	"github.com/tfchaos/tfchaos/recorder/cassette"
)

const (
	longestSummary = 60
	mostNamed      = 6
)

// summarize puts a value in a few words.
func summarize(n *body.Node) string {
	if list := n.Content(); list.Kind() == body.List {
		return few(itemNames(list))
	}
	return clip(n.Content().String())
}

// itemNames names each item by the members that best tell them apart.
func itemNames(list *body.Node) []string {
	const mostMembers = 3
	items := list.Children()
	names := make([]string, len(items))
	for i, telling := range tellingMembers(items) {
		if i == mostMembers || i > 0 && len(newSet(names...)) == len(items) {
			break
		}
		for j, item := range items {
			if member := item.Member(telling); member != nil {
				names[j] = strings.TrimSpace(names[j] + " " + member.Text())
			}
		}
	}
	for i, item := range items {
		if names[i] = cmp.Or(names[i], item.Text()); names[i] == "" {
			names[i] = item.String()
		}
		names[i] = clip(names[i])
	}
	return names
}

// tellingMembers ranks the members, best first. It does not depend on the order
// of the items, so that a list is named alike before and after a fault.
func tellingMembers(items []*body.Node) []string {
	values, length := map[string]set{}, map[string]int{}
	for _, item := range items {
		for _, member := range item.Children() {
			if name := member.Name(); item.Kind() == body.Object && member.Text() != "" {
				if values[name] == nil {
					values[name] = set{}
				}
				values[name][member.Text()] = true
				length[name] += len(member.Text())
			}
		}
	}
	scores := map[string]int{}
	for name, distinct := range values {
		score := 8 * len(distinct)
		if endsIn(name, "name", "key", "id") {
			score += 4
		}
		if length[name] <= len(items)*longestSummary/2 {
			score += 2
		}
		if endsIn(name, "name", "key") {
			score++
		}
		scores[name] = score
	}
	return slices.SortedFunc(maps.Keys(scores), func(a, b string) int { return cmp.Or(scores[b]-scores[a], cmp.Compare(a, b)) })
}

func few(names []string) string {
	if len(names) > mostNamed {
		return fmt.Sprintf("[%s and %d more]", strings.Join(names[:mostNamed], ", "), len(names)-mostNamed)
	}
	return "[" + strings.Join(names, ", ") + "]"
}

func clip(text string) string {
	count := 0
	for i := range text {
		if count++; count > longestSummary {
			text = text[:i] + "…"
			break
		}
	}
	return strings.NewReplacer("\n", `\n`, "\r", `\r`, "\t", `\t`).Replace(text)
}

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }

func statusLine(answer cassette.Response) string {
	if answer.Break == cassette.Reset {
		return "connection reset"
	}
	line := fmt.Sprintf("%d %s", answer.Status, http.StatusText(answer.Status))
	if answer.Break == cassette.CutOff {
		line += ", cut off half way"
	}
	return line
}

func wholeAnswer(answer cassette.Response) string {
	return statusLine(answer) + "\n" + strings.ToValidUTF8(string(answer.Body), "\uFFFD")
}
