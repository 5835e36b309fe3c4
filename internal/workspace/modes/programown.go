package modes

import (
	"context"
	"errors"
	"time"

	"findapath/internal/grading/trial"
	"findapath/internal/workspace/tasks"
)

// This file runs the student's program on the maze that they are drawing.

// restBeforeRun is how long a maze must be left alone. A drag changes it far more often than a program can be built.
const restBeforeRun = 150 * time.Millisecond

// ownMaze is the run on the document's maze.
type ownMaze struct {
	task  *tasks.Task // nil unless it is under way
	edits int         // so that the wait after an earlier edit comes to nothing
}

func (o *ownMaze) stop() {
	if o.task != nil {
		o.task.Cancel()
	}
	o.task = nil
	o.edits++
}

// MazeChanged runs the program again, once the student has stopped drawing.
func (p *Program) MazeChanged() {
	if !p.wanted.IsOwnMaze {
		return
	}
	p.own.stop()
	thisEdit := p.own.edits
	p.loop.After(restBeforeRun, func() {
		if p.own.edits == thisEdit && p.isCurrent() {
			p.tryOwnMaze()
		}
	})
}

func (p *Program) tryOwnMaze() {
	doc := p.explore.doc
	shown := &Shown{Choice: Choice{IsOwnMaze: true}, revision: doc.Revision()}
	if p.trial.WasRefused() {
		shown.Problem = p.trial.Err
	}
	if doc.IsPlacing() {
		shown.Problem = errors.New("place the start and the end first")
	}
	if shown.Problem != nil {
		p.show(shown)
		return
	}

	job := p.trial.Job
	c := trial.Case{Name: doc.Stem(), Maze: doc.Snapshot()}
	work := func(ctx context.Context, _ func(float64)) (*ProgramRun, error) {
		result, err := job.RunOn(ctx, c)
		if err != nil {
			return nil, err
		}
		return NewProgramRun(ctx, p.player, result, job.CheckOptions())
	}
	var task *tasks.Task
	task = tasks.Start(p.runner, "Running "+job.Name(), work, func(run *ProgramRun, err error) {
		if p.own.task == task {
			p.own.task = nil
			shown.Run = run
			shown.Problem = err
			if errors.Is(err, context.Canceled) {
				shown.Problem = errors.New("the run was stopped")
			}
			p.show(shown)
		}
	})
	p.own.task = task
}
