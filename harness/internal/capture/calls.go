package capture

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/zclconf/go-cty/cty"

	"github.com/tfchaos/tfchaos/harness/internal/scenario"
	"github.com/tfchaos/tfchaos/harness/internal/stage"
	"github.com/tfchaos/tfchaos/harness/internal/tap"
	"github.com/tfchaos/tfchaos/harness/internal/value"
	"github.com/tfchaos/tfchaos/recorder"
	"github.com/tfchaos/tfchaos/recorder/cassette"
)

// Prepare implements [stage.Actor].
func (s *session) Prepare(setup *tap.Request) (*tap.Request, error) {
	config, authorities := s.stage.Redirect(setup.Config)
	s.trust(authorities)
	return setup.WithConfig(config)
}

// Perform implements [stage.Actor].
func (s *session) Perform(ctx context.Context, call *stage.Call) (*tap.Response, error) {
	request := call.Request
	if s.readOnly && request.Action.Changes() {
		return request.Fail(tap.Diagnostic{Summary: "tfchaos changes nothing while it records a live state"}), nil
	}
	if request.Action != "" {
		stage.NoteSecrets(s.redactor, request, request.Config, request.Prior, request.Planned)
	}
	defer s.log.release()
	recording := recorder.Record(call.Label, &retryWatch{upstream: s.upstream, notice: func(text string) {
		s.Notice(s.redactor.Text(cmp.Or(call.Address, call.Label.Type, call.Label.Client) + ": " + text))
	}})
	response, err := s.lane.Send(ctx, request, recording)
	recorded := recording.End()
	if request.Action == "" {
		return response, err
	}
	s.trouble = cmp.Or(s.trouble, recording.Err())
	s.read[call.Address], s.read[identity(request.Type, request.Prior)] = true, true
	s.files.note(s.stage.Home, call)
	s.redactor.Learn(recorded)
	_, died := errors.AsType[*tap.Death](err)
	failed := died || err == nil && len(response.Errors) > 0
	s.providerFailed = s.providerFailed || failed && request.Action != cassette.Configure
	switch {
	case request.Action != cassette.Create || err != nil && !died:
	case died || response.State.IsNull():
		s.warnOfOrphan(recorded, recording.Err() != nil)
	case metExisting(recorded):
		s.adopted = append(s.adopted, call.Address)
	}
	if err == nil {
		stage.NoteSecrets(s.redactor, request, response.State)
		if len(recorded.Exchanges) == 0 {
			recorded.Result, err = s.result(call, response)
		}
	}
	if len(recorded.Exchanges) > 0 || recorded.Result != "" {
		s.cassette.Calls = append(s.cassette.Calls, recorded)
	}
	return response, err
}

// identity names an object whatever its address, which a moved block changes.
func identity(resourceType string, object cty.Value) string {
	return resourceType + " " + value.Show(value.Member(object, "id"))
}

// result returns what a replay is to answer to a call that made no request, or "" if it may be sent.
func (s *session) result(call *stage.Call, response *tap.Response) (string, error) {
	action := call.Label.Action
	if action == cassette.Configure || action == cassette.Plan || call.Label.Phase == cassette.GonePhase {
		return "", nil
	}
	if action == cassette.Read && len(response.Errors) == 0 && len(value.Diff(call.Request.Prior, response.State)) == 0 {
		s.idle = append(s.idle, len(s.cassette.Calls))
	}
	return response.Save()
}

// complete ends the cassette, of which the calls from the given index on were no part of the scenario.
func (s *session) complete(end int) {
	calls, speaks := s.cassette.Calls[:end], map[cassette.Label]bool{}
	for _, call := range calls {
		if len(call.Exchanges) > 0 {
			speaks[cassette.Label{Client: call.Client}], speaks[cassette.Label{Action: call.Action, Type: call.Type}] = true, true
		}
	}
	// A replay leaves an idle read unsent anyway, unless others of its type make
	// requests. Then this one may have passed by the proxy, and must not again.
	for _, i := range s.idle {
		if i < end && !speaks[cassette.Label{Action: cassette.Read, Type: calls[i].Type}] {
			calls[i].Result = ""
		}
	}
	s.cassette.Calls = slices.DeleteFunc(calls, func(call cassette.Call) bool { return len(call.Exchanges) == 0 && call.Result == "" })
	for client, generated := range s.files.generated {
		if speaks[cassette.Label{Client: client}] {
			maps.Copy(s.cassette.Setup.Fixtures, generated)
		}
	}
	for _, c := range s.stage.Configurations {
		maps.Copy(s.cassette.Setup.Fixtures, c.OutsideFiles(s.inputs, func(text string) bool { return s.files.given[text] }))
	}
}

// fileNotes hold what tells which files a replay will need.
type fileNotes struct {
	// given holds the strings that providers were given, trimmed.
	given map[string]bool
	// generated holds, for each provider, the fixtures of the files that the run wrote and then named to it.
	generated map[string]map[string]string
}

func (n fileNotes) note(home *scenario.Workspace, call *stage.Call) {
	client := call.Label.Client
	for _, text := range value.Strings(call.Request.Config) {
		n.given[strings.TrimSpace(text)] = true
		if name, fixture, ok := home.Generated(text); ok {
			if n.generated[client] == nil {
				n.generated[client] = map[string]string{}
			}
			n.generated[client][name] = fixture
		}
	}
}
