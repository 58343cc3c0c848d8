package cassette

import (
	"encoding/base64"
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"
)

// shortestBase64 is the length in base64 of the shortest secret that is looked for in it.
const shortestBase64 = 7

var standardAlphabet = strings.NewReplacer("-", "+", "_", "/")

func isBase64Byte(c byte) bool {
	return c|0x20-'a' < 26 || c-'0' < 10 || c == '+' || c == '/' || c == '-' || c == '_'
}

// base64Text decodes a value that is all base64, of text.
func base64Text(value string) (string, bool) {
	if len(value) < shortestBase64 || !isBase64Byte(value[0]) {
		return "", false
	}
	data, err := base64.RawStdEncoding.DecodeString(standardAlphabet.Replace(strings.TrimRight(value, "=\r\n")))
	if err != nil || !utf8.Valid(data) {
		return "", false
	}
	text := string(data)
	return text, !strings.ContainsFunc(text, func(r rune) bool { return !unicode.IsPrint(r) && !unicode.IsSpace(r) })
}

// base64Runs yields the start and end of each stretch that may be base64, without its padding.
func base64Runs(text string) iter.Seq2[int, int] {
	const shortestWrappedLine = 60
	return func(yield func(int, int) bool) {
		for start, end := 0, 0; start < len(text); start = end + 1 {
			for line := start; ; {
				for end = line; end < len(text) && isBase64Byte(text[end]); end++ {
				}
				if end-line < shortestWrappedLine {
					break
				}
				next := strings.TrimPrefix(strings.TrimPrefix(text[end:], "\r"), "\n")
				if next == "" || !isBase64Byte(next[0]) {
					break
				}
				line = len(text) - len(next)
			}
			if end-start >= shortestBase64 && !yield(start, end) {
				return
			}
		}
	}
}

var unwrappedStandard = strings.NewReplacer("-", "+", "_", "/", "\r", "", "\n", "")

// base64Edits makes inside base64 the edits that find asks for. Other text may
// run straight into base64, so each of the four possible starts is tried.
func base64Edits(text string, find func(decoded string) []textEdit) []textEdit {
	var edits []textEdit
	var decoded []byte
	for start, end := range base64Runs(text) {
		run := unwrappedStandard.Replace(text[start:end])
		for skip := range min(4, len(run)-shortestBase64+1) {
			// The only possible error is one spare character, which holds no whole byte.
			decoded, _ = base64.RawStdEncoding.AppendDecode(decoded[:0], []byte(run[skip:]))
			before := string(decoded)
			if after := applyEdits(before, find(before)); after != before {
				edits = append(edits, encodeAgain(text, start+skip, end, before, after))
			}
		}
	}
	return edits
}

// encodeAgain returns the edit that makes the base64 between start and end mean after.
func encodeAgain(text string, start, end int, before, after string) textEdit {
	run := text[start:end]
	encoding := base64.RawStdEncoding
	if strings.ContainsAny(run, "-_") && !strings.Contains(run, "+") {
		encoding = base64.RawURLEncoding
	}
	old, encoded := encoding.EncodeToString([]byte(before)), encoding.EncodeToString([]byte(after))
	if len(before) != len(after) {
		padding := len(text[end:]) - len(strings.TrimLeft(text[end:], "="))
		if padding > 0 || len(old)%4 == 0 && encoding == base64.RawStdEncoding {
			encoded += "==="[:-len(encoded)&3]
		}
		return textEdit{start, end + padding, encoded}
	}
	// Only the characters that differ are written, so line breaks and neighbours stay.
	patched, first, last := []byte(run), len(run), 0
	for i, at := 0, 0; i < len(old); i, at = i+1, at+1 {
		for run[at] == '\r' || run[at] == '\n' {
			at++
		}
		if old[i] != encoded[i] {
			patched[at], first, last = encoded[i], min(first, at), at+1
		}
	}
	return textEdit{start + first, start + last, string(patched[first:last])}
}
