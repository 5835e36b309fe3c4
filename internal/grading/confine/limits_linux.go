package confine

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"syscall"
	"unsafe"

	"golang.org/x/sys/unix"
)

const (
	keeperThreads = 64 // beyond MaxProcesses, so that the keeper can go on when a program has used them all
	maxOpenFiles  = 256
	bytesPerEntry = 4 << 10 // what a file is charged for being there
)

// lockDown gives up all that a program must not inherit, and puts the keeper out of a program's reach.
func (k *keeper) lockDown() error {
	_ = os.WriteFile("/proc/self/oom_score_adj", []byte("1000"), 0) // if memory runs out, the cell is the first to go
	if k.User != 0 {
		if err := errors.Join(syscall.Setgroups(nil), syscall.Setgid(k.User), syscall.Setuid(k.User)); err != nil {
			return fmt.Errorf("root cannot become another user: %w", err)
		}
	}
	if !k.isAlone() {
		return errors.New("this is not a cell")
	}
	for _, path := range k.Unreadable {
		if unix.Access(path, unix.R_OK) == nil || unix.Access(path, unix.W_OK) == nil {
			return fmt.Errorf("other users can open %s", path)
		}
	}
	dropSignalHandlers()
	return errors.Join(
		os.Unsetenv("GOMAXPROCS"),
		os.Unsetenv("GORACE"),
		unix.Prctl(unix.PR_SET_DUMPABLE, 0, 0, 0, 0), // no program can trace it, or open its pipes
		unix.Prctl(unix.PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0),
		lowerLimit(unix.RLIMIT_CORE, 1), // 1 also keeps a crash from the system's crash reporter
		lowerLimit(unix.RLIMIT_FSIZE, uint64(k.DiskBytes)),
		lowerLimit(unix.RLIMIT_NOFILE, maxOpenFiles),
		lowerLimit(unix.RLIMIT_NPROC, MaxProcesses+keeperThreads),
		filterCalls(),
	)
}

// dropSignalHandlers makes the keeper deaf, as the first process of a namespace gets only the signals that it handles.
// Package signal cannot do this: it would leave Go's own handlers, which end the process.
func dropSignalHandlers() {
	const lastSignal, maskBytes = 64, 8
	var defaultAction [4]uint64
	for number := syscall.Signal(1); number <= lastSignal; number++ {
		// Go's scheduler needs one of these, and the other comes when a program ends without reading its input.
		if number != syscall.SIGURG && number != syscall.SIGPIPE {
			_, _, _ = unix.RawSyscall6(
				unix.SYS_RT_SIGACTION, uintptr(number), uintptr(unsafe.Pointer(&defaultAction)), 0, maskBytes, 0, 0)
		}
	}
}

// isAlone reports whether every process that the keeper can signal is one of its cell.
func (k *keeper) isAlone() bool { return os.Getpid() == 1 || k.User != 0 && os.Getuid() == k.User }

func lowerLimit(resource int, most uint64) error {
	var limit syscall.Rlimit
	if err := syscall.Getrlimit(resource, &limit); err != nil {
		return err
	}
	most = min(most, limit.Max)
	return syscall.Setrlimit(resource, &syscall.Rlimit{Cur: most, Max: most})
}

// Start lowers the limit on processes just long enough for the program to inherit it.
func (k *keeper) Start(program *exec.Cmd) error {
	var ours syscall.Rlimit
	if err := syscall.Getrlimit(unix.RLIMIT_NPROC, &ours); err != nil {
		return err
	}
	theirs := syscall.Rlimit{Cur: min(MaxProcesses, ours.Max), Max: ours.Max}
	if err := syscall.Setrlimit(unix.RLIMIT_NPROC, &theirs); err != nil {
		return err
	}
	defer func() { _ = syscall.Setrlimit(unix.RLIMIT_NPROC, &ours) }()
	defer runtime.Gosched() // the keeper has one processor, and its wait must not hold up the program's input
	return startWithSlack(program, programSlack)
}

// KillAll ends every other process of the cell in one step, so that none can fork its way out.
func (k *keeper) KillAll() {
	if k.isAlone() {
		_ = syscall.Kill(-1, syscall.SIGKILL)
	}
}

// reapAll waits for the processes that were killed.
func (k *keeper) reapAll() {
	for {
		_, err := syscall.Wait4(-1, nil, syscall.WALL, nil)
		if err != nil && !errors.Is(err, syscall.EINTR) {
			return
		}
	}
}

// FileBytes is the memory that the cell's files take. In a container they are on a disk, and take none.
func (k *keeper) FileBytes() int64 {
	if k.Folder != cellFolder {
		return 0
	}
	var total int64
	for _, folder := range append([]string{k.Folder}, k.Shared...) {
		var disk unix.Statfs_t
		if unix.Statfs(folder, &disk) == nil {
			total += int64((disk.Blocks-disk.Bfree)*uint64(disk.Bsize) + (disk.Files-disk.Ffree)*bytesPerEntry)
		}
	}
	return total
}
