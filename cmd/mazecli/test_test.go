//go:build unix

package main

import (
	"context"
	"encoding/json"
	"io"
	"os"
	"strings"
	"testing"
)

const givesUp = "#!/bin/sh\nprintf '\\033]0;title\\007\\nNo path\\n'\n"

func inFolderWithProgram(t *testing.T) {
	t.Helper()
	t.Chdir(t.TempDir())
	_ = os.WriteFile("solver", []byte(givesUp), 0o700)
	_ = os.WriteFile("a.toml", []byte("version = 1\nprogram.run = ['./solver']\ntests.apart = true"), 0o600)
}

func runTyped(t *testing.T, command string) (int, string) {
	t.Helper()
	var stdout strings.Builder
	status := run(t.Context(), strings.Fields(command), nil, &stdout, io.Discard)
	return status, stdout.String()
}

func TestASavedFailureComesWithTheCommandThatRepeatsIt(t *testing.T) {
	inFolderWithProgram(t)
	for _, program := range []string{"solver", "-- sh solver"} {
		status, printed := runTyped(t, "test --json -o out --assignment a.toml --no-path No "+program)
		var first, again testJSON
		if err := json.Unmarshal([]byte(printed), &first); err != nil || status != statusNo || first.Smallest == nil {
			t.Fatal(status, printed)
		}
		cells := first.Smallest.Rows * first.Smallest.Cols
		if cells != 2 || first.Smallest.Mistake != "false-no-path" || first.Total != 28 {
			t.Error(printed)
		}
		_, printed = runTyped(t, strings.Replace(first.Reproduce, "mazecli test", "test --json", 1))
		_ = json.Unmarshal([]byte(printed), &again)
		if again.Total != 1 || again.Message != first.Smallest.Message {
			t.Error(first.Reproduce, printed)
		}
	}
	if _, printed := runTyped(t, "test solver -o out"); !strings.Contains(strings.Split(printed, "\n")[0], "last-") {
		t.Error(printed)
	}
}

func TestTestWarnsAndPassesOnNoTerminalCode(t *testing.T) {
	inFolderWithProgram(t)
	var printed strings.Builder
	run(t.Context(), strings.Fields("test solver --assignment a.toml"), nil, &printed, &printed)
	text := printed.String()
	hasWarnings := strings.Count(text, "own rights") == 1 && strings.Contains(text, "The assignment runs: ./solver")
	if !hasWarnings || strings.ContainsAny(text, "\x1b\x07") {
		t.Error(text)
	}
}

func TestWhenTestCannotTry(t *testing.T) {
	inFolderWithProgram(t)
	for _, command := range []string{
		"test", "test missing.c", "test solver --hunt -1", "test solver -- sh", "test -- no-such-program",
		"test missing.c --watch", "test solver --maze missing.maze",
	} {
		if status, printed := runTyped(t, command); status != statusFailed || printed != "" {
			t.Error(command, status, printed)
		}
	}
}

type writerFunc func(string)

func (f writerFunc) Write(data []byte) (int, error) {
	f(string(data))
	return len(data), nil
}

func TestWatchingRunsAgainAfterASave(t *testing.T) {
	inFolderWithProgram(t)
	_ = os.WriteFile("a.maze", []byte("se"), 0o600)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var answers []string
	stdout := writerFunc(func(answer string) {
		answers = append(answers, answer)
		if len(answers) == 2 {
			cancel()
		}
		_ = os.WriteFile("solver", []byte("#!/bin/sh\necho '(1,1) (1,2)'"), 0o700)
	})
	run(ctx, strings.Fields("test solver --watch --json --maze a.maze"), nil, stdout, io.Discard)
	if !strings.HasPrefix(answers[0], `{"verdict":"wrong"`) || !strings.HasPrefix(answers[1], `{"verdict":"correct"`) {
		t.Error(answers)
	}
}
