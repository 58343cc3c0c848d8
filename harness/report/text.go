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
		c.block(plain, "  ", s.Error)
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
	if slices.ContainsFunc(s.doubtful, func(f finding.Finding) bool { return settlement(f) != "" }) {
		c.line(plain, settleLead)
		c.gap()
	}
	for _, f := range s.known {
		c.tagged(faint, verdictTag(f), " "+join("  ", title(f), reason(f)))
	}
	c.gap()
}

func (c *console) replay(p finding.Replay) {
	s := map[finding.Outcome]style{finding.Reproduced: red, finding.Gone: green, finding.Inconclusive: yellow}[p.Outcome]
	c.tagged(s, string(p.Outcome), " "+join("  ", tally(p), title(p.Finding)))
	if !p.Fails() {
		c.block(plain, "  ", replayNote(p))
		return
	}
	c.gap()
	c.screen(p.Finding)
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
