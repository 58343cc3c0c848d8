package cassette

import "strings"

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
		for _, escaping := range []escaping{jsonEscaping, xmlEscaping, percentEscaping, formEscaping} {
			if escaping.starts == formEscaping.starts && !(r.hasSpaces && strings.Contains(text, "+")) {
				continue
			}
			if layer, ok := escaping.undo(text); ok {
				for _, edit := range r.edits(layer.plain, depth-1, longest) {
					edits = append(edits, layer.inSource(edit))
				}
			}
		}
		edits = append(edits, base64Edits(text, func(decoded string) []textEdit {
			return r.edits(decoded, depthInside(decoded, depth), longest)
		})...)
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

// depthInside stops the search at decoded noise, which most words and ids give.
// Only a stretch of text can hold a further encoding.
func depthInside(decoded string, depth int) int {
	const shortestText = 12
	run := 0
	for i := range len(decoded) {
		if run++; decoded[i] < ' ' || decoded[i] > '~' {
			run = 0
		}
		if run == min(shortestText, len(decoded)) {
			return depth - 1
		}
	}
	return 0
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
