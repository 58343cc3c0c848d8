package recorder

import (
	"regexp"
	"strings"
)

const aliasDomain = ".loopback.test"

var (
	// loopbackAddress captures a scheme, a loopback host and a port.
	loopbackAddress = regexp.MustCompile(`(?i)(?:([a-z][a-z0-9+.-]*):(?://|\\/\\/)(?:[^/@\s"]*@)?)?` +
		`(localhost|127(?:\.\d{1,3}){3}|\[::1\])(:\d+)?`)
	loopbackAlias = regexp.MustCompile(`(localhost|127(?:-\d{1,3}){3}|ipv6)` + regexp.QuoteMeta(aliasDomain))
)

// AliasLoopback gives made-up names under .test to the loopback hosts in HTTP
// URLs and in bare host:port pairs, since Go programs skip the proxy for them.
func AliasLoopback(text string) string {
	return aliasWhere(text, func(string, bool) bool { return true })
}

// UnaliasLoopback undoes [AliasLoopback].
func UnaliasLoopback(text string) string {
	if !strings.Contains(text, aliasDomain) {
		return text
	}
	return loopbackAlias.ReplaceAllStringFunc(text, func(alias string) string {
		name := strings.TrimSuffix(alias, aliasDomain)
		if name == "ipv6" {
			return "[::1]"
		}
		return strings.ReplaceAll(name, "-", ".")
	})
}

// aliasWhere aliases the loopback addresses that wanted accepts. It is given each from its host on.
func aliasWhere(text string, wanted func(address string, isURL bool) bool) string {
	if !strings.Contains(text, "127.") && !strings.Contains(text, "[::1]") && !strings.Contains(strings.ToLower(text), "localhost") {
		return text
	}
	var out strings.Builder
	done := 0
	for _, at := range loopbackAddress.FindAllStringSubmatchIndex(text, -1) {
		start, end, hostStart, hostEnd := at[0], at[1], at[4], at[5]
		isURL, hasPort := at[2] >= 0, at[6] >= 0
		switch {
		case !hasPort && (!isURL || continuesHost(text[end:])):
		case isURL && !strings.HasSuffix(strings.TrimSuffix(strings.ToLower(text[at[2]:at[3]]), "s"), "http"):
		case !isURL && start > 0 && (continuesHost(text[start-1:start]) || text[start-1] == '.'):
		case wanted(addressAt(text[hostStart:]), isURL):
			name := strings.ReplaceAll(strings.ToLower(text[hostStart:hostEnd]), ".", "-")
			if name == "[::1]" {
				name = "ipv6"
			}
			out.WriteString(text[done:hostStart] + name + aliasDomain)
			done = hostEnd
		}
	}
	return out.String() + text[done:]
}

// continuesHost reports whether rest, coming after a host name or port, makes it a longer one.
func continuesHost(rest string) bool {
	rest = strings.TrimPrefix(rest, ".")
	return rest != "" && (isAlphanumeric(rest[0]) || rest[0] == '-' || rest[0] == '_')
}

// addressAt returns the host, port and path with which text starts.
func addressAt(text string) string {
	const longest = 512
	text = strings.ReplaceAll(text[:min(len(text), longest)], `\/`, "/")
	if end := strings.IndexAny(text, "\"'<>\\&?, \t\r\n"); end >= 0 {
		return text[:end]
	}
	return text
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

func isAlphanumeric(c byte) bool { return isDigit(c) || 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z' }
