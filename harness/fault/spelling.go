package fault

import (
	"net/netip"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/tfchaos/tfchaos/recorder/body"
)

var (
	// A host name must end like one, or index.html and t3.micro would pass.
	hostName = regexp.MustCompile(`(?i)^(\*\.)?([a-z0-9_-]+\.)+(com|org|net|edu|gov|io|dev|app|cloud|info|biz|co|eu|uk|de|fr|nl|jp|cn|au|ca|us|test|example|invalid|internal|local|lan|arpa)\.?$`)
	origin   = regexp.MustCompile(`^https?://[^/?#\s]+/?$`)
	decimal  = regexp.MustCompile(`^-?(0|[1-9]\d*)\.\d+$`)
	isoSpan  = regexp.MustCompile(`^P(?:(\d{1,6})D)?(?:T(?:(\d{1,6})H)?(?:(\d{1,6})M)?(?:(\d{1,9})S)?)?$`)
	byteSize = regexp.MustCompile(`^([1-9]\d{0,6})([KMGT])i$`)
)

const sizeUnits = "KMGT"

// meaning is equal for texts that differ only in spelling, layout or letter case.
func meaning(text string) string {
	text = strings.TrimSpace(text)
	if document := body.NewString(text).Embedded(); document != nil {
		return document.Canonical()
	}
	if instant, ok := parseInstant(text); ok {
		return instant.UTC().Format(time.RFC3339Nano)
	}
	if span, ok := parseSpan(text); ok {
		return span.String()
	}
	if prefix, ok := parsePrefix(text); ok {
		return prefix.String()
	}
	if kibibytes, ok := parseSize(text); ok {
		return strconv.FormatInt(kibibytes, 10) + "ki"
	}
	switch {
	case decimal.MatchString(text):
		return strings.TrimRight(text, "0")
	case hostName.MatchString(text), origin.MatchString(text):
		text = strings.TrimRight(text, "./")
	}
	return strings.ToLower(text)
}

func parseInstant(text string) (time.Time, bool) {
	instant, err := time.Parse(time.RFC3339Nano, text)
	return instant, err == nil
}

// parseSpan reads a duration in Go's notation or in that of ISO 8601.
func parseSpan(text string) (time.Duration, bool) {
	parts := isoSpan.FindStringSubmatch(text)
	if parts == nil {
		span, err := time.ParseDuration(text)
		return span, err == nil && span > 0
	}
	var span time.Duration
	for i, unit := range []time.Duration{24 * time.Hour, time.Hour, time.Minute, time.Second} {
		count, _ := strconv.Atoi(parts[i+1])
		span += time.Duration(count) * unit
	}
	return span, span > 0
}

// parsePrefix reads a network, or an address as the network of that one host.
func parsePrefix(text string) (netip.Prefix, bool) {
	if address, err := netip.ParseAddr(text); err == nil && address.Zone() == "" {
		return netip.PrefixFrom(address, address.BitLen()), true
	}
	prefix, err := netip.ParsePrefix(text)
	return prefix, err == nil
}

func parseSize(text string) (kibibytes int64, ok bool) {
	parts := byteSize.FindStringSubmatch(text)
	if parts == nil {
		return 0, false
	}
	count, _ := strconv.ParseInt(parts[1], 10, 64)
	return count << (10 * strings.Index(sizeUnits, parts[2])), true
}
