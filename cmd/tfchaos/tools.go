package main

import (
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/tfchaos/tfchaos/harness"
)

// toolFlags are the flags of every command that runs Terraform.
type toolFlags struct {
	tools   harness.Tools
	builds  []string
	verbose bool
}

func (t *toolFlags) add(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.StringVar(&t.tools.CLI, "cli", "", "the `PATH` of terraform or tofu (default: the one on PATH)")
	flags.StringArrayVar(&t.tools.PluginDirs, "plugin-dir", nil, "take providers only from the mirror in `DIR`")
	flags.StringArrayVar(&t.builds, "provider", nil, "use a local build of a provider, as `SOURCE=BINARY`")
	flags.BoolVarP(&t.verbose, "verbose", "v", false, "show the providers' logs")
}

func (t *toolFlags) addPatience(cmd *cobra.Command) {
	cmd.Flags().DurationVar(&t.tools.Patience, "patience", 0, "a call that is `D` slower than the baseline's has hung (default 1m)")
}

func (t *toolFlags) read() (harness.Tools, error) {
	tools := t.tools
	tools.Providers = map[string]harness.Provider{}
	for _, build := range t.builds {
		source, binary, _ := strings.Cut(build, "=")
		if source == "" || binary == "" {
			return tools, fmt.Errorf("--provider %s: write SOURCE=BINARY, such as hashicorp/random=./terraform-provider-random", build)
		}
		tools.Providers[source] = harness.Provider{Binary: binary}
	}
	if t.verbose {
		tools.Log = os.Stderr
	}
	return tools, nil
}
