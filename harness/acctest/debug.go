package acctest

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"os"
	"regexp"
	"time"

	"github.com/hashicorp/terraform-plugin-go/tfprotov6"
)

const (
	// debugVariable tells a provider process how long to wait for a debugger.
	debugVariable = "TFCHAOS_SERVE_DEBUG"
	// debugPatience keeps a provider at a breakpoint from counting as hung.
	debugPatience = 24 * time.Hour
	invitation    = "tfchaos: the provider waits for a debugger: dlv attach"
)

// A debuggee waits for a debugger before it is configured. The processes that
// only give a schema or validate never are, and so nobody is asked to attach to them.
type debuggee struct {
	tfprotov6.ProviderServer
	wait time.Duration
}

func (d debuggee) ConfigureProvider(ctx context.Context, r *tfprotov6.ConfigureProviderRequest) (*tfprotov6.ConfigureProviderResponse, error) {
	fmt.Fprintln(os.Stderr, invitation, os.Getpid())
	for end := time.Now().Add(d.wait); time.Now().Before(end) && !traced() && ctx.Err() == nil; {
		time.Sleep(50 * time.Millisecond)
	}
	return d.ProviderServer.ConfigureProvider(ctx, r)
}

var tracer = regexp.MustCompile(`TracerPid:\s*[1-9]`)

// traced can tell only on Linux. Elsewhere the whole wait passes.
func traced() bool {
	status, err := os.ReadFile("/proc/self/status")
	return err == nil && tracer.Match(status)
}

// invitations passes on those lines of a provider's log that ask for a debugger.
type invitations struct{ io.Writer }

func (w invitations) Write(text []byte) (int, error) {
	for line := range bytes.Lines(text) {
		if bytes.HasPrefix(line, []byte(invitation)) {
			if _, err := w.Writer.Write(line); err != nil {
				return 0, err
			}
		}
	}
	return len(text), nil
}
