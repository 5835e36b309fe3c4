package confine

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"findapath/internal/grading/runner"
)

const roleVariable = "CONFINE_TEST_ROLE"

// TestMain lets the test's own executable be the program, for what a shell cannot do.
func TestMain(m *testing.M) {
	switch os.Getenv(roleVariable) {
	case "":
		os.Exit(m.Run())
	case "dial":
		_, err := net.Dial(os.Args[1], os.Args[2])
		fmt.Print(err == nil)
	case "keep":
		_, sharing := unix.SysvShmGet(1, 100, unix.IPC_CREAT|0o600)
		_, holding := unix.MemfdCreate("a", 0)
		fmt.Print(sharing == nil, holding == nil, unix.Unshare(unix.CLONE_FS) == nil)
	case "hoard":
		hoard := strings.Repeat("x", 300<<20)
		time.Sleep(time.Minute)
		fmt.Print(len(hoard))
	}
}

func open(t *testing.T, options Options) *Sandbox {
	t.Helper()
	if err := Check(t.Context(), options); err != nil {
		t.Skip(err)
	}
	sandbox := New(options)
	t.Cleanup(sandbox.Close)
	return sandbox
}

func script(folder, text string) runner.Command {
	return runner.Command{
		Arguments: []string{"sh", "-c", text},
		Folder:    folder,
		Limits:    runner.Limits{Time: time.Minute, MemoryBytes: 4 << 30, OutputBytes: 1 << 20},
	}
}

func role(folder, name string, arguments ...string) runner.Command {
	command := script(folder, "")
	command.Arguments = append([]string{keeperPath}, arguments...)
	command.Environment = []string{roleVariable + "=" + name, "GORACE=atexit_sleep_ms=0"}
	return command
}

func run(t *testing.T, sandbox *Sandbox, command runner.Command) runner.Outcome {
	t.Helper()
	outcome, _, err := sandbox.Run(t.Context(), command, runner.Exchange{})
	if err != nil {
		t.Fatal(err)
	}
	return outcome
}

func printed(t *testing.T, sandbox *Sandbox, text string) string {
	t.Helper()
	return strings.TrimSpace(string(run(t, sandbox, script(t.TempDir(), text)).Stdout))
}

// write makes a file that anyone may read and run, so that only the sandbox can be what hides it.
func write(t *testing.T, path, text string) string {
	t.Helper()
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, []byte(text), 0o755)); err != nil {
		t.Fatal(err)
	}
	return path
}

// openFolder is one in which anyone may write.
func openFolder(t *testing.T) string {
	t.Helper()
	folder, err := os.MkdirTemp("/tmp", "confine-test-")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = os.RemoveAll(folder) })
	if err := os.Chmod(folder, 0o777); err != nil {
		t.Fatal(err)
	}
	return folder
}

func TestFilesGoInAndOut(t *testing.T) {
	folder := t.TempDir()
	write(t, filepath.Join(folder, "sub", "own"), "own ")
	command := script(folder, "cat sub/own in/maze - >out/path")
	command.Stdin = "typed"
	files := runner.Exchange{InputName: "in/maze", Input: "maze ", OutputName: "out/path"}
	_, written, err := open(t, Options{}).Run(t.Context(), command, files)
	left, _ := os.ReadDir(folder)
	if err != nil || string(written) != "own maze typed" || len(left) != 1 {
		t.Errorf("%q, %v, leaving %v", written, err, left)
	}
}

func TestNothingOfTheUsersIsSeenOrWritten(t *testing.T) {
	home := openFolder(t)
	t.Setenv("HOME", home)
	t.Setenv("A_TOKEN", "secret")
	secret := write(t, filepath.Join(home, "notes"), "secret")
	sandbox := open(t, Options{})
	seen := printed(t, sandbox, "cat "+secret+" /proc/*/environ /etc/passwd; env; echo changed >"+secret)
	content, _ := os.ReadFile(secret)
	if strings.Contains(seen, "secret") || strings.Contains(seen, "root:") || string(content) != "secret" {
		t.Errorf("saw %q, and left %q", seen, content)
	}
	writable := printed(t, sandbox, `for f in / /usr /etc /dev /dev/shm /tmp . ; do test -w $f && echo $f; done`)
	if writable != "/dev/shm\n/tmp\n." {
		t.Error(writable)
	}
}

func TestWhatIsHiddenAmongTheSystemsFilesIsCovered(t *testing.T) {
	const look = "ls /usr/share | head -1; head -c 4 /usr/bin/env"
	if printed(t, open(t, Options{}), look) == "" {
		t.Error("nothing is seen even when nothing is hidden")
	}
	seen := printed(t, open(t, Options{Hidden: []string{"/usr/share", "/usr/share/doc", "/usr/bin/env"}}), look)
	if seen != "" {
		t.Error(seen)
	}
}

func TestAToolInTheHomeFolderBringsOnlyItsOwnFiles(t *testing.T) {
	home := openFolder(t)
	installed := filepath.Join(home, ".tools", "1.0")
	python := write(t, filepath.Join(installed, "bin", "python3"), "#!/bin/sh\ncat "+installed+"/lib/part")
	write(t, filepath.Join(installed, "lib", "part"), "python ")
	write(t, filepath.Join(home, ".tools", "shims", "python3"), "#!/bin/sh\necho "+python)
	write(t, filepath.Join(home, "bin", "own"), "#!/bin/sh\nprintf 'own '")
	linked := write(t, filepath.Join(home, "apps", "2.0", "bin", "linked"), "#!/bin/sh\nprintf linked")
	if err := os.Symlink(linked, filepath.Join(home, "bin", "linked")); err != nil {
		t.Fatal(err)
	}
	look := "python3; own; linked"
	for _, name := range []string{"notes", "bin/script", "lib/a", ".tools/1.0/credentials", ".tools/1.0/lib/marks/a"} {
		look += "; cat " + write(t, filepath.Join(home, name), "secret")
	}
	t.Setenv("HOME", home)
	t.Setenv("PATH", home+"/.tools/shims:"+home+"/bin:/usr/bin:/bin")
	options := Options{Tools: []string{"own", "linked"}, Hidden: []string{home, installed + "/lib/marks"}}
	if seen := printed(t, open(t, options), look); seen != "python own linked" {
		t.Error(seen)
	}
}

func TestThereIsNoNetwork(t *testing.T) {
	sandbox := open(t, Options{})
	abstract := fmt.Sprintf("@confine-test-%d", os.Getpid())
	for network, address := range map[string]string{"tcp": "127.0.0.1:0", "unix": abstract} {
		listener, err := net.Listen(network, address)
		if err != nil {
			t.Fatal(err)
		}
		command := role(t.TempDir(), "dial", network, listener.Addr().String())
		confined := run(t, sandbox, command)
		command.Arguments[0], _ = os.Executable()
		free, _ := runner.Run(t.Context(), command)
		if string(confined.Stdout) != "false" || string(free.Stdout) != "true" {
			t.Errorf("%s: connected %s when confined, and %s when not", network, confined.Stdout, free.Stdout)
		}
		_ = listener.Close()
	}
}

func TestARunLeavesNothingForTheNext(t *testing.T) {
	sandbox := open(t, Options{})
	folder := t.TempDir()
	write(t, filepath.Join(folder, "own"), "as it was")
	look := script(folder, "cat own; ls -A . .. /tmp/ /dev/shm; grep -l '^sleep' /proc/*/comm")
	want := string(run(t, sandbox, look).Stdout)
	for _, mess := range []string{
		"echo changed >own; touch a ../a /tmp/a /dev/shm/a",
		"mkdir -p /tmp/a/b; touch /tmp/a/b/c; chmod 0 /tmp/a/b /tmp/a",
		"setsid -f sleep 100 >/dev/null 2>&1; sleep 0.1",
	} {
		if outcome := run(t, sandbox, script(folder, mess)); !outcome.Succeeded() {
			t.Errorf("%s: %s", mess, outcome.Stderr)
		}
		if got := string(run(t, sandbox, look).Stdout); got != want {
			t.Errorf("after %s: %s", mess, got)
		}
	}
	if got := string(run(t, sandbox, role(folder, "keep")).Stdout); got != "false false false" {
		t.Error(got)
	}
}

func TestTheKeeperIsOutOfReach(t *testing.T) {
	const try = `for s in TERM INT HUP KILL STOP SEGV ABRT PIPE; do kill -$s $PPID; done
		for f in fd/0 fd/1 mem; do test -w /proc/$PPID/$f && echo $f; done
		prlimit --pid $PPID --nofile=3 && echo limits
		grep -E '^(Cap(Prm|Eff)|SigIgn)' /proc/self/status | grep -v '0000000000000000'
		echo tried`
	sandbox := open(t, Options{})
	for range 2 {
		if got := printed(t, sandbox, try); got != "tried" {
			t.Error(got)
		}
	}
}

func TestAProgramSleepsAsExactlyAsOutside(t *testing.T) {
	if slack := printed(t, open(t, Options{}), "cat /proc/self/timerslack_ns"); strings.TrimSpace(slack) != "50000" {
		t.Errorf("its slack is %q", slack)
	}
}

func TestProcessesAreLimited(t *testing.T) {
	const loop = `i=0; while [ $i -lt 400 ]; do sleep 100 & i=$((i+1)); echo $i; done 2>/dev/null`
	sandbox := open(t, Options{})
	command := script(t.TempDir(), loop)
	command.Limits.Time = time.Second // bash, which may be sh, keeps on trying
	if isRealRoot() || os.Geteuid() != 0 {
		started := len(strings.Fields(string(run(t, sandbox, command).Stdout)))
		if started > MaxProcesses || started < MaxProcesses-keeperThreads {
			t.Errorf("it started %d", started)
		}
	}
	if got := printed(t, sandbox, "echo $(echo well)"); got != "well" {
		t.Error(got)
	}
}

func TestTheDiskIsLimited(t *testing.T) {
	sandbox := open(t, Options{diskBytes: 1 << 20})
	if !canFixSize() {
		t.Skip("bubblewrap is older than 0.7")
	}
	const fill = "head -c 600000 /dev/zero >a && echo first; head -c 600000 /dev/zero >/tmp/b || echo full"
	for range 2 {
		if got := printed(t, sandbox, fill); got != "first\nfull" {
			t.Error(got)
		}
	}
	outcome, err := sandbox.Build(t.Context(), script(t.TempDir(), "truncate -s 600000 a b"))
	if err != nil || outcome.Ending != runner.OutOfMemory {
		t.Errorf("files with holes: %+v, %v", outcome, err)
	}
}

func TestEachEndingIsToldApart(t *testing.T) {
	sandbox := open(t, Options{})
	folder := t.TempDir()
	for text, want := range map[string]runner.Outcome{
		"exit 139":      {Status: 139},
		"kill -SEGV $$": {Ending: runner.Crashed, Signal: "SIGSEGV (segmentation fault)"},
		"yes":           {Ending: runner.TooMuchOutput},
		"setsid -f sh -c 'while :; do :; done'; sleep 100": {Ending: runner.OutOfTime},
	} {
		command := script(folder, "test -t 1 && printf began; "+text)
		command.NeedsTerminal = true
		command.Limits.Time = 300 * time.Millisecond
		command.Limits.OutputBytes = 1000
		got := run(t, sandbox, command)
		isKept := strings.HasPrefix(string(got.Stdout), "began")
		if got.Ending != want.Ending || got.Status != want.Status || got.Signal != want.Signal || !isKept {
			t.Errorf("%s: %+v", text, got)
		}
	}
	for _, command := range []runner.Command{
		role(folder, "hoard"),
		script(folder, "head -c 30000000 /dev/zero >a; sleep 100"),
	} {
		command.Limits.MemoryBytes = 20 << 20
		if got := run(t, sandbox, command); got.Ending != runner.OutOfMemory {
			t.Errorf("%s: %+v", command.Arguments, got)
		}
	}
}

func TestABuildGivesBackOnlyPlainFiles(t *testing.T) {
	folder := t.TempDir()
	outside := write(t, filepath.Join(openFolder(t), "outside"), "as it was")
	write(t, filepath.Join(folder, "source"), "source")
	command := script(folder, "mkdir bin; cp source bin/made; ln -s bin/made inner; mkfifo pipe; ln -s / top; "+
		"rm source; ln -s "+outside+" source; ln -s /usr/bin/env system")
	outcome, err := open(t, Options{}).Build(t.Context(), command)
	if err != nil || !outcome.Succeeded() {
		t.Fatal(err, string(outcome.Stderr))
	}
	var got []string
	_ = fs.WalkDir(os.DirFS(folder), ".", func(name string, entry fs.DirEntry, _ error) error {
		got = append(got, entry.Type().String()[:1]+name)
		return nil
	})
	if !slices.Equal(got, []string{"d.", "dbin", "-bin/made", "-inner", "-source"}) {
		t.Error(got)
	}
}

func TestAFailureOfTheSandboxIsNoOutcome(t *testing.T) {
	sandbox := open(t, Options{})
	command := script(t.TempDir(), "")
	for name, want := range map[string]error{"./missing": fs.ErrNotExist, "unseen-tool": ErrBroken} {
		command.Arguments = []string{name}
		if _, err := sandbox.Build(t.Context(), command); !errors.Is(err, want) {
			t.Errorf("%s: %v", name, err)
		}
	}
	sandbox.idle[0].hangUp()
	if _, err := sandbox.Build(t.Context(), script(command.Folder, "")); !errors.Is(err, ErrBroken) {
		t.Error(err)
	}
	if got := printed(t, sandbox, "echo again"); got != "again" {
		t.Error(got)
	}
}

func TestCheckGivesTheReason(t *testing.T) {
	folder := t.TempDir()
	t.Setenv("PATH", folder)
	for _, want := range []string{"install the package bubblewrap", "user namespaces are turned off"} {
		var unavailable *Unavailable
		err := Check(t.Context(), Options{})
		if !errors.As(err, &unavailable) || !strings.Contains(unavailable.Reason, want) {
			t.Error(err)
		}
		write(t, filepath.Join(folder, "bwrap"),
			"#!/bin/sh\necho --size; echo 'bwrap: No permissions to create new namespace' >&2; exit 1")
	}
}

func isRunning(marker string) bool {
	commands, _ := filepath.Glob("/proc/*/cmdline")
	return slices.ContainsFunc(commands, func(path string) bool {
		words, _ := os.ReadFile(path)
		return string(words) == "sleep\x00"+marker+"\x00"
	})
}

func TestCancellingEndsEverything(t *testing.T) {
	sandbox := open(t, Options{})
	marker := "100." + strconv.Itoa(os.Getpid())
	ctx, cancel := context.WithCancel(t.Context())
	go func() {
		for !isRunning(marker) && ctx.Err() == nil {
			time.Sleep(10 * time.Millisecond)
		}
		cancel()
	}()
	_, err := sandbox.Build(ctx, script(t.TempDir(), "setsid -f sleep "+marker+"; sleep 100"))
	if !errors.Is(err, context.Canceled) || isRunning(marker) {
		t.Error(err, isRunning(marker))
	}
}

func TestInAContainerTheProgramIsAnotherUser(t *testing.T) {
	private := t.TempDir()
	if os.Geteuid() != 0 {
		t.Skip("this is not root")
	}
	secret := write(t, filepath.Join(private, "marks"), "secret")
	sandbox := open(t, Options{InContainer: true, Hidden: []string{private}})
	note := fmt.Sprintf("/tmp/confine-test-note-%d", os.Getpid())
	try := fmt.Sprintf("cat %s %s; echo x >%[1]s; echo left >%[2]s && test $(id -u) != 0 && echo ok", secret, note)
	for range 2 {
		if got := printed(t, sandbox, try); got != "ok" {
			t.Error(got)
		}
	}
	unread := script(t.TempDir(), "")
	unread.Stdin = strings.Repeat("x", 1<<20)
	run(t, sandbox, unread)
	printed(t, sandbox, fmt.Sprintf("mkdir %s; touch %[1]s/a; chmod 555 %[1]s", note))
	if _, err := os.Stat(note); err == nil {
		t.Error("a locked folder is left")
	}
	err := Check(t.Context(), Options{InContainer: true, Hidden: []string{openFolder(t)}})
	if err == nil || !strings.Contains(err.Error(), "other users can open") {
		t.Error(err)
	}
}

// Root and other users are confined in different ways, so root runs the tests again as nobody.
func TestAllOfThisAsAnOrdinaryUser(t *testing.T) {
	if !isRealRoot() {
		t.Skip("this is not root")
	}
	self, _ := os.Executable()
	content, err := os.ReadFile(self)
	if err != nil {
		t.Fatal(err)
	}
	folder := openFolder(t)
	again := exec.CommandContext(t.Context(), write(t, filepath.Join(folder, "test"), string(content)), "-test.v")
	again.Dir = folder
	again.Env = []string{"PATH=/usr/bin:/bin", "HOME=" + folder}
	again.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: 65534, Gid: 65534}}
	output, err := again.CombinedOutput()
	t.Log(string(output))
	if err != nil {
		t.Error(err)
	}
}
