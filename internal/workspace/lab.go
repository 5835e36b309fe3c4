package workspace

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"findapath/algo"
	"findapath/internal/grading/check"
	"findapath/internal/lesson"
	"findapath/internal/render"
	"findapath/internal/search/replay"
	"findapath/internal/text/phrase"
)

// lab is a student's own run, shown in place of the app's search until the maze or the search is changed.
// One of its fields is set.
type lab struct {
	review   *Review
	practice *lesson.Practice
}

// Review is a program's output and the verdict on it.
type Review struct {
	*check.Report
	Options check.Options
	Output  check.Output
	Lines   []string // of the output

	run         *replay.Run
	lineOfSteps []int
}

// LineAt is the line of the output that a step stands for. At the last step it is that of the mistake.
func (r *Review) LineAt(step int) int {
	switch {
	case step == r.run.Len() && r.Line > 0:
		return r.Line
	case step == 0:
		return 0
	}
	return r.lineOfSteps[step-1]
}

// Review returns the output that is being shown, or nil.
func (w *Workspace) Review() *Review {
	if w.lab == nil {
		return nil
	}
	return w.lab.review
}

// Practice returns the search by hand that is under way, or nil.
func (w *Workspace) Practice() *lesson.Practice {
	if w.lab == nil {
		return nil
	}
	return w.lab.practice
}

var errUnmarked = errors.New("place the start and the end first")

// Check judges an output against the open maze, and plays it up to its first mistake.
func (w *Workspace) Check(read func() (check.Output, error), options check.Options) {
	if w.IsPlacing() {
		w.OnError(errUnmarked)
		return
	}
	m, revision := w.Snapshot(), w.revision
	Start(w, "Checking", func(ctx context.Context, _ func(float64)) (*Review, error) {
		output, err := read()
		if err != nil {
			return nil, err
		}
		report, err := check.Check(ctx, m, output, options)
		if err != nil {
			return nil, err
		}
		r := &Review{Report: report, Options: options, Output: output, Lines: strings.Split(strings.TrimSuffix(output.Text, "\n"), "\n")}
		r.run, r.lineOfSteps = report.Replay(m)
		return r, nil
	}, func(r *Review, err error) {
		if !w.Failed(err) && revision == w.revision {
			w.enterLab(&lab{review: r}, r.run)
			w.Play()
		}
	})
}

// StartPractice begins a search by hand on the open maze.
func (w *Workspace) StartPractice(algorithm algo.Algorithm) error {
	if w.IsPlacing() {
		return errUnmarked
	}
	if w.maze.Rows()*w.maze.Cols() > lesson.MaxPracticeCells {
		return fmt.Errorf("a maze for practice may have at most %s cells", phrase.Number(lesson.MaxPracticeCells))
	}
	p := lesson.NewPractice(w.Snapshot(), algorithm)
	w.enterLab(&lab{practice: p}, p.Run())
	return nil
}

// Practise makes a move in the search by hand, and shows where it leads.
func (w *Workspace) Practise(move func(*lesson.Practice)) {
	if p := w.Practice(); p != nil {
		move(p)
		w.searches.runs = []*replay.Run{p.Run()}
		w.Finish()
	}
}

func (w *Workspace) enterLab(l *lab, run *replay.Run) {
	w.endRun()
	w.lab, w.searches.runs = l, []*replay.Run{run}
	w.Seek(0)
}

// LeaveLab goes back to the app's own search.
func (w *Workspace) LeaveLab() {
	if w.lab != nil {
		w.endRun()
	}
}

// mark shows the wrong cell and the legal ones, once the timeline has reached them.
func (l *lab) mark(scene *render.Scene) {
	switch m := scene.Moment; {
	case m.Step < m.Run.Len():
	case l.review != nil:
		scene.Wrong, scene.Legal = l.review.Wrong, l.review.Legal
	default:
		scene.Wrong, scene.Legal = l.practice.Refused, l.practice.Hinted
	}
}
