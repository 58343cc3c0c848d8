package cassette

import (
	"iter"
	"strings"
)

// An assignment is a name with a value after it, in any notation: name=value,
// "name": "value", <name>value, a multipart field or the password of a URL.
type assignment struct {
	name string
	// start is the offset of the value.
	start int
	// closers holds the bytes that can end the value.
	closers string
	// delimited means that the notation, not a guess, says where the value ends.
	delimited bool
}

const longestName = 80

func assignments(text string) iter.Seq[assignment] {
	return func(yield func(assignment) bool) {
		for at := range len(text) {
			var found assignment
			switch text[at] {
			case ':', '=':
				found = assignmentAtSign(text, at)
			case '>':
				if name := nameBefore(text, at); strings.HasSuffix(text[:at-len(name)], "<") {
					found = assignment{name, at + 1, "<", true}
				}
			case '"':
				const blankLine = "\"\r\n\r\n"
				if strings.HasPrefix(text[at:], blankLine) {
					found = assignment{nameBefore(text, at), at + len(blankLine), "\r", true}
				}
			}
			if found.name != "" && !yield(found) {
				return
			}
		}
	}
}

func assignmentAtSign(text string, sign int) assignment {
	nameEnd := len(strings.TrimRight(strings.TrimRight(text[:sign], " "), `"'`))
	name := nameBefore(text, nameEnd)
	if text[sign] == ':' && strings.HasSuffix(text[:nameEnd-len(name)], "://") {
		rest := text[sign+1 : min(len(text), sign+longestName*4)]
		if end := strings.IndexAny(rest, "@/\" \n"); end < 0 || rest[end] != '@' {
			return assignment{}
		}
		return assignment{"password", sign + 1, "@", true}
	}
	value := strings.TrimLeft(text[sign+1:], " ")
	if value != "" && (value[0] == '"' || value[0] == '\'') {
		return assignment{name, len(text) - len(value) + 1, value[:1], true}
	}
	for _, scheme := range []string{"Bearer ", "bearer ", "Token ", "token "} {
		value = strings.TrimPrefix(value, scheme)
	}
	return assignment{name, len(text) - len(value), " \t\r\n&;,\"'<>)]}\\", false}
}

func nameBefore(text string, end int) string {
	start := end
	for start > 0 && end-start < longestName && (!notAlphanumeric(rune(text[start-1])) || strings.IndexByte("_-.", text[start-1]) >= 0) {
		start--
	}
	return text[start:end]
}

// value returns the text up to the first closer, or else all that is left.
func (a assignment) value(text string) string {
	rest := text[a.start:]
	if end := strings.IndexAny(rest, a.closers); end >= 0 {
		return rest[:end]
	}
	return rest
}

// isClosed tells a value from the prose after a stray quote or a <placeholder>.
func (a assignment) isClosed(text, value string) bool {
	after := text[a.start+len(value):]
	if a.closers == "<" {
		return strings.HasPrefix(after, "</")
	}
	return !a.delimited || after != "" && !strings.Contains(value, "\n")
}

func (a assignment) canEndAt(text string, end int) bool {
	return end == len(text) || end < len(text) && strings.IndexByte(a.closers, text[end]) >= 0
}
