// Package searching works out the app's own searches of the open maze, in the background and only when needed.
package searching

import (
	"context"
	"time"

	"findapath/internal/lesson"
	"findapath/internal/search/replay"
	"findapath/internal/workspace/document"
	"findapath/internal/workspace/playback"
	"findapath/internal/workspace/tasks"
)

const (
	searchLabel = "Searching"
	// A maze this small is searched before it is asked for, so that the timeline has a length.
	smallMaze = 1 << 14
	// A frame waits this long for a search, so that a path follows a dragged end without blinking.
	searchWait = 45 * time.Millisecond
)

// Searcher keeps the runs in step with the maze and the settings.
type Searcher struct {
	loop   *tasks.Loop
	runner *tasks.Runner
	doc    *document.Document
	player *playback.Player

	settings  Settings
	found     findings    // empty until the search is over
	task      *tasks.Task // nil unless a search is under way
	whenFound func()      // nil unless something waits for the runs
	listings  [2]*listing // by lane; nil until there are runs
}

// New returns a searcher with the default settings.
func New(loop *tasks.Loop, runner *tasks.Runner, doc *document.Document, player *playback.Player) *Searcher {
	return &Searcher{loop: loop, runner: runner, doc: doc, player: player, settings: DefaultSettings()}
}

// Settings returns the searches that are chosen.
func (s *Searcher) Settings() Settings { return s.settings }

// Runs has a run for each lane, or none until the search is over.
func (s *Searcher) Runs() []*replay.Run { return s.found.runs }

// Caveat says what a lane's search will not do that a user might expect, or is empty.
func (s *Searcher) Caveat(lane int) string {
	return lesson.Caveat(s.settings.Options[lane], s.found.hasCosts)
}

// Change chooses other searches. A result that is showing is replaced, and a run that is playing begins again.
// Showing or hiding the second lane keeps the place, as the first search is as it was.
func (s *Searcher) Change(settings Settings) {
	if settings == s.settings {
		return
	}
	wasPlaying := s.player.IsPlaying()
	step := s.player.Step()
	keepsPlace := settings.IsComparing != s.settings.IsComparing && !s.player.IsAtEnd()

	s.Restart()
	s.settings = settings
	if keepsPlace {
		s.player.Seek(step)
	}
	if wasPlaying {
		s.player.Play()
	}
}

// Restart throws away runs that no longer fit. If a result was showing, the next one will be.
func (s *Searcher) Restart() {
	wasAtEnd := s.player.IsAtEnd()
	s.Forget()
	if wasAtEnd {
		s.player.Finish()
	} else {
		s.player.Seek(0)
	}
}

// Forget lets go of the runs, which may be large.
func (s *Searcher) Forget() {
	s.Cancel()
	s.found = findings{}
	s.listings = [2]*listing{}
	s.doc.KeepSpare(nil)
}

// Cancel stops a search that is still being worked out, and whatever was waiting for it.
func (s *Searcher) Cancel() {
	if s.task != nil {
		s.task.Cancel()
	}
	s.task = nil
	s.whenFound = nil
}

// WhenFound asks for the runs, and calls then once they are there.
// An edit in the meantime cancels the call, and so does any move of the timeline.
func (s *Searcher) WhenFound(then func()) {
	s.whenFound = then
	s.player.Seek(0)
}

// SearchIfWanted runs at the start of a frame.
func (s *Searcher) SearchIfWanted() {
	if s.found.runs != nil || s.task != nil || s.doc.IsPlacing() {
		return
	}
	isSmall := len(s.doc.Maze().Tiles()) <= smallMaze
	if isSmall || s.player.NeedsRuns() || s.whenFound != nil {
		s.search()
	}
}

func (s *Searcher) search() {
	maze := s.doc.Snapshot()
	settings := s.settings
	work := func(ctx context.Context, progress func(float64)) (findings, error) {
		return find(ctx, maze, settings, progress)
	}
	var task *tasks.Task
	task = tasks.Start(s.runner, searchLabel, work, func(found findings, err error) {
		isOvertaken := s.task != task
		if !isOvertaken {
			s.take(found, err)
		}
	})
	s.task = task
	if !document.IsBig(maze) {
		s.runner.WaitBriefly(task, searchWait)
	}
}

func (s *Searcher) take(found findings, err error) {
	waiting := s.whenFound
	s.whenFound = nil
	s.task = nil
	if s.runner.Failed(searchLabel, err) {
		s.player.Seek(0)
		return
	}
	s.found = found
	s.listings = [2]*listing{{}, {}}
	s.doc.KeepSpare(found.spare)
	s.player.StayWithinRuns()
	if waiting != nil && !s.player.NeedsRuns() {
		waiting()
	}
}
