// Package trying runs a student's program in the background, and keeps its results as they arrive.
package trying

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"findapath/internal/grading/assignment"
	"findapath/internal/grading/check"
	"findapath/internal/grading/trial"
	"findapath/internal/text/phrase"
	"findapath/internal/workspace/tasks"
	"findapath/model"
)

// Job is a program, and what it is held to.
type Job struct {
	Program    string
	Assignment assignment.Assignment
	Folder     string // where the assignment's own mazes are looked for
}

// Name is what to call the program.
func (j Job) Name() string { return check.Printable(filepath.Base(j.Program)) }

// CheckOptions are what the job's outputs are held to.
func (j Job) CheckOptions() check.Options {
	a := j.Assignment
	return check.Options{Algorithm: a.Search, Order: a.Order, Convention: a.Answer.Convention()}
}

// RunOn builds the program and runs it on one maze. It is slow, so it is for a task's goroutine.
func (j Job) RunOn(ctx context.Context, c trial.Case) (*trial.Result, error) {
	if err := j.Assignment.Rules().Check(c.Maze); err != nil {
		return nil, fmt.Errorf("the assignment does not allow this maze, as %w", err)
	}
	summary, err := trial.Run(ctx, j.Program, j.Assignment, trial.Options{Extra: []trial.Case{c}, OnlyExtra: true}, nil)
	if err != nil {
		return nil, err
	}
	if summary.BuildFailure != nil {
		return nil, fmt.Errorf("the program does not build: %w", summary.BuildFailure)
	}
	return cmp.Or(summary.Smallest, &summary.Results[0]), nil
}

// Trial is a trial as far as it has got. It belongs to the window's thread.
type Trial struct {
	Job
	Results []*trial.Result // the failures, from the smallest maze up, and then the rest as they arrived
	Summary *trial.Summary  // nil unless it came to its end
	Err     error           // why it did not

	last       *trial.Result // on the last trial's smallest failure, or nil
	hasFailure bool
	task       *tasks.Task
}

// Start begins a trial, which tries the last one's smallest failure first. That may be nil.
// It calls over once the trial has ended in any way.
func Start(loop *tasks.Loop, runner *tasks.Runner, job Job, last *model.Maze, over func()) *Trial {
	t := &Trial{Job: job}
	options := trial.Options{Hunt: trial.UsualHunt, Last: last, AssignmentFolder: job.Folder}
	work := func(ctx context.Context, progress func(float64)) (*trial.Summary, error) {
		// Nobody knows how long hunting and shrinking will take, so the bar slows down as it fills.
		const resultsAtHalfway = 12
		arrived := 0.0
		return trial.Run(ctx, job.Program, job.Assignment, options, func(result trial.Result) {
			arrived++
			progress(arrived / (arrived + resultsAtHalfway))
			loop.Do(func() {
				t.add(&result)
				loop.Changed()
			})
		})
	}
	t.task = tasks.Start(runner, "Testing "+job.Name(), work, func(summary *trial.Summary, err error) {
		t.Summary = summary
		t.Err = err
		over()
	})
	return t
}

// NotStarted returns a trial that is over before it has begun.
func NotStarted(job Job, why error) *Trial { return &Trial{Job: job, Err: why} }

// Stop ends the program's processes, if it is still running.
func (t *Trial) Stop() {
	if t.task != nil {
		t.task.Cancel()
	}
}

// IsOver reports whether nothing more will arrive.
func (t *Trial) IsOver() bool { return t.Summary != nil || t.Err != nil }

// WasStopped reports whether the user ended it.
func (t *Trial) WasStopped() bool { return errors.Is(t.Err, context.Canceled) }

// WasRefused reports whether it never began. Then its job must not be run in any other way either.
func (t *Trial) WasRefused() bool { return t.task == nil }

// IsFailure reports whether the program was run on a maze, and did not get it right.
func IsFailure(result *trial.Result) bool {
	return result.Verdict != trial.Correct && !result.IsSkipped
}

func (t *Trial) add(result *trial.Result) {
	t.hasFailure = t.hasFailure || IsFailure(result)
	if result.Stage == trial.Last {
		t.last = result
	}
	if result.Stage != trial.Fixed && result.Stage != trial.Hunt {
		return
	}
	place := len(t.Results)
	if IsFailure(result) {
		place = 0
		for place < len(t.Results) && IsFailure(t.Results[place]) && cellsOf(t.Results[place]) <= cellsOf(result) {
			place++
		}
	}
	t.Results = slices.Insert(t.Results, place, result)
}

func cellsOf(result *trial.Result) int { return result.Maze.Rows() * result.Maze.Cols() }

// Telling is the result that best stands for the whole trial, or nil: the smallest failure so far, or else the maze
// that used to fail, or else the one with most to show.
func (t *Trial) Telling() *trial.Result {
	switch {
	case len(t.Results) == 0:
		return nil
	case t.Summary == nil && IsFailure(t.Results[0]):
		return t.Results[0]
	case t.Summary == nil:
		return nil
	}
	byOutput := func(a, b *trial.Result) int { return len(a.Output.Text) - len(b.Output.Text) }
	return cmp.Or(t.inAnotherForm(), t.Summary.Smallest, t.last, slices.MaxFunc(t.Results, byOutput))
}

// inAnotherForm is an unreadable answer that some other convention would read, if that is all that is known to be
// wrong. The smallest maze is no help then: a path of no moves looks much the same in every form.
func (t *Trial) inAnotherForm() *trial.Result {
	const enoughCells = 20
	if t.Summary.Verdict != trial.Unreadable {
		return nil
	}
	var found *trial.Result
	for _, result := range t.Results {
		isOffered := result.Verdict == trial.Unreadable && !result.IsSkipped && len(result.Report.Suggestions) > 0
		if isOffered && (found == nil || cellsOf(found) < enoughCells) {
			found = result
		}
	}
	return found
}

// HasMendedLast reports whether the maze on which the last trial failed is now right.
func (t *Trial) HasMendedLast() bool { return t.last != nil && !IsFailure(t.last) }

// Tally says in a sentence how the trial stands.
func (t *Trial) Tally() string {
	switch {
	case t.WasStopped():
		return "The test was stopped."
	case t.Err != nil:
		return "It could not be tested."
	case t.Summary == nil && len(t.Results) == 0:
		return "Building and running it…"
	case t.Summary == nil && t.hasFailure:
		return "It fails. Looking for the smallest maze that shows how…"
	case t.Summary == nil:
		return "Right so far, on " + phrase.Count(len(t.Results), "maze") + "…"
	case t.Summary.BuildFailure != nil:
		return "It does not build."
	}
	total := len(t.Summary.Results)
	tally := fmt.Sprintf("Right on %s of %s", phrase.Number(t.Summary.Passed), phrase.Count(total, "maze"))
	if t.Summary.Passed == total && t.Summary.Smallest != nil {
		return tally + ", but not on another that was found."
	}
	if t.Summary.Verdict == trial.Correct && t.Summary.Caution != "" {
		return tally + ", but something is amiss."
	}
	unreadable := 0
	for _, result := range t.Summary.Results {
		if result.Verdict == trial.Unreadable {
			unreadable++
		}
	}
	if unreadable > 0 {
		return tally + "; " + phrase.Count(unreadable, "answer") + " could not be read."
	}
	return tally + "."
}
