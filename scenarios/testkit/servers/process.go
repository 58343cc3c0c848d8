package servers

import (
	"bytes"
	"context"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"time"
)

const (
	// startTimeout leaves room for a Python server on a busy machine.
	startTimeout = 5 * time.Minute
	pollInterval = 100 * time.Millisecond
)

// command prepares a program that sees none of the user's settings.
func (s *Server) command(ctx context.Context, program string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, program, args...)
	cmd.Dir = s.dir
	cmd.Env = []string{"PATH=" + os.Getenv("PATH"), "HOME=" + s.dir, "TMPDIR=" + s.dir}
	cmd.SysProcAttr = childAttributes()
	return cmd
}

// spawn starts a program that runs until the server stops, and waits until
// readyURL answers with something other than an error.
func (s *Server) spawn(ctx context.Context, readyURL, program string, args ...string) error {
	lifetime, kill := context.WithCancel(context.WithoutCancel(ctx))
	cmd := s.command(lifetime, program, args...)
	var output bytes.Buffer
	cmd.Stdout, cmd.Stderr = &output, &output
	cmd.WaitDelay = time.Second

	ctx, cancel := context.WithTimeout(ctx, startTimeout)
	defer cancel()
	var exit error
	exited := make(chan struct{})
	go func() {
		exit = cmd.Run()
		close(exited)
		cancel()
	}()
	stop := func() {
		kill()
		<-exited
	}

	if err := await(ctx, readyURL); err != nil {
		stop()
		return fmt.Errorf("%s gave no answer at %s (%w): %w\n%s", program, readyURL, err, exit, &output)
	}
	s.cleanups = append(s.cleanups, stop)
	return nil
}

func await(ctx context.Context, url string) error {
	for {
		if _, err := send(ctx, http.MethodGet, url, nil, ""); err == nil {
			return nil
		}
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(pollInterval):
		}
	}
}

func run(cmd *exec.Cmd) error {
	if output, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("%s: %w\n%s", cmd, err, output)
	}
	return nil
}
