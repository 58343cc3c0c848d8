package cassette

import (
	"net/http"
	"regexp"
	"strconv"
	"strings"
	"time"
)

var farFuture = time.Date(2099, time.January, 1, 0, 0, 0, 0, time.UTC)

var expiryName = regexp.MustCompile(`(?i)expir|valid_?(until|to)$|not_?after$|^exp$`)

// aboutToken matches an operation whose answer may tell when a token ends, without holding the token.
var aboutToken = regexp.MustCompile(`(?i)/(tokens?|leases?|sessions?)(/|$)`)

// postponed returns a far-off time in the notation of the one given, or false if that is no time.
func postponed(moment string) (string, bool) {
	const earliestEpoch, latestEpoch, milliseconds = 1e9, 4e9, 1000
	if day, ok := dayOf(moment); ok {
		return farFuture.Format(time.DateOnly) + moment[len(day):], true
	}
	if _, err := http.ParseTime(moment); err == nil {
		return farFuture.Format(http.TimeFormat), true
	}
	number, _ := strconv.ParseFloat(moment, 64)
	for _, unit := range []float64{1, milliseconds} {
		if number >= earliestEpoch*unit && number < latestEpoch*unit {
			return strconv.FormatInt(farFuture.Unix()*int64(unit), 10), true
		}
	}
	return "", false
}

// dayOf returns the date with which a time starts, or else the time as it is.
func dayOf(moment string) (string, bool) {
	day := moment[:min(len(moment), len(time.DateOnly))]
	// A zero time means "never".
	if parsed, err := time.Parse(time.DateOnly, day); err != nil || parsed.Unix() <= 0 {
		return moment, false
	}
	return day, true
}

// postponeExpiries moves those of the moments that a text gives as an expiry.
func postponeExpiries(text string, moments map[string]bool) string {
	if len(moments) == 0 {
		return text
	}
	const longestMoment = 64
	var edits []textEdit
	for found := range assignments(text) {
		if moment := found.value(text[:min(len(text), found.start+longestMoment)]); moments[moment] && expiryName.MatchString(found.name) {
			if far, ok := postponed(moment); ok {
				edits = append(edits, textEdit{found.start, found.start + len(moment), far})
			}
		}
	}
	return applyEdits(text, edits)
}

// postponeCookie leaves a cookie without a value alone: its expiry deletes it.
func postponeCookie(line string) string {
	cookie, err := http.ParseSetCookie(line)
	if err != nil || cookie.Value == "" || cookie.Expires.Year() < 2000 {
		return line
	}
	return strings.Replace(line, cookie.RawExpires, farFuture.Format(http.TimeFormat), 1)
}
