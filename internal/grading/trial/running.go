package trial

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"findapath/internal/grading/assignment"
	"findapath/internal/grading/building"
	"findapath/internal/grading/check"
	"findapath/internal/grading/confine"
	"findapath/internal/grading/runner"
	"findapath/internal/platform/safefile"
	"findapath/model"
)

const memoryLimit = 1 << 30

// environment makes a run repeatable, and its output plain and prompt.
var environment = []string{
	"PYTHONUNBUFFERED=1", "PYTHONUTF8=1", "PYTHONHASHSEED=0", "PYTHONDONTWRITEBYTECODE=1",
	"TERM=dumb", "NO_COLOR=1",
	"ASAN_OPTIONS=detect_leaks=0:handle_abort=1:handle_sigill=1:color=never",
}

// timeLimit is the assignment's, and the time that the program's language may need to start.
func (s *session) timeLimit() time.Duration {
	limit := s.assignment.Program.TimeLimit()
	name := strings.ToLower(filepath.Base(s.program.Command[0]))
	switch {
	case strings.HasPrefix(name, "java"):
		return limit + 2*time.Second
	case strings.HasPrefix(name, "py"):
		return limit + time.Second/2
	}
	return limit
}

// outputLimit leaves room to draw a small maze after every step, and for any path through a large one.
func outputLimit(m *model.Maze) int {
	cells := m.Rows() * m.Cols()
	return min(1<<20+cells*(16<<10), check.MaxBytes+cells*64, 256<<20)
}

// commandAsProgram finds the program of a user's own command, so that it works from any folder.
func commandAsProgram(command []string, folder string) (*building.Program, error) {
	command = slices.Clone(command)
	found, err := exec.LookPath(command[0])
	if err != nil {
		return nil, fmt.Errorf("%s is not a program that can be run", command[0])
	}
	command[0], err = filepath.Abs(found)
	return &building.Program{Folder: folder, Command: command, MayBuffer: true}, err
}

// commandFor returns the command for a maze, to be run in a copy of the program's folder.
func (s *session) commandFor(place string, m *model.Maze, limit time.Duration) (runner.Command, assignment.Input) {
	stated := s.assignment.Program
	file := stated.FileName()
	words := s.program.Command
	folder := place
	// A user's own command runs where it was typed, unless it reads or writes a file by a fixed name.
	switch {
	case len(s.options.Command) == 0:
	case stated.File == "" && stated.Output == "":
		file = filepath.Join(place, file)
		folder = ""
	default:
		words = withWholePaths(words, file, stated.Output)
	}
	input := s.assignment.InputFor(m, words, file)
	return runner.Command{
		Arguments:     input.Command,
		Folder:        folder,
		Environment:   environment,
		Stdin:         input.Stdin,
		NeedsTerminal: s.program.MayBuffer,
		Limits:        runner.Limits{Time: limit, MemoryBytes: memoryLimit, OutputBytes: outputLimit(m)},
	}, input
}

// withWholePaths gives each word that names one of the user's files as a whole path, but for the names that are ours.
func withWholePaths(words []string, ours ...string) []string {
	words = slices.Clone(words)
	for i, word := range words {
		whole, _ := filepath.Abs(word)
		_, err := os.Stat(word)
		if err == nil && !slices.Contains(ours, word) {
			words[i] = whole
		}
	}
	return words
}

func (s *session) runOne(ctx context.Context, place string, c Case, limit time.Duration) (Result, error) {
	command, input := s.commandFor(place, c.Maze, limit)
	began := time.Now()
	outcome, written, err := s.execute(ctx, place, command, input.Text)
	var unavailable *confine.Unavailable
	isOurFault := errors.Is(err, confine.ErrBroken) || errors.As(err, &unavailable)
	if err != nil && ctx.Err() == nil && !isOurFault {
		return Result{}, fmt.Errorf("%s could not be started: %w", command.Arguments[0], safefile.Plain(err))
	}
	if err != nil {
		return Result{}, err
	}

	result := Result{Case: c, Stage: Fixed, Input: input, took: time.Since(began)}
	if err := s.readAnswer(ctx, &result, outcome, written); err != nil {
		return Result{}, err
	}
	s.decide(ctx, &result, outcome)
	return result, nil
}

// execute runs the program with a maze in its folder. It also returns the answer's file, if one was written.
func (s *session) execute(
	ctx context.Context, place string, command runner.Command, maze string,
) (runner.Outcome, []byte, error) {
	stated := s.assignment.Program
	files := runner.Exchange{InputName: stated.FileName(), Input: maze, OutputName: stated.Output}
	if s.sandbox != nil {
		return s.sandbox.Run(ctx, command, files)
	}
	if err := files.Prepare(place); err != nil {
		return runner.Outcome{}, nil, err
	}
	outcome, err := runner.Run(ctx, command)
	return outcome, files.ReadOutput(place, command.Limits.OutputBytes), err
}
