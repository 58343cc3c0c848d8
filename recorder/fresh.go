package recorder

import (
	"bytes"
	"regexp"
	"strings"
)

const (
	uuidPattern      = `[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}`
	timestampPattern = `(?:\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d|\d{8}T\d{6})(?:\.\d+)?(?:Z|[+-]\d\d:?\d\d)?`
	// A signed web token holds the time at which it was made.
	webTokenPattern = `eyJ[\w-]+\.[\w-]+\.[\w-]+`
)

var (
	freshValue     = regexp.MustCompile(uuidPattern + "|" + timestampPattern + "|" + webTokenPattern)
	wholeTimestamp = regexp.MustCompile("^" + timestampPattern + "$")
)

// freshPairs returns the UUIDs, timestamps and signed tokens in which two
// values differ, or nothing if they differ in anything else.
func freshPairs(recorded, now string) []rename {
	before, after := freshValue.FindAllString(recorded, -1), freshValue.FindAllString(now, -1)
	if len(before) == 0 || len(before) != len(after) ||
		freshValue.ReplaceAllString(recorded, "\x00") != freshValue.ReplaceAllString(now, "\x00") {
		return nil
	}
	var pairs []rename
	for i := range before {
		if wholeTimestamp.MatchString(before[i]) != wholeTimestamp.MatchString(after[i]) {
			return nil
		}
		if before[i] != after[i] {
			pairs = append(pairs, rename{before[i], after[i]})
		}
	}
	return pairs
}

// stampShapes are a UUID and a timestamp's whole seconds, with x for a digit.
var stampShapes = [...]string{"xxxxxxxx-xxxx-xxxx-xxxx-xxxxxxxxxxxx", "xxxx-xx-xxTxx:xx:xx"}

// stamps returns the UUIDs and timestamps in data. It reads whole cassettes,
// for which a regular expression is too slow.
func stamps(data []byte) []string {
	var found []string
	for at := 0; ; at++ {
		next := bytes.IndexByte(data[at:], '-')
		if next < 0 {
			return found
		}
		at += next
		for _, shape := range stampShapes {
			if start := at - strings.IndexByte(shape, '-'); start >= 0 && hasShape(data[start:], shape) {
				found = append(found, strings.ToLower(string(data[start:start+len(shape)])))
			}
		}
	}
}

func hasShape(data []byte, shape string) bool {
	if len(data) < len(shape) {
		return false
	}
	for i, c := range data[:len(shape)] {
		if c != shape[i] && (shape[i] != 'x' || !isAlphanumeric(c)) {
			return false
		}
	}
	return true
}
