package fault

import (
	"slices"

	"github.com/tfchaos/tfchaos/recorder/body"
)

// A chooser is one resource's configuration, with the stems of its attributes.
type chooser struct{ config, attributes set }

func choosersOf(subjects []Subject) map[string][]chooser {
	const mostChoosers = 16
	choosers, byResource := map[string][]chooser{}, map[string]chooser{}
	for _, subject := range subjects {
		c, ok := byResource[subject.Call.Resource]
		if !ok {
			c = chooser{set{}, stems(subject.Attributes)}
			byResource[subject.Call.Resource] = c
		}
		for _, text := range subject.Config {
			if c.config.add(text) && len(choosers[text]) < mostChoosers {
				choosers[text] = append(choosers[text], c)
			}
		}
	}
	return choosers
}

// usersKeys returns the names of the object's members that a user chose, in any
// resource: both name and value were configured, and the name is no attribute's.
func (p place) usersKeys() []string {
	var keys []string
	for _, member := range p.node.Content().Children() {
		if slices.ContainsFunc(p.choosers[member.Name()], func(c chooser) bool {
			return member.Text() != "" && c.config[member.Text()] && !c.attributes[stem(member.Name())]
		}) {
			keys = append(keys, member.Name())
		}
	}
	return keys
}

// isMap reports whether the object is evidently data throughout, so that any
// member of it would show in the state.
func (p place) isMap() bool {
	members := p.node.Content().Children()
	allText := !slices.ContainsFunc(members, func(member *body.Node) bool { return !member.IsScalar() })
	if isMember(p.node) && p.mapNames[stem(p.node.Name())] && p.attributes[stem(p.node.Name())] && allText && p.node.Embedded() == nil {
		return len(members) == 0 || slices.ContainsFunc(members, p.isKey)
	}
	return len(members) > 0 && !slices.ContainsFunc(members, func(member *body.Node) bool { return !p.isKey(member) })
}

// isKey reports whether the member's name is data to Terraform.
func (p place) isKey(member *body.Node) bool {
	return p.config[member.Name()] || p.state[member.Name()]
}
