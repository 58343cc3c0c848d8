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
	c.heading(findingStyle(f), strings.ToUpper(string(f.Verdict)), f.ID, checkName(f))
	for _, line := range pack(screenWidth-2, "  ", location(f), resource(f), attribute(f)) {
		c.line(bold, "  "+line)
	}
	c.prose(plain, "  ", statusNote(f))
	c.gap()

	c.prose(plain, "  ", impact(f))
	c.faults(f, f.Faults)
	if f.Blame != nil {
		c.line(plain, "  "+blameLead)
		c.faults(f, []finding.Injected{*f.Blame})
	}
	c.gap()

	c.message(f)
	for _, consequence := range f.Consequences {
		c.prose(plain, "  Also: ", sentence(consequence))
	}
	c.prose(plain, "  Likely cause: ", sentence(f.Cause))
	c.prose(plain, "  ", strings.Join(grounds(f), "\n"))
	c.prose(faint, "  ", provenance(f))
	c.likewise(f)
	c.gap()

	c.block(plain, "  Remedy: ", f.Remedy)
	if blocks := settlement(f); blocks != "" {
		c.prose(plain, "  ", settleLead)
		c.block(plain, "    ", blocks)
	}
	c.gap()
	c.command(commandArgs(f))
}

// brief describes a suspect in as few lines as still let a reader settle it.
// Suspects share their replay command, so it names only the case.
func (c *console) brief(f finding.Finding) {
	c.heading(findingStyle(f), verdictTag(f), f.ID, checkName(f), resource(f), attribute(f), location(f))
	c.prose(plain, "  ", impact(f))
	c.faults(f, f.Faults)
	switch f.Check {
	case finding.Crash:
		c.message(f)
	case finding.Error:
		c.prose(plain, "  "+speaker(f), clip(firstLine(f.Message), 2*screenWidth))
	}
	c.prose(plain, "  ", strings.Join(grounds(f), "\n"))
	c.likewise(f)
	c.block(plain, "  Remedy: ", f.Remedy)
	if assumes(f) {
		c.block(faint, "    ", settlement(f))
	}
	if f.Case != "" {
		c.line(cyan, "  Case: "+casePath(f))
	}
}

func (c *console) message(f finding.Finding) {
	label := "  " + speaker(f)
	function, place := f.CrashSite()
	if f.Check != finding.Crash || function == "" {
		c.prose(plain, label, f.Message)
		return
	}
	// A function's name can fill a line, so it gets little indent and is never broken.
	c.prose(plain, label, firstLine(f.Message))
	c.block(plain, "    ", strings.Join(pack(screenWidth-4, " ", "in "+function, "("+place+")"), "\n"))
}

func (c *console) likewise(f finding.Finding) {
	label := "  Likewise: "
	for _, other := range f.Alike {
		c.line(plain, label+title(other))
		label = strings.Repeat(" ", len(label))
	}
}

func (c *console) faults(f finding.Finding, faults []finding.Injected) {
	width := 0
	for _, i := range faults {
		width = max(width, len(i.Kind))
	}
	for n, i := range faults {
		label := fmt.Sprintf("  %d. %-*s  ", n+1, width, i.Kind)
		for _, line := range faultLines(f, i, screenWidth-len(label)) {
			c.line(plain, label+line)
			label = strings.Repeat(" ", len(label))
		}
	}
}

// command writes a shell command, and goes on to a new line before a flag that does not fit.
func (c *console) command(args []string) {
	const continued = " \\\n    "
	var parts []string
	for i, arg := range args {
		if i == 0 || strings.HasPrefix(arg, "--") {
			parts = append(parts, shellWord(arg))
		} else {
			parts[len(parts)-1] += " " + shellWord(arg)
		}
	}
	// Any other line break is inside quotes, and must get no indent.
	text := strings.Join(pack(screenWidth-len(continued), " ", parts...), continued)
	for line := range strings.Lines(labelled("  ", text)) {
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
