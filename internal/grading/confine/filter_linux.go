package confine

import (
	"fmt"
	"runtime"
	"slices"
	"unsafe"

	"golang.org/x/sys/unix"
)

// The kernel is given a small program, which looks at each system call and lets it through or makes it fail.

// Places in the kernel's description of a call.
const (
	callNumber    = 0
	architecture  = 4
	firstArgument = 16 // its low half
)

var architectures = map[string]uint32{"amd64": unix.AUDIT_ARCH_X86_64, "arm64": unix.AUDIT_ARCH_AARCH64}

// absentCalls seem not to exist, so a library that can do without them does.
var absentCalls = []uint32{
	// These keep things after a run, or hold memory that no process is charged for.
	unix.SYS_SHMGET, unix.SYS_MSGGET, unix.SYS_SEMGET, unix.SYS_MQ_OPEN, unix.SYS_MEMFD_CREATE, unix.SYS_MEMFD_SECRET,
	unix.SYS_ADD_KEY, unix.SYS_REQUEST_KEY, unix.SYS_KEYCTL, unix.SYS_SETXATTR, unix.SYS_LSETXATTR, unix.SYS_FSETXATTR,
	unix.SYS_SETXATTRAT,
	// These make namespaces, in which a program could mount a disk of its own. The flags of clone3 cannot be seen.
	unix.SYS_UNSHARE, unix.SYS_SETNS, unix.SYS_CLONE3,
	// These get round the filter, or open parts of the kernel that no maze needs.
	unix.SYS_IO_URING_SETUP, unix.SYS_BPF, unix.SYS_PERF_EVENT_OPEN, unix.SYS_USERFAULTFD, unix.SYS_SYSLOG,
}

func load(place uint32) unix.SockFilter {
	return unix.SockFilter{Code: unix.BPF_LD | unix.BPF_W | unix.BPF_ABS, K: place}
}

// jump skips some steps if the loaded number passes a test against a value, and some if it does not.
func jump(test uint16, value uint32, ifSo, ifNot uint8) unix.SockFilter {
	return unix.SockFilter{Code: unix.BPF_JMP | test | unix.BPF_K, K: value, Jt: ifSo, Jf: ifNot}
}

func fail(reason unix.Errno) unix.SockFilter {
	return unix.SockFilter{Code: unix.BPF_RET | unix.BPF_K, K: unix.SECCOMP_RET_ERRNO | uint32(reason)}
}

var allow = unix.SockFilter{Code: unix.BPF_RET | unix.BPF_K, K: unix.SECCOMP_RET_ALLOW}

// byFirstArgument decides one call by a jump, which skips a step to allow it.
func byFirstArgument(call uint32, decision unix.SockFilter) []unix.SockFilter {
	return []unix.SockFilter{jump(unix.BPF_JEQ, call, 0, 4), load(firstArgument), decision, fail(unix.EPERM), allow}
}

// filterCalls holds for the keeper, and for all that it starts.
func filterCalls() error {
	const firstX32Call = 0x4000_0000
	ours, isKnown := architectures[runtime.GOARCH]
	if !isKnown {
		return fmt.Errorf("system calls cannot be filtered on %s", runtime.GOARCH)
	}
	steps := []unix.SockFilter{
		load(architecture), jump(unix.BPF_JEQ, ours, 1, 0), fail(unix.ENOSYS),
		load(callNumber), jump(unix.BPF_JGE, firstX32Call, 0, 1), fail(unix.ENOSYS),
	}
	for _, call := range absentCalls {
		steps = append(steps, jump(unix.BPF_JEQ, call, 0, 1), fail(unix.ENOSYS))
	}
	steps = slices.Concat(steps,
		byFirstArgument(unix.SYS_SOCKET, jump(unix.BPF_JEQ, unix.AF_UNIX, 1, 0)),
		byFirstArgument(unix.SYS_CLONE, jump(unix.BPF_JSET, unix.CLONE_NEWUSER, 0, 1)),
		byFirstArgument(unix.SYS_PRLIMIT64, jump(unix.BPF_JEQ, 0, 1, 0)), // its own limits, and not the keeper's
		[]unix.SockFilter{allow},
	)

	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	if err := unix.Prctl(unix.PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0); err != nil {
		return err
	}
	program := unix.SockFprog{Len: uint16(len(steps)), Filter: &steps[0]}
	thread, _, reason := unix.Syscall(unix.SYS_SECCOMP, unix.SECCOMP_SET_MODE_FILTER, unix.SECCOMP_FILTER_FLAG_TSYNC,
		uintptr(unsafe.Pointer(&program)))
	if thread != 0 {
		return fmt.Errorf("system calls cannot be filtered: %w", reason)
	}
	return nil
}
