package servers

import "syscall"

// childAttributes makes a child die with this process. It also keeps the child
// from the terminal's Ctrl-C, because an interrupted recording still has
// resources to destroy.
func childAttributes() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL, Setpgid: true}
}
