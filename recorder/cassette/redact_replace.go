package cassette

import (
	"iter"
	"strings"
	"unicode/utf8"
)

// deepestEncoding is through how many layers of escapes and base64 a secret is found.
const deepestEncoding = 4

func (r *Redactor) replace(text string) string {
	if len(r.secrets) == 0 {
		return text
	}
	return applyEdits(text, r.edits(text, deepestEncoding, len(text)))
}

// replaceNamed is for a value whose name is not part of its text.
func (r *Redactor) replaceNamed(name, value string) string {
	if r.meaning(name) >= namesCredential {
		// What is not the secret itself is a scheme before it or the quotes of JSON.
		bare := strings.Trim(value[strings.LastIndexByte(value, ' ')+1:], `"`)
		for _, secret := range []string{value, bare} {
			if known := r.secrets[secret]; known != nil && known.reach == underSecretNames {
				at := strings.LastIndex(value, secret)
				return r.replace(value[:at]) + r.standIn(secret) + value[at+len(secret):]
			}
		}
	}
	return r.replace(value)
}

// edits finds the secrets, no longer than longest, in a text and in what it encodes.
func (r *Redactor) edits(text string, depth, longest int) []textEdit {
	var edits []textEdit
	if depth > 0 {
		for start, end := range textStretches(text) {
			for _, edit := range r.encodedEdits(text[start:end], depth-1, longest) {
				edits = append(edits, textEdit{start + edit.start, start + edit.end, edit.text})
			}
		}
	}
	done := 0
	for start, end := range r.index.find(text) {
		secret := text[start:end]
		if end > done && len(secret) <= longest && (r.secrets[secret].reach == anywhere || standsAlone(text, start, end)) {
			edits, done = append(edits, textEdit{start, end, r.standIn(secret)}), end
		}
	}
	if r.hasCommon {
		edits = append(edits, r.commonEdits(text, longest)...)
	}
	return edits
}

func (r *Redactor) encodedEdits(text string, depth, longest int) []textEdit {
	escapings := []escaping{jsonEscaping, xmlEscaping, percentEscaping}
	if r.hasSpaces && strings.Contains(text, "+") {
		escapings = append(escapings, formEscaping)
	}
	var edits []textEdit
	for _, escaping := range escapings {
		if layer, ok := escaping.undo(text); ok {
			for _, edit := range r.edits(layer.plain, depth, longest) {
				edits = append(edits, layer.inSource(edit))
			}
		}
	}
	return append(edits, base64Edits(text, func(decoded string) []textEdit { return r.edits(decoded, depth, longest) })...)
}

// textStretches yields the start and end of each part that is text, and long
// enough to encode a secret. That passes over binary data, and the noise which
// most words and ids give when read as base64.
func textStretches(data string) iter.Seq2[int, int] {
	return func(yield func(int, int) bool) {
		start := 0
		for at, r := range data {
			if r >= ' ' && r != utf8.RuneError || r == '\n' || r == '\r' || r == '\t' {
				continue
			}
			if at-start >= shortestBase64 && !yield(start, at) {
				return
			}
			start = at + 1
		}
		if len(data)-start >= shortestBase64 {
			yield(start, len(data))
		}
	}
}

// standsAlone reports whether a word is neither part of a longer name nor a key or a tag.
func standsAlone(text string, start, end int) bool {
	inWord := func(at int) bool { return at >= 0 && at < len(text) && !notAlphanumeric(rune(text[at])) }
	joins := func(at, beyond int) bool {
		return inWord(at) || inWord(beyond) && strings.IndexByte("-_.", text[at]) >= 0
	}
	before, after := text[:start], text[end:]
	isTag := strings.HasSuffix(before, "<") || strings.HasSuffix(before, "</")
	return !joins(start-1, start-2) && !joins(end, end+1) && !isTag && !strings.HasPrefix(strings.TrimLeft(after, `\`), `":`)
}

// commonEdits finds the short and common secrets, which count only as the whole
// value of a credential's name.
func (r *Redactor) commonEdits(text string, longest int) []textEdit {
	var edits []textEdit
	for found := range assignments(text) {
		if r.meaning(found.name) < namesCredential {
			continue
		}
		for end := found.start + min(longestCommon, longest); end > found.start; end-- {
			if found.canEndAt(text, end) && r.secrets[text[found.start:end]] != nil {
				edits = append(edits, textEdit{found.start, end, r.standIn(text[found.start:end])})
				break
			}
		}
	}
	return edits
}
