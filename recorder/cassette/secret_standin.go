package cassette

import (
	"bytes"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// tokenPrefixes tell the kind of a token, and clients check them.
var tokenPrefixes = strings.Fields(`AKIA ASIA AIza ya29. hvs. hvb. hvr. ghp_ gho_ ghu_ ghs_ ghr_ github_pat_ glpat- glsa_
	xoxb- xoxp- xapp- sk_live_ sk_test_ dop_v1_ npm_ pypi- gAAAAA`)

func tokenPrefix(secret string) string {
	const shortestRest = 12
	for _, prefix := range tokenPrefixes {
		if len(secret) >= len(prefix)+shortestRest && strings.HasPrefix(secret, prefix) {
			return prefix
		}
	}
	return ""
}

var (
	keptScheme = regexp.MustCompile(`^(https?://|Bearer )`)
	longBase64 = regexp.MustCompile(`^[\w+/-]{40,}=*$`)
)

// shapedStandIn returns the stand-in with that number. It takes from the secret
// only its length in bytes, its punctuation and which classes of character it uses.
func shapedStandIn(secret string, number int) string {
	prefix := tokenPrefix(secret) + keptScheme.FindString(secret)
	rest := []byte(secret[len(prefix):])
	kept := keptPunctuation(string(rest))
	filling := fillingFor(string(slices.DeleteFunc(slices.Clone(rest), kept)), number)
	if uuid.MatchString(secret) {
		// Some clients check the version and the variant.
		filling = filling[:12] + "40008" + filling[17:]
	}
	if strings.HasSuffix(secret, "=") && strings.HasSuffix(filling, "x") {
		// Strict base64 wants the spare bits before its padding to be zero.
		filling = filling[:len(filling)-1] + "w"
	}
	for i, c := range rest {
		if !kept(c) {
			rest[i], filling = filling[0], filling[1:]
		}
	}
	return prefix + string(rest) + filling
}

// keptPunctuation keeps punctuation where it is structure, and not where it is much of the secret.
func keptPunctuation(secret string) func(byte) bool {
	punctuation := func(c byte) bool { return c < utf8.RuneSelf && notAlphanumeric(rune(c)) }
	marks := slices.DeleteFunc([]byte(secret), func(c byte) bool { return !punctuation(c) })
	switch {
	case longBase64.MatchString(secret) && mixesCase(secret):
		return func(c byte) bool { return c == '=' }
	case len(marks)*3 > len(secret):
		// One mark stays, for rules that ask for one in a password.
		last := marks[len(marks)-1:]
		rare := bytes.Count(marks, last)*3 <= len(secret)
		return func(c byte) bool { return rare && c == last[0] }
	}
	return punctuation
}

func mixesCase(text string) bool {
	return strings.ContainsFunc(text, unicode.IsUpper) && strings.ContainsFunc(text, unicode.IsLower)
}

// fillingFor returns what takes the place of the letters and digits. It is
// longer than they are only if they leave no room for the number.
func fillingFor(slots string, number int) string {
	const shortestHex = 8
	size, numeral := len(slots), strconv.Itoa(number)
	padding := func(with string, used, least int) string { return strings.Repeat(with, max(size-used, least)) }
	var filling string
	switch {
	case strings.Trim(slots, digits) == "":
		return padding("9", len(numeral)+1, 3) + "0" + numeral
	case size >= shortestHex && isHex(slots) && !mixesCase(slots):
		mark := "deadbeef"[:min(size/2, len("deadbeef"))]
		filling = mark + padding("0", len(mark)+len(numeral), 1) + numeral
	default:
		if strings.ContainsAny(slots, digits) {
			numeral = "0" + numeral
		} else {
			numeral = "x" + strings.Map(func(digit rune) rune { return digit - '0' + 'a' }, numeral)
		}
		if filling = "redacted" + numeral; len(filling) <= size {
			filling += padding("x", len(filling), 0)
		} else {
			filling = padding("x", len(numeral), 2) + numeral
		}
	}
	switch {
	case mixesCase(slots):
		return strings.ToUpper(filling[:1]) + filling[1:]
	case strings.ContainsFunc(slots, unicode.IsUpper):
		return strings.ToUpper(filling)
	}
	return filling
}

var standInFilling = regexp.MustCompile(`redacted(0[1-9]|x[b-j])|deadbeef0000|^(dead(b|be|bee|beef)?0\d+|9{3,}0[1-9]\d{0,3}|xx+(0[1-9]\d*|x[b-j][a-j]*))$`)

// HoldsStandIn reports whether a value is, or has in it, a stand-in for a secret.
func HoldsStandIn(value string) bool {
	filling := strings.Map(func(r rune) rune {
		if notAlphanumeric(r) {
			return -1
		}
		return unicode.ToLower(r)
	}, strings.TrimPrefix(value, keptScheme.FindString(value)))
	if standInFilling.MatchString(filling) || isStandInJWT(value) || isStandInKey(value) {
		return true
	}
	decoded, ok := base64Text(value)
	return ok && HoldsStandIn(decoded)
}
