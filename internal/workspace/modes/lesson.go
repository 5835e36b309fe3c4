package modes

import (
	"context"

	"findapath/internal/grading/convention"
	"findapath/internal/lesson"
	"findapath/internal/lesson/lessonfile"
	"findapath/internal/render"
	"findapath/internal/search/replay"
	"findapath/internal/workspace/binder"
	"findapath/internal/workspace/document"
	"findapath/internal/workspace/playback"
	"findapath/model"
)

// Lesson shows the open lesson, a scene at a time.
type Lesson struct {
	Binder *binder.Binder
	// OnProgress is told when the scene on show changes, and when it is done.
	OnProgress func(scene int, isDone bool)

	player *playback.Player
	index  int
	stage  *Stage // nil while the lesson has no scene
}

// Stage is a scene as it is being worked through.
type Stage struct {
	lessonfile.Scene
	runs []*replay.Run

	// At most one of these is set.
	Practice   *lesson.Practice
	Prediction *lesson.Prediction
	Challenge  *lesson.Challenge
}

// exercise is what the three have in common.
type exercise interface {
	Choose(model.Cell)
	IsOver() bool
	Latest() lesson.Feedback
}

func newStage(scene lessonfile.Scene) *Stage {
	s := &Stage{Scene: scene}
	s.runs, _ = scene.Runs(context.Background()) // it was checked as it was read
	switch scene.Ask {
	case lessonfile.Predict:
		s.Prediction = lesson.NewPrediction(s.runs[0], scene.Step, scene.LastPredicted(s.runs[0]))
	case lessonfile.Practise:
		s.Practice = lesson.NewPractice(scene.Maze, scene.Searches[0].Algorithm, scene.Order())
	case lessonfile.Challenge:
		s.Challenge = lesson.NewChallenge(scene.Maze, scene.Order(), scene.Goal, scene.Changes)
	case lessonfile.Nothing:
	}
	s.followExercise()
	return s
}

// exercise is nil if the scene asks nothing.
func (s *Stage) exercise() exercise {
	switch {
	case s.Prediction != nil:
		return s.Prediction
	case s.Practice != nil:
		return s.Practice
	case s.Challenge != nil:
		return s.Challenge
	}
	return nil
}

func (s *Stage) followExercise() {
	switch {
	case s.Prediction != nil:
		s.runs = []*replay.Run{s.Prediction.Run()}
	case s.Practice != nil:
		s.runs = []*replay.Run{s.Practice.Run()}
	case s.Challenge != nil:
		s.Maze = s.Challenge.Maze
		s.runs, _ = s.Runs(context.Background())
	}
}

// IsDone reports whether the scene asks nothing, or has been answered.
func (s *Stage) IsDone() bool { return s.exercise() == nil || s.exercise().IsOver() }

// NewLesson returns the mode.
func NewLesson(b *binder.Binder, player *playback.Player) *Lesson {
	return &Lesson{Binder: b, player: player, OnProgress: func(int, bool) {}}
}

// Stage is nil while the lesson has no scene. It is another pointer whenever a scene is turned to.
func (l *Lesson) Stage() *Stage { return l.stage }

// Index is the place of the scene on show.
func (l *Lesson) Index() int { return l.index }

// Ready sets a scene up afresh, or the nearest one that there is. It leaves the timeline to Begin.
func (l *Lesson) Ready(index int) {
	scenes := l.Binder.Scenes
	l.index = max(min(index, len(scenes)-1), 0)
	l.stage = nil
	if len(scenes) > 0 {
		l.stage = newStage(scenes[l.index])
	}
}

// TurnTo shows a scene from its beginning. The mode must be current.
func (l *Lesson) TurnTo(index int) {
	l.Ready(index)
	l.Begin()
}

// Begin goes to the scene's own step, or to wherever the student had got in answering it.
func (l *Lesson) Begin() {
	switch {
	case l.stage == nil:
		l.player.Seek(0)
		return
	case l.stage.exercise() == nil:
		l.player.Seek(l.stage.Step)
	default:
		l.player.Finish()
	}
	l.OnProgress(l.index, l.stage.IsDone())
}

// HasNext reports whether a scene follows this one.
func (l *Lesson) HasNext() bool { return l.index+1 < len(l.Binder.Scenes) }

// Forward is a clicker's one button: it takes the scene's next step, gives a prediction's answer, or turns the page.
func (l *Lesson) Forward() {
	s := l.stage
	switch {
	case s == nil:
	case s.Prediction != nil && !s.IsDone():
		s.Prediction.Reveal()
		l.showLatest()
	case s.exercise() == nil && l.player.Step() < min(s.Until, l.player.Len()):
		l.player.StepForward()
	case l.HasNext():
		l.TurnTo(l.index + 1)
	}
}

// Backward is the inverse of Forward.
func (l *Lesson) Backward() {
	s := l.stage
	switch {
	case s == nil:
	case s.exercise() == nil && s.Until > 0 && l.player.Step() > s.Step:
		l.player.StepBack()
	case l.index > 0:
		l.TurnTo(l.index - 1)
		if l.stage.exercise() == nil {
			l.player.Seek(max(l.stage.Step, l.stage.Until))
		}
	}
}

func (l *Lesson) showLatest() {
	l.stage.followExercise()
	l.Begin()
}

// ByHand is the scene's practice, or nil.
func (l *Lesson) ByHand() *lesson.Practice {
	if l.stage == nil {
		return nil
	}
	return l.stage.Practice
}

// Move makes a move of that practice.
func (l *Lesson) Move(move func(*lesson.Practice)) {
	move(l.stage.Practice)
	l.showLatest()
}

// Fits is true of every maze.
func (l *Lesson) Fits(*model.Maze) bool { return true }

// Loss is nil, as the lesson stays open and its scene stays as it is.
func (l *Lesson) Loss() *Loss { return nil }

// OtherMaze is the scene's.
func (l *Lesson) OtherMaze() *model.Maze {
	if l.stage == nil {
		return nil
	}
	return l.stage.Maze
}

// Lanes is 2 if the scene compares two searches.
func (l *Lesson) Lanes() int { return max(len(l.Runs()), 1) }

// Runs are the scene's, as far as the student may see them.
func (l *Lesson) Runs() []*replay.Run {
	if l.stage == nil {
		return nil
	}
	return l.stage.runs
}

// Overlay is the scene's.
func (l *Lesson) Overlay() render.Overlay {
	switch {
	case l.stage == nil:
		return ""
	case l.stage.Practice != nil && overlayOf(l.stage.Practice) != "":
		return overlayOf(l.stage.Practice)
	case l.stage.Overlay == "":
		return render.NoOverlay
	}
	return l.stage.Overlay
}

// Note says how to go on.
func (l *Lesson) Note() string {
	s := l.stage
	switch {
	case s == nil:
		return "This lesson has no scenes yet."
	case s.IsDone() && !l.HasNext():
		return "This is the last scene. The Lesson list has the other lessons."
	case s.IsDone():
		return "Press Next when you are ready. A clicker, or Page Down, goes through each scene's steps."
	case s.Practice != nil:
		return howToPractise(s.Practice)
	case s.Prediction != nil:
		return "Click the cell that comes next. Page Down gives the answer."
	}
	return "Click a cell to put a wall on it, or to take its wall away."
}

// Course is the lectures'.
func (l *Lesson) Course() convention.Convention { return convention.Convention{} }

// Ending is what the student was last told.
func (l *Lesson) Ending() Ending {
	switch {
	case l.stage != nil && l.stage.exercise() != nil:
		return endingOf(l.stage.exercise().Latest())
	case len(l.Runs()) == 0:
		return Ending{Sentence: "Point at a cell to read its name."}
	}
	return Ending{}
}

// CanEdit is false: a challenge has its own way to change its own maze.
func (l *Lesson) CanEdit() bool { return false }

// Click answers with a cell, if the scene asks for that.
func (l *Lesson) Click(click Click) Drag {
	if l.stage == nil || l.stage.exercise() == nil {
		return DragsTheView
	}
	if !click.IsInMargin {
		l.Choose(click.Cell, click.Tool)
	}
	return DragsNothing
}

// Choose is the keyboard's Click.
func (l *Lesson) Choose(cell model.Cell, _ document.Tool) {
	if l.stage != nil && l.stage.exercise() != nil {
		l.stage.exercise().Choose(cell)
		l.showLatest()
	}
}
