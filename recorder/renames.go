package recorder

import (
	"cmp"
	"encoding/json"
	"net/url"
	"slices"
	"strings"
	"sync"

	"github.com/tfchaos/tfchaos/recorder/body"
	"github.com/tfchaos/tfchaos/recorder/cassette"
)

// Renames pairs values of the recording with those that stand in their place in
// this run, such as generated names. It is immutable, and the zero value is empty.
type Renames struct {
	pairs       []rename
	apply, undo func() *strings.Replacer
}

type rename struct{ recorded, now string }

func newRenames(pairs []rename) Renames {
	if len(pairs) == 0 {
		return Renames{}
	}
	return Renames{
		pairs: pairs,
		apply: sync.OnceValue(func() *strings.Replacer { return replacer(pairs, false) }),
		undo:  sync.OnceValue(func() *strings.Replacer { return replacer(pairs, true) }),
	}
}

// Len returns the number of pairs.
func (r Renames) Len() int { return len(r.pairs) }

// Apply turns recorded values in text, plain or escaped for a URL or JSON, into this run's.
func (r Renames) Apply(text string) string {
	if r.Len() == 0 {
		return text
	}
	return r.apply().Replace(text)
}

// Undo turns this run's values in text into the recorded ones.
func (r Renames) Undo(text string) string {
	if r.Len() == 0 {
		return text
	}
	return r.undo().Replace(text)
}

// Merge returns the pairs of both. Where they disagree, other wins.
func (r Renames) Merge(other Renames) Renames {
	if other.Len() == 0 {
		return r
	}
	repeated := make(map[rename]bool, other.Len())
	for _, pair := range other.pairs {
		repeated[pair] = true
	}
	own := r.Filter(func(recorded, now string) bool { return !repeated[rename{recorded, now}] })
	return newRenames(slices.Concat(own.pairs, other.pairs))
}

// Filter returns the pairs that keep accepts.
func (r Renames) Filter(keep func(recorded, now string) bool) Renames {
	return newRenames(slices.DeleteFunc(slices.Clone(r.pairs), func(pair rename) bool { return !keep(pair.recorded, pair.now) }))
}

func (r Renames) undoRequest(request cassette.Request) cassette.Request {
	if r.Len() == 0 {
		return request
	}
	request.URL, request.Header = r.Undo(request.URL), rewrittenHeader(request.Header, r.Undo)
	if text := string(request.Body); text != "" && isText(text) {
		request.Body = []byte(r.Undo(text))
	}
	return request
}

// replacer prefers the longer value, then the later pair.
func replacer(pairs []rename, backwards bool) *strings.Replacer {
	var swaps [][2]string
	for _, pair := range slices.Backward(pairs) {
		from, to := pair.recorded, pair.now
		if backwards {
			from, to = to, from
		}
		swaps = append(swaps, [2]string{from, to})
		for _, escape := range []func(string) string{url.QueryEscape, url.PathEscape, jsonEscape, eagerEscape} {
			if escape(from) != from {
				swaps = append(swaps, [2]string{escape(from), escape(to)})
			}
		}
	}
	slices.SortStableFunc(swaps, func(a, b [2]string) int { return cmp.Compare(len(b[0]), len(a[0])) })
	var flat []string
	for _, swap := range swaps {
		flat = append(flat, swap[:]...)
	}
	return strings.NewReplacer(flat...)
}

func jsonEscape(text string) string {
	quoted, _ := json.Marshal(text) //nolint:errchkjson // A string always encodes.
	return string(quoted[1 : len(quoted)-1])
}

// eagerEscape adds the escapes that some JSON encoders use and none needs.
func eagerEscape(text string) string {
	node := body.NewString(text)
	node.Escape()
	quoted := node.Bytes()
	return string(quoted[1 : len(quoted)-1])
}

// renamesBetween pairs the words in which two values differ, since a name may
// come back without the path or sentence around it. Failing that it pairs the whole values.
func renamesBetween(recorded, now string) []rename {
	const longestValue = 4096
	pairs := differingWords(recorded, now)
	switch {
	case len(pairs) > 0 && !slices.ContainsFunc(pairs, func(pair rename) bool { return !distinctive(pair.recorded) || !distinctive(pair.now) }):
		return pairs
	case recorded != now && distinctive(recorded) && distinctive(now) && len(recorded) <= longestValue && isText(recorded+now):
		return []rename{{recorded, now}}
	}
	return nil
}

// differingWords returns nothing for values that differ in their number of words.
func differingWords(recorded, now string) []rename {
	before, after := words(recorded), words(now)
	var pairs []rename
	for i := 0; i < len(before) && len(before) == len(after); i++ {
		if before[i] != after[i] {
			pairs = append(pairs, rename{before[i], after[i]})
		}
	}
	return pairs
}

// words cuts text into words and the single characters between them. A
// hyphenated name is one word, and so is a timestamp.
func words(text string) []string {
	inWord := func(i int) bool {
		c := text[i]
		betweenDigits := i > 0 && i+1 < len(text) && isDigit(text[i-1]) && isDigit(text[i+1])
		return isAlphanumeric(c) || c == '-' || c == '_' || c >= 0x80 || betweenDigits && (c == ':' || c == '.' || c == '+')
	}
	var all []string
	for start, end := 0, 1; start < len(text); start, end = end, end+1 {
		for inWord(start) && end < len(text) && inWord(end) {
			end++
		}
		all = append(all, text[start:end])
	}
	return all
}

// distinctive reports whether a value is unlikely to turn up by chance.
func distinctive(value string) bool {
	const shortest, shortestMixed, digits = 8, 6, "0123456789"
	mixed := strings.ContainsAny(value, digits) && strings.Trim(value, digits+".") != ""
	return len(value) >= shortest || len(value) >= shortestMixed && mixed
}
