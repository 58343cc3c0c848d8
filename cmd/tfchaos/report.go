package main

import (
	"errors"

	"github.com/spf13/cobra"

	"github.com/tfchaos/tfchaos/harness"
	"github.com/tfchaos/tfchaos/harness/finding"
	"github.com/tfchaos/tfchaos/harness/report"
)

func reportCommand(status *int) *cobra.Command {
	cmd := &cobra.Command{
		Use:     "report FILE...",
		Short:   "Merge JSON reports and write them in any format",
		Example: "  tfchaos report shard-*.json --html report.html",
		Args:    needs("a JSON report", 0),
	}
	outputs := addOutputs(cmd)
	saveCases := cmd.Flags().Bool("save-cases", false, "save the cases of the new findings in their scenarios")
	cmd.RunE = func(_ *cobra.Command, files []string) error {
		parts := make([]finding.Report, len(files))
		for i, file := range files {
			var err error
			if parts[i], err = report.ReadJSON(file); err != nil {
				return err
			}
		}
		merged, err := finding.Merge(parts...)
		if err != nil {
			return err
		}
		if *saveCases {
			err = harness.SaveCases(merged)
		}
		return errors.Join(err, outputs.deliver(merged, status))
	}
	return cmd
}
