package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/tfchaos/tfchaos/harness"
	"github.com/tfchaos/tfchaos/harness/finding"
	"github.com/tfchaos/tfchaos/harness/report"
	"github.com/tfchaos/tfchaos/recorder"
)

func recordCommand(status *int) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "record DIR",
		Short: "Run a scenario against its real API and write the cassette",
		Long: "Record creates real resources, after showing the plan, and destroys them again.\n" +
			"With --existing it changes nothing, and records only a plan of a module's live state.",
		Example: "  tfchaos record ./my-module\n  tfchaos record ./production --existing --out ./flaky --target module.registry",
		Args:    needs("one folder of Terraform files", 1),
	}
	var options harness.RecordOptions
	var tools toolFlags
	var routes []string
	tools.add(cmd)
	flags := cmd.Flags()
	approved := flags.Bool("auto-approve", false, "do not ask before real resources are created and destroyed")
	existing := flags.Bool("existing", false, "record only a plan of the module's live state; needs --out")
	flags.StringVar(&options.Out, "out", "", "with --existing, the new scenario's folder `DIR`")
	flags.StringArrayVar(&options.Targets, "target", nil, "with --existing, record only `ADDRESS` and what it depends on")
	flags.StringArrayVar(&options.VariableFiles, "var-file", nil, "with --existing, also read variables from `FILE`")
	flags.StringArrayVar(&routes, "route", nil, "send a host's traffic to an emulator, as `HOSTGLOB=URL`")

	cmd.RunE = func(cmd *cobra.Command, args []string) (err error) {
		if *existing != (options.Out != "") || !*existing && len(options.Targets)+len(options.VariableFiles) > 0 {
			return errors.New("--existing and --out DIR go together, and --target and --var-file need both")
		}
		if options.Tools, err = tools.read(); err != nil {
			return err
		}
		for _, text := range routes {
			route, err := recorder.ParseRoute(text)
			if err != nil {
				return err
			}
			options.Routes = append(options.Routes, route)
		}
		options.Notice = func(text string) { fmt.Fprintln(os.Stderr, report.Plain(text)) }
		answers := bufio.NewReader(os.Stdin)
		options.Approve = func(plan string) bool {
			fmt.Println(report.Plain(plan))
			return *approved || ask(cmd.Context(), answers)
		}
		recording, err := harness.Record(cmd.Context(), args[0], options)
		if recording.File != "" {
			*status = describe(recording, *existing)
		}
		return err
	}
	return cmd
}

func ask(ctx context.Context, answers *bufio.Reader) bool {
	fmt.Print("tfchaos will make these changes for real, and destroy it all at the end.\nType yes to go on (or pass --auto-approve): ")
	answer := make(chan string, 1)
	go func() {
		line, _ := answers.ReadString('\n') // No answer is no.
		answer <- strings.TrimSpace(line)
	}()
	defer fmt.Println()
	select {
	case line := <-answer:
		return strings.EqualFold(line, "yes")
	case <-ctx.Done():
		return false
	}
}

// describe prints what was recorded, and returns the exit status.
func describe(recording harness.Recording, existing bool) int {
	for _, f := range recording.Findings {
		fmt.Println(report.Screen(f))
	}
	fmt.Printf("Wrote %s with %d HTTP exchanges. It replays offline.\n", report.Plain(recording.File), recording.Exchanges)
	if recording.Exchanges == 0 && recording.Failed == "" {
		fmt.Fprintln(os.Stderr, "WARNING: THE RECORDING HAS NO HTTP IN IT, so there is no answer to put a fault in.\n"+
			"The providers use another protocol, or ignore HTTPS_PROXY.")
	}
	if existing {
		fmt.Println("Credentials, tokens and sensitive values were replaced. The folder still has the whole configuration,\n" +
			"its variables and the files that it names, and the state and API answers of the recorded resources:\n" +
			"names, ids, account numbers, host names, network and e-mail addresses, tags and policies.\nRead it before you send it.")
	}
	if recording.Failed != "" {
		fmt.Printf("The run failed in %s, and is recorded up to there.\n", recording.Failed)
	}
	fmt.Println("Next:", report.Command([]string{"tfchaos", "fuzz", filepath.Dir(recording.File)}))
	if recording.Failed != "" {
		return finding.ExitFound
	}
	return finding.ExitClean
}
