package replay

import (
	"net/http"
	"regexp"
	"slices"
	"strings"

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
	if config.IsKnown() && !config.IsNull() && config.LengthInt() > 0 {
		members := config.AsValueMap()
		for name, member := range members {
			if leadsToCredentials(name, member) {
				members[name] = cty.NullVal(member.Type())
			} else if needsCredentials && member.Type() == cty.String && member.IsNull() && takesAnyText(name) {
				members[name] = cty.StringVal(dummyCredential)
			}
		}
		config = cty.ObjectVal(members)
	}
	return setup.WithConfig(config)
}

// takesAnyText leaves out the credentials that are documents, which a provider would parse.
func takesAnyText(name string) bool {
	return cassette.LooksSecret(name) && !strings.HasSuffix(name, "credentials") && !strings.Contains(name, "private_key")
}

var (
	fileSetting = regexp.MustCompile(`^(.*?)(_(files?|paths?))+$`)
	filePath    = regexp.MustCompile(`^[~.]+/\S+$|^\S+\.[a-z][a-z0-9]{1,3}$|^(/[a-z0-9_.-]+)+$`)
)

// leadsToCredentials reports whether a setting sends a provider to a file for
// its credentials. It must not depend on which files this machine has.
func leadsToCredentials(name string, setting cty.Value) bool {
	if match := fileSetting.FindStringSubmatch(name); match != nil {
		return cassette.LooksSecret(match[1]) || strings.HasSuffix(match[1], "config")
	}
	return name == "profile" || cassette.LooksSecret(name) && slices.ContainsFunc(value.Strings(setting), func(text string) bool {
		return filePath.MatchString(text) && !cassette.HoldsStandIn(text)
	})
}
