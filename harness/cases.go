package harness

import (
	"errors"
	"os"
	"slices"

	"github.com/tfchaos/tfchaos/harness/finding"
)

// A caseBook keeps a scenario's cases in step with what a search finds.
type caseBook struct {
	tools Tools
	// saved are the cases from before the run, and added the files that it wrote.
	saved []finding.Finding
	added []string
	err   error
}

func openCaseBook(dir string, tools Tools) (*caseBook, error) {
	saved, err := finding.LoadCases(dir)
	return &caseBook{tools: tools, saved: saved}, err
}

// file gives a finding its case. One that a person has looked at is never rewritten.
func (b *caseBook) file(f finding.Finding) finding.Finding {
	f.Case = finding.CasePath(f.ID)
	i := slices.IndexFunc(b.saved, func(c finding.Finding) bool { return c.ID == f.ID })
	if i < 0 {
		// Which symptom of a cause shows best can change from one night to the next.
		i = slices.IndexFunc(b.saved, func(c finding.Finding) bool {
			return c.Status == finding.Known && c.Verdict == f.Verdict && finding.SameCause(c, f)
		})
	}
	if i >= 0 && b.saved[i].Status != finding.New {
		f.Status, f.Reason, f.Case = b.saved[i].Status, b.saved[i].Reason, b.saved[i].Case
	} else if err := finding.SaveCase(f); err != nil && b.err == nil {
		b.err = err
	} else if i < 0 {
		b.added = append(b.added, caseFile(f))
	}
	return b.tools.withCommand(f)
}

// settle files the final findings, and removes the cases of this run that better ones have replaced.
func (b *caseBook) settle(findings []finding.Finding) ([]finding.Finding, error) {
	for i, f := range findings {
		findings[i] = b.file(f)
	}
	errs := []error{b.err}
	for _, path := range slices.Compact(slices.Sorted(slices.Values(b.added))) {
		if b.err == nil && !slices.ContainsFunc(findings, func(f finding.Finding) bool { return caseFile(f) == path }) {
			errs = append(errs, os.Remove(path))
		}
	}
	return findings, errors.Join(errs...)
}

// notAmong returns the saved cases that none of the findings has the cause of.
func (b *caseBook) notAmong(findings []finding.Finding) []finding.Finding {
	return slices.DeleteFunc(slices.Clone(b.saved), func(c finding.Finding) bool {
		return slices.ContainsFunc(findings, func(f finding.Finding) bool { return finding.SameCause(f, c) })
	})
}
