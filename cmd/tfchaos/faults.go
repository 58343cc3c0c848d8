package main

import (
	"fmt"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/tfchaos/tfchaos/harness"
	"github.com/tfchaos/tfchaos/harness/fault"
)

func faultsCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "faults",
		Short: "List the faults and checks",
		Args:  cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			var text strings.Builder
			text.WriteString("FAULTS\n")
			for _, d := range fault.Definitions() {
				fmt.Fprintf(&text, "  %s\t%s\n  \t(%s)\n", d.Kind, d.Change, d.Fairness)
			}
			text.WriteString("\nCHECKS\n")
			for _, c := range harness.Checks() {
				fmt.Fprintf(&text, "  %s\t%s\n  \t(fair: %s; assumed: %s; hostile: %s)\n", c.Name, c.Broken, c.Fair, c.Assumed, c.Hostile)
			}
			table := tabwriter.NewWriter(cmd.OutOrStdout(), 0, 0, 2, ' ', 0)
			if _, err := table.Write([]byte(text.String())); err != nil {
				return err
			}
			return table.Flush()
		},
	}
}
