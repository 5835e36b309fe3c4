package panels

import (
	"fyne.io/fyne/v2"

	"findapath/gui/internal/look"
	"findapath/gui/internal/widgets"
)

// StatusView is what a Status shows.
type StatusView struct{ Cell, Maze string }

// Status is the line at the bottom, about the cell under the pointer and about the maze.
type Status struct {
	widgets.Box
	cell, maze *widgets.FittedText
}

// NewStatus returns an empty bar.
func NewStatus() *Status {
	s := &Status{cell: widgets.NewFittedText(look.Faint), maze: widgets.NewFittedText(look.Faint)}
	s.cell.Ems = 0.93
	s.maze.Ems = 0.93
	s.maze.Alignment = fyne.TextAlignTrailing
	s.Box = widgets.NewBox(s.place, s.cell, s.maze)
	return s
}

// Height is that of one small line.
func (s *Status) Height() float32 { return look.Em(1.55) }

func (s *Status) place(all widgets.Area) {
	row := all.Inset(10, 0)
	row.CutRight(look.Em(12)).Put(s.maze)
	row.Put(s.cell)
}

// Show shows the text.
func (s *Status) Show(view StatusView) {
	s.cell.SetText(view.Cell)
	s.maze.SetText(view.Maze)
}
