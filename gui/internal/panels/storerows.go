package panels

import (
	"fmt"

	"findapath/gui/internal/look"
	"findapath/gui/internal/widgets"
	"findapath/internal/search/replay"
	"findapath/internal/text/phrase"
	"findapath/model"
)

// storeRows words the entries of one stack or queue.
type storeRows struct {
	maze     *model.Maze
	store    replay.Store
	selected model.Cell
}

func (r storeRows) hasScores() bool { return r.store.Kind == replay.PriorityQueue }

func (r storeRows) cellAt(index int) (cell model.Cell, exists bool) {
	entries := r.store.Entries(index, 1)
	if len(entries) == 0 {
		return model.Cell{}, false
	}
	return r.maze.Cell(entries[0].Cell), true
}

// endLabels are what the first and the last entry are called.
func (r storeRows) endLabels() (first, last string) {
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
	slice := func(int, int) []widgets.Row {
		return []widgets.Row{{Text: r.inColumns("cell", "g", "h", "f"), Fill: look.Note}}
	}
	return widgets.Rows{Length: 1, Slice: slice}
}

func (r storeRows) all() widgets.Rows {
	first, _ := r.endLabels()
	return widgets.Rows{Length: r.store.Len, LabelWidth: len(first), Slice: r.slice}
}

func (r storeRows) slice(from, count int) []widgets.Row {
	var rows []widgets.Row
	for i, entry := range r.store.Entries(from, count) {
		rows = append(rows, r.row(from+i, entry))
	}
	return rows
}

func (r storeRows) row(index int, entry replay.Entry) widgets.Row {
	cell := r.maze.Cell(entry.Cell)
	row := widgets.Row{Text: cell.String()}
	first, last := r.endLabels()
	switch {
	case r.hasScores():
		row.Text = r.inColumns(row.Text, r.score(entry.G), r.score(entry.H), r.score(entry.F))
	case r.store.Len == 1 && last != "":
		row.Label = first
		row.Text += " = " + last
	case index == 0:
		row.Label = first
	case index == r.store.Len-1:
		row.Label = last
	}
	if cell == r.selected {
		row.Fill = look.Chosen
	}
	return row
}

// widths shares the panel's letters between the cell and its three scores.
func (r storeRows) widths() (cell, score int) {
	const lettersInPanel = 34
	cell = len(model.Cell{Row: r.maze.Rows(), Col: r.maze.Cols()}.String())
	return cell, (lettersInPanel - cell) / 3
}

func (r storeRows) inColumns(cell, g, h, f string) string {
	cellWidth, scoreWidth := r.widths()
	return fmt.Sprintf("%-*s%*s%*s%*s", cellWidth, cell, scoreWidth, g, scoreWidth, h, scoreWidth, f)
}

// score drops the decimals of a number that would not fit.
func (r storeRows) score(value float64) string {
	_, width := r.widths()
	if text := phrase.Cost(value); len(text) < width {
		return text
	}
	return fmt.Sprintf("%.0f", value)
}
