package cassette

import (
	"slices"
	"strings"
	"sync"
	"unicode"
)

// A Redactor replaces secrets by stand-ins of the same shape. Stand-ins are
// numbered as they are first needed, and tell nothing else about the secret.
// It is safe for concurrent use.
type Redactor struct {
	mutex   sync.Mutex
	secrets map[string]*knownSecret
	// index holds the secrets that are looked for outside named places.
	index textIndex
	// lines holds the single lines of secrets that have several.
	lines textIndex
	// hasCommon and hasSpaces say which searches are worth making.
	hasCommon, hasSpaces bool
	// taken holds the stand-ins that were made or met.
	taken    map[string]bool
	numbered int
	meanings map[string]nameMeaning
	// sent holds the idempotency tokens and the days that requests carried.
	sent map[string]bool
}

type knownSecret struct {
	reach   secretReach
	standIn string
}

// A secretReach says where a secret is replaced. The likelier a text is to occur by
// chance, the fewer places.
type secretReach uint8

const (
	underSecretNames secretReach = iota
	asWholeWord
	anywhere
)

// NewRedactor returns a Redactor that knows no secret yet.
func NewRedactor() *Redactor {
	return &Redactor{secrets: map[string]*knownSecret{}, taken: map[string]bool{}, meanings: map[string]nameMeaning{}, sent: map[string]bool{}}
}

// Add makes a value a secret. Of a JSON document the strings are secret, and of
// a URL with a password the password, so that both stay usable.
func (r *Redactor) Add(secret string) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.addSensitive(secret)
}

// AddNamed makes a value a secret if its name says that it is a credential.
// Under any name it adds the credentials inside a URL or a JSON document.
func (r *Redactor) AddNamed(name, value string) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.discoverValue(r.meaning(name), value, asWholeWord)
}

// Text replaces the known secrets in a text, and those that the text gives away
// itself: JWTs, private keys and values after a credential's name.
func (r *Redactor) Text(text string) string {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.discoverText(text, deepestEncoding)
	return r.replace(text)
}

// SkipNumbers makes the stand-ins that are yet to be made differ from the first n of any other Redactor.
func (r *Redactor) SkipNumbers(n int) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.numbered += n
}

// Named replaces the known secrets in a value whose name is not part of its
// text. That finds those too which are so short that only a name gives them away.
func (r *Redactor) Named(name, value string) string {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	return r.replaceNamed(name, value)
}

func (r *Redactor) meaning(name string) nameMeaning {
	const mostRemembered = 1 << 14
	meaning, known := r.meanings[name]
	if !known {
		if len(r.meanings) == mostRemembered {
			clear(r.meanings)
		}
		meaning = meaningOf(name)
		r.meanings[strings.Clone(name)] = meaning
	}
	return meaning
}

// learn adds one secret. If it is a plain word, wordReach is its reach.
func (r *Redactor) learn(secret string, wordReach secretReach) {
	secret = strings.TrimSpace(secret)
	reach := reachOf(secret, wordReach)
	if known := r.secrets[secret]; secret == "" || known != nil && known.reach >= reach || r.taken[secret] {
		return
	}
	secret = strings.Clone(secret)
	if HoldsStandIn(secret) {
		r.taken[secret] = true
		return
	}
	if r.secrets[secret] == nil {
		r.secrets[secret] = &knownSecret{}
	}
	r.secrets[secret].reach = reach
	r.hasSpaces = r.hasSpaces || strings.Contains(secret, " ")
	if reach == underSecretNames {
		r.hasCommon = true
		return
	}
	r.index.add(secret)
	for line := range strings.Lines(secret) {
		if line = strings.TrimSpace(line); line != secret && reachOf(line, underSecretNames) != underSecretNames {
			r.lines.add(line)
		}
	}
}

// commonWords are default passwords that also occur in ordinary traffic.
var commonWords = strings.Fields(`admin administrator password passwd secret token dummy example default guest testing
	changeme postgres mysql oracle redis vault terraform localhost public private false value string create update delete
	access_key secret_key access-key secret-key api_key api-key`)

const longestCommon = 15

func reachOf(secret string, wordReach secretReach) secretReach {
	const shortestWord, shortestNumber, shortestUnique = 5, 6, 8
	isWord := !strings.ContainsFunc(secret, notLetter) && (len(secret) < 2 || !mixesCase(secret[1:]))
	isNumber := strings.Trim(secret, digits+".") == ""
	switch {
	case len(secret) > longestCommon:
		return anywhere
	case len(secret) < shortestWord, isNumber && len(secret) < shortestNumber, slices.Contains(commonWords, strings.ToLower(secret)):
		return underSecretNames
	case isWord, isNumber:
		return wordReach
	case len(secret) < shortestUnique:
		return asWholeWord
	}
	return anywhere
}

// standIn returns the stand-in of a known secret, and makes it on first use.
func (r *Redactor) standIn(secret string) string {
	known := r.secrets[secret]
	if known.standIn == "" {
		known.standIn = r.newStandIn(secret)
		r.taken[known.standIn] = true
	}
	return known.standIn
}

func (r *Redactor) newStandIn(secret string) string {
	_, _, isJWT := jwtParts(secret)
	if !isJWT && !privateKeyPattern.MatchString(secret) {
		if composed, ok := r.composedStandIn(secret); ok {
			return composed
		}
	}
	for {
		r.numbered++
		standIn, ok := standInJWT(secret, r.numbered, r.replace)
		if !ok {
			standIn, ok = standInKey(secret, r.numbered)
		}
		if !ok {
			standIn = shapedStandIn(secret, r.numbered)
		}
		if !r.taken[standIn] && r.secrets[standIn] == nil {
			return standIn
		}
	}
}

// composedStandIn is for a secret that is built from others, such as the base64
// of a password. It is built from their stand-ins, as the client will build it.
func (r *Redactor) composedStandIn(secret string) (string, bool) {
	const shortestHidden = 8
	edits := r.edits(secret, deepestEncoding, len(secret)-1)
	if len(edits) == 0 {
		return "", false
	}
	slices.SortFunc(edits, func(a, b textEdit) int { return a.start - b.start })
	_, isEncoded := base64Text(secret)
	// What lies between the inner secrets is hidden too, unless it is mere glue.
	done := 0
	for _, edit := range append(slices.Clone(edits), textEdit{start: len(secret)}) {
		if rest := secret[done:max(done, edit.start)]; len(rest) >= shortestHidden && !isEncoded {
			edits = append(edits, textEdit{done, edit.start, strings.Map(crossOut, rest)})
		}
		done = max(done, edit.end)
	}
	composed := applyEdits(secret, edits)
	return composed, !r.taken[composed]
}

func crossOut(r rune) rune {
	if unicode.IsLetter(r) || unicode.IsDigit(r) {
		return 'x'
	}
	return r
}
