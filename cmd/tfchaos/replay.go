package main

import (
	"errors"

	"github.com/spf13/cobra"

	"github.com/tfchaos/tfchaos/harness"
)

func replayCommand(status *int) *cobra.Command {
	cmd := &cobra.Command{
		Use:     "replay PATH...",
		Short:   "Run cases: REPRODUCED, FIXED or INCONCLUSIVE",
		Long:    "Replay runs case files, or all the cases of scenarios, offline. DIR/... walks a tree.",
		Example: "  tfchaos replay my-module/cases/3f9c1a7e.yaml --repeat 20",
		Args:    needs("a case or a scenario", 0),
	}
	var options harness.ReplayOptions
	var tools toolFlags
	tools.add(cmd)
	tools.addPatience(cmd)
	outputs := addOutputs(cmd)
	cmd.Flags().IntVar(&options.Repeat, "repeat", 1, "run each case `N` times and count the outcomes")
	cmd.RunE = func(cmd *cobra.Command, paths []string) (err error) {
		if options.Repeat < 1 {
			return errors.New("--repeat must be 1 or more")
		}
		if options.Tools, err = tools.read(); err != nil {
			return err
		}
		r, err := harness.Replay(cmd.Context(), paths, options)
		if err != nil {
			return err
		}
		return outputs.deliver(r, status)
	}
	return cmd
}
