// Package terraform runs the Terraform or OpenTofu CLI, reads its JSON output,
// and finds provider programs. It knows no tap and no scenario.
package terraform

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/hashicorp/terraform-exec/tfexec"
)

// Find returns the absolute path of the CLI: the one given, or else terraform
// or tofu from PATH.
func Find(given string) (string, error) {
	names := []string{"terraform", "tofu"}
	if given != "" {
		names = []string{given}
	}
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return filepath.Abs(path)
		}
	}
	if given != "" {
		return "", fmt.Errorf("the CLI %s is not a program that can be run: check --cli", given)
	}
	return "", errors.New("neither terraform nor tofu is on PATH: install one, or name it with --cli")
}

// A CLI runs commands in one folder, one at a time.
type CLI struct {
	tf *tfexec.Terraform
}

// New returns a CLI with exactly the given environment.
func New(path, dir string, env map[string]string) (*CLI, error) {
	tf, err := tfexec.NewTerraform(dir, path)
	if err != nil {
		return nil, err
	}
	// Without this, an interrupted CLI is killed after a minute, even in the middle of a create.
	return &CLI{tf}, errors.Join(tf.SetEnv(env), tf.SetWaitDelay(0))
}

// SetEnv replaces the environment of later commands.
func (c *CLI) SetEnv(env map[string]string) error { return c.tf.SetEnv(env) }

// UserEnvironment returns the user's environment without the variables that
// would point the CLI at their own working files or change its arguments.
func UserEnvironment() map[string]string {
	env := map[string]string{}
	for _, entry := range os.Environ() {
		name, value, _ := strings.Cut(entry, "=")
		env[name] = value
	}
	delete(env, "TF_DATA_DIR")
	env["CHECKPOINT_DISABLE"] = "1"
	return tfexec.CleanEnv(env)
}

// SealedEnvironment returns an environment that holds nothing of the user's
// but PATH, which version managers need to find the real CLI.
func SealedEnvironment(home string) map[string]string {
	return map[string]string{
		"HOME": home, "TMPDIR": home, "PATH": os.Getenv("PATH"),
		"CHECKPOINT_DISABLE": "1", "TF_CLI_CONFIG_FILE": os.DevNull,
		// A command lasts a fraction of a second, too short for collecting to pay.
		"GOGC": "400",
	}
}

// Version returns the CLI's name and version, such as "terraform" and "1.15.5".
func (c *CLI) Version(ctx context.Context) (name, version string, err error) {
	c.tf.SetStdout(io.Discard)
	parsed, _, err := c.tf.Version(ctx, false)
	if err != nil {
		return "", "", fmt.Errorf("%s does not answer like terraform or tofu: %w", c.tf.ExecPath(), err)
	}
	if strings.Contains(filepath.Base(c.tf.ExecPath()), "tofu") {
		return "tofu", parsed.String(), nil
	}
	return "terraform", parsed.String(), nil
}

// GetModules installs the modules that the configuration calls.
func (c *CLI) GetModules(ctx context.Context) error {
	if err := c.tf.Get(ctx); err != nil {
		return fmt.Errorf("installing modules: %w", err)
	}
	return nil
}

// InitBackend readies the configuration's backend, and moves no state into it.
func (c *CLI) InitBackend(ctx context.Context, providers Attachments) error {
	if err := c.tf.Init(ctx, tfexec.Reattach(tfexec.ReattachInfo(providers)), tfexec.ForceCopy(false)); err != nil {
		return fmt.Errorf("initialising the backend: %w", err)
	}
	return nil
}

// PullState reads the state of the chosen workspace from the configuration's
// backend. It takes no lock and writes nothing there.
func (c *CLI) PullState(ctx context.Context) (state []byte, workspace string, err error) {
	if workspace, err = c.tf.WorkspaceShow(ctx); err != nil {
		return nil, "", fmt.Errorf("finding the workspace: %w", err)
	}
	// Some backends create a workspace when its state is asked for.
	if workspace != "default" {
		known, _, err := c.tf.WorkspaceList(ctx)
		if err != nil {
			return nil, "", fmt.Errorf("listing the workspaces: %w", err)
		}
		if !slices.Contains(known, workspace) {
			return nil, "", fmt.Errorf("there is no workspace %q: choose one of %s", workspace, strings.Join(known, ", "))
		}
	}
	pulled, err := c.tf.StatePull(ctx)
	if err != nil {
		return nil, "", fmt.Errorf("reading the live state: %w", err)
	}
	return []byte(pulled), workspace, nil
}

// ShowPlan returns the saved plan as the CLI prints it for people.
func (c *CLI) ShowPlan(ctx context.Context, providers Attachments) (string, error) {
	c.tf.SetStdout(io.Discard)
	return c.tf.ShowPlanFileRaw(ctx, planFile, tfexec.Reattach(tfexec.ReattachInfo(providers)))
}

func initialise(ctx context.Context, path, dir string, env map[string]string, pluginDirs []string) error {
	cli, err := New(path, dir, env)
	if err != nil {
		return err
	}
	options := []tfexec.InitOption{tfexec.Backend(false)}
	for _, pluginDir := range pluginDirs {
		absolute, err := filepath.Abs(pluginDir)
		if err != nil {
			return err
		}
		options = append(options, tfexec.PluginDir(absolute))
	}
	return cli.tf.Init(ctx, options...)
}
