package workspace

import (
	"cmp"

	"findapath/algo"
	"findapath/internal/grading/check"
	"findapath/internal/grading/convention"
	"findapath/internal/lesson"
	"findapath/internal/render"
	"findapath/internal/search/replay"
	"findapath/internal/text/phrase"
	"findapath/internal/workspace/modes"
	"findapath/model"
)

// This file says what is on show at the player's step, whichever mode supplies the runs.

// ShowsDocument reports whether the maze on show is the open one, and not one that the mode has brought.
func (w *Workspace) ShowsDocument() bool { return w.mode.OtherMaze() == nil }

// Maze is the one on show. It must not be changed or handed to another goroutine.
func (w *Workspace) Maze() *model.Maze { return cmp.Or(w.mode.OtherMaze(), w.Document.Maze()) }

// Snapshot is the maze on show as it is now, which will never change.
func (w *Workspace) Snapshot() *model.Maze {
	if w.ShowsDocument() {
		return w.Document.Snapshot()
	}
	return w.mode.OtherMaze()
}

// Algorithm is that of the run in a lane, which may be a student's.
func (w *Workspace) Algorithm(lane int) algo.Algorithm {
	runs := w.Runs()
	if lane < len(runs) {
		return runs[lane].Options.Algorithm
	}
	return w.Searches().Options[lane].Algorithm
}

// Beat returns a lane's line of pseudocode and its sentence.
func (w *Workspace) Beat(lane int) lesson.Beat {
	if lane >= len(w.Runs()) {
		return lesson.Ready(w.Algorithm(lane))
	}
	return w.Player.Beat(lane)
}

// Sentence says what has just happened in a lane.
func (w *Workspace) Sentence(lane int) string {
	if sentence := w.ending().Sentence; sentence != "" {
		return sentence
	}
	return w.InCourseTerms(w.Beat(lane).Sentence)
}

// HasLastWord reports whether the mode's own sentence stands in place of the steps'.
func (w *Workspace) HasLastWord() bool { return w.ending().Sentence != "" }

// Tone says how the student's last move went, while that is on show.
func (w *Workspace) Tone() lesson.Tone { return w.ending().Tone }

// InCourseTerms names the cells in some text as the mode's course counts them.
func (w *Workspace) InCourseTerms(text string) string {
	return check.InCourseTerms(text, w.Maze(), w.mode.Course())
}

// Scene returns a lane's picture, less what the window adds.
func (w *Workspace) Scene(lane int) render.Scene {
	ending := w.ending()
	var overlay render.Overlay
	if mode, isOverlaying := w.mode.(modes.Overlaying); isOverlaying {
		overlay = mode.Overlay()
	}
	return render.Scene{
		Overlay:    overlay,
		Maze:       w.Maze(),
		Revision:   w.Document.Revision(),
		Moment:     w.Player.Moment(lane),
		HideStart:  w.ShowsDocument() && w.Document.Missing().Start,
		HideEnd:    w.ShowsDocument() && w.Document.Missing().End,
		Wrong:      ending.Wrong,
		Legal:      ending.Legal,
		MissedPath: ending.MissedPath,
		Symbols:    ending.Symbols,

		CountsFromZero: w.mode.Course().Base == convention.FromZero,
	}
}

// Stores returns a lane's stacks or queues.
func (w *Workspace) Stores(lane int) []replay.Store {
	var stores []replay.Store
	if w.Player.HasRuns() {
		stores = w.searcher.Stores(lane, w.Player.Moment(lane))
	}
	if stores == nil {
		return lesson.EmptyStores(w.Algorithm(lane))
	}
	return stores
}

// ending is the mode's, once the timeline has reached it. A mode with nothing to play is at its end from the start.
func (w *Workspace) ending() modes.Ending {
	if w.CanPlay() && !w.Player.IsAtEnd() {
		return modes.Ending{}
	}
	return w.mode.Ending()
}

// Position is the step in words.
func (w *Workspace) Position() string {
	if !w.Player.HasRuns() {
		return "step 0"
	}
	return "step " + phrase.Number(w.Player.Step()) + " of " + phrase.Number(w.Player.Len())
}
