package cassette

import (
	"encoding/hex"
	"encoding/json"
	"fmt"
	"html"
	"net/url"
	"sort"
	"strings"
	"unicode/utf8"
)

// An escaping is a way to spell characters.
type escaping struct {
	// starts holds the bytes with which an escape can start.
	starts string
	// read returns what the escape at the start of text means, and its length, or else zero.
	read func(text string) (plain string, length int)
	// spell is the usual way to write a character.
	spell func(char string) string
}

var (
	jsonEscaping    = escaping{`\`, readBackslash, spellJSON}
	xmlEscaping     = escaping{"&", readEntity, html.EscapeString}
	percentEscaping = escaping{"%", readPercent, url.QueryEscape}
	formEscaping    = escaping{"%+", readPercent, url.QueryEscape}
)

func readBackslash(text string) (string, int) {
	const unit = len(`\u0000`)
	if len(text) < 2 {
		return "", 0
	}
	if i := strings.IndexByte(`"\/bfnrt`, text[1]); i >= 0 {
		return "\"\\/\b\f\n\r\t"[i : i+1], 2
	}
	// One character may take two units.
	for _, length := range []int{unit, 2 * unit} {
		var plain string
		if text[1] == 'u' && len(text) >= length && json.Unmarshal([]byte(`"`+text[:length]+`"`), &plain) == nil && plain != string(utf8.RuneError) {
			return plain, length
		}
	}
	return "", 0
}

func spellJSON(char string) string {
	switch {
	case char == "\n":
		return `\n`
	case char == `"` || char == `\`:
		return `\` + char
	case char[0] < ' ':
		return fmt.Sprintf(`\u%04x`, char[0])
	}
	return char
}

func readEntity(text string) (string, int) {
	entity := text[:strings.IndexByte(text[:min(len(text), len("&#x10FFFF;"))], ';')+1]
	if plain := html.UnescapeString(entity); utf8.RuneCountInString(plain) == 1 {
		return plain, len(entity)
	}
	return "", 0
}

func readPercent(text string) (string, int) {
	if text[0] == '+' {
		return " ", 1
	}
	if plain, _ := hex.DecodeString(text[1:min(len(text), 3)]); len(plain) == 1 {
		return string(plain), 3
	}
	return "", 0
}

// An unescaped is a text with one escaping undone, which remembers the way back.
type unescaped struct {
	escaping
	source, plain string
	escapes       []escapeSpan
}

// An escapeSpan is where one escape is in the source and its meaning in the plain text.
type escapeSpan struct{ sourceStart, sourceEnd, plainStart, plainEnd int32 }

// undo returns false if the text has no such escape.
func (e escaping) undo(source string) (unescaped, bool) {
	var plain strings.Builder
	var escapes []escapeSpan
	done := 0
	for at := 0; ; {
		next := strings.IndexAny(source[at:], e.starts)
		if next < 0 {
			break
		}
		at += next
		meaning, length := e.read(source[at:])
		if length > 0 {
			plain.WriteString(source[done:at])
			done = at + length
			escapes = append(escapes, escapeSpan{int32(at), int32(done), int32(plain.Len()), int32(plain.Len() + len(meaning))})
			plain.WriteString(meaning)
		}
		at += max(length, 1)
	}
	if escapes == nil {
		return unescaped{}, false
	}
	plain.WriteString(source[done:])
	return unescaped{e, source, plain.String(), escapes}, true
}

// inSource turns an edit of the plain text into one of the source. Each
// character is spelled as it was in the text that it replaces, so the result
// is what the same encoder would have written.
func (u unescaped) inSource(edit textEdit) textEdit {
	first, start := u.locate(edit.start)
	last, end := u.locate(edit.end)
	spellings := u.spellings(edit.start, edit.end, u.escapes[first:last])
	var text strings.Builder
	for char := range strings.SplitSeq(edit.text, "") {
		known := spellings[char]
		if known == nil {
			known = []string{u.spell(char)}
		}
		text.WriteString(known[0])
		spellings[char] = known[min(1, len(known)-1):]
	}
	return textEdit{start, end, text.String()}
}

// spellings returns how each character between two plain offsets was written, each time.
func (u unescaped) spellings(start, end int, escapes []escapeSpan) map[string][]string {
	spellings := map[string][]string{}
	for at := start; at < end; {
		char, spelling := u.plain[at:at+1], u.plain[at:at+1]
		if len(escapes) > 0 && int(escapes[0].plainStart) <= at {
			char, spelling = u.plain[at:escapes[0].plainEnd], u.source[escapes[0].sourceStart:escapes[0].sourceEnd]
			escapes = escapes[1:]
		}
		spellings[char], at = append(spellings[char], spelling), at+len(char)
	}
	return spellings
}

// locate returns how many escapes come before an offset of the plain text, and the offset in the source.
func (u unescaped) locate(offset int) (escapes, inSource int) {
	escapes = sort.Search(len(u.escapes), func(i int) bool { return int(u.escapes[i].plainEnd) > offset })
	if escapes == 0 {
		return 0, offset
	}
	previous := u.escapes[escapes-1]
	return escapes, offset + int(previous.sourceEnd-previous.plainEnd)
}
