package capture

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"path/filepath"
	"slices"
	"strings"

	"github.com/tfchaos/tfchaos/harness/internal/terraform"
	"github.com/tfchaos/tfchaos/recorder/cassette"
)

// Leftovers is the error for resources that could not be destroyed.
type Leftovers struct {
	Addresses []string
	// Command destroys them from the scratch folder, which is kept with their state.
	Command []string
	Cause   error
}

func (l Leftovers) Error() string {
	return fmt.Sprintf("could not destroy %s: %v", cmp.Or(strings.Join(l.Addresses, ", "), "what the recording made"), l.Cause)
}

// cleanUp destroys what is left in the state.
func (s *session) cleanUp(ctx context.Context) error {
	state, err := readState(s.stage.Home)
	if err == nil && len(state.Managed()) == 0 {
		return nil
	}
	if err == nil {
		err = s.readyCleanUp(state)
	}
	var failure error
	for attempt, verbs := 0, []terraform.Verb{terraform.Destroy, terraform.DestroyUnread}; err == nil; attempt++ {
		if state, err = readState(s.stage.Home); err == nil && len(state.Managed()) == 0 {
			return nil
		}
		if err != nil || attempt == len(verbs) {
			break
		}
		if attempt == 0 {
			s.Notice("Destroying what the recording made.")
		}
		output, err := s.stage.Run(ctx, "clean-up", verbs[attempt], s.scene(s.stage.Home))
		if failure = err; err == nil {
			failure = s.failure("the clean-up", output)
		}
	}
	settings, settingsErr := terraform.WriteOverrides(filepath.Join(s.stage.Scratch, "providers"), s.stage.Programs)
	command := []string{"env", "TF_CLI_CONFIG_FILE=" + settings, s.stage.CLI, "-chdir=" + s.stage.Home.Dir, "destroy"}
	return Leftovers{state.Managed(), command, errors.Join(err, failure, settingsErr)}
}

// readyCleanUp takes what was adopted out of the state, and goes back to a
// configuration that is known to work: the failure may be that of a later one.
func (s *session) readyCleanUp(state terraform.State) error {
	if len(s.adopted) > 0 {
		own, err := state.Keep(func(address string) bool { return !slices.Contains(s.adopted, address) }).Bytes()
		if err != nil {
			return err
		}
		if err := s.stage.Home.SetState(own); err != nil {
			return err
		}
	}
	return s.stage.Home.Use(cmp.Or(s.applied, s.stage.Configurations[0]), s.scene(s.stage.Home).Setting)
}

// metExisting reports whether a create's first write was refused as a conflict,
// every time. If the provider has an id all the same, it is of another's object.
func metExisting(create cassette.Call) bool {
	first := slices.IndexFunc(create.Exchanges, isWrite)
	return first >= 0 && !slices.ContainsFunc(create.Exchanges, func(e cassette.Exchange) bool {
		return e.Request.Line() == create.Exchanges[first].Request.Line() && e.Response.Status != http.StatusConflict
	})
}

func isWrite(e cassette.Exchange) bool {
	return e.Request.Method != http.MethodGet && e.Request.Method != http.MethodHead
}

// warnOfOrphan names what a failed create may have left outside the state, where no destroy finds it.
func (s *session) warnOfOrphan(create cassette.Call, unanswered bool) {
	// A sign-in may come first, so the last such write is the likeliest.
	for _, e := range slices.Backward(create.Exchanges) {
		status := e.Response.Status
		refused := status >= http.StatusBadRequest && status < http.StatusInternalServerError || status == http.StatusNotImplemented
		if isWrite(e) && (unanswered || !refused) {
			s.Notice(s.redactor.Text(fmt.Sprintf("The provider gave no id for %s, but had sent %s. If that made it, delete it by hand.",
				create.Resource, e.Request.Line())))
			return
		}
	}
}
