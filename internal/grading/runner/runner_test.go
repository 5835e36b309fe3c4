package runner

import (
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"
)

const roleVariable = "RUNNER_TEST_ROLE"

// TestMain lets the test's own executable be the program that is run.
func TestMain(m *testing.M) {
	role := os.Getenv(roleVariable)
	if role == "" {
		os.Exit(m.Run())
	}
	fmt.Print("began")
	play(role)
}

func play(role string) {
	var hoard [][]byte
	switch role {
	case "exit":
		fmt.Fprint(os.Stderr, os.Args[1])
		os.Exit(3)
	case "parent":
		child := exec.Command(os.Args[0], os.Args[1])
		child.Env = append(os.Environ(), roleVariable+"=caller")
		_ = child.Run()
	case "caller":
		_, _ = net.Dial("tcp", os.Args[1])
		time.Sleep(time.Minute)
	case "sleep":
		time.Sleep(time.Minute)
	}
	for began := time.Now(); time.Since(began) < time.Minute; {
		if role == "flood" {
			fmt.Print(strings.Repeat("x", 1000))
		}
		if role == "hoard" && len(hoard) < 400 {
			hoard = append(hoard, []byte(strings.Repeat("x", 1<<20)))
		}
	}
}

func commandFor(role, argument string) Command {
	self, _ := os.Executable()
	return Command{
		Arguments:   []string{self, argument},
		Environment: []string{roleVariable + "=" + role},
		Limits:      Limits{Time: time.Minute, MemoryBytes: 1 << 40, OutputBytes: 10000},
	}
}

func TestArgumentsPassThroughNoShell(t *testing.T) {
	const argument = `$HOME; "a b" %PATH% \`
	for _, needsTerminal := range []bool{false, true} {
		command := commandFor("exit", argument)
		command.NeedsTerminal = needsTerminal
		got, err := Run(t.Context(), command)
		if err != nil || got.Status != 3 || string(got.Stdout) != "began" || string(got.Stderr) != argument {
			t.Errorf("%+v, %v", got, err)
		}
	}
}

func TestEachLimitEndsTheProgramAndKeepsItsOutput(t *testing.T) {
	for role, want := range map[string]Ending{
		"spin": OutOfTime, "sleep": OutOfTime, "flood": TooMuchOutput, "hoard": OutOfMemory,
	} {
		command := commandFor(role, "")
		if want == OutOfTime {
			command.Limits.Time = 300 * time.Millisecond
		}
		if want == OutOfMemory {
			command.Limits.MemoryBytes = 200 << 20
		}
		got, err := Run(t.Context(), command)
		isKept := strings.HasPrefix(string(got.Stdout), "began") && len(got.Stdout) <= command.Limits.OutputBytes
		if err != nil || got.Ending != want || !isKept {
			t.Errorf("%s: ending %d, with %d bytes, %v", role, got.Ending, len(got.Stdout), err)
		}
	}
}

// The child holds a connection to the test, which closes only when the child ends.
func TestCancellingEndsTheChildrenToo(t *testing.T) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = listener.Close() }()
	ctx, cancel := context.WithCancel(t.Context())
	connections := make(chan net.Conn, 1)
	go func() {
		connection, _ := listener.Accept()
		connections <- connection
		cancel()
	}()
	if _, err := Run(ctx, commandFor("parent", listener.Addr().String())); !errors.Is(err, context.Canceled) {
		t.Fatal(err)
	}
	connection := <-connections
	_ = connection.SetDeadline(time.Now().Add(30 * time.Second))
	if _, err := connection.Read(make([]byte, 1)); errors.Is(err, os.ErrDeadlineExceeded) {
		t.Error("the child lives on")
	}
}

func TestWaitingForAProcessorIsFree(t *testing.T) {
	var starved, asleep timer
	for range 1000 {
		starved.note(usage{processorTime: time.Millisecond, isActive: true})
		asleep.note(usage{processorTime: time.Millisecond})
	}
	if starved.isPast(time.Second, 0) || !asleep.isPast(time.Second, 0) {
		t.Errorf("%+v, %+v", starved, asleep)
	}
}
