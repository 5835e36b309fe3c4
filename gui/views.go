package gui

import (
	"cmp"
	"fmt"
	"time"

	"findapath/gui/internal/panels"
	"findapath/internal/lesson"
	"findapath/internal/platform/prefs"
	"findapath/internal/render"
	"findapath/internal/search/catalogue"
	"findapath/internal/text/phrase"
	"findapath/internal/workspace"
	"findapath/internal/workspace/document"
	"findapath/internal/workspace/playback"
	"findapath/model"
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

func (v *views) lane(lane int) panels.LaneView {
	if !v.isComparing() {
		return panels.LaneView{}
	}
	figures := phrase.Capital(v.figures(lane))
	view := panels.LaneView{IsCompared: true, Figures: figures, Stores: v.stores(lane), HoldsText: v.pace.isHeld}
	if !v.ws.IsExploring() {
		run := v.ws.Runs()[lane]
		view.Title = run.Search.Name
		if !run.ByHand {
			view.Title += ": " + lesson.OrderName(run.Options.Order)
		}
	}
	return view
}

// sentences has one for each lane, until a comparison is over and can draw its conclusion.
func (v *views) sentences() []string {
	runs := v.ws.Runs()
	switch {
	case !v.isComparing() || v.ws.HasLastWord():
		return []string{v.ws.Sentence(0)}
	case len(runs) > 0 && v.ws.Player.IsAtEnd():
		return []string{lesson.Conclusion(runs[0], runs[1])}
	}
	return []string{v.ws.Sentence(0), v.ws.Sentence(1)}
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

func (v *views) stores(lane int) panels.StoresView {
	maze, course := v.ws.Maze(), v.ws.Mode().Course()
	view := panels.StoresView{
		Maze:      maze,
		Stores:    v.ws.Stores(lane),
		Priority:  catalogue.Of(v.ws.Algorithm(lane)).Priority,
		Selected:  v.viewer.selected,
		NameOf:    func(cell model.Cell) string { return course.CellName(maze, cell) },
		HoldsText: v.pace.isHeld,
	}
	if v.ws.Player.HasRuns() {
		view.Peak = v.ws.Player.Moment(lane).Peak()
	}
	return view
}

func (v *views) path() panels.PathView {
	return panels.PathView{
		Moment:       v.ws.Player.Moment(0),
		Selected:     v.viewer.selected,
		IsPresenting: v.viewer.isPresenting,
		HoldsText:    v.pace.isHeld,
	}
}

func (v *views) transport() panels.TransportView {
	player := v.ws.Player
	return panels.TransportView{
		IsSearched:   player.HasRuns(),
		Step:         player.Step(),
		Length:       player.Len(),
		Position:     v.ws.Position(),
		HoldsText:    v.pace.isHeld,
		SpeedLevel:   player.SpeedLevel(),
		FastestLevel: len(playback.Speeds()) - 1,
		Speed:        describeSpeed(player.Speed()),
	}
}

func describeSpeed(speed int) string {
	if speed == playback.Instant {
		return "instant"
	}
	return phrase.Number(speed) + " a second"
}

func (v *views) legend() render.Legend {
	storeName := lesson.StoreName(v.ws.Algorithm(0))
	if v.isComparing() && storeName != lesson.StoreName(v.ws.Algorithm(1)) {
		storeName = "stack or queue"
	}
	return render.LegendOf(v.viewer.scene(0), v.viewer.camera.View(), storeName)
}

func (v *views) status() panels.StatusView {
	maze := v.ws.Maze()
	view := panels.StatusView{Maze: phrase.Count(maze.Rows(), "row") + ", " + phrase.Count(maze.Cols(), "column")}
	cell := cmp.Or(v.viewer.hovered, v.viewer.cursor, v.viewer.selected)
	switch {
	case v.viewer.isPresenting && v.viewer.news.text != "":
		view.Cell = v.viewer.news.text
	case maze.Contains(cell):
		lane := min(v.viewer.hoveredLane, v.ws.Mode().Lanes()-1)
		view.Cell = v.ws.InCourseTerms(lesson.Describe(maze, v.ws.Player.Moment(lane), cell))
	case v.viewer.isPresenting && v.ws.Mode() == v.ws.Lesson:
		view.Cell = "Page Down goes on, Page Up goes back, Space runs, N steps, Esc leaves"
	case v.viewer.isPresenting:
		view.Cell = "Space runs, N steps, B goes back, a click points, Esc leaves"
	default:
		view.Cell = "Point at a cell to read what the search knows of it."
	}
	if v.viewer.isPresenting {
		view.Maze = phrase.Capital(v.ws.Position())
	}
	return view
}

func (v *views) progress() panels.ProgressView {
	task := v.ws.Tasks.Slow()
	if task == nil {
		return panels.ProgressView{}
	}
	return panels.ProgressView{Label: task.Label, Done: task.Progress()}
}
