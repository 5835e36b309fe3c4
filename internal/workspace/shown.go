package workspace

import (
	"findapath/algo"
	"findapath/internal/lesson"
	"findapath/internal/render"
	"findapath/internal/search/replay"
	"findapath/internal/text/phrase"
	"findapath/internal/workspace/modes"
)

// This file says what is on show at the player's step, whichever mode supplies the runs.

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
	return w.Beat(lane).Sentence
}

// Scene returns a lane's picture, less what the window adds.
func (w *Workspace) Scene(lane int) render.Scene {
	ending := w.ending()
	return render.Scene{
		Maze:      w.Document.Maze(),
		Revision:  w.Document.Revision(),
		Moment:    w.Player.Moment(lane),
		HideStart: w.Document.Missing().Start,
		HideEnd:   w.Document.Missing().End,
		Wrong:     ending.Wrong,
		Legal:     ending.Legal,
	}
}

// Stores returns the first lane's stacks or queues.
func (w *Workspace) Stores() []replay.Store {
	var stores []replay.Store
	if w.Player.HasRuns() {
		stores = w.searcher.Stores(w.Player.Moment(0))
	}
	if stores == nil {
		return lesson.EmptyStores(w.Algorithm(0))
	}
	return stores
}

// ending is the mode's, once the timeline has reached it.
func (w *Workspace) ending() modes.Ending {
	if !w.Player.IsAtEnd() {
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
