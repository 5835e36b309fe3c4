package runner

import (
	"bytes"
	"os"
	"strconv"
	"strings"
	"syscall"
)

// killMarked ends the processes that have a run's mark in their environment. That finds one which has left both its
// group and its parent, as a daemon does. Only those that began after the leader are looked at.
func killMarked(mark string, leader int) {
	newest := newestID()
	if newest == leader {
		return
	}
	entries, _ := os.ReadDir("/proc")
	for _, entry := range entries {
		id, err := strconv.Atoi(entry.Name())
		haveWrapped := newest < leader // the numbers have begun again from the lowest
		if err != nil || id <= leader && !haveWrapped {
			continue
		}
		environment, _ := os.ReadFile("/proc/" + entry.Name() + "/environ")
		if bytes.Contains(environment, []byte(mark+"\x00")) {
			_ = syscall.Kill(id, syscall.SIGKILL)
		}
	}
}

// newestID is the number of the last process to begin, or 0 if that is not known.
func newestID() int {
	load, _ := os.ReadFile("/proc/loadavg")
	id, _ := strconv.Atoi(strings.TrimSpace(string(load[bytes.LastIndexByte(load, ' ')+1:])))
	return id
}
