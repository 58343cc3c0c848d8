package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/tfchaos/tfchaos/harness"
)

func lintCommand(status *int) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "lint [DIR]",
		Short: "Check providers' schemas, and a configuration, for reserved names",
		Long: "Lint finds attributes that Terraform or OpenTofu takes for its own, such as provider or count,\n" +
			"in every provider that DIR uses. With --provider or --schema it needs no folder.",
		Example: "  tfchaos lint ./my-module\n  tfchaos lint --provider example/shop=./terraform-provider-shop\n  tfchaos lint --schema schema.json",
		Args: func(cmd *cobra.Command, args []string) error {
			if len(args) > 1 {
				return fmt.Errorf("lint takes one folder at most: %s", cmd.UseLine())
			}
			return nil
		},
	}
	var options harness.LintOptions
	var tools toolFlags
	tools.add(cmd)
	outputs := addOutputs(cmd)
	cmd.Flags().StringVar(&options.Schema, "schema", "", "read the output of terraform providers schema -json from `FILE`, and start no provider")
	cmd.MarkFlagsMutuallyExclusive("schema", "provider")
	cmd.RunE = func(cmd *cobra.Command, args []string) (err error) {
		if options.Tools, err = tools.read(); err != nil {
			return err
		}
		dir := ""
		if len(args) > 0 {
			dir = args[0]
		}
		r, err := harness.Lint(cmd.Context(), dir, options)
		if err != nil {
			return err
		}
		return outputs.deliver(r, status)
	}
	return cmd
}
