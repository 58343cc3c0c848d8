package report

import (
	"io"
	"slices"

	"github.com/tfchaos/tfchaos/harness/finding"
)

// Options changes how [Text] looks.
type Options struct {
	// Color allows a terminal's colour sequences.
	Color bool
}

// Text writes the report for a terminal or a log. What fails the run gets its
// whole [Screen], other suspects a few lines each, and known findings one.
func Text(w io.Writer, r finding.Report, options Options) error {
	c := console{color: options.Color}
	c.findings(sectionsOf(r))
	for _, p := range r.Replays {
		c.replay(p)
	}
	for _, s := range brokenScenarios(r) {
		c.gap()
		c.tagged(red, "ERROR", " "+s.Dir+" could not run")
		c.prose(plain, "  ", s.Error)
	}
	c.gap()
	c.summary(r)
	_, err := io.WriteString(w, c.String())
	return err
}

func (c *console) findings(s sections) {
	for _, f := range s.failing {
		c.screen(f)
		c.gap()
	}
	for _, f := range s.doubtful {
		c.brief(f)
		c.gap()
	}
	c.suspectAdvice(s.doubtful)
	for _, f := range s.known {
		c.heading(faint, verdictTag(f), f.ID, checkName(f), resource(f), attribute(f), reason(f))
		c.likewise(f)
	}
	c.gap()
}

// suspectAdvice says once what holds for every suspect.
func (c *console) suspectAdvice(suspects []finding.Finding) {
	if slices.ContainsFunc(suspects, assumes) {
		c.prose(plain, "", settleLead)
	}
	if i := slices.IndexFunc(suspects, func(f finding.Finding) bool { return f.Case != "" }); i >= 0 {
		c.line(plain, "To see a suspect in full, replay its case:")
		c.command(commandArgs(suspects[i]))
	}
	c.gap()
}

func (c *console) replay(p finding.Replay) {
	f := p.Finding
	s := map[finding.Outcome]style{finding.Reproduced: red, finding.Gone: green, finding.Inconclusive: yellow}[p.Outcome]
	if !p.Fails() {
		c.heading(s, string(p.Outcome), tally(p), f.ID, checkName(f), resource(f), attribute(f))
		c.prose(plain, "  ", replayNote(p))
		return
	}
	c.gap()
	c.heading(s, string(p.Outcome), tally(p), f.ID)
	c.gap()
	c.screen(f)
	c.gap()
}

func (c *console) summary(r finding.Report) {
	c.line(map[int]style{finding.ExitClean: green, finding.ExitFound: red, finding.ExitUnsure: yellow}[r.ExitCode()], headline(r))
	c.stats(r)
}

func (c *console) stats(r finding.Report) {
	c.block(plain, "", work(r))
	c.block(plain, "", doubt(r.Stats))
	for _, reason := range doubtReasons(r.Stats) {
		c.line(plain, "  "+reason)
	}
	if r.Interrupted {
		c.line(yellow, interruptedNote)
	}
}
