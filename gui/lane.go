package gui

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"findapath/algo"
	"findapath/internal/lesson"
	"findapath/internal/text/phrase"
)

// lane is one search's maze. When two are compared, each has its own controls, figures and sentence.
type lane struct {
	box
	w                 *window
	index             int
	grid              *grid
	controls          *searchControls
	figures, sentence *widget.Label
}

func newLane(w *window, index int) *lane {
	l := &lane{w: w, index: index, grid: newGrid(w, index), controls: newSearchControls(w, index), figures: newLine("", bold), sentence: newParagraph("")}
	l.figures.Alignment, l.sentence.Alignment = fyne.TextAlignCenter, fyne.TextAlignCenter
	l.box = newBox(l.place, l.grid, l.controls.object(), l.figures, l.sentence)
	return l
}

func (l *lane) place(rest area) {
	a := l.w.arrangement
	if a.lanesHaveControls() {
		rest.top(em(3)).inset(8, 4).put(l.controls.object())
	}
	if a.lanes > 1 {
		rest.bottom(em(3.6)).inset(4, 0).put(l.sentence)
		rest.bottom(em(1.7)).put(l.figures)
	}
	rest.put(l.grid)
}

func (l *lane) refresh() {
	a := l.w.arrangement
	setShown(l.controls.object(), a.lanesHaveControls())
	setShown(l.figures, a.lanes > 1)
	setShown(l.sentence, a.lanes > 1)
	if a.lanesHaveControls() {
		l.controls.refresh()
	}
	if a.lanes > 1 {
		l.w.setStepText(l.figures, l.w.figures(l.index))
		l.w.setStepText(l.sentence, l.w.ws.Beat(l.index).Sentence)
	}
	l.grid.painter.Keep(l.w.ws.Maze())
	l.grid.raster.Refresh()
}

// figures are a lane's moves, cells visited and peak, as far as they are known.
func (w *window) figures(lane int) string {
	m, algorithm := w.ws.Moment(lane), w.ws.Options(lane).Algorithm
	text := "not begun"
	if m.Step > 0 {
		text = phrase.Count(m.Visited(), "cell") + " visited"
		if m.Step > len(m.Run.Log) {
			text = lesson.Outcome(m.Run.Result, m.Run.Coins)
			if other := w.ws.Moment(1 - lane).Run; m.Run.Found() && !lesson.CostMatters(m.Run.Result) && lesson.CostMatters(other.Result) {
				text = strings.Replace(text, ", ", ", cost "+phrase.Cost(m.Run.Cost)+", ", 1)
			}
		}
		text += fmt.Sprintf(", peak %s %s", lesson.StoreName(algorithm), phrase.Number(m.Peak()))
	}
	if w.isPresenting {
		return lesson.Name(algorithm) + ": " + text
	}
	return phrase.Capital(text)
}

// searchControls choose a lane's search.
type searchControls struct {
	box
	w                                  *window
	lane                               int
	algorithm, order, moves, heuristic *button
	shown                              algo.Options
	hasMore                            bool
}

func newSearchControls(w *window, lane int) *searchControls {
	c := &searchControls{w: w, lane: lane}
	chooser := func(items func(int) []command) *button { return w.newChooser(func() []command { return items(lane) }) }
	c.algorithm, c.order = chooser(w.algorithmCommands), chooser(w.orderCommands)
	c.moves, c.heuristic = chooser(w.movesCommands), chooser(w.heuristicCommands)
	all := []fyne.CanvasObject{c.algorithm, c.order, c.moves, c.heuristic}
	c.box = newBox(func(row area) { placeRow(&row, all...) }, all...)
	return c
}

func usesHeuristic(a algo.Algorithm) bool { return a == algo.AStar || a == algo.Greedy }

func (c *searchControls) refresh() {
	o, _ := c.w.ws.Options(c.lane).Complete()
	hasMore := c.w.prefs.MoreSearches
	if o == c.shown && hasMore == c.hasMore {
		return
	}
	c.shown, c.hasMore = o, hasMore
	c.algorithm.setLabel(strings.TrimSuffix(lesson.Name(o.Algorithm), " best-first"))
	if hasMore {
		c.order.setLabel("Order " + string(o.Order))
	} else {
		c.order.setLabel(lesson.OrderName(o.Order))
	}
	c.moves.setLabel(map[bool]string{false: "4 moves", true: "8 moves"}[o.Diagonal])
	c.heuristic.setLabel(phrase.Capital(string(o.Heuristic)))
	setShown(c.moves, hasMore)
	setShown(c.heuristic, usesHeuristic(o.Algorithm))
	c.placeAgain()
}
