package cassette

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

var jwtPattern = regexp.MustCompile(`eyJ[\w-]{8,}\.eyJ[\w-]{4,}\.[\w-]*`)

// jwtParts returns a token's header and claims, or false if it is not a JWT.
func jwtParts(token string) (header, claims map[string]json.RawMessage, ok bool) {
	decode := func(part string, into *map[string]json.RawMessage) bool {
		text, err := base64.RawURLEncoding.DecodeString(part)
		return err == nil && json.Unmarshal(text, into) == nil
	}
	parts := strings.SplitN(token, ".", 4)
	ok = len(parts) == 3 && decode(parts[0], &header) && decode(parts[1], &claims)
	return header, claims, ok
}

func isStandInJWT(token string) bool {
	_, claims, ok := jwtParts(token)
	return ok && strings.HasPrefix(string(claims["jti"]), `"redacted0`)
}

// standInJWT keeps the claims that a client acts on: who issued the token, for
// what, and the opaque ids from which it builds later requests. They pass through redact.
func standInJWT(token string, number int, redact func(string) string) (string, bool) {
	header, claims, ok := jwtParts(token)
	if !ok {
		return "", false
	}
	kept := []string{fmt.Sprintf(`"jti":"redacted0%d","sub":"redacted","exp":%d`, number, farFuture.Unix())}
	for name, value := range claims {
		isID := uuid.MatchString(strings.Trim(string(value), `"`)) && !strings.ContainsFunc(name, notLetter) &&
			!slices.Contains([]string{"jti", "sub", "exp", "sid", "nonce"}, name) && !LooksSecret(name)
		if isID || slices.Contains([]string{"iss", "aud", "scope"}, name) {
			kept = append(kept, redact(fmt.Sprintf("%q:%s", name, value)))
		}
	}
	slices.Sort(kept)
	algorithm := `"none"`
	if header["alg"] != nil {
		algorithm = string(header["alg"])
	}
	encode := func(text string) string { return base64.RawURLEncoding.EncodeToString([]byte(text)) }
	return encode(`{"alg":`+algorithm+`,"typ":"JWT"}`) + "." + encode("{"+strings.Join(kept, ",")+"}") + ".REDACTED", true
}
