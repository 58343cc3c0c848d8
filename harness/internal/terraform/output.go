package terraform

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"sync"
	"time"
)

// Output collects a command's JSON lines. Its fields may be read once
// the command has ended.
type Output struct {
	Changes []Change
	Errors  []Diagnostic
	// Refreshed holds the addresses that were read, also those of built-in resources.
	Refreshed map[string]bool

	mu      sync.Mutex
	begun   []resource
	arrived chan struct{}
}

// A Change is what a plan would do to a resource: "create", "update", "replace" and so on.
type Change struct{ Address, Type, Action string }

// A Diagnostic is an error that the CLI reported.
type Diagnostic struct {
	Address, Summary, Detail string
	// Place is the file and line, if the error has one.
	Place string
}

type resource struct {
	Address string `json:"addr"`
	Type    string `json:"resource_type"`
}

type line struct {
	Type         string
	Hook, Change struct {
		Resource resource
		Action   string
	}
	Diagnostic struct {
		Severity, Address, Summary, Detail string
		Range                              *struct {
			Filename string
			Start    struct{ Line int }
		}
	}
}

// NewOutput returns the output of a command that is about to run.
func NewOutput() *Output {
	return &Output{Refreshed: map[string]bool{}, arrived: make(chan struct{}, 1)}
}

// Write takes one whole line, which is how terraform-exec writes.
func (o *Output) Write(text []byte) (int, error) {
	var l line
	if json.Unmarshal(text, &l) != nil {
		return len(text), nil //nolint:nilerr // Warnings about the CLI's own settings are not JSON.
	}
	o.mu.Lock()
	defer o.mu.Unlock()
	switch d := l.Diagnostic; {
	case l.Type == "refresh_start" || l.Type == "apply_start":
		o.begun = append(o.begun, l.Hook.Resource)
		select {
		case o.arrived <- struct{}{}:
		default:
		}
	case l.Type == "refresh_complete":
		o.Refreshed[l.Hook.Resource.Address] = true
	case l.Type == "planned_change":
		o.Changes = append(o.Changes, Change{l.Change.Resource.Address, l.Change.Resource.Type, l.Change.Action})
	case l.Type == "diagnostic" && d.Severity == "error":
		diagnostic := Diagnostic{Address: d.Address, Summary: d.Summary, Detail: d.Detail}
		if d.Range != nil {
			diagnostic.Place = fmt.Sprintf("%s:%d", d.Range.Filename, d.Range.Start.Line)
		}
		o.Errors = append(o.Errors, diagnostic)
	}
	return len(text), nil
}

// announcementWait bounds the wait for a line that was written before the call
// was made, and so is only ever late by the time it takes to cross a pipe.
const announcementWait = 20 * time.Second

// Subject returns the address that a read or an apply of this type is for.
// Provider calls carry no address, but the CLI announces each just before it.
func (o *Output) Subject(ctx context.Context, resourceType string) (string, error) {
	timeout := time.NewTimer(announcementWait)
	defer timeout.Stop()
	for {
		if address, ok := o.takeBegun(resourceType); ok {
			return address, nil
		}
		select {
		case <-o.arrived:
		case <-ctx.Done():
			return "", context.Cause(ctx)
		case <-timeout.C:
			return "", fmt.Errorf("the CLI did not say which %s it is working on: tfchaos needs Terraform 1.3 or OpenTofu 1.6, or later", resourceType)
		}
	}
}

func (o *Output) takeBegun(resourceType string) (string, bool) {
	o.mu.Lock()
	defer o.mu.Unlock()
	// Built-in resources are announced too, but make no call.
	i := slices.IndexFunc(o.begun, func(r resource) bool { return r.Type == resourceType })
	if i < 0 {
		return "", false
	}
	address := o.begun[i].Address
	o.begun = o.begun[i+1:]
	return address, true
}

func (d Diagnostic) String() string {
	text := d.Summary
	if d.Detail != "" {
		text += ": " + d.Detail
	}
	if d.Place != "" {
		text = d.Place + ": " + text
	}
	return text
}
