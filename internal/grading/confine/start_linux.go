package confine

import (
	"encoding/gob"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

func startCell(options Options) (*cell, error) {
	self, err := os.Executable()
	if err != nil {
		return nil, &Unavailable{Reason: err.Error()}
	}
	if options.InContainer {
		return startAsOtherUser(self, options)
	}
	bwrap, err := exec.LookPath("bwrap")
	if err != nil {
		return nil, &Unavailable{Reason: "bwrap is not installed; install the package bubblewrap"}
	}
	if !isRealRoot() && isOlderThan(5, 14) {
		return nil, &Unavailable{Reason: "only Linux 5.14 or later can limit an ordinary user's sandbox"}
	}
	tools := findTools(options.Tools)
	arguments := slices.Concat(isolation(), view(self, tools, options), []string{keeperPath, keeperArgument})
	c, err := launch(keeperCommand(bwrap, arguments, tools.path()))
	if err != nil {
		return nil, &Unavailable{Reason: err.Error()}
	}
	first := setup{Folder: cellFolder, Shared: []string{"/dev/shm"}, DiskBytes: options.diskBytes}
	if isRealRoot() {
		first.User = unusedUser(c)
	}
	if err := c.greet(first); err != nil {
		c.close()
		return nil, &Unavailable{Reason: explain(c.complaint(err))}
	}
	return c, nil
}

func startAsOtherUser(self string, options Options) (*cell, error) {
	if os.Geteuid() != 0 {
		return nil, &Unavailable{Reason: "only root can run them as another user"}
	}
	folder, err := os.MkdirTemp("/tmp", "find-a-path-cell-") // the other user may not reach $TMPDIR
	if err != nil {
		return nil, &Unavailable{Reason: err.Error()}
	}
	c, err := launch(keeperCommand(self, []string{keeperArgument}, os.Getenv("PATH")))
	if err != nil {
		_ = os.Remove(folder)
		return nil, &Unavailable{Reason: err.Error()}
	}
	first := setup{
		User:       unusedUser(c),
		Folder:     folder,
		Shared:     []string{"/tmp", "/var/tmp", "/var/crash", "/dev/shm", "/dev/mqueue", "/run/lock"},
		Unreadable: realPaths(options.Hidden),
		DiskBytes:  options.diskBytes,
	}
	// A program can lock the keeper out of its files, but not root.
	c.tidyUp = func() { _ = removeOwned(first.User, first.Shared, "") }
	err = os.Chown(folder, first.User, first.User)
	if err == nil {
		err = c.greet(first)
	}
	if err != nil {
		c.close()
		return nil, &Unavailable{Reason: c.complaint(err)}
	}
	return c, nil
}

func launch(process *exec.Cmd) (*cell, error) {
	input, err := process.StdinPipe()
	if err != nil {
		return nil, err
	}
	output, err := process.StdoutPipe()
	if err != nil {
		return nil, err
	}
	c := &cell{process: process, input: input, output: output}
	c.requests = gob.NewEncoder(input)
	c.replies = gob.NewDecoder(output)
	process.Stderr = &c.stderr
	process.WaitDelay = time.Second
	return c, startWithSlack(process, keeperSlack)
}

// keeperCommand passes on none of our environment, and no terminal.
func keeperCommand(program string, arguments []string, path string) *exec.Cmd {
	process := exec.Command(program, arguments...)
	process.Dir = "/"
	process.Env = []string{"PATH=" + path, "LANG=C.UTF-8", "GOMAXPROCS=1", "GORACE=atexit_sleep_ms=0"}
	process.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	return process
}

// isolation is bubblewrap's arguments for all but the files.
func isolation() []string {
	arguments := strings.Fields("--unshare-pid --unshare-net --unshare-ipc --unshare-uts --unshare-cgroup-try " +
		"--hostname sandbox --as-pid-1 --cap-drop ALL")
	if isRealRoot() {
		// No limit on processes holds for root, even in a user namespace. So the keeper becomes someone else.
		return append(arguments, "--cap-add", "CAP_SETUID", "--cap-add", "CAP_SETGID")
	}
	return append(arguments, "--unshare-user")
}

// isRealRoot is false for the root of a container that has only some of the machine's users.
var isRealRoot = sync.OnceValue(func() bool {
	users, err := os.ReadFile("/proc/self/uid_map")
	hasAllUsers := err != nil || slices.Equal(strings.Fields(string(users)), []string{"0", "0", "4294967295"})
	return os.Geteuid() == 0 && hasAllUsers
})

var cellsStarted atomic.Int64

// unusedUser is a number that no account and no other cell has. Both ranges are among those that systemd leaves free.
func unusedUser(c *cell) int {
	if isRealRoot() {
		return 0x7000_0000 + c.process.Process.Pid
	}
	return 60700 + int(cellsStarted.Add(1)%400)
}

func isOlderThan(major, minor int) bool {
	var system unix.Utsname
	var version [2]int
	_ = unix.Uname(&system)
	_, err := fmt.Sscanf(unix.ByteSliceToString(system.Release[:]), "%d.%d", &version[0], &version[1])
	return err == nil && slices.Compare(version[:], []int{major, minor}) < 0
}

// explain puts the usual cause before bubblewrap's own words.
func explain(complaint string) string {
	for _, sign := range []string{"namespace", "uid map", "RTM_NEWADDR"} {
		if strings.Contains(complaint, sign) {
			return "user namespaces are turned off, or are forbidden by AppArmor or a container (" + complaint + ")"
		}
	}
	return complaint
}
