package report

import (
	"strings"
	"unicode/utf8"
)

// A style is the parameters of a terminal's colour sequence.
type style string

const (
	plain  style = ""
	bold   style = "1"
	faint  style = "2"
	red    style = "1;31"
	green  style = "1;32"
	yellow style = "1;33"
	cyan   style = "36"
)

// A console collects lines for a terminal or a log. All text goes through it,
// so the only escape sequences in the result are its own colours.
type console struct {
	color bool
	text  strings.Builder
	// parted is set when the next line starts a paragraph.
	parted bool
}

func (c *console) String() string { return c.text.String() }

// line writes text as one line, whatever it holds.
func (c *console) line(s style, text string) { c.tagged(s, text, "") }

// tagged writes one line, of which only the start is styled.
func (c *console) tagged(s style, tag, rest string) {
	tag = inert(visible(tag))
	if rest = strings.TrimRight(logMarkers.Replace(visible(rest)), " "); rest == "" {
		tag = strings.TrimRight(tag, " ")
	}
	if c.color && s != plain {
		tag = "\x1b[" + string(s) + "m" + tag + "\x1b[0m"
	}
	if c.parted {
		c.text.WriteByte('\n')
		c.parted = false
	}
	c.text.WriteString(tag + rest + "\n")
}

// block writes text of any number of lines after a label, and aligns them.
func (c *console) block(s style, label, text string) {
	for _, line := range visibleLines(text) {
		c.line(s, label+line)
		label = strings.Repeat(" ", utf8.RuneCountInString(label))
	}
}

// gap ends a paragraph.
func (c *console) gap() { c.parted = c.text.Len() > 0 }

// plainText is text of any number of lines, as a console without colour shows it.
func plainText(text string) string {
	var c console
	c.block(plain, "", text)
	return c.String()
}
