package report

import (
	"fmt"
	"strings"

	"github.com/tfchaos/tfchaos/harness/finding"
)

// Screen describes one finding in plain text, fit to paste into a bug report.
func Screen(f finding.Finding) string {
	var c console
	c.screen(f)
	return c.String()
}

func (c *console) screen(f finding.Finding) {
	c.tagged(findingStyle(f), strings.ToUpper(string(f.Verdict)), " "+join("  ", f.ID, checkName(f)))
	c.line(bold, "  "+join("  ", location(f), subject(f)))
	c.block(plain, "  ", statusNote(f))
	c.gap()

	c.line(plain, "  "+impact(f))
	c.faults(f, f.Faults)
	if f.Blame != nil {
		c.line(plain, "  "+blameLead)
		c.faults(f, []finding.Injected{*f.Blame})
	}
	c.gap()

	c.block(plain, "  "+speaker(f), f.Message)
	for _, consequence := range f.Consequences {
		c.block(plain, "  Also: ", sentence(consequence))
	}
	c.block(plain, "  Likely cause: ", sentence(f.Cause))
	c.block(plain, "  ", strings.Join(grounds(f), "\n"))
	c.block(faint, "  ", provenance(f))
	c.gap()

	c.block(plain, "  Remedy: ", f.Remedy)
	if blocks := settlement(f); blocks != "" {
		c.line(plain, "  "+settleLead)
		c.block(plain, "    ", blocks)
	}
	c.gap()
	c.command(f)
}

// brief describes a suspect in as few lines as still let a reader settle it.
func (c *console) brief(f finding.Finding) {
	c.tagged(findingStyle(f), verdictTag(f), " "+join("  ", title(f), location(f)))
	c.block(plain, "  ", statusNote(f))
	c.line(plain, "  "+impact(f))
	for _, i := range f.Faults {
		c.line(plain, "  "+join("  ", append([]string{string(i.Kind)}, faultLines(f, i)...)...))
	}
	c.block(plain, "  ", strings.Join(grounds(f), "\n"))
	c.block(plain, "  Remedy: ", f.Remedy)
	c.block(faint, "    ", settlement(f))
	c.command(f)
}

func (c *console) faults(f finding.Finding, faults []finding.Injected) {
	width := 0
	for _, i := range faults {
		width = max(width, len(i.Kind))
	}
	for n, i := range faults {
		label := fmt.Sprintf("  %d. %-*s  ", n+1, width, i.Kind)
		for _, line := range faultLines(f, i) {
			c.line(plain, label+line)
			label = strings.Repeat(" ", len(label))
		}
	}
}

func (c *console) command(f finding.Finding) {
	// Only the first line is indented: any other is inside quotes.
	for line := range strings.Lines(labelled("  ", command(f))) {
		c.line(cyan, strings.TrimSuffix(line, "\n"))
	}
}

func findingStyle(f finding.Finding) style {
	switch {
	case f.Status == finding.Known:
		return faint
	case f.Verdict == finding.Bug:
		return red
	default:
		return yellow
	}
}
