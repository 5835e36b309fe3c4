//go:build unix && !linux

package runner

import (
	"fmt"
	"os/exec"
	"strings"
	"syscall"
	"time"
)

func newSession() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setsid: true} }

// limitFiles does nothing, as only Linux can set another process's limits.
func limitFiles(int) {}

// killMarked does nothing, as there is no /proc to search.
func killMarked(string, int) {}

// usage asks ps, as there is no /proc.
func (t *tree) usage() usage {
	var total usage
	listing, _ := exec.Command("/bin/ps", "-A", "-o", "pgid=,rss=,state=,time=").Output()
	for line := range strings.Lines(string(listing)) {
		var group, kilobytes, minutes int
		var state string
		var seconds float64
		_, err := fmt.Sscanf(line, "%d %d %s %d:%f", &group, &kilobytes, &state, &minutes, &seconds)
		if err != nil || group != t.leader {
			continue
		}
		total.processorTime += time.Duration(minutes)*time.Minute + time.Duration(seconds*float64(time.Second))
		total.memoryBytes += int64(kilobytes) << 10
		total.isActive = total.isActive || strings.ContainsAny(state, "RU")
	}
	return total
}
