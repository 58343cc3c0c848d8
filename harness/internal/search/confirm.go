package search

import (
	"context"
	"slices"
	"sync"

	"github.com/tfchaos/tfchaos/harness/fault"
	"github.com/tfchaos/tfchaos/harness/finding"
	"github.com/tfchaos/tfchaos/harness/internal/check"
)

// A candidate is a finding that only a try has shown.
type candidate struct {
	finding.Finding
	// held is set if it was confirmed, or has the cause of one that was.
	held bool
	// doubt says why that cannot be told.
	doubt string
}

// refair gives the candidate of a single fault another fairness.
func (c *candidate) refair(fairness fault.Fairness, basis string) {
	c.Faults = slices.Clone(c.Faults)
	c.Faults[0].Fairness, c.Faults[0].Basis = fairness, basis
	c.Verdict = check.Verdict(c.Finding)
}

const (
	// confirmations is how many runs of the CLI must show a finding.
	confirmations = 2
	// refutations is how many candidates with one id may fail before the rest are given up.
	refutations = 3
)

// settle confirms the candidates, best first, but for those that a confirmed finding explains.
func (s *Search) settle(ctx context.Context, candidates []*candidate) {
	slices.SortFunc(candidates, func(a, b *candidate) int { return finding.Compare(a.Finding, b.Finding) })
	for _, c := range candidates {
		s.mu.Lock()
		c.held = slices.ContainsFunc(s.confirmed, func(known finding.Finding) bool { return explains(known, c.Finding) })
		givenUp := s.refuted[c.ID] >= refutations
		s.mu.Unlock()
		if c.held {
			continue
		} else if givenUp {
			c.doubt = unconfirmed
			continue
		}

		shrunk := s.shrink(ctx, c.Finding)
		result := s.confirm(ctx, shrunk)
		if !reportable(result) && !slices.EqualFunc(shrunk, c.PlainFaults(), func(a, b fault.Fault) bool { return a.Key() == b.Key() }) {
			result = s.confirm(ctx, c.PlainFaults())
		}
		c.held, c.doubt = reportable(result), result.Doubt
		s.noteConfirmation(c.ID, result)
	}
}

// explains reports whether a known finding has the candidate's cause, and shows it at least as well.
func explains(known, candidate finding.Finding) bool {
	asWell := known.ID == candidate.ID && known.Verdict == candidate.Verdict && len(known.Faults) <= len(candidate.Faults)
	return finding.SameCause(known, candidate) && (asWell || finding.Compare(known, candidate) <= 0)
}

func (s *Search) noteConfirmation(id string, result check.Result) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if result.Doubt != outOfTime && (!reportable(result) || result.Finding.ID != id) {
		s.refuted[id]++
	}
	if !reportable(result) {
		return
	}
	news := !slices.ContainsFunc(s.confirmed, func(known finding.Finding) bool { return explains(known, *result.Finding) })
	s.confirmed = finding.Reduce(append(s.confirmed, *result.Finding))
	if news {
		s.options.Found(*result.Finding)
	}
}

// confirm returns a finding only if every run of the CLI shows the same one.
func (s *Search) confirm(ctx context.Context, faults []fault.Fault) check.Result {
	var results [confirmations]check.Result
	var runs sync.WaitGroup
	for i := range results {
		// These take no job: the runner may hold them back, to run several as one.
		runs.Go(func() {
			results[i] = doubting(ctx, func() (check.Result, error) { return s.runner.Confirm(ctx, faults, i > 0) })
		})
	}
	runs.Wait()
	last := results[confirmations-1]
	for _, result := range results {
		switch {
		case result.Doubt != "":
			return result
		case reportable(result) != reportable(last), reportable(last) && result.Finding.ID != last.Finding.ID:
			return check.Result{Doubt: unconfirmed}
		}
	}
	if reportable(last) {
		last.Finding.Seen, last.Finding.Runs = confirmations, confirmations
	}
	return last
}

// shrink drops and simplifies faults for as long as the finding keeps its id and verdict.
func (s *Search) shrink(ctx context.Context, found finding.Finding) []fault.Fault {
	faults := found.PlainFaults()
	for {
		simpler := simplifications(faults)
		i := slices.IndexFunc(simpler, func(attempt []fault.Fault) bool {
			result := s.try(ctx, attempt...)
			return reportable(result) && result.Finding.ID == found.ID && (result.Finding.Verdict == found.Verdict || result.Finding.Verdict == finding.Bug)
		})
		if i < 0 {
			return faults
		}
		faults = simpler[i]
	}
}

func simplifications(faults []fault.Fault) [][]fault.Fault {
	var fewer, plainer [][]fault.Fault
	for i, f := range faults {
		if len(faults) > 1 {
			fewer = append(fewer, slices.Concat(faults[:i], faults[i+1:]))
		}
		for _, simpler := range f.Simpler() {
			plainer = append(plainer, slices.Concat(faults[:i], []fault.Fault{simpler}, faults[i+1:]))
		}
	}
	return append(fewer, plainer...)
}
