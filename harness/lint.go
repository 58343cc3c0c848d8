package harness

import (
	"context"
	"time"

	"github.com/tfchaos/tfchaos/harness/finding"
	"github.com/tfchaos/tfchaos/harness/internal/lint"
)

// LintOptions set [Lint] up.
type LintOptions struct {
	Tools
	// Schema, if set, is a file with the output of `terraform providers schema -json`.
	// It is read in place of any provider.
	Schema string
}

// Lint checks the whole schema of every provider that the folder dir uses, and
// of every build in the options, for names that Terraform or OpenTofu keeps for
// itself. It also finds where the folder's files lose a value to such a name.
// With a build or a schema file, dir may be "". No provider is configured.
func Lint(ctx context.Context, dir string, options LintOptions) (finding.Report, error) {
	began := time.Now()
	findings, err := lint.Run(ctx, dir, options.Schema, options.forStage())
	if err != nil {
		return finding.Report{}, err
	}
	r := finding.Report{Findings: findings, Stats: finding.Stats{Seconds: time.Since(began).Seconds()}}
	if dir != "" {
		r.Scenarios = []finding.Scenario{{Dir: dir}}
	}
	return r, nil
}
