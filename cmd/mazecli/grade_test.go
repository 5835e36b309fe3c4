//go:build unix

package main

import (
	"encoding/json"
	"os"
	"strings"
	"testing"

	"github.com/spf13/cobra"

	"findapath/internal/grading/grades"
)

func inFolderWithClass(t *testing.T) {
	t.Helper()
	inFolderWithProgram(t)
	_ = os.MkdirAll("class/al\x1b[2J", 0o700)
	_ = os.Rename("solver", "class/al\x1b[2J/solver")
}

func TestGradeSumsUpAClassInWordsAndInJSON(t *testing.T) {
	inFolderWithClass(t)
	const command = "grade class --assignment a.toml -o out --unconfined"
	status, printed := runTyped(t, command)
	if status != statusYes || !strings.Contains(printed, "1  The program gives every maze the same answer") {
		t.Fatal(status, printed)
	}
	_, printed = runTyped(t, command+" --json")
	var got gradeJSON
	if err := json.Unmarshal([]byte(printed), &got); err != nil || got.Ran != 0 || got.Marked != 1 {
		t.Fatal(printed)
	}
	if one := got.Grades[0]; one.ID != "al" || *one.Score != 0 || one.Mistake != "same-answer" {
		t.Error(printed)
	}
}

func TestGradeRefusesToRunUnconfinedUnasked(t *testing.T) {
	inFolderWithClass(t)
	t.Setenv("PATH", t.TempDir())
	var stderr strings.Builder
	status := run(t.Context(), strings.Fields("grade class --assignment a.toml -o out"), nil, &stderr, &stderr)
	if status != statusFailed || !strings.Contains(stderr.String(), "--unconfined") {
		t.Error(status, stderr.String())
	}
}

func TestTheProgressBarLeavesNothingBehind(t *testing.T) {
	var shown strings.Builder
	cmd := new(cobra.Command)
	cmd.SetErr(&shown)
	bar := &progressBar{cmd: cmd, isVisible: true}
	bar.show(grades.Progress{Done: 1, Total: 3})
	bar.clear()
	const line = "[##########....................] 1 of 3 students"
	if shown.String() != "\r"+line+"\r\r"+strings.Repeat(" ", len(line))+"\r" {
		t.Errorf("%q", shown.String())
	}
}
