// Package matchers tests the results of package harness with Gomega, and makes
// Ginkgo table entries of saved cases:
//
//	var _ = DescribeTable("cases", func(ctx SpecContext, c matchers.Case) {
//		Expect(c.Replay(ctx, harness.Tools{})).To(matchers.AgreeWithStatus())
//	}, matchers.Entries("testdata/..."))
//
// Every matcher takes a [finding.Report], and fails with the command line's own
// text. A run that could not tell fails under To and under NotTo.
package matchers

import (
	"fmt"

	"github.com/onsi/gomega/types"

	"github.com/tfchaos/tfchaos/harness/finding"
	"github.com/tfchaos/tfchaos/harness/internal/regression"
)

// A matcher tests one claim about a report.
type matcher struct {
	// claim completes "Expected the run to".
	claim string
	// judge returns an error if the report shows neither the claim nor its opposite.
	judge func(finding.Report) (bool, error)
	// explain says why the claim is false. Without it, the report's text does.
	explain func(finding.Report) string
}

var _ types.GomegaMatcher = matcher{}

func (m matcher) Match(actual any) (bool, error) {
	r, ok := actual.(finding.Report)
	if !ok {
		return false, fmt.Errorf("a tfchaos matcher takes a finding.Report, as Fuzz, Replay and Lint return; got %T", actual)
	}
	holds, err := m.judge(r)
	if err != nil {
		return false, fmt.Errorf("%w\n\n%s", err, regression.Text(r))
	}
	return holds, nil
}

func (m matcher) FailureMessage(actual any) string {
	explain := m.explain
	if explain == nil {
		explain = regression.Text
	}
	return "Expected the run to " + m.claim + ".\n\n" + explain(actual.(finding.Report))
}

func (m matcher) NegatedFailureMessage(actual any) string {
	return "Expected the run not to " + m.claim + ".\n\n" + regression.Text(actual.(finding.Report))
}
