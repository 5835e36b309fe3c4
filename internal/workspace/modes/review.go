package modes

import (
	"context"
	"fmt"
	"strings"

	"findapath/algo"
	"findapath/internal/grading/check"
	"findapath/internal/grading/referee"
	"findapath/internal/workspace/document"
	"findapath/internal/workspace/playback"
	"findapath/model"
)

// Review replays a program's output up to its first mistake, beside the verdict on it.
type Review struct {
	handRun
	Submission
	Report *check.Report
	Output check.Output
	Lines  []string       // of the output, fit to be shown
	Wrong  check.Span     // where the wrong cell is in its line
	Drawn  *check.Drawing // a picture of the maze in an output that could not be read, or nil

	player      *playback.Player
	lineOfSteps []int
	missedPath  []model.Index
}

// Submission is an output to be judged, and what it is to be judged against.
type Submission struct {
	Maze            *model.Maze
	MazeName        string
	HasUnsavedEdits bool // so the program may have read another maze
	Options         check.Options
	Read            func() (check.Output, error)
	OnMark          func(review *Review, marks string) // the student has said which symbol marks a drawn path
}

// NewReview reads and judges an output. It may be slow, so it is for a task's goroutine.
func NewReview(ctx context.Context, player *playback.Player, s Submission) (*Review, error) {
	output, err := s.Read()
	if err != nil {
		return nil, err
	}
	if named := check.SearchOfPractice(output); named != "" {
		s.Options.Algorithm = named
	}
	report, err := check.Check(ctx, s.Maze, output, s.Options)
	if err != nil {
		return nil, err
	}
	return reviewOf(ctx, player, s, output, report)
}

// reviewOf is NewReview for an output that has been judged.
func reviewOf(
	ctx context.Context, player *playback.Player, s Submission, output check.Output, report *check.Report,
) (*Review, error) {
	r := &Review{Submission: s, Report: report, Output: output, Lines: PrintableLines(output.Text), player: player}
	r.course = s.Options.Convention
	r.run, r.lineOfSteps = report.Replay(s.Maze)
	return r, r.gatherEvidence(ctx)
}

// PrintableLines splits a text into lines that are fit to be shown.
func PrintableLines(text string) []string {
	var lines []string
	for line := range strings.SplitSeq(strings.TrimSuffix(text, "\n"), "\n") {
		lines = append(lines, check.Printable(line))
	}
	return lines
}

// gatherEvidence finds what can be shown of the verdict's grounds.
func (r *Review) gatherEvidence(ctx context.Context) error {
	report := r.Report
	if report.Line > 0 && report.Line <= len(r.Lines) {
		r.Wrong = report.FindWrongCell(r.Lines[report.Line-1], r.Maze, r.course)
	}
	if report.Verdict == check.Unreadable && report.FailureLine == 0 {
		r.Drawn = check.DrawingIn(ctx, r.Maze, r.Output, r.Options)
	}
	if report.Mistake != referee.FalseNoPath {
		return ctx.Err()
	}
	shortest, err := algo.Solve(ctx, r.Maze, algo.Options{Algorithm: algo.BFS})
	r.missedPath = shortest.Path
	return err
}

// HasLog reports whether the program printed its pushes and pops, or its adds and removes.
func (r *Review) HasLog() bool { return len(r.run.Log) > 0 || r.Report.IsLogAtFault }

// LineAt is the line of the output that a step stands for. At the last step it is that of the mistake.
func (r *Review) LineAt(step int) int {
	switch {
	case step == r.run.Len() && r.Report.Line > 0:
		return r.Report.Line
	case step == r.run.Len() && r.Report.FailureLine > 0:
		return r.Report.FailureLine
	case step == 0:
		return 0
	}
	return r.lineOfSteps[step-1]
}

// Begin plays a log. A path alone has nothing to watch, so it is shown at once.
func (r *Review) Begin() {
	if r.HasLog() {
		r.player.Play()
	} else {
		r.player.Finish()
	}
}

// Loss is nil, as the output can be checked again.
func (r *Review) Loss() *Loss { return nil }

// Note says whose run this is.
func (r *Review) Note() string {
	return "This is a program's own run on " + r.MazeName + ". To check a new output, copy it and paste it here."
}

// Ending points at the mistake.
func (r *Review) Ending() Ending {
	ending := Ending{Wrong: r.Report.Wrong, Legal: r.Report.Legal, MissedPath: r.missedPath}
	switch {
	case r.Drawn != nil:
		ending.Sentence = "This is the program's drawing. Click a cell that it has marked as part of the path."
		ending.Symbols = r.Drawn.SymbolAt
	case r.Report.IsRefusedStyle:
		const otherStyle = "This run is another textbook's. It leaves the lecture's at line %d."
		ending.Sentence = fmt.Sprintf(otherStyle, r.Report.Line)
	case r.missedPath != nil:
		ending.Sentence = "The program says that there is no path, but the green line is one."
	case r.Report.Mistake == referee.ZeroBased, r.Report.Mistake == referee.SwappedAxes:
		ending = Ending{Sentence: "This is the path as it seems to be meant. It is printed with other numbers."}
	case r.Report.Verdict == check.Wrong && r.Maze.Contains(r.Report.Wrong):
		ending.Sentence = fmt.Sprintf("The run stops here, at line %d. %s", r.Report.Line, r.Report.Key())
	case r.Report.Verdict == check.Wrong:
		ending.Sentence = fmt.Sprintf("The run stops here, at line %d.", r.Report.Line)
	case r.Report.Verdict == check.Correct:
		ending.Sentence = "The run ends here, with the right answer."
	case r.run.Len() == 0:
		ending.Sentence = "There is nothing to replay."
	default:
		ending.Sentence = "There is no more that could be replayed."
	}
	return ending
}

// Click never changes the maze, as the verdict is on this very one. On a drawing, it says what marks the path.
func (r *Review) Click(click Click) Drag {
	if !click.IsInMargin {
		r.Choose(click.Cell, click.Tool)
	}
	return DragsTheView
}

// Choose takes a drawing's symbol for the mark of its path.
func (r *Review) Choose(cell model.Cell, _ document.Tool) {
	isAnEnd := cell == r.Maze.Start() || cell == r.Maze.End()
	if r.Drawn == nil || isAnEnd || r.Maze.At(cell) == model.Wall {
		return
	}
	if marks := r.Drawn.MarkAt(cell); marks != "" {
		r.OnMark(r, marks)
	}
}
