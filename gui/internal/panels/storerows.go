package panels

import (
	"fmt"

	"findapath/gui/internal/look"
	"findapath/gui/internal/widgets"
	"findapath/internal/lesson"
	"findapath/internal/search/replay"
	"findapath/model"
)

// storeRows words the entries of one stack or queue.
type storeRows struct {
	view      StoresView
	store     replay.Store
	isCramped bool // there is room for the cells only
}

func (r storeRows) hasScores() bool { return r.store.Kind == replay.PriorityQueue }

func (r storeRows) cellAt(index int) (cell model.Cell, exists bool) {
	entries := r.store.Entries(index, 1)
	if len(entries) == 0 {
		return model.Cell{}, false
	}
	return r.view.Maze.Cell(entries[0].Cell), true
}

// endLabels are what the first and the last entry are called.
func (r storeRows) endLabels() (first, last string) {
	if r.isCramped {
		return "", ""
	}
	switch r.store.Kind {
	case replay.Stack, replay.SecondStack:
		return "top", ""
	case replay.PriorityQueue:
		return "", ""
	default:
		return "front", "back"
	}
}

func (r storeRows) heading() widgets.Rows {
	if !r.hasScores() {
		return widgets.Rows{}
	}
	row := widgets.Row{Text: r.inColumns("cell", lesson.ScoreNames(r.view.Priority)), Fill: look.Note}
	slice := func(int, int) []widgets.Row { return []widgets.Row{row} }
	return widgets.Rows{Length: 1, TextWidth: len(row.Text), Slice: slice}
}

func (r storeRows) explainScores() string { return lesson.ExplainScores(r.view.Priority) }

func (r storeRows) all() widgets.Rows {
	if r.store.Len == 0 {
		return widgets.Rows{}
	}
	first, _ := r.endLabels()
	width := len(r.inColumns("", nil))
	if r.hasScores() {
		width = r.heading().TextWidth
	}
	return widgets.Rows{Length: r.store.Len, LabelWidth: len(first), TextWidth: width, Slice: r.slice}
}

func (r storeRows) slice(from, count int) []widgets.Row {
	var rows []widgets.Row
	for i, entry := range r.store.Entries(from, count) {
		rows = append(rows, r.row(from+i, entry))
	}
	return rows
}

func (r storeRows) row(index int, entry replay.Entry) widgets.Row {
	cell := r.view.Maze.Cell(entry.Cell)
	row := widgets.Row{Text: r.view.NameOf(cell)}
	first, last := r.endLabels()
	switch {
	case r.hasScores():
		row.Text = r.inColumns(row.Text, lesson.Scores(r.view.Priority, entry))
	case index == 0:
		row.Label = first
	case index == r.store.Len-1:
		row.Label = last
	}
	if cell == r.view.Selected {
		row.Fill = look.Chosen
	}
	return row
}

// inColumns pads a cell and its scores to the widest that they are likely to be in this maze.
func (r storeRows) inColumns(cell string, scores []string) string {
	maze := r.view.Maze
	cellWidth := len(r.view.NameOf(model.Cell{Row: maze.Rows(), Col: maze.Cols()}))
	scoreWidth := len(fmt.Sprintf(" %d.00", 2*(maze.Rows()+maze.Cols())))
	text := fmt.Sprintf("%-*s", cellWidth, cell)
	for _, score := range scores {
		text += fmt.Sprintf(" %*s", scoreWidth-1, score)
	}
	return text
}
