package confine

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"time"

	"findapath/internal/grading/runner"
)

// Check tries a sandbox out. The error is an *Unavailable, unless the context was cancelled.
func Check(ctx context.Context, options Options) error {
	sandbox := New(options)
	defer sandbox.Close()
	err := sandbox.CheckTool(ctx, "true")
	var unavailable *Unavailable
	if err == nil || ctx.Err() != nil || errors.As(err, &unavailable) {
		return err
	}
	return &Unavailable{Reason: err.Error()}
}

// trials are arguments with which a tool that is in working order must succeed.
var trials = map[string]string{
	"true": "", "make": "--version", "javac": "-version", "python3": "-c pass", "python": "-c pass",
	"gcc": "-xc -", "cc": "-xc -", "clang": "-xc -", "g++": "-xc++ -", "c++": "-xc++ -", "clang++": "-xc++ -",
}

// CheckTool returns ErrBroken if a compiler or the like fails in the sandbox whatever it is given, as it does if a
// part of it is out of sight. It lets a tool that it does not know pass.
func (s *Sandbox) CheckTool(ctx context.Context, tool string) error {
	arguments, isKnown := trials[filepath.Base(tool)]
	if !isKnown || strings.HasPrefix(tool, ".") {
		return nil
	}
	command := runner.Command{
		Arguments: append([]string{tool}, strings.Fields(arguments)...),
		Stdin:     "#include <stdio.h>\nint main(void) { return 0; }\n",
		Limits:    runner.Limits{Time: time.Minute, MemoryBytes: 2 << 30, OutputBytes: 1 << 20},
	}
	answer, err := s.ask(ctx, &snapshot{}, request{Command: command})
	if err != nil || answer.Outcome.Succeeded() {
		return err
	}
	return fmt.Errorf("%w: %s does not work in it: %s", ErrBroken, tool, firstLine(string(answer.Outcome.Stderr)))
}

func firstLine(text string) string {
	line, _, _ := strings.Cut(strings.TrimSpace(text), "\n")
	return line
}
