// Package specimen is a Terraform provider with known bugs, and a stand-in API
// for it. It is what tfchaos is tested against: for every fault and check it has
// a resource with the bug and a twin without, listed by [Flaws].
//
// Every resource runs the same careful life cycle, on SDKv2, the plugin
// framework or terraform-plugin-go. A bug is one named deviation from it.
package specimen

import (
	"github.com/tfchaos/tfchaos/harness/fault"
	"github.com/tfchaos/tfchaos/harness/finding"
)

const (
	// Source is the provider's source address.
	Source = "tfchaos/specimen"
	// Host is where the provider looks for its API, unless it is given an
	// endpoint in its block or in SPECIMEN_ENDPOINT.
	Host = "api.specimen.test"

	typePrefix = "specimen_"
)

// A Flaw is a resource type with a bug, and the finding that it should give.
type Flaw struct {
	Name string
	// Type has the bug. Twin is the same resource without it.
	Type, Twin string
	// Fault brings the bug out. It is empty if the bug needs none.
	Fault   fault.Kind
	Check   finding.Check
	Verdict finding.Verdict
}

// Flaws lists the provider's bugs.
func Flaws() []Flaw {
	var flaws []Flaw
	for _, d := range flawedDesigns() {
		flaws = append(flaws, Flaw{
			Name: d.name, Type: d.typeName(), Twin: d.twin().typeName(),
			Fault: d.shows.fault, Check: d.shows.check, Verdict: d.shows.verdict,
		})
	}
	return flaws
}

// Sound lists the resource types, other than twins, that must never give a bug.
func Sound() []string {
	var types []string
	for _, d := range soundDesigns() {
		types = append(types, d.typeName())
	}
	return types
}
