package specimen

import (
	"slices"
	"strconv"

	"github.com/tfchaos/tfchaos/harness/fault"
	"github.com/tfchaos/tfchaos/harness/finding"
)

// An sdk is the library that serves a resource.
type sdk int

const (
	sdkV2 sdk = iota
	framework
	pluginGo
)

// A design describes one resource type. It has as few attributes as its bug
// needs, so that a search of it is short and finds little else.
type design struct {
	name string
	sdk  sdk
	// has is what the resource has beside its id and name.
	has []attribute

	deviation deviation
	during    moment
	shows     symptom

	// prefixed makes the name from name_prefix, and sends an idempotency token.
	prefixed bool
	// declaredFair, imported and lookedUp add to its scenario: a fault block for
	// its symptom's fault, an import step, and a data source that finds it.
	declaredFair, imported, lookedUp bool
}

// A symptom is the finding that a deviation leads to.
type symptom struct {
	fault   fault.Kind
	check   finding.Check
	verdict finding.Verdict
}

func bug(kind fault.Kind, check finding.Check) symptom { return symptom{kind, check, finding.Bug} }

func suspect(kind fault.Kind, check finding.Check) symptom {
	return symptom{kind, check, finding.Suspect}
}

func (d design) typeName() string { return typePrefix + d.name }

func (d design) attributes() []attribute {
	naming := []attribute{{name: "name", forceNew: true, example: strconv.Quote(d.name)}}
	if d.prefixed {
		naming = []attribute{{name: "name", computed: true}, {name: "name_prefix", forceNew: true, example: `"made-"`}}
	}
	return append(naming, d.has...)
}

func (d design) twin() design {
	d.name += "_twin"
	d.deviation = careful
	if d.shows.check == finding.ReservedName {
		d.has = slices.Clone(d.has)
		d.has[0].name = "vendor"
	}
	return d
}

func allDesigns() []design {
	designs := soundDesigns()
	for _, d := range flawedDesigns() {
		designs = append(designs, d, d.twin())
	}
	return designs
}

func lifecycles(c *client, served sdk) []lifecycle {
	var found []lifecycle
	for _, d := range allDesigns() {
		if d.sdk == served {
			found = append(found, lifecycle{d, c})
		}
	}
	return found
}
