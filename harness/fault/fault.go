// Package fault defines the changes that tfchaos makes to an API's answers.
// It knows no provider and no API, and runs nothing.
package fault

import "github.com/tfchaos/tfchaos/recorder/cassette"

// A Kind names a family of faults.
type Kind string

// The kinds of fault.
const (
	Reorder     Kind = "reorder"
	LateValue   Kind = "late-value"
	SingleQuote Kind = "single-quote"
	Reformat    Kind = "reformat"
	Respell     Kind = "respell"
	Case        Kind = "case"
	Empty       Kind = "empty"
	Default     Kind = "default"
	Extra       Kind = "extra"
	Omit        Kind = "omit"
	Retype      Kind = "retype"
	NotFound    Kind = "not-found"
	Stale       Kind = "stale"
	Paginate    Kind = "paginate"
	Error       Kind = "error"
)

// Fairness says whether a correct API could have given a changed answer.
type Fairness string

// The degrees of fairness.
const (
	// Fair is what any correct API may do.
	Fair Fairness = "fair"
	// Assumed means the same on many APIs, though perhaps not on this one.
	Assumed Fairness = "assumed"
	// Hostile means something else, or is broken.
	Hostile Fairness = "hostile"
)

// A Fault is one change, as plain data. It reaches only the answers that one
// resource gets, and holds no id that a server handed out, so it still applies
// to a new recording.
type Fault struct {
	Kind Kind `json:"kind" yaml:"kind"`
	// Variant says which of the kind's changes this is, such as "reverse" or "503".
	Variant string `json:"variant,omitempty" yaml:"variant,omitempty"`

	Resource string `json:"resource" yaml:"resource"`
	// Phase and Action name the provider call in which the fault begins.
	Phase  string          `json:"phase" yaml:"phase"`
	Action cassette.Action `json:"action,omitempty" yaml:"action,omitempty"`
	// Request is the operation whose answer changes.
	Request string `json:"request,omitempty" yaml:"request,omitempty"`
	// Once confines the fault to that occurrence of the request in the call,
	// counted from 1. Without it, the fault lasts to the end of the step.
	Once int `json:"once,omitempty" yaml:"once,omitempty"`
	// From delays a lasting fault until that occurrence.
	From int `json:"from,omitempty" yaml:"from,omitempty"`
	// Path is a place in the answer or, for a late value, in the configuration.
	Path string `json:"path,omitempty" yaml:"path,omitempty"`

	// Order gives, for each place in a list, the recorded index of its item.
	Order []int `json:"order,omitempty" yaml:"order,omitempty,flow"`
	// Names are the members to add.
	Names []string `json:"names,omitempty" yaml:"names,omitempty,flow"`
	// Value is the JSON value to put in.
	Value string `json:"value,omitempty" yaml:"value,omitempty"`

	Fairness Fairness `json:"fairness" yaml:"fairness"`
	// Basis is the evidence that makes the fault fair, or the assumption that it rests on.
	Basis string `json:"basis,omitempty" yaml:"basis,omitempty"`
}

// A Change is what a fault did to one answer.
type Change struct {
	// Request is the request as people know it, with its ids.
	Request string `json:"request,omitempty" yaml:"request,omitempty"`
	// Recorded and Served sum up the changed place in a few words each.
	Recorded string `json:"recorded,omitempty" yaml:"recorded,omitempty"`
	Served   string `json:"served,omitempty" yaml:"served,omitempty"`
	// RecordedAnswer and ServedAnswer are the status line and body.
	RecordedAnswer string `json:"recorded_answer,omitempty" yaml:"-"`
	ServedAnswer   string `json:"served_answer,omitempty" yaml:"-"`
}

// A Rule is the user's word on what an API may do. An empty field matches
// every fault.
type Rule struct {
	Kind    Kind
	Variant string
	// Resource is an address or a resource type.
	Resource string
	// Path matches that place and all below it.
	Path     string
	Fairness Fairness
}
