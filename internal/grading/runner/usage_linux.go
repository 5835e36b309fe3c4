package runner

import (
	"bytes"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

// newSession makes a process group that cannot reach the user's terminal, and whose leader dies with us.
func newSession() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{Setsid: true, Pdeathsig: syscall.SIGKILL}
}

// limitFiles keeps a crash from leaving a core file, and an endless loop from filling the disk.
func limitFiles(id int) {
	const mostBytes = 256 << 20
	_ = unix.Prlimit(id, unix.RLIMIT_CORE, &unix.Rlimit{}, nil)
	_ = unix.Prlimit(id, unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: mostBytes, Max: mostBytes}, nil)
}

// process is what /proc says of a process or a thread.
type process struct {
	id, parent, group int
	usage
}

func (t *tree) usage() usage {
	var total usage
	if t.keeper != nil {
		total.memoryBytes = t.keeper.FileBytes()
	}
	t.strays = nil
	for _, p := range t.members() {
		total.processorTime += p.processorTime
		total.memoryBytes += p.memoryBytes
		total.isActive = total.isActive || hasActiveThread(p.id)
		if p.group != t.leader {
			t.strays = append(t.strays, p.id)
		}
	}
	return total
}

// members lists the group, or else the keeper's children, and all that descend from it.
func (t *tree) members() []process {
	var members []process
	otherChildren := map[int][]process{}
	for _, p := range processesIn("/proc") {
		if t.keeper == nil && p.group == t.leader || t.keeper != nil && p.parent == os.Getpid() {
			members = append(members, p)
		} else {
			otherChildren[p.parent] = append(otherChildren[p.parent], p)
		}
	}
	for i := 0; i < len(members); i++ {
		members = append(members, otherChildren[members[i].id]...)
	}
	return members
}

func hasActiveThread(id int) bool {
	for _, thread := range processesIn("/proc/" + strconv.Itoa(id) + "/task") {
		if thread.isActive {
			return true
		}
	}
	return false
}

// processesIn passes over any process that ends while it is being read.
func processesIn(folder string) []process {
	var processes []process
	entries, _ := os.ReadDir(folder)
	for _, entry := range entries {
		id, err := strconv.Atoi(entry.Name())
		if err != nil {
			continue
		}
		stat, _ := os.ReadFile(filepath.Join(folder, entry.Name(), "stat"))
		fields := strings.Fields(string(stat[bytes.LastIndexByte(stat, ')')+1:]))
		if len(fields) > residentPagesField {
			processes = append(processes, processOf(id, fields))
		}
	}
	return processes
}

// The fields of a stat file, counted from the one after the name.
const (
	stateField         = 0
	parentField        = 1
	groupField         = 2
	firstTimeField     = 11 // its own time and its ended children's, each as user and as system
	lastTimeField      = 14
	residentPagesField = 21

	clockTick = 10 * time.Millisecond
)

func processOf(id int, fields []string) process {
	number := func(field int) int {
		value, _ := strconv.Atoi(fields[field])
		return value
	}
	p := process{id: id, parent: number(parentField), group: number(groupField)}
	for field := firstTimeField; field <= lastTimeField; field++ {
		p.processorTime += time.Duration(number(field)) * clockTick
	}
	p.memoryBytes = int64(number(residentPagesField)) * int64(os.Getpagesize())
	p.isActive = fields[stateField] == "R" || fields[stateField] == "D"
	return p
}
