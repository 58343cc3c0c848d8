package main

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"

	"github.com/google/renameio/v2/maybe"
	"github.com/mattn/go-isatty"
	"github.com/spf13/cobra"

	"github.com/tfchaos/tfchaos/harness/finding"
	"github.com/tfchaos/tfchaos/harness/report"
)

const standardOutput = "-"

type output struct {
	flag, what string
	write      func(io.Writer, finding.Report) error
	path       string
}

// outputs are the flags of every command that ends in a report.
type outputs []*output

func addOutputs(cmd *cobra.Command) outputs {
	all := outputs{
		{flag: "json", what: "the report as JSON", write: report.JSON},
		{flag: "junit", what: "the report as JUnit XML", write: report.JUnit},
		{flag: "html", what: "the report as one HTML page", write: report.HTML},
		{flag: "markdown", what: "a job summary", write: report.Markdown},
		{flag: "annotations", what: "GitHub workflow commands", write: report.Annotations},
	}
	for _, o := range all {
		cmd.Flags().StringVar(&o.path, o.flag, "", "write "+o.what+" to `FILE`; - is standard output")
	}
	cmd.PreRunE = func(*cobra.Command, []string) error { return all.check() }
	return all
}

// check finds before a long run what would lose its reports after it.
func (all outputs) check() error {
	taken := map[string]string{}
	for _, o := range all {
		if o.path == "" {
			continue
		}
		if other := taken[filepath.Clean(o.path)]; other != "" {
			return fmt.Errorf("--%s and --%s both write to %s", other, o.flag, o.path)
		}
		taken[filepath.Clean(o.path)] = o.flag
		if info, err := os.Stat(o.path); err == nil && info.IsDir() {
			return fmt.Errorf("--%s: %s is a folder, and a report is a file", o.flag, o.path)
		}
		if err := os.MkdirAll(filepath.Dir(o.path), 0o755); err != nil {
			return fmt.Errorf("--%s: %w", o.flag, err)
		}
	}
	return nil
}

// deliver writes the reports and sets the exit status.
func (all outputs) deliver(r finding.Report, status *int) error {
	screen := os.Stdout
	var errs []error
	for _, o := range all {
		if o.path == standardOutput {
			screen = os.Stderr
			errs = append(errs, o.write(os.Stdout, r))
		} else if o.path != "" {
			errs = append(errs, o.save(r))
		}
	}
	if neverBegan(r) {
		return errors.Join(append(errs, errors.New(r.Scenarios[0].Error))...)
	}
	*status = r.ExitCode()
	return errors.Join(append(errs, report.Text(screen, r, report.Options{Color: colourful(screen)}))...)
}

// neverBegan reports whether one error stopped every scenario. It then needs no summary.
func neverBegan(r finding.Report) bool {
	differs := func(s finding.Scenario) bool { return s.Error == "" || s.Error != r.Scenarios[0].Error }
	return len(r.Scenarios) > 0 && len(r.Findings)+len(r.Replays) == 0 && !slices.ContainsFunc(r.Scenarios, differs)
}

func (o *output) save(r finding.Report) error {
	var text bytes.Buffer
	if err := o.write(&text, r); err != nil {
		return err
	}
	if info, err := os.Lstat(o.path); err == nil && !info.Mode().IsRegular() {
		// A link, a pipe or a device is written to, not replaced.
		return os.WriteFile(o.path, text.Bytes(), 0o644)
	}
	return maybe.WriteFile(o.path, text.Bytes(), 0o644)
}

func interactive(file *os.File) bool {
	return isatty.IsTerminal(file.Fd()) && os.Getenv("TERM") != "dumb"
}

func colourful(file *os.File) bool { return interactive(file) && os.Getenv("NO_COLOR") == "" }
