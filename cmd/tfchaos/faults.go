package main

import (
	"fmt"
	"strings"

	"github.com/mitchellh/go-wordwrap"
	"github.com/spf13/cobra"

	"github.com/tfchaos/tfchaos/harness"
	"github.com/tfchaos/tfchaos/harness/fault"
	"github.com/tfchaos/tfchaos/harness/finding"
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
				text.WriteString(entry(string(d.Kind), d.Change, "Fairness: "+d.Fairness))
			}
			text.WriteString("\nCHECKS\n")
			for _, c := range harness.Checks() {
				text.WriteString(entry(string(c.Name), c.Broken, fmt.Sprintf("Fair: %s. Assumed: %s. Hostile: %s.", c.Fair, c.Assumed, c.Hostile)))
			}
			text.WriteString(entry(string(finding.ReservedName), "a provider's schema has a name that Terraform keeps for itself", "It needs no fault, and is a bug."))
			_, err := fmt.Fprint(cmd.OutOrStdout(), text.String())
			return err
		},
	}
}

func entry(name, what, note string) string {
	const indent, width = "\n      ", 94
	return "  " + name + indent + strings.ReplaceAll(wordwrap.WrapString(what+"\n"+note, width), "\n", indent) + "\n"
}
