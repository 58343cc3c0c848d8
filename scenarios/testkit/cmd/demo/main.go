// Demo rediscovers the Google provider's "inconsistent final plan" from a healthy
// recording, and replays the case. It fails unless both succeed. Run it from the
// root of the repository, after make build.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"slices"
	"syscall"

	"github.com/tfchaos/tfchaos/harness/finding"
	"github.com/tfchaos/tfchaos/harness/report"
	"github.com/tfchaos/tfchaos/scenarios/testkit/tools"
)

const (
	tfchaos  = "bin/tfchaos"
	scenario = "scenarios/google-virtual-repository"
	// output stays, so that the commands in the report can be run afterwards.
	output = "bin/demo"
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := demo(ctx)
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "demo:", err)
		os.Exit(1)
	}
}

func demo(ctx context.Context) error {
	fmt.Println("Looking for Terraform and the Google provider; the first run installs them.")
	terraform, err := tools.Path(ctx, tools.Terraform)
	if err != nil {
		return err
	}
	mirror, err := tools.ForScenario(ctx, scenario)
	if err != nil {
		return err
	}
	dir := filepath.Join(output, filepath.Base(scenario))
	if err := copyWithoutCases(dir, scenario); err != nil {
		return err
	}
	run := runner{terraform: terraform, mirror: mirror}

	fuzzed, err := run.expectFinding(ctx, "fuzz", dir)
	if err != nil {
		return err
	}
	bug := slices.IndexFunc(fuzzed.Findings, func(f finding.Finding) bool {
		return f.Check == finding.InconsistentFinalPlan && f.Verdict == finding.Bug
	})
	if bug < 0 {
		return errors.New("the search found no inconsistent final plan")
	}
	replayed, err := run.expectFinding(ctx, "replay", filepath.Join(dir, fuzzed.Findings[bug].Case))
	if err != nil {
		return err
	}
	if !slices.ContainsFunc(replayed.Replays, finding.Replay.Fails) {
		return errors.New("the new case was not reproduced")
	}
	fmt.Println("\nThe bug was found from a healthy recording, and reproduced from its case.")
	return nil
}

func copyWithoutCases(to, from string) error {
	if err := errors.Join(os.RemoveAll(to), os.CopyFS(to, os.DirFS(from))); err != nil {
		return err
	}
	return os.RemoveAll(filepath.Join(to, finding.CasesDir))
}

type runner struct{ terraform, mirror string }

// expectFinding runs a tfchaos command that should find something new.
func (r runner) expectFinding(ctx context.Context, command, path string) (finding.Report, error) {
	fmt.Printf("\n$ tfchaos %s %s\n", command, path)
	reportFile := filepath.Join(output, command+".json")
	cmd := exec.CommandContext(ctx, tfchaos, command, path, "--cli", r.terraform, "--plugin-dir", r.mirror, "--json", reportFile)
	cmd.Stdout, cmd.Stderr = os.Stdout, os.Stderr
	// It must live to clean up.
	cmd.Cancel = func() error { return cmd.Process.Signal(os.Interrupt) }

	switch err := cmd.Run(); {
	case ctx.Err() != nil:
		return finding.Report{}, errors.New("interrupted")
	case err == nil:
		return finding.Report{}, fmt.Errorf("tfchaos %s found no bug", command)
	case cmd.ProcessState.ExitCode() != finding.ExitFound:
		return finding.Report{}, fmt.Errorf("tfchaos %s: %w", command, err)
	}
	return report.ReadJSON(reportFile)
}
