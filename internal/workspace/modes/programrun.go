package modes

import (
	"context"
	"strings"

	"findapath/internal/grading/check"
	"findapath/internal/grading/testset"
	"findapath/internal/grading/trial"
	"findapath/internal/workspace/playback"
)

// ProgramRun is what a program did with one maze, ready to be replayed. Unlike a pasted output, it has an end of its
// own: it may have crashed, or been stopped.
type ProgramRun struct {
	*Review
	Result *trial.Result
}

// NewProgramRun takes a result that was not skipped. It may be slow, so it is for a task's goroutine.
func NewProgramRun(
	ctx context.Context, player *playback.Player, result *trial.Result, options check.Options,
) (*ProgramRun, error) {
	submission := Submission{Maze: result.Maze, MazeName: result.Name, Options: options}
	review, err := reviewOf(ctx, player, submission, result.Output, result.Report)
	if err != nil {
		return nil, err
	}
	run := &ProgramRun{Review: review, Result: result}
	isTiny := result.Maze.Rows()*result.Maze.Cols() <= testset.TinyCells
	if run.WasCutShort() || isTiny {
		review.Drawn = nil // it may be half an answer, or a few letters that only happen to fit
	}
	if result.Output.Text == "" {
		review.Lines = nil
	}
	if strings.TrimSpace(result.Stderr) != "" {
		review.Lines = append(review.Lines, "[on standard error]")
		review.Lines = append(review.Lines, PrintableLines(result.Stderr)...)
	}
	return run, nil
}

// WasCutShort reports whether the verdict is on how the program ended, and not on what it printed.
func (r *ProgramRun) WasCutShort() bool {
	verdict := r.Result.Verdict
	return verdict == trial.Crashed || verdict == trial.TimedOut || verdict == trial.TooMuchOutput
}

// Ending points at a mistake in the log, or else says how the program ended.
func (r *ProgramRun) Ending() Ending {
	switch {
	case !r.WasCutShort() || r.Report.IsLogAtFault:
		return r.Review.Ending()
	case r.Result.Verdict == trial.Crashed:
		return Ending{Sentence: "This is as far as the program got before it crashed."}
	}
	return Ending{Sentence: "This is as far as the program got before it was stopped."}
}
