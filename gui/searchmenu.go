package gui

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"findapath/algo"
	"findapath/internal/lesson"
	"findapath/internal/search/replay"
	"findapath/internal/text/phrase"
	"findapath/internal/workspace"
	"findapath/model"
)

func (w *window) searchCommands() []command {
	items := []command{
		{label: "Run or pause", hint: fyne.KeySpace, run: w.togglePlaying},
		{label: "Step", hint: fyne.KeyN, run: w.ws.StepForward},
		{label: "Back", hint: fyne.KeyB, run: w.ws.StepBack},
		{label: "Finish", hint: fyne.KeyEnd, run: w.ws.Finish},
		{label: "Reset", hint: fyne.KeyHome, run: w.ws.Reset},
		{label: "Go to step…", hint: fyne.KeyG, run: w.showGoToStep},
		{label: "Step by line of pseudocode", hint: fyne.KeyL, isChecked: w.ws.ByLine(), run: func() { w.ws.SetByLine(!w.ws.ByLine()) }},
		{},
	}
	items = append(append(items, w.laneCommands(0)...), command{},
		command{label: "Compare two searches", hint: fyne.KeyC, isChecked: w.ws.Lanes() > 1, run: w.toggleComparing})
	if w.ws.Lanes() > 1 {
		items = append(items, command{label: "Second search", children: w.laneCommands(1)})
	}
	return append(items, command{label: "More searches", isChecked: w.prefs.MoreSearches, run: w.outsidePractice(w.toggleMoreSearches)})
}

func (w *window) laneCommands(lane int) []command {
	items := []command{{label: "Algorithm", children: w.algorithmCommands(lane)}, {label: "Neighbour order", children: w.orderCommands(lane)}}
	if w.prefs.MoreSearches {
		items = append(items, command{label: "Moves", children: w.movesCommands(lane)}, command{label: "Heuristic", children: w.heuristicCommands(lane)})
	}
	return items
}

// option is a command that changes one thing about a lane's search. It is checked if that would change nothing.
func (w *window) option(lane int, label string, change func(*algo.Options)) command {
	now, _ := w.ws.Options(lane).Complete()
	changed := now
	change(&changed)
	return command{label: label, isChecked: changed == now, run: w.outsidePractice(func() {
		o := w.ws.Options(lane)
		change(&o)
		w.ws.SetOptions(lane, o)
	})}
}

func (w *window) algorithms() []algo.Algorithm {
	if w.prefs.MoreSearches {
		return algo.Algorithms()
	}
	return lectureAlgorithms
}

var lectureAlgorithms = []algo.Algorithm{algo.DFS, algo.BFS}

func (w *window) algorithmCommands(lane int) (items []command) {
	for _, a := range w.algorithms() {
		items = append(items, w.option(lane, lesson.Name(a), func(o *algo.Options) { o.Algorithm = a }))
	}
	return items
}

// orderCommands groups the 24 orders by their first direction.
func (w *window) orderCommands(lane int) (items []command) {
	for orders := range slices.Chunk(algo.Orders(), 6) {
		group := command{label: "Try " + lesson.OrderName(orders[0][:1]) + " first"}
		for _, order := range orders {
			item := w.option(lane, lesson.OrderName(order), func(o *algo.Options) { o.Order = order })
			group.children, group.isChecked = append(group.children, item), group.isChecked || item.isChecked
		}
		group.run = group.children[0].run // for Enter, which would otherwise only close the menu
		items = append(items, group)
	}
	return items
}

func (w *window) movesCommands(lane int) []command {
	return []command{
		w.option(lane, "4 moves: straight only", func(o *algo.Options) { o.Diagonal = false }),
		w.option(lane, "8 moves: diagonals too", func(o *algo.Options) { o.Diagonal = true }),
	}
}

func (w *window) heuristicCommands(lane int) (items []command) {
	for _, h := range algo.Heuristics() {
		items = append(items, w.option(lane, phrase.Capital(string(h)), func(o *algo.Options) { o.Heuristic = h }))
	}
	return items
}

// toggleMoreSearches leaves nothing switched on that it hides.
func (w *window) toggleMoreSearches() {
	if w.prefs.MoreSearches = !w.prefs.MoreSearches; !w.prefs.MoreSearches {
		for lane, fallback := range lectureAlgorithms {
			o := w.ws.Options(lane)
			if !slices.Contains(lectureAlgorithms, o.Algorithm) {
				o.Algorithm = fallback
			}
			w.ws.SetOptions(lane, algo.Options{Algorithm: o.Algorithm, Order: o.Order})
		}
		if w.tool.Tile.Cost() > 1 {
			w.tool = workspace.WallTool
		}
	}
	w.savePrefs()
	w.refresh()
}

func following[T comparable](list []T, current T) T {
	return list[(slices.Index(list, current)+1)%len(list)]
}

func (w *window) nextAlgorithm(lane int) {
	o := w.ws.Options(lane)
	o.Algorithm = following(w.algorithms(), o.Algorithm)
	w.leavePractice(func() { w.ws.SetOptions(lane, o) })
}

func (w *window) showGoToStep() {
	step := w.newEntry(strconv.Itoa(w.ws.Step()))
	w.showForm("Go to step", "Step 0 is before the search begins.", "Go", []field{{"Step", step}}, func() (func(), error) {
		n, err := step.number("the step")
		return func() { w.ws.Seek(n) }, err
	})
}

// cellCommands are a cell's context menu.
func (w *window) cellCommands(lane int, cell model.Cell) []command {
	cannotEdit := w.ws.Maze().At(cell) == model.Wall || w.ws.Review() != nil || w.ws.Practice() != nil
	run := w.ws.Moment(lane).Run
	isNeverVisited := w.ws.Maze().At(cell) == model.Wall || run != nil && run.VisitedAt(run.Maze.Index(cell)) == 0
	return []command{
		{label: "Jump to when " + cell.String() + " is visited", isDisabled: isNeverVisited, run: func() { w.jumpToVisit(lane, cell) }},
		{},
		{label: "Put the start here", isDisabled: cannotEdit, run: func() { w.ws.Apply(cell, workspace.StartTool) }},
		{label: "Put the end here", isDisabled: cannotEdit, run: func() { w.ws.Apply(cell, workspace.EndTool) }},
	}
}

func (w *window) jumpToVisit(lane int, cell model.Cell) {
	w.ws.WithRun(lane, func(run *replay.Run) {
		if step := run.VisitedAt(run.Maze.Index(cell)); step > 0 {
			w.ws.Seek(step)
		} else {
			w.status.announce("This search never visits " + cell.String())
		}
	})
}
