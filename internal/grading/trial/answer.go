package trial

import (
	"bytes"
	"context"
	"regexp"
	"slices"
	"strings"

	"findapath/internal/grading/check"
	"findapath/internal/grading/runner"
	"findapath/internal/text/textenc"
)

// readAnswer judges the answer's file, if one was written, or else standard output. Only if that has no answer does it
// add the rest, as a terminal would show it. So standard error is free for debugging, and may still say "no path".
func (s *session) readAnswer(ctx context.Context, r *Result, outcome runner.Outcome, written []byte) error {
	stdout := outcome.Stdout
	if outcome.Ending == runner.TooMuchOutput {
		stdout = bytes.TrimRight(stdout, "0123456789") // half a number would read as another cell
	}
	first := stdout
	if len(written) > 0 {
		first = written
	}
	if err := s.judge(ctx, r, first); err != nil {
		return err
	}
	if r.Report.Verdict != Unreadable || s.otherFileIn(outcome) != "" {
		r.Stderr = textenc.String(outcome.Stderr)
		return nil
	}

	if r.Input.Stdin != "" {
		stdout = withEnterAfterPrompt(stdout)
	}
	all := oneBelowAnother(written, stdout, outcome.Stderr)
	if bytes.Equal(all, first) {
		return nil
	}
	return s.judge(ctx, r, all)
}

var dataFile = regexp.MustCompile(`(?i)[\w-]+\.(?:txt|dat|in|csv|maze|map)\b`)

// otherFileIn returns a file that a failed program complains of, if it is none that the assignment names.
// Such a complaint is no answer, even if it says that some path cannot be found.
func (s *session) otherFileIn(outcome runner.Outcome) string {
	stated := s.assignment.Program
	name := string(dataFile.Find(outcome.Stderr))
	isOurs := strings.HasSuffix(stated.FileName(), name) || strings.HasSuffix(stated.Output, name)
	if outcome.Status == 0 || isOurs {
		return ""
	}
	return name
}

func oneBelowAnother(texts ...[]byte) []byte {
	var all []byte
	for _, text := range texts {
		if len(text) > 0 && len(all) > 0 && all[len(all)-1] != '\n' {
			all = append(all, '\n')
		}
		all = append(all, text...)
	}
	return all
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
	r.Report, err = check.Check(ctx, r.Maze, r.Output, CheckOptions(s.assignment))
	return err
}
