// Package capture runs a scenario against its real API and writes the cassette.
// It is the only package that lets a provider reach a network.
package capture

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"os"
	"slices"
	"time"

	"github.com/tfchaos/tfchaos/harness/internal/scenario"
	"github.com/tfchaos/tfchaos/harness/internal/stage"
	"github.com/tfchaos/tfchaos/harness/internal/tap"
	"github.com/tfchaos/tfchaos/harness/internal/terraform"
	"github.com/tfchaos/tfchaos/harness/internal/value"
	"github.com/tfchaos/tfchaos/recorder"
	"github.com/tfchaos/tfchaos/recorder/cassette"
)

// Options set a recording up.
type Options struct {
	Tools  stage.Tools
	Routes []recorder.Route
	// Approve is shown each plan before it is applied, and may refuse it.
	Approve func(plan string) bool
	// Notice is given what the user should know, as it happens.
	Notice func(string)
}

// A session is one recording in progress. It is the actor of its commands.
type session struct {
	Options
	stage    *stage.Stage
	cassette *cassette.Cassette
	redactor *cassette.Redactor
	inputs   map[string]string
	// readOnly refuses every call that would change something.
	readOnly bool

	lane        tap.Lane
	authorities [][]byte
	upstream    http.RoundTripper
	// trouble is the command's first failure to reach a server.
	trouble error
	// providerFailed is set once a call about a resource has ended in an error.
	providerFailed bool
	// read holds the addresses that providers were asked about.
	read map[string]bool
}

func newSession(st *stage.Stage, options Options) (*session, error) {
	s := &session{
		Options: options, stage: st, redactor: cassette.NewRedactor(), read: map[string]bool{},
		cassette: &cassette.Cassette{Recorded: time.Now().UTC().Truncate(time.Second)},
	}
	s.lane.Configuring = func(*tap.Request) http.RoundTripper { return s.upstream }
	fromFiles, err := st.Scenario.FileVariables()
	if err != nil {
		return nil, err
	}
	s.inputs = map[string]string{}
	for _, c := range st.Configurations {
		inputs, err := c.Inputs(fromFiles, os.LookupEnv)
		if err != nil {
			return nil, err
		}
		maps.Copy(s.inputs, inputs)
		for _, secret := range c.Secrets(inputs) {
			stage.NoteSecret(s.redactor, secret)
		}
	}
	s.cassette.Setup.Variables = maps.Clone(s.inputs)
	return s, nil
}

func (s *session) startProviders(ctx context.Context, state terraform.State) error {
	if err := s.stage.Locate(ctx, nil); err != nil {
		return err
	}
	env, authorities := providerEnvironment(os.Environ(), s.redactor)
	s.trust(authorities)
	if err := s.stage.Start(ctx, env, state, s.redactor); err != nil {
		return err
	}
	var err error
	s.cassette.Setup.Versions = s.stage.Versions
	s.cassette.Setup.Environment, err = environmentOf(s.stage.Programs, env)
	return err
}

// trust adds authorities, given as PEM or as files, to those that may vouch for the real servers.
func (s *session) trust(authorities []string) {
	for _, authority := range authorities {
		pem, err := os.ReadFile(authority)
		if err != nil {
			pem = []byte(authority)
		}
		s.authorities = append(s.authorities, pem)
	}
	if s.upstream == nil || len(authorities) > 0 {
		s.upstream = recorder.Upstream(s.Routes, s.authorities...)
	}
}

func (s *session) scene(workspace *scenario.Workspace) stage.Scene {
	// As in the user's own runs, each command gets processes that have cached nothing.
	s.lane.Reset()
	s.trouble = nil
	return stage.Scene{Workspace: workspace, Setting: scenario.Setting{Inputs: s.inputs}, Env: terraform.UserEnvironment(), Actor: s}
}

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
	recording := recorder.Record(call.Label, s.upstream)
	response, err := s.lane.Send(ctx, request, recording)
	recorded := recording.End()
	if request.Action == "" {
		return response, err
	}
	if s.trouble == nil {
		s.trouble = recording.Err()
	}
	s.read[call.Address] = true
	stage.NoteSecrets(s.redactor, request, request.Config, request.Prior, request.Planned)
	_, died := errors.AsType[*tap.Death](err)
	if failed := died || err == nil && len(response.Errors) > 0; failed && request.Action != cassette.Configure {
		s.providerFailed = true
		if request.Action == cassette.Create && (died || response.State.IsNull()) {
			s.warnOfOrphan(recorded, recording.Err() != nil)
		}
	}
	if err == nil {
		stage.NoteSecrets(s.redactor, request, response.State)
		if len(recorded.Exchanges) == 0 && needsResult(call, response) {
			recorded.Result, err = response.Save()
		}
	}
	if len(recorded.Exchanges) > 0 || recorded.Result != "" {
		s.cassette.Calls = append(s.cassette.Calls, recorded)
	}
	return response, err
}

// needsResult reports whether a replay could not tell what came of a call that made no request.
func needsResult(call *stage.Call, response *tap.Response) bool {
	switch call.Label.Action {
	case cassette.Configure, cassette.Plan:
		return false
	case cassette.Read:
		return call.Label.Phase != cassette.GonePhase && (len(response.Errors) > 0 || len(value.Diff(call.Request.Prior, response.State)) > 0)
	}
	return call.Label.Phase != cassette.GonePhase
}

// warnOfOrphan names what a failed create may have left outside the state, where no destroy finds it.
func (s *session) warnOfOrphan(create cassette.Call, unanswered bool) {
	i := slices.IndexFunc(create.Exchanges, func(e cassette.Exchange) bool {
		return e.Request.Method != http.MethodGet && (unanswered || e.Response.Status < http.StatusBadRequest)
	})
	if i >= 0 {
		s.Notice(s.redactor.Text(fmt.Sprintf("The provider gave no id for %s, but had sent %s. If that made it, delete it by hand.",
			create.Resource, create.Exchanges[i].Request.Line())))
	}
}

// noteState learns from a state what passes by the tap: remote states, and values that only the CLI marks sensitive.
func (s *session) noteState(c *scenario.Configuration, state terraform.State) error {
	for _, instance := range state.Instances() {
		for _, secret := range instance.Marked() {
			// What is only built from a known secret keeps the rest of its text.
			if s.redactor.Text(secret) == secret {
				stage.NoteSecret(s.redactor, secret)
			}
		}
	}
	fixtures, err := c.Fixtures(state)
	if s.cassette.Setup.Fixtures == nil {
		s.cassette.Setup.Fixtures = map[string]string{}
	}
	maps.Copy(s.cassette.Setup.Fixtures, fixtures)
	return err
}

// failure returns what went wrong in a command, or nil.
func (s *session) failure(phase string, output *terraform.Output) error {
	switch {
	case len(output.Errors) == 0:
		return nil
	case s.trouble != nil:
		return fmt.Errorf("%s could not reach its API: %s", phase, s.redactor.Text(s.trouble.Error()))
	}
	return fmt.Errorf("%s failed: %s", phase, s.redactor.Text(output.Errors[0].String()))
}

func (s *session) stopProviders() {
	s.lane.Reset()
	s.stage.StopProviders()
}

func readState(workspace *scenario.Workspace) (terraform.State, error) {
	text, err := workspace.State()
	if err != nil {
		return terraform.State{}, err
	}
	return terraform.ParseState(text)
}
