package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
)

// processes returns the ids of the processes that match.
func processes(matches func(pid int) bool) []int {
	entries, _ := os.ReadDir("/proc")
	var pids []int
	for _, entry := range entries {
		if pid, err := strconv.Atoi(entry.Name()); err == nil && matches(pid) {
			pids = append(pids, pid)
		}
	}
	return pids
}

// statusNumber reads a field of /proc/PID/status. It is 0 if the process has ended.
func statusNumber(pid int, field string) (n int) {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
	_, value, _ := strings.Cut(string(status), "\n"+field+":")
	_, _ = fmt.Sscan(value, &n)
	return n
}

func procLink(pid int, name string) string {
	target, _ := os.Readlink(fmt.Sprintf("/proc/%d/%s", pid, name))
	return target
}

func isProviderOf(parent, pid int) bool {
	return statusNumber(pid, "PPid") == parent && strings.HasPrefix(filepath.Base(procLink(pid, "exe")), "terraform-provider-")
}

// workingIn lists the processes that run in a folder, as all that tfchaos starts do in its temporary one.
func workingIn(dir string) []int {
	return processes(func(pid int) bool { return strings.HasPrefix(procLink(pid, "cwd"), dir+"/") })
}
