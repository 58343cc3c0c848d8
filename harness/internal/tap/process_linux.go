package tap

import "syscall"

// childAttributes keeps the terminal's Ctrl-C from a provider, which may be in
// the middle of a create, and ends the provider if tfchaos is killed.
func childAttributes() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{Setpgid: true, Pdeathsig: syscall.SIGKILL}
}
