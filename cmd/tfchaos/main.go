// Tfchaos finds the Terraform provider bugs that appear one run in fifty, and
// turns each into a file that fails every time. Run it without arguments for help.
package main

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/tfchaos/tfchaos/harness/finding"
	"github.com/tfchaos/tfchaos/harness/report"
)

func main() { os.Exit(run()) }

func run() int {
	// Later signals are caught too: a recording must be left to destroy what it made.
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	// A closed pipe must not end the program before it has cleaned up.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)

	status := finding.ExitClean
	if err := rootCommand(&status).ExecuteContext(ctx); err != nil {
		fmt.Fprintln(os.Stderr, "tfchaos:", report.Plain(err.Error()))
		return finding.ExitUnsure
	}
	return status
}

// rootCommand has a command that comes to a verdict put it in status.
func rootCommand(status *int) *cobra.Command {
	root := &cobra.Command{
		Use:   "tfchaos",
		Short: "Find the Terraform provider bugs that appear one run in fifty",
		Long: "tfchaos records what a provider and its API say to each other, replays that offline with faults,\n" +
			"and saves each bug that shows as a case that fails every time.\n\n" +
			"Exit status: 1 for a finding whose case is not known; 2 if it could not run or could not tell; else 0.",
		Version:       version(),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		return fmt.Errorf("%w; see `%s --help`", err, cmd.CommandPath())
	})
	root.AddCommand(recordCommand(status), fuzzCommand(status), replayCommand(status), lintCommand(status), reportCommand(status), faultsCommand())
	return root
}

func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}

// needs is like cobra's own checks of the arguments, but says what they are.
func needs(what string, most int) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if len(args) == 0 || most > 0 && len(args) > most {
			return fmt.Errorf("%s needs %s: %s", cmd.Name(), what, cmd.UseLine())
		}
		return nil
	}
}
