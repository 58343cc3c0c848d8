package fault

import (
	"slices"
	"strconv"
	"strings"

	"github.com/tfchaos/tfchaos/recorder/cassette"
)

// A Subject is a call to find faults for, with what is known of its resource.
type Subject struct {
	// Call holds the recorded exchanges that the clean replay served, in its order.
	Call cassette.Call
	// Config and State hold the strings, map keys too, that the user configured
	// and that are in the state after the call.
	Config, State []string
	// Secrets holds the values of sensitive attributes.
	Secrets []string
	// Attributes names all attributes in the resource's schema.
	Attributes []string
	// Blocks holds the paths, such as "logging.target", of the schema's nested
	// blocks and nested attributes that hold at most one object. Without it, an
	// object comes back by default only if the recording shows it elsewhere.
	Blocks []string
	// MapAttributes names the map attributes in the provider's whole schema.
	MapAttributes []string
}

// mostHostile bounds the hostile faults of one call. They can only show a
// crash, and a large answer would give thousands. The shallowest are kept.
const mostHostile = 250

// Enumerate returns the single faults that are worth trying on some calls,
// which come in run order. The result depends on nothing but its arguments.
func Enumerate(c *cassette.Cassette, subjects []Subject, rules []Rule) []Fault {
	known, tried := newSurvey(c, subjects), set{}
	var faults []Fault
	for _, subject := range subjects {
		if subject.Call.Resource == "" || subject.Call.Phase == cassette.GonePhase || len(subject.Call.Exchanges) == 0 {
			continue
		}
		v := newView(known, subject)
		var hostiles []Fault
		for _, p := range v.proposals() {
			p.Resource, p.Phase, p.Action = v.Call.Resource, v.Call.Phase, v.Call.Action
			p.Fault = ApplyRules(p.Fault, rules)
			switch {
			case p.farFetched && p.Fairness == Hostile, !v.worthTrying(&p, tried):
			case p.Fairness == Hostile:
				hostiles = append(hostiles, p.Fault)
			default:
				faults = append(faults, p.Fault)
			}
		}
		slices.SortStableFunc(hostiles, func(a, b Fault) int { return strings.Count(a.Path, ".") - strings.Count(b.Path, ".") })
		faults = append(faults, hostiles[:min(len(hostiles), mostHostile)]...)
	}
	return faults
}

func (v *view) proposals() []proposal {
	proposals := v.bodyProposals()
	for _, family := range families {
		if family.inCall != nil {
			for _, f := range family.inCall(v) {
				f.Kind = family.Kind
				proposals = append(proposals, proposal{Fault: f})
			}
		}
	}
	return proposals
}

// worthTrying leaves out what an earlier call of the resource has covered.
func (v *view) worthTrying(p *proposal, tried set) bool {
	change := key(p.Resource, p.Request, string(p.Kind), p.Variant, p.Path, strings.Join(p.Names, " "), strconv.Itoa(p.Once), strconv.Itoa(p.From))
	step, stage, _ := strings.Cut(p.Phase, "/")
	role := string(p.Action)
	if v.importing() {
		role = stage
	}
	editsBody := familyOf(p.Kind).edit != nil

	if editsBody && p.Fairness == Hostile {
		if !p.Action.Changes() {
			return tried.add(change)
		}
		// A broken answer that lasted would keep a waiting provider busy until its timeout.
		p.Once, p.From = max(p.occurrence, p.From), 0
		if v.refreshes[key(p.Resource, p.Request)] {
			// A refresh tries the same, and more cheaply, but it waits for nothing.
			return p.awaited && tried.add(change, role)
		}
		return tried.add(change)
	}

	if p.Kind == Error && slices.Contains(transient, p.Variant) {
		// A client retries these, or does not, whichever call it is in; and each retry is a wait.
		return (!p.Action.Changes() || !v.refreshes[key(p.Resource, p.Request)]) && tried.add(change)
	}
	first := tried.add(change)
	switch {
	case editsBody && stage == "":
		// Nothing is planned after the destroy, so only an answer that is new can matter.
		return first
	case p.Action.Changes():
		return tried.add(change, role, step)
	case p.Kind == Reorder:
		// Each step plans against the list anew.
		return tried.add(change, role, step, p.value)
	}
	return tried.add(change, role, p.value)
}
