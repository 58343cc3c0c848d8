package fault

import (
	"slices"

	"github.com/tfchaos/tfchaos/recorder/body"
)

var extra = family{
	Kind:     Extra,
	Change:   "an object has a member with a new name",
	Fairness: "fair; hostile inside a map of data",
	cause:    "the answer is decoded strictly, or all its members are copied, so a field that the API adds later breaks the provider.",
	atPlace:  proposeExtra,
	edit:     addMembers,
}

func proposeExtra(p place) []Fault {
	object := p.node.Content()
	if object.Kind() != body.Object {
		return nil
	}
	f := fair("")
	if p.mayBeData() {
		f = hostile("")
	}
	return []Fault{f.adding(`"x"`, Nonsense)}
}

// mayBeData errs on the side of a map, where a new member is real drift or has
// the wrong type.
func (p place) mayBeData() bool {
	members := p.node.Content().Children()
	if p.inDocument() || len(members) == 0 || len(p.usersKeys()) > 0 || slices.ContainsFunc(members, p.isKey) {
		return true
	}
	// A map's values have one type. One of strings can take the new member; an XML decoder skips it.
	uniform := !slices.ContainsFunc(members, func(member *body.Node) bool { return member.Kind() != members[0].Kind() })
	if uniform && p.node.Format() == body.JSON && p.node.Parent() != nil {
		return members[0].Kind() != body.String || isMember(p.node) && p.mapNames[stem(p.node.Name())]
	}
	return false
}
