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
	for _, id := range idsAfter(leader) {
		environment, _ := os.ReadFile("/proc/" + strconv.Itoa(id) + "/environ")
		if bytes.Contains(environment, []byte(mark+"\x00")) {
			_ = syscall.Kill(id, syscall.SIGKILL)
		}
	}
}

// idsAfter lists the numbers that have been given out since one. That is far quicker than listing every process.
func idsAfter(first int) []int {
	var ids []int
	newest := newestID()
	for id := first + 1; id <= newest; id++ {
		ids = append(ids, id)
	}
	if newest < first { // the numbers have begun again from the lowest
		for _, p := range processesIn("/proc") {
			ids = append(ids, p.id)
		}
	}
	return ids
}

// newestID is the number of the last process to begin, or 0 if that is not known.
func newestID() int {
	load, _ := os.ReadFile("/proc/loadavg")
	id, _ := strconv.Atoi(strings.TrimSpace(string(load[bytes.LastIndexByte(load, ' ')+1:])))
	return id
}
