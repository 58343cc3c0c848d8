package cassette

import (
	"encoding/base64"
	"maps"
	"net/http"
	"regexp"
	"slices"
	"strings"
)

func isAuthorization(header string) bool {
	return strings.HasSuffix(strings.ToLower(header), "authorization")
}

// signedParameters matches credentials that are a list, as those of a signature are.
var signedParameters = regexp.MustCompile(`^[\w-]+=[^=].*,|(?i)signature=`)

// discoverHeader reports whether the header holds a token, which a cookie is not.
func (r *Redactor) discoverHeader(header http.Header) (hasToken bool) {
	for name, values := range header {
		for _, value := range values {
			switch {
			case isAuthorization(name):
				r.discoverAuthorization(value)
			case strings.EqualFold(name, "Cookie"):
				r.discoverCookies(value)
			case strings.EqualFold(name, "Set-Cookie"):
				cookie, _, _ := strings.Cut(value, ";")
				r.discoverCookies(cookie)
			default:
				hasToken = r.discoverValue(r.meaning(name), value, underSecretNames) || hasToken
			}
		}
	}
	return hasToken
}

func (r *Redactor) discoverAuthorization(value string) {
	scheme, credentials, hasScheme := strings.Cut(value, " ")
	switch name, token, _ := strings.Cut(credentials, "="); {
	case !hasScheme:
		r.learn(value, underSecretNames)
	case strings.EqualFold(scheme, "Basic") && r.discoverBasic(credentials):
	case signedParameters.MatchString(credentials):
		r.discoverText(credentials, 0)
	case LooksSecret(name) && strings.Trim(token, "=") != "":
		r.learn(strings.Trim(token, `"`), underSecretNames)
	default:
		r.learn(credentials, underSecretNames)
	}
}

func basicCredentials(encoded string) (user, password string, ok bool) {
	pair, err := base64.StdEncoding.DecodeString(encoded)
	user, password, ok = strings.Cut(string(pair), ":")
	return user, password, ok && err == nil
}

func (r *Redactor) discoverBasic(encoded string) bool {
	user, password, ok := basicCredentials(encoded)
	if ok {
		r.learn(password, underSecretNames)
		// Some APIs take a key as the user, with a fixed word or nothing as the password.
		if password == "" || len(user) > max(longestCommon, len(password)) && looksGenerated(user) && !strings.Contains(user, "@") {
			r.learn(user, underSecretNames)
		}
	}
	return ok
}

func (r *Redactor) discoverCookies(list string) {
	for cookie := range strings.SplitSeq(list, ";") {
		name, value, _ := strings.Cut(cookie, "=")
		if value = strings.Trim(value, `"`); LooksSecret(name) || reachOf(value, underSecretNames) == anywhere {
			r.learn(value, underSecretNames)
		}
	}
}

// replaceHeader returns a copy, since a recorder may share one header between exchanges.
func (r *Redactor) replaceHeader(header http.Header) http.Header {
	header = header.Clone()
	for _, name := range slices.Sorted(maps.Keys(header)) {
		for i, value := range header[name] {
			switch {
			case isAuthorization(name):
				header[name][i] = r.replaceAuthorization(name, value)
			case strings.EqualFold(name, "Set-Cookie"):
				header[name][i] = postponeCookie(r.replace(value))
			default:
				header[name][i] = r.replaceNamed(name, value)
			}
		}
	}
	return header
}

func (r *Redactor) replaceAuthorization(name, value string) string {
	scheme, credentials, _ := strings.Cut(value, " ")
	if signedParameters.MatchString(credentials) {
		return scheme + " " + signatureStandIn
	}
	if user, password, ok := basicCredentials(credentials); ok && strings.EqualFold(scheme, "Basic") {
		if password == "" {
			user = r.replaceNamed(name, user)
		}
		pair := r.replace(user) + ":" + r.replaceNamed(name, password)
		return scheme + " " + base64.StdEncoding.EncodeToString([]byte(pair))
	}
	return r.replaceNamed(name, value)
}

// signatureStandIn is the same for all requests, so that a new recording does not change every one.
const signatureStandIn = "Signature=redacted"
