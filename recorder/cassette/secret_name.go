package cassette

import (
	"regexp"
	"slices"
	"strings"
)

// LooksSecret reports whether a name, in any letter style, is that of a
// credential. The last word decides: a token is one, a token_ttl is not.
func LooksSecret(name string) bool { return meaningOf(name) >= namesCredential }

// A nameMeaning is what a name says about its value.
type nameMeaning uint8

const (
	namesNothing nameMeaning = iota
	// namesClientToken is an idempotency key if the client made it, and a credential if the API did.
	namesClientToken
	// namesSecretID is mostly a secret's name, but a credential if it is random.
	namesSecretID
	namesCredential
	// namesPassword is chosen by a person, so its value may look like anything.
	namesPassword
)

var (
	switchWords = strings.Fields("is has use enable disable require requires allow skip manage generate")
	// notationWords say how a value is written, not what it is.
	notationWords   = strings.Fields("string value data binary text plaintext hash base64 b pem der openssh pkcs material json wo raw hex v")
	passwordEndings = strings.Fields("password passwd passphrase passcode")
	secretEndings   = strings.Fields("secret credential credentials authorization cookie signature jwt accesskeyid connectionstring")
	secretWords     = strings.Fields("auth sig pat psk otp bearer assertion creds")
	keyKinds        = strings.Fields(`private access api secret account master shared signing encryption license app
		application auth client subscription session admin customer hmac unseal recovery integration`)
	plainTokenKinds = strings.Fields(`page paging pagination next continuation continue idempotency idempotence idempotent
		request sync change lock creation marker start starting cursor resume skip delta forward backward sequence update version`)
)

func meaningOf(name string) nameMeaning {
	words := nameWords(name)
	if len(words) == 0 || len(words) > 1 && slices.Contains(switchWords, words[0]) {
		return namesNothing
	}
	for {
		meaning := meaningOfWords(words)
		if meaning != namesNothing || len(words) == 1 || !slices.Contains(notationWords, words[len(words)-1]) {
			return meaning
		}
		words = words[:len(words)-1]
	}
}

func meaningOfWords(words []string) nameMeaning {
	joined, last := strings.Join(words, ""), words[len(words)-1]
	beforeToken, isToken := strings.CutSuffix(joined, "token")
	beforeKey, isKey := strings.CutSuffix(joined, "key")
	switch {
	case endsInAny(joined, passwordEndings), last == "pass", last == "pwd" && len(words) > 1:
		return namesPassword
	case isToken && strings.HasSuffix(beforeToken, "client"):
		return namesClientToken
	case strings.HasSuffix(joined, "secretid"):
		return namesSecretID
	case isToken && !endsInAny(beforeToken, plainTokenKinds), isKey && endsInAny(beforeKey, keyKinds),
		endsInAny(joined, secretEndings), slices.Contains(secretWords, last):
		return namesCredential
	}
	return namesNothing
}

// nameWords splits a name at all but letters and where its case changes.
func nameWords(name string) []string {
	var words []string
	for field := range strings.FieldsFuncSeq(name, notLetter) {
		start := 0
		for i := 1; i < len(field); i++ {
			if field[i] <= 'Z' && (field[i-1] > 'Z' || i+1 < len(field) && field[i+1] > 'Z') {
				words, start = append(words, strings.ToLower(field[start:i])), i
			}
		}
		words = append(words, strings.ToLower(field[start:]))
	}
	return words
}

func endsInAny(text string, endings []string) bool {
	return slices.ContainsFunc(endings, func(ending string) bool { return strings.HasSuffix(text, ending) })
}

var (
	settingWords = strings.Fields(`true false null nil none yes no on off enabled disabled required optional default unset
		auto hidden masked redacted sensitive unknown string bearer basic`)
	// reference matches what points to a secret: a resource name, a URL, a path, a file or a template.
	reference = regexp.MustCompile(`^(arn:|urn:|[a-z][a-z0-9+]*://|[~.]*/[a-z0-9_./-]*$|[A-Z]:\\|[a-z]+s/[\w.-]+/[a-z]+s/)|\.(json|pem|key|p12|ya?ml|txt)$`)
	// setting matches a number, a date, a duration or a constant such as NOT_SET.
	setting = regexp.MustCompile(`^(-?[\d.]{1,11}[smhd]?|\d{4}-\d\d-\d\d([T ][\d:.+Z-]+)?|[A-Z]+(_[A-Z]+)+)$`)
	uuid    = regexp.MustCompile(`^(?i)[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$`)
)

// admits reports whether a value under such a name is a credential.
func (m nameMeaning) admits(value string) bool {
	if m <= namesClientToken || strings.Trim(value, "*•") == "" || strings.Contains(value, "${") ||
		slices.Contains(settingWords, strings.ToLower(strings.Trim(value, "<>()[]*"))) {
		return false
	}
	if m == namesSecretID {
		return uuid.MatchString(value)
	}
	return m == namesPassword || !reference.MatchString(value) && !setting.MatchString(value)
}
