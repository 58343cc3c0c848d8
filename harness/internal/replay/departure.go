package replay

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/tfchaos/tfchaos/harness/internal/terraform"
)

// A departure is the error of a run without faults that leaves its recording.
type departure struct {
	// client is the provider that left it, if one did.
	client, text string
}

func (d departure) Error() string { return d.text }

// checkCourse returns an error if the command has left the recorded run, other than by a crash.
func (r *run) checkCourse(output *terraform.Output) error {
	dir, phase := r.stage.Scenario.Dir, r.stage.Phases[r.phase].Name
	failing := ""
	for _, c := range r.calls {
		switch {
		case c.phase != r.phase:
		case c.missed():
			return departure{c.Label.Client, fmt.Sprintf(
				"the replay of %s left its recording in %s, at the %s of %s:\n%s\nIf the provider or a file that it reads has changed, run `tfchaos record %s`",
				dir, phase, c.Label.Action, cmp.Or(c.Address, c.Label.Type, c.Label.Client), r.redactor.Text(c.describeMiss()), dir)}
		case c.seen.Panic != "" || c.seen.Hung:
			return nil
		case len(c.seen.Errors) > 0:
			failing = cmp.Or(failing, c.Label.Client)
		}
	}
	if len(output.Errors) == 0 || phase == r.cassette.Setup.Failed {
		return nil
	}
	return departure{failing, fmt.Sprintf(
		"the replay of %s fails in %s, and its recording did not: %s\nIf the provider has changed, or something in the recording has expired, run `tfchaos record %s`",
		dir, phase, r.redactor.Text(output.Errors[0].String()), dir)}
}

func (c *call) describeMiss() string {
	if len(c.transcript.Misses) > 0 {
		return c.transcript.Misses[0].String()
	}
	return strings.Join(c.seen.Errors, "\n")
}
