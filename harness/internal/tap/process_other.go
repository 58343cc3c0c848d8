//go:build unix && !linux

package tap

import "syscall"

// childAttributes keeps the terminal's Ctrl-C from a provider, which may be in
// the middle of a create.
func childAttributes() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{Setpgid: true}
}
