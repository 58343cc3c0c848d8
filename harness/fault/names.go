package fault

import (
	"slices"
	"strings"
	"unicode"
)

type set map[string]bool

func newSet(members ...string) set {
	s := make(set, len(members))
	for _, member := range members {
		s[member] = true
	}
	return s
}

// add reports whether the member is new.
func (s set) add(parts ...string) bool {
	member := key(parts...)
	isNew := !s[member]
	s[member] = true
	return isNew
}

func key(parts ...string) string { return strings.Join(parts, "\x00") }

// words splits a name in any convention into lower-case words.
func words(name string) []string {
	var out strings.Builder
	var last rune
	for _, r := range name {
		if unicode.IsUpper(r) && unicode.IsLower(last) {
			out.WriteByte(' ')
		}
		if last = r; !unicode.IsLetter(r) && !unicode.IsDigit(r) {
			r = ' '
		}
		out.WriteRune(unicode.ToLower(r))
	}
	return strings.Fields(out.String())
}

// fold makes client_ids and ClientIDs equal.
func fold(name string) string { return strings.Join(words(name), "") }

// stem also makes a collection's name equal to its item's.
func stem(name string) string {
	name = fold(name)
	for _, suffix := range []string{"list", "set", "ies", "s", "y"} {
		if rest, ok := strings.CutSuffix(name, suffix); ok && rest != "" {
			name = rest
		}
	}
	return name
}

// endsIn reports whether the name's last word is one of those.
func endsIn(name string, endings ...string) bool {
	all := words(name)
	return len(all) > 0 && slices.Contains(endings, all[len(all)-1])
}

// spellLike writes a name in the convention of some examples.
func spellLike(name string, examples []string) string {
	var pascal, camel, snake int
	for _, example := range examples {
		switch {
		case strings.Contains(example, "_"):
			snake++
		case strings.IndexFunc(example, unicode.IsUpper) == 0:
			pascal++
		case strings.ContainsFunc(example, unicode.IsUpper):
			camel++
		}
	}
	parts := words(name)
	if snake >= max(pascal, camel) {
		return strings.Join(parts, "_")
	}
	for i, part := range parts {
		if i > 0 || pascal > camel {
			letters := []rune(part)
			parts[i] = string(unicode.ToUpper(letters[0])) + string(letters[1:])
		}
	}
	return strings.Join(parts, "")
}
