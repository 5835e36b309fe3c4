package trial

import (
	"bytes"
	"context"
	"io"
	"os"
	"regexp"
	"slices"

	"findapath/internal/grading/check"
	"findapath/internal/grading/runner"
	"findapath/model"
)

// readAnswer judges the answer's file, if one was written, or else standard output. Only if that has no answer
// is it read as a terminal would show it, with standard error, which is otherwise free for debugging.
func (s *session) readAnswer(ctx context.Context, place string, r *Result, outcome runner.Outcome) error {
	printed := outcome.Stdout
	written := s.writtenAnswer(place, r.Maze)
	if len(bytes.TrimSpace(written)) > 0 {
		printed = written
	}
	if outcome.Ending == runner.TooMuchOutput {
		printed = bytes.TrimRight(printed, "0123456789") // half a number would read as another cell
	}
	stderr, _ := check.ReadOutput(bytes.NewReader(outcome.Stderr)) // reading from memory cannot fail
	r.Stderr = stderr.Text
	if err := s.judge(ctx, r, printed); err != nil {
		return err
	}
	if r.Report.Verdict != Unreadable {
		return nil
	}
	if r.Input.Stdin != "" {
		printed = withEnterAfterPrompt(printed)
	}
	if len(printed) > 0 && !bytes.HasSuffix(printed, []byte("\n")) {
		printed = slices.Concat(printed, []byte("\n"))
	}
	r.Stderr = ""
	return s.judge(ctx, r, slices.Concat(printed, outcome.Stderr))
}

// filePrompt asks for a file, and is followed on its line by whatever the program prints next.
var filePrompt = regexp.MustCompile(`(?i)\b(?:file|filename)\b[^\n?:>]*[?:>] ?[\w(\[]`)

// withEnterAfterPrompt puts back the line break that a terminal would show where the user pressed Enter.
func withEnterAfterPrompt(printed []byte) []byte {
	const mostBytes = 1000
	found := filePrompt.FindIndex(printed[:min(len(printed), mostBytes)])
	if found == nil {
		return printed
	}
	afterPrompt := found[1] - 1
	return slices.Concat(printed[:afterPrompt], []byte("\n"), printed[afterPrompt:])
}

func (s *session) judge(ctx context.Context, r *Result, printed []byte) error {
	var err error
	r.Output, err = check.ReadOutputFor(r.Maze, bytes.NewReader(printed))
	if err != nil {
		return err
	}
	r.Report, err = check.Check(ctx, r.Maze, r.Output, checkOptions(s.assignment))
	return err
}

// writtenAnswer is nil if the program wrote no such file.
func (s *session) writtenAnswer(place string, m *model.Maze) []byte {
	name := s.assignment.Program.Output
	if name == "" {
		return nil
	}
	root, err := os.OpenRoot(place)
	if err != nil {
		return nil
	}
	defer func() { _ = root.Close() }()
	info, err := root.Lstat(name)
	if err != nil || !info.Mode().IsRegular() {
		return nil
	}
	file, err := root.Open(name)
	if err != nil {
		return nil
	}
	defer func() { _ = file.Close() }()
	content, _ := io.ReadAll(io.LimitReader(file, int64(outputLimit(m))))
	return content
}
