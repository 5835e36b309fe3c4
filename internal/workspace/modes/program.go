package modes

import (
	"context"
	"time"

	"findapath/internal/grading/convention"
	"findapath/internal/grading/trial"
	"findapath/internal/search/replay"
	"findapath/internal/workspace/document"
	"findapath/internal/workspace/playback"
	"findapath/internal/workspace/tasks"
	"findapath/internal/workspace/trying"
	"findapath/model"
)

// Program shows how the student's own program does: on the whole, on any one maze, or on a maze that they draw.
type Program struct {
	// OnMark is told which symbol marks a drawn path, once the student has clicked on one.
	OnMark func(review *Review, marks string)

	loop    *tasks.Loop
	runner  *tasks.Runner
	player  *playback.Player
	explore *Explore

	isCurrent func() bool
	trial     *trying.Trial // nil until a program is chosen
	own       ownMaze
	wanted    Choice
	requests  int // so that a slow replay cannot take the place of a later one
	shown     *Shown
}

// Choice is a line of the list of mazes. The zero Choice is the trial as a whole.
type Choice struct {
	Result    *trial.Result
	IsOwnMaze bool
}

// Shown is what is on show. It is replaced, and never changed.
type Shown struct {
	Choice
	Run     *ProgramRun // nil while there is nothing to replay
	Problem error       // why the student's own maze has no run

	maze     *model.Maze // nil for the document's
	revision int         // of the document, when its maze was run
}

// NewProgram returns the mode, with no program yet. The player is its own only while isCurrent.
func NewProgram(
	loop *tasks.Loop, runner *tasks.Runner, player *playback.Player, explore *Explore, isCurrent func() bool,
) *Program {
	return &Program{loop: loop, runner: runner, player: player, explore: explore, isCurrent: isCurrent, shown: &Shown{}}
}

// Trial is the latest one, or nil.
func (p *Program) Trial() *trying.Trial { return p.trial }

// Chosen is the line that the student has asked for. It may take a moment to be shown.
func (p *Program) Chosen() Choice { return p.wanted }

// Shown is another pointer whenever the verdict or the replay has to be drawn again.
func (p *Program) Shown() *Shown {
	isOutOfDate := p.shown.IsOwnMaze && p.shown.revision != p.explore.doc.Revision()
	if isOutOfDate {
		p.shown = &Shown{Choice: p.shown.Choice, revision: p.explore.doc.Revision()}
	}
	return p.shown
}

// Test begins a trial in place of the last. It calls over with the trial, unless another has taken its place by then.
func (p *Program) Test(job trying.Job, last *model.Maze, over func(*trying.Trial)) {
	var started *trying.Trial
	started = trying.Start(p.loop, p.runner, job, last, func() {
		if p.trial == started {
			p.trialEnded()
			over(started)
		}
	})
	p.replaceTrial(started)
	p.showFirstFailureSoon(started)
}

// showFirstFailureSoon gives the student something to study while a slow program is still being run.
// With a quick one, that maze would only flash past on the way to the smallest.
func (p *Program) showFirstFailureSoon(started *trying.Trial) {
	p.loop.After(time.Second, func() {
		switch {
		case p.trial != started || started.IsOver():
		case p.wanted == Choice{} && started.Telling() != nil:
			p.Show(Choice{})
		default:
			p.showFirstFailureSoon(started)
		}
	})
}

// Refuse shows why a program cannot be tested.
func (p *Program) Refuse(job trying.Job, why error) { p.replaceTrial(trying.NotStarted(job, why)) }

func (p *Program) replaceTrial(next *trying.Trial) {
	if p.trial != nil {
		p.trial.Stop()
	}
	p.trial = next
	p.Show(Choice{IsOwnMaze: p.wanted.IsOwnMaze})
}

func (p *Program) trialEnded() {
	if p.wanted == (Choice{}) {
		p.Show(Choice{})
	}
}

// Show shows a line of the list. There must be a trial.
func (p *Program) Show(choice Choice) {
	p.wanted = choice
	p.requests++
	p.own.stop()
	result := choice.Result
	switch {
	case choice.IsOwnMaze:
		p.show(&Shown{Choice: choice, revision: p.explore.doc.Revision()})
		p.tryOwnMaze()
		return
	case result == nil:
		result = p.trial.Telling()
	}
	switch {
	case result == nil:
		p.show(&Shown{Choice: choice, maze: p.shown.maze}) // the maze stays, so that nothing flashes past
	case result.IsSkipped:
		p.show(&Shown{Choice: choice, maze: result.Maze})
	default:
		p.replay(choice, result)
	}
}

func (p *Program) replay(choice Choice, result *trial.Result) {
	const label = "Reading the output"
	thisRequest := p.requests
	options := p.trial.CheckOptions()
	prepare := func(ctx context.Context, _ func(float64)) (*ProgramRun, error) {
		return NewProgramRun(ctx, p.player, result, options)
	}
	tasks.Try(p.runner, label, prepare, func(run *ProgramRun) {
		if p.requests == thisRequest {
			p.show(&Shown{Choice: choice, Run: run, maze: result.Maze})
		}
	})
	p.loop.Changed()
}

func (p *Program) show(shown *Shown) {
	p.shown = shown
	if shown.Run != nil {
		shown.Run.OnMark = p.OnMark
	}
	if p.isCurrent() {
		p.player.Finish()
	}
}

// Fits is true of every maze.
func (p *Program) Fits(*model.Maze) bool { return true }

// Begin shows where the run ends. Run then plays it from its beginning.
func (p *Program) Begin() {
	p.player.Finish()
	if p.Shown().IsOwnMaze && p.shown.Run == nil && p.shown.Problem == nil {
		p.MazeChanged() // it was, while another mode was current
	}
}

// Loss is nil, as the results are kept.
func (p *Program) Loss() *Loss { return nil }

// OtherMaze is the chosen result's.
func (p *Program) OtherMaze() *model.Maze { return p.shown.maze }

// Lanes is 1.
func (p *Program) Lanes() int { return 1 }

// Runs has the program's run, if there is one.
func (p *Program) Runs() []*replay.Run {
	run := p.Shown().Run
	if run == nil {
		return nil
	}
	return run.Runs()
}

// Note says how the whole trial stands, whichever maze is on show.
func (p *Program) Note() string {
	if p.trial == nil {
		return "Drop your program on this window: a source file, a folder or a zip."
	}
	note := p.trial.Name() + ": " + p.trial.Tally()
	if p.trial.IsOver() {
		note += " It is tested again whenever you save it."
	}
	return note
}

// Course is the assignment's.
func (p *Program) Course() convention.Convention {
	if p.trial == nil {
		return convention.Convention{}
	}
	return p.trial.Assignment.Answer.Convention()
}

// Ending is the run's, or else says why there is none.
func (p *Program) Ending() Ending {
	shown := p.Shown()
	switch {
	case shown.Run != nil:
		return shown.Run.Ending()
	case shown.IsOwnMaze:
		return Ending{Sentence: "Draw walls, or drag S and E. Your program is run after each change."}
	case p.trial == nil || !p.trial.IsOver():
		return Ending{Sentence: "Your program's runs will be replayed here."}
	}
	return Ending{Sentence: "There is no run to replay."}
}

// CanEdit is true of the student's own maze.
func (p *Program) CanEdit() bool { return p.shown.IsOwnMaze }

// Click draws on the student's own maze. On another, it can only say what marks a drawn path.
func (p *Program) Click(click Click) Drag {
	switch {
	case p.CanEdit():
		return p.explore.Click(click)
	case p.shown.Run != nil:
		return p.shown.Run.Click(click)
	}
	return DragsTheView
}

// Choose is the keyboard's Click.
func (p *Program) Choose(cell model.Cell, tool document.Tool) {
	switch {
	case p.CanEdit():
		p.explore.Choose(cell, tool)
	case p.shown.Run != nil:
		p.shown.Run.Choose(cell, tool)
	}
}
