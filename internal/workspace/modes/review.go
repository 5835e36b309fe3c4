package modes

import (
	"context"
	"fmt"
	"strings"

	"findapath/internal/grading/check"
	"findapath/internal/workspace/document"
	"findapath/internal/workspace/playback"
	"findapath/model"
)

// Review replays a program's output up to its first mistake, beside the verdict on it.
type Review struct {
	handRun
	Report  *check.Report
	Options check.Options
	Output  check.Output
	Lines   []string // of the output, fit to be shown

	player      *playback.Player
	mazeName    string
	lineOfSteps []int
}

// Submission is an output to be judged, and what it is to be judged against.
type Submission struct {
	Maze     *model.Maze
	MazeName string
	Options  check.Options
	Read     func() (check.Output, error)
}

// NewReview reads and judges an output. It may be slow, so it is for a task's goroutine.
func NewReview(ctx context.Context, player *playback.Player, s Submission) (*Review, error) {
	output, err := s.Read()
	if err != nil {
		return nil, err
	}
	report, err := check.Check(ctx, s.Maze, output, s.Options)
	if err != nil {
		return nil, err
	}
	r := &Review{Report: report, Options: s.Options, Output: output, player: player, mazeName: s.MazeName}
	for line := range strings.SplitSeq(strings.TrimSuffix(output.Text, "\n"), "\n") {
		r.Lines = append(r.Lines, check.Printable(line))
	}
	r.run, r.lineOfSteps = report.Replay(s.Maze)
	return r, nil
}

// LineAt is the line of the output that a step stands for. At the last step it is that of the mistake.
func (r *Review) LineAt(step int) int {
	switch {
	case step == r.run.Len() && r.Report.Line > 0:
		return r.Report.Line
	case step == 0:
		return 0
	}
	return r.lineOfSteps[step-1]
}

// Begin plays the run.
func (r *Review) Begin() { r.player.Play() }

// Loss is nil, as the output can be checked again.
func (r *Review) Loss() *Loss { return nil }

// Note says whose run this is.
func (r *Review) Note() string { return "This is a program's own run on " + r.mazeName + "." }

// Ending points at the mistake.
func (r *Review) Ending() Ending {
	ending := Ending{Wrong: r.Report.Wrong, Legal: r.Report.Legal}
	switch {
	case r.Report.IsRefusedStyle:
		ending.Sentence = fmt.Sprintf("This run is another textbook's. It leaves the lecture's at line %d.",
			r.Report.Line)
	case r.Report.Verdict == check.Wrong:
		ending.Sentence = fmt.Sprintf("The run stops here, at line %d. %s", r.Report.Line, r.Report.Key())
	}
	return ending
}

// Click changes nothing, as the verdict is on this very maze.
func (r *Review) Click(Click) Drag { return DragsTheView }

// Choose changes nothing either.
func (r *Review) Choose(model.Cell, document.Tool) {}
