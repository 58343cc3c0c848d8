package replay

import (
	"net/http"
	"regexp"

	"github.com/zclconf/go-cty/cty"

	"github.com/tfchaos/tfchaos/harness/internal/stage"
	"github.com/tfchaos/tfchaos/harness/internal/tap"
	"github.com/tfchaos/tfchaos/harness/internal/value"
	"github.com/tfchaos/tfchaos/recorder"
	"github.com/tfchaos/tfchaos/recorder/cassette"
)

// A lane is a set of provider processes that take one call at a time.
type lane struct {
	tap.Lane
	// phase is the index of the phase of the call in flight.
	phase int
}

func (s *Session) newLane() *lane {
	l := &lane{}
	l.Configuring = func(setup *tap.Request) http.RoundTripper {
		label := cassette.Label{Phase: s.stage.Phases[l.phase].Name, Client: setup.Provider.Source, Action: cassette.Configure}
		return s.player.Begin(recorder.Cue{Label: label, Fallback: s.stage.Phases.Alike(l.phase)})
	}
	return l
}

// borrowLane returns a warm lane or, if it must be fresh, one that has made no
// call. The function gives it back.
func (s *Session) borrowLane(fresh bool) (*lane, func()) {
	if fresh {
		l := s.newLane()
		return l, l.Reset
	}
	l, ok := s.lanes.take()
	if !ok {
		l = s.newLane()
	}
	return l, func() { s.lanes.put(l) }
}

// dummyCredential stands in for credentials that a provider read from a file.
const dummyCredential = "tfchaos-dummy-credential"

// prepare hides the real credentials in a provider's block, and sends its traffic to the proxy.
func (s *Session) prepare(setup *tap.Request, needsCredentials bool) (*tap.Request, error) {
	stage.NoteSecrets(s.redactor, setup, setup.Config)
	config, _ := s.stage.Redirect(value.EditStrings(setup.Config, s.redactor.Text))
	if needsCredentials && config.IsKnown() && !config.IsNull() && config.LengthInt() > 0 {
		members := config.AsValueMap()
		for name, member := range members {
			if member.Type() == cty.String && member.IsNull() && cassette.LooksSecret(name) {
				members[name] = cty.StringVal(dummyCredential)
			} else if credentialSource.MatchString(name) {
				members[name] = cty.NullVal(member.Type())
			}
		}
		config = cty.ObjectVal(members)
	}
	return setup.WithConfig(config)
}

// credentialSource matches the settings that send a provider to a file for its credentials.
var credentialSource = regexp.MustCompile(`^profile$|(credentials?|config)_(files?|paths?)$`)
