package gui

import (
	"cmp"
	"fmt"
	"time"

	"findapath/gui/internal/panels"
	"findapath/internal/lesson"
	"findapath/internal/platform/prefs"
	"findapath/internal/text/phrase"
	"findapath/internal/workspace"
	"findapath/internal/workspace/document"
	"findapath/internal/workspace/modes"
	"findapath/internal/workspace/playback"
)

// views works out what each panel is to show.
type views struct {
	ws     *workspace.Workspace
	viewer *viewer
	prefs  *prefs.Prefs
	pace   textPace

	dismissed *document.Origin // the file whose warnings have been put away
}

func newViews(ws *workspace.Workspace, viewer *viewer, prefs *prefs.Prefs) *views {
	return &views{ws: ws, viewer: viewer, prefs: prefs}
}

const textInterval = time.Second / 6

// textPace slows down the words that change with every step while steps fly past too fast to be read.
// Fyne shapes each new string afresh, which would cost a third of the frame rate.
type textPace struct {
	isHeld      bool
	isReleasing bool // a refresh is on its way
	shownStep   int
	shownAt     time.Time
}

// update decides whether this frame keeps the text of the last.
func (p *textPace) update(ws *workspace.Workspace) {
	step := ws.Player.Step()
	hasJumped := step > p.shownStep+1 || step < p.shownStep-1
	isFlying := hasJumped && step > 0 && step < ws.Player.Len()
	p.isHeld = isFlying && ws.Loop.Now().Sub(p.shownAt) < textInterval
	if !p.isHeld {
		p.shownStep = step
		p.shownAt = ws.Loop.Now()
		return
	}
	if !p.isReleasing {
		p.isReleasing = true
		ws.Loop.After(textInterval, func() {
			p.isReleasing = false
			ws.Loop.Changed()
		})
	}
}

func (v *views) isComparing() bool { return v.ws.Mode().Lanes() > 1 }

// lanesHaveControls is false while the one search's few controls fit in the toolbar.
func (v *views) lanesHaveControls() bool {
	needsRoom := v.isComparing() || v.prefs.MoreSearches
	return needsRoom && v.ws.IsExploring() && !v.viewer.isPresenting
}

func (v *views) toolbarHasControls() bool { return v.ws.IsExploring() && !v.lanesHaveControls() }

func (v *views) lane(lane int) panels.LaneView {
	view := panels.LaneView{HasControls: v.lanesHaveControls(), IsCompared: v.isComparing(), HoldsText: v.pace.isHeld}
	if view.IsCompared {
		view.Sentence = v.ws.Sentence(lane)
		view.Figures = phrase.Capital(v.figures(lane))
	}
	if view.IsCompared && v.viewer.isPresenting {
		view.Figures = lesson.Name(v.ws.Algorithm(lane)) + ": " + v.figures(lane)
	}
	return view
}

// figures are a compared lane's moves, cells visited and peak, as far as they are known.
func (v *views) figures(lane int) string {
	moment := v.ws.Player.Moment(lane)
	if moment.Step == 0 {
		return "not begun"
	}
	run := moment.Run
	summary := lesson.Summary{Visited: phrase.Count(moment.Visited(), "cell") + " visited"}
	if moment.Step > len(run.Log) {
		summary = lesson.OutcomeOf(run.Result, run.Coins)
		other := v.ws.Player.Moment(1 - lane).Run
		if run.Found() && lesson.CostMatters(other.Result) { // a cost needs another beside it
			summary.Cost = "cost " + phrase.Cost(run.Cost)
		}
	}
	return fmt.Sprintf("%v, peak %s %s", summary, lesson.StoreName(v.ws.Algorithm(lane)), phrase.Number(moment.Peak()))
}

func (v *views) stores() panels.StoresView {
	view := panels.StoresView{
		Maze:      v.ws.Document.Maze(),
		Stores:    v.ws.Stores(),
		Selected:  v.viewer.selected,
		HoldsText: v.pace.isHeld,
	}
	if v.ws.Player.HasRuns() {
		view.Peak = v.ws.Player.Moment(0).Peak()
	}
	return view
}

func (v *views) path() panels.PathView {
	return panels.PathView{Moment: v.ws.Player.Moment(0), Selected: v.viewer.selected, HoldsText: v.pace.isHeld}
}

func (v *views) review(review *modes.Review) panels.ReviewView {
	return panels.ReviewView{
		Report:   review.Report,
		Lines:    review.Lines,
		Given:    panels.LineRange{First: review.Options.FirstLine, Last: review.Options.LastLine},
		StepLine: review.LineAt(v.ws.Player.Step()),
	}
}

func (v *views) practice(practice *modes.Practice) panels.PracticeView {
	return panels.PracticeView{Mistakes: practice.Search.Mistakes, Hints: practice.Search.Hints}
}

func (v *views) transport() panels.TransportView {
	player := v.ws.Player
	return panels.TransportView{
		Sentence:     v.ws.Sentence(0),
		HasSentence:  !v.isComparing(),
		IsPresenting: v.viewer.isPresenting,
		HoldsText:    v.pace.isHeld,
		IsSearched:   player.HasRuns(),
		Step:         player.Step(),
		Length:       player.Len(),
		Position:     v.ws.Position(),
		SpeedLevel:   player.SpeedLevel(),
		FastestLevel: len(playback.Speeds()) - 1,
		Speed:        describeSpeed(player.Speed()),
	}
}

func describeSpeed(speed int) string {
	switch {
	case speed == playback.Instant:
		return "instant"
	case speed < 1000:
		return phrase.Count(speed, "step") + " a sec"
	}
	return phrase.Number(speed) + " a sec"
}

func (v *views) status() panels.StatusView {
	storeName := lesson.StoreName(v.ws.Algorithm(0))
	if v.isComparing() && storeName != lesson.StoreName(v.ws.Algorithm(1)) {
		storeName = "stack or queue"
	}
	return panels.StatusView{StoreName: storeName, Text: v.statusText()}
}

func (v *views) statusText() string {
	maze := v.ws.Document.Maze()
	cell := cmp.Or(v.viewer.hovered, v.viewer.cursor, v.viewer.selected)
	switch {
	case v.viewer.news != "":
		return v.viewer.news
	case maze.Contains(cell):
		lane := min(v.viewer.hoveredLane, v.ws.Mode().Lanes()-1)
		return lesson.Describe(maze, v.ws.Player.Moment(lane), cell)
	case v.viewer.isPresenting:
		return "Space runs, N steps, B goes back, Esc leaves"
	}
	return phrase.Count(maze.Rows(), "row") + ", " + phrase.Count(maze.Cols(), "column")
}

func (v *views) progress() panels.ProgressView {
	task := v.ws.Tasks.Slow()
	if task == nil {
		return panels.ProgressView{}
	}
	return panels.ProgressView{Label: task.Label, Done: task.Progress()}
}

func (v *views) notices() panels.NoticesView {
	doc := v.ws.Document
	view := panels.NoticesView{Note: v.ws.Mode().Note()}
	switch {
	case doc.Missing().Start:
		view.Prompt = "This maze has no start. Click the open cell where the search should start."
	case doc.Missing().End:
		view.Prompt = "This maze has no end. Click the open cell where the search should end."
	}
	if doc.HasChangedOnDisk() {
		view.ChangeOnDisk = doc.Origin().Name + " has been changed by another program."
	}
	if origin := doc.Origin(); origin != v.dismissed && len(origin.Warnings) > 0 {
		view.Warnings = summariseWarnings(origin)
	}
	return view
}

func (v *views) dismissWarnings() {
	v.dismissed = v.ws.Document.Origin()
	v.ws.Loop.Changed()
}

func summariseWarnings(origin *document.Origin) string {
	first := origin.Warnings[0].Message
	if line := origin.Warnings[0].Line; line > 0 {
		first = fmt.Sprintf("line %d: %s", line, first)
	}
	first = phrase.Sentence(first)
	switch {
	case origin.Skipped == 1 && len(origin.Warnings) == 1:
		return "1 line of this file was skipped. " + first
	case origin.Skipped > 0:
		const skipped = "This may not be the maze that you expect: %s of the file had to be skipped. %s"
		return fmt.Sprintf(skipped, phrase.Count(origin.Skipped, "line"), first)
	case len(origin.Warnings) > 1:
		return fmt.Sprintf("%s There are %d notes in all.", first, len(origin.Warnings))
	}
	return first
}
