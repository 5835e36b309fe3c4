package runner

import (
	"fmt"
	"os"
	"os/exec"
	"syscall"
	"time"
	"unsafe"

	"golang.org/x/sys/windows"
)

// sleepSlack is how much longer than its limit a program may sleep. It is long, as a job does not tell sleep from
// waiting for a processor, or for a virus scanner.
const sleepSlack = 6 * time.Second

// tree is a job object. Windows ends its processes when it is closed, even by our own death.
type tree struct{ job windows.Handle }

var resumeProcess = windows.NewLazySystemDLL("ntdll.dll").NewProc("NtResumeProcess")

func startTree(cmd *exec.Cmd, _ Keeper) (*tree, error) {
	t, err := newJob()
	if err != nil {
		return nil, err
	}
	// It starts suspended, so that it can have no child before it is in the job.
	cmd.SysProcAttr = &syscall.SysProcAttr{CreationFlags: windows.CREATE_SUSPENDED | windows.CREATE_NO_WINDOW}
	if err := cmd.Start(); err != nil {
		t.release()
		return nil, err
	}
	if err := t.adopt(cmd.Process.Pid); err != nil {
		_ = cmd.Process.Kill()
		_ = cmd.Wait()
		t.release()
		return nil, err
	}
	return t, nil
}

func newJob() (*tree, error) {
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return nil, err
	}
	t := &tree{job: job}
	var limits windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	limits.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
		windows.JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION
	_, err = windows.SetInformationJobObject(job, windows.JobObjectExtendedLimitInformation,
		uintptr(unsafe.Pointer(&limits)), uint32(unsafe.Sizeof(limits)))
	if err != nil {
		t.release()
		return nil, err
	}
	return t, nil
}

// adopt puts a suspended process in the job, and lets it run.
func (t *tree) adopt(id int) error {
	const rights = windows.PROCESS_SET_QUOTA | windows.PROCESS_TERMINATE | windows.PROCESS_SUSPEND_RESUME
	process, err := windows.OpenProcess(rights, false, uint32(id))
	if err != nil {
		return err
	}
	defer func() { _ = windows.CloseHandle(process) }()
	if err := windows.AssignProcessToJobObject(t.job, process); err != nil {
		return err
	}
	status, _, _ := resumeProcess.Call(uintptr(process))
	if status != 0 {
		return windows.NTStatus(status)
	}
	return nil
}

// accounting is JOBOBJECT_BASIC_ACCOUNTING_INFORMATION. Its times are in units of 100 ns.
type accounting struct {
	userTime, kernelTime int64
	_                    [2]int64
	_                    [4]uint32
}

func (t *tree) usage() usage {
	var times accounting
	_ = windows.QueryInformationJobObject(t.job, windows.JobObjectBasicAccountingInformation,
		uintptr(unsafe.Pointer(&times)), uint32(unsafe.Sizeof(times)), nil)
	total := usage{processorTime: time.Duration(times.userTime+times.kernelTime) * 100}
	var members processList
	_ = windows.QueryInformationJobObject(t.job, windows.JobObjectBasicProcessIdList,
		uintptr(unsafe.Pointer(&members)), uint32(unsafe.Sizeof(members)), nil)
	for _, id := range members.ids[:min(int(members.listed), len(members.ids))] {
		total.memoryBytes += workingSetOf(uint32(id))
	}
	return total
}

// processList is JOBOBJECT_BASIC_PROCESS_ID_LIST.
type processList struct {
	_, listed uint32
	ids       [256]uintptr
}

// memoryCounters is PROCESS_MEMORY_COUNTERS.
type memoryCounters struct {
	_             [2]uint32
	_, workingSet uintptr
	_             [6]uintptr
}

var getMemoryInfo = windows.NewLazySystemDLL("kernel32.dll").NewProc("K32GetProcessMemoryInfo")

// workingSetOf is the memory that a process has in use, or 0 if it has just ended.
func workingSetOf(id uint32) int64 {
	process, err := windows.OpenProcess(windows.PROCESS_QUERY_INFORMATION|windows.PROCESS_VM_READ, false, id)
	if err != nil {
		return 0
	}
	defer func() { _ = windows.CloseHandle(process) }()
	var counters memoryCounters
	_, _, _ = getMemoryInfo.Call(uintptr(process), uintptr(unsafe.Pointer(&counters)), unsafe.Sizeof(counters))
	return int64(counters.workingSet)
}

func (t *tree) kill() { _ = windows.TerminateJobObject(t.job, 1) }

func (t *tree) release() { _ = windows.CloseHandle(t.job) }

func isBusy(error) bool { return false }

func openTerminal() (*os.File, *os.File, error) { return os.Pipe() }

var exceptions = map[windows.NTStatus]string{
	windows.STATUS_ACCESS_VIOLATION:       "an access violation",
	windows.STATUS_STACK_OVERFLOW:         "a stack overflow",
	windows.STATUS_INTEGER_DIVIDE_BY_ZERO: "a division by zero",
	windows.STATUS_ILLEGAL_INSTRUCTION:    "an illegal instruction",
	windows.STATUS_HEAP_CORRUPTION:        "a corrupted heap",
	windows.STATUS_STACK_BUFFER_OVERRUN:   "an abort or a buffer overrun",
	windows.STATUS_DLL_NOT_FOUND:          "a missing DLL",
}

func signalOf(state *os.ProcessState) string {
	status := uint32(state.ExitCode())
	name, isException := exceptions[windows.NTStatus(status)]
	if !isException {
		return ""
	}
	return fmt.Sprintf("%s (0x%X)", name, status)
}
