// Package finding holds what tfchaos found, as plain data: findings, their
// verdicts and ids, the case file, and the report of a whole run.
package finding

import (
	"crypto/sha256"
	"encoding/hex"

	"github.com/tfchaos/tfchaos/harness/fault"
)

// A Check names a rule that a run must keep.
type Check string

// The checks.
const (
	InconsistentFinalPlan Check = "inconsistent-final-plan"
	Crash                 Check = "crash"
	Hang                  Check = "hang"
	LostResource          Check = "lost-resource"
	SwallowedError        Check = "swallowed-error"
	Replacement           Check = "replacement"
	Error                 Check = "error"
	PerpetualDiff         Check = "perpetual-diff"
	InconsistentResult    Check = "inconsistent-result"
	Flaky                 Check = "flaky"
	ReservedName          Check = "reserved-name"
)

// Checks returns every check, the gravest first.
func Checks() []Check {
	return []Check{
		InconsistentFinalPlan, Crash, Hang, LostResource, SwallowedError, Replacement,
		Error, PerpetualDiff, InconsistentResult, Flaky, ReservedName,
	}
}

// A Verdict says how far a broken check is the provider's fault.
type Verdict string

// The verdicts.
const (
	// Bug is wrong on any correct API.
	Bug Verdict = "bug"
	// Suspect is wrong if an assumption about the API holds.
	Suspect Verdict = "suspect"
	// Expected is a fitting reaction to the fault, and is only counted.
	Expected Verdict = "expected"
)

// A Status is what a person has decided about a case.
type Status string

// The statuses of a case.
const (
	New   Status = "new"
	Known Status = "known"
	Fixed Status = "fixed"
)

// A Finding is a broken check, with the smallest set of faults that breaks it.
type Finding struct {
	ID      string  `json:"id" yaml:"id"`
	Check   Check   `json:"check" yaml:"check"`
	Verdict Verdict `json:"verdict" yaml:"verdict"`
	// Status and Reason are those of the finding's case. A finding whose case
	// is Fixed has come back.
	Status Status `json:"status" yaml:"status"`
	Reason string `json:"reason,omitempty" yaml:"reason,omitempty"`

	Resource  string `json:"resource" yaml:"resource"`
	Type      string `json:"type" yaml:"type"`
	Attribute string `json:"attribute,omitempty" yaml:"attribute,omitempty"`

	// Impact is what the user suffers, as a sentence without its full stop.
	Impact string `json:"impact" yaml:"impact"`
	// Message is what Terraform or the provider said or planned. It may have several lines.
	Message string `json:"message,omitempty" yaml:"message,omitempty"`
	// Cause is the likely cause, in one line.
	Cause string `json:"cause,omitempty" yaml:"cause,omitempty"`
	// Consequences are the other things that went wrong in the same run.
	Consequences []string `json:"consequences,omitempty" yaml:"consequences,omitempty"`

	Faults []Injected `json:"faults" yaml:"faults"`
	// Blame is set where the recorded run itself fails: the omission that ends the failure.
	Blame *Injected `json:"blame,omitempty" yaml:"blame,omitempty"`
	// Trail lists the provider calls that led to the finding.
	Trail []Call `json:"trail,omitempty" yaml:"-"`
	// Location and Remedy are set for a finding in the user's own files.
	Location *Location `json:"location,omitempty" yaml:"-"`
	Remedy   string    `json:"remedy,omitempty" yaml:"-"`

	// Covers lists the findings that [Reduce] folded into this one.
	Covers []Symptom `json:"covers,omitempty" yaml:"-"`
	// Alike lists the findings that [Gather] put under this one. Each has its own case.
	Alike []Finding `json:"alike,omitempty" yaml:"-"`

	// Seen of Runs runs of the real CLI showed the finding.
	Seen int `json:"seen,omitempty" yaml:"-"`
	Runs int `json:"runs,omitempty" yaml:"-"`
	// Versions names the CLI and the provider, such as "terraform 1.15.5".
	Versions []string `json:"versions,omitempty" yaml:"versions,omitempty"`

	// Scenario is the scenario's folder, and Case the case file's path inside it.
	Scenario string `json:"scenario,omitempty" yaml:"-"`
	Case     string `json:"case,omitempty" yaml:"-"`
	// Command reproduces the finding, as a list of arguments.
	Command []string `json:"command,omitempty" yaml:"-"`
}

// Injected is a fault together with what it did.
type Injected struct {
	fault.Fault `yaml:",inline"`
	Change      fault.Change `json:"change,omitzero" yaml:"change,omitempty"`
}

// A Call is one provider call and the requests that it made.
type Call struct {
	Phase    string    `json:"phase"`
	Action   string    `json:"action"`
	Resource string    `json:"resource"`
	Requests []Request `json:"requests,omitempty"`
}

// A Request is one request in a [Call].
type Request struct {
	Line    string `json:"line"`
	Status  int    `json:"status"`
	Faulted bool   `json:"faulted,omitempty"`
}

// A Location is a line in a configuration file.
type Location struct {
	File string `json:"file"`
	Line int    `json:"line"`
}

// ID derives a finding's id from what is broken, so that one bug has one id on
// every night. The subject is an attribute path without indexes, an error
// message without its ids, or the function that panicked.
func ID(check Check, resourceType, subject string) string {
	sum := sha256.Sum256([]byte(string(check) + "\x00" + resourceType + "\x00" + subject))
	return hex.EncodeToString(sum[:4])
}

// PlainFaults returns the finding's faults without what they did.
func (f Finding) PlainFaults() []fault.Fault {
	faults := make([]fault.Fault, len(f.Faults))
	for i, injected := range f.Faults {
		faults[i] = injected.Fault
	}
	return faults
}
