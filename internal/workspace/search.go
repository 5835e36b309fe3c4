package workspace

import (
	"context"
	"time"

	"findapath/algo"
	"findapath/internal/lesson"
	"findapath/internal/platform/memory"
	"findapath/internal/search/replay"
	"findapath/model"
)

const (
	// A maze this small is searched before it is asked for, so that the timeline has a length.
	smallMaze = 1 << 14
	// A frame waits this long for a search, so that a path follows a dragged end without blinking.
	searchWait = 45 * time.Millisecond
)

// searches are the one or two that are shown, each in a lane.
type searches struct {
	options     [2]algo.Options
	isComparing bool

	found     // empty until the search is over
	task      *Task
	isWanted  bool
	whenFound func() // nil unless something waits for the runs
}

type found struct {
	runs     []*replay.Run
	hasCosts bool
	spare    *model.Maze // a copy of a big maze, so that the next edit need not wait for one
	listing  *listing
}

// Lanes is 2 while two searches are compared, and otherwise 1.
func (w *Workspace) Lanes() int {
	if w.searches.isComparing && w.lab == nil {
		return 2
	}
	return 1
}

// Options returns a lane's search.
func (w *Workspace) Options(lane int) algo.Options { return w.searches.options[lane] }

// SetOptions changes a lane's search. A result that is showing is replaced, and a run begins again.
func (w *Workspace) SetOptions(lane int, options algo.Options) {
	if options != w.searches.options[lane] {
		w.changeSearches(func() { w.searches.options[lane] = options })
	}
}

// SetComparing shows or hides the second lane, which never opens as a copy of the first.
func (w *Workspace) SetComparing(on bool) {
	if step := w.player.step; w.lab == nil && step < w.Len() {
		defer func() { w.player.step, w.searches.isWanted = step, w.searches.isWanted || step > 0 }() // the first search is as it was
	}
	w.changeSearches(func() {
		s := &w.searches
		if s.isComparing = on; on && s.options[0] == s.options[1] {
			s.options[1].Algorithm = algo.BFS
			if s.options[0].Algorithm == algo.BFS {
				s.options[1].Algorithm = algo.DFS
			}
		}
	})
}

func (w *Workspace) changeSearches(change func()) {
	wasPlaying := w.player.isPlaying && w.lab == nil
	w.endRun()
	if change(); wasPlaying {
		w.Play()
	}
}

// Caveat says what a lane's search will not do that a user might expect, or is empty.
func (w *Workspace) Caveat(lane int) string {
	if w.lab != nil {
		return ""
	}
	return lesson.Caveat(w.Options(lane), w.searches.hasCosts)
}

// WithRun calls use with a lane's run, searching first if need be. An edit in the meantime cancels the call.
func (w *Workspace) WithRun(lane int, use func(*replay.Run)) {
	s := &w.searches
	if s.runs != nil {
		use(s.runs[lane])
		return
	}
	s.isWanted, s.whenFound = true, func() { use(s.runs[lane]) }
	w.changed()
}

// endRun throws away what no longer fits the maze or the options. If a result was showing, the next one will be.
func (w *Workspace) endRun() {
	s, p := &w.searches, &w.player
	showsResult := w.lab == nil && w.isAtEnd()
	if s.task != nil {
		s.task.Cancel()
	}
	s.found, s.task, s.isWanted, s.whenFound, w.lab = found{}, nil, false, nil, nil
	p.stop(0)
	if showsResult {
		w.Finish()
	}
	w.changed()
}

// searchIfWanted runs at the start of a frame.
func (w *Workspace) searchIfWanted() {
	s := &w.searches
	if s.runs != nil || s.task != nil || w.IsPlacing() || !s.isWanted && len(w.maze.Tiles()) > smallMaze {
		return
	}
	m, options := w.Snapshot(), s.options
	lanes := w.Lanes()
	var task *Task
	task = Start(w, "Searching", func(ctx context.Context, progress func(float64)) (found, error) {
		if isBig(m) {
			if err := makeRoom(ctx); err != nil {
				return found{}, err
			}
			defer func() { <-bigSearch }()
		}
		f := found{hasCosts: lesson.HasCosts(m), listing: new(listing)}
		if isBig(m) {
			f.spare = m.Clone()
		}
		for lane := range lanes {
			run, err := replay.Record(ctx, m, options[lane], func(done float64) { progress((float64(lane) + done) / float64(lanes)) })
			if err != nil {
				return found{}, err
			}
			f.runs = append(f.runs, run)
		}
		return f, nil
	}, func(f found, err error) {
		if s.task != task {
			return // an edit has overtaken it
		}
		if s.task, s.isWanted = nil, false; w.Failed(err) {
			w.player.stop(0)
			return
		}
		s.found = f
		if w.player.step = min(w.player.step, w.Len()); s.whenFound != nil {
			s.whenFound()
		}
	})
	if s.task = task; !isBig(m) {
		select {
		case <-task.done:
			w.collect(task)
		case <-time.After(searchWait):
		}
	}
}

// bigSearch is held by the one big search that may run, so that a drag never has several records in memory.
var bigSearch = make(chan struct{}, 1)

// makeRoom waits for the window to drop the last record and for its search to stop, and frees their memory.
func makeRoom(ctx context.Context) error {
	select {
	case <-ctx.Done():
		return ctx.Err()
	case <-time.After(searchWait):
	}
	bigSearch <- struct{}{}
	memory.GiveBack()
	return nil
}
