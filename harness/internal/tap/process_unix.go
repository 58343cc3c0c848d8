//go:build unix

package tap

import (
	"errors"
	"os"
	"syscall"
)

// killGroup ends a provider and whatever it started.
func killGroup(leader *os.Process) {
	// Once the leader has been waited for, its id may belong to a stranger.
	if !errors.Is(leader.Signal(syscall.Signal(0)), os.ErrProcessDone) {
		_ = syscall.Kill(-leader.Pid, syscall.SIGKILL) // It may have ended meanwhile.
	}
}
