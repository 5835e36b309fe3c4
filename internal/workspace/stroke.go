package workspace

import (
	"iter"

	"findapath/internal/search/metric"
	"findapath/model"
)

// Tool is what a stroke does: move a mark, or paint a tile.
type Tool struct {
	Mark Mark
	Tile model.Tile
}

// Mark is the start or the end.
type Mark uint8

// The marks.
const (
	NoMark Mark = iota
	StartMark
	EndMark
)

// The tools that are always at hand. A cost brush is Tool{Tile: model.Ground(cost)}.
var (
	WallTool  = Tool{Tile: model.Wall}
	EraseTool = Tool{Tile: model.Open}
	CoinTool  = Tool{Tile: model.Coin}
	StartTool = Tool{Mark: StartMark}
	EndTool   = Tool{Mark: EndMark}
)

type stroke struct {
	tool Tool
	last model.Cell
	undo change
}

// ToolAt returns what a press on a cell does while a tool is chosen. A mark that is missing is placed first,
// a press on a mark picks it up, and a press on a wall or a coin with its own tool erases.
func (w *Workspace) ToolAt(cell model.Cell, chosen Tool) Tool {
	switch tile := w.maze.At(cell); {
	case w.missing[0]:
		return StartTool
	case w.missing[1]:
		return EndTool
	case cell == w.maze.Start() && (cell != w.maze.End() || chosen != EndTool):
		return StartTool
	case cell == w.maze.End():
		return EndTool
	case chosen.Mark == NoMark && tile == chosen.Tile && (tile == model.Wall || tile == model.Coin):
		return EraseTool
	}
	return chosen
}

// BeginStroke uses a tool on a cell. All that is done until EndStroke is undone as one.
func (w *Workspace) BeginStroke(cell model.Cell, tool Tool) {
	w.EndStroke()
	w.stroke = &stroke{tool, cell, change{start: w.maze.Start(), end: w.maze.End(), missing: w.missing}}
	if w.use(cell) {
		w.edited()
	}
}

// ExtendStroke carries the stroke on to a cell, through every cell between.
func (w *Workspace) ExtendStroke(to model.Cell) {
	s := w.stroke
	if s == nil || to == s.last {
		return
	}
	hasChanged := false
	for cell := range line(s.last, to) {
		hasChanged = w.use(cell) || hasChanged
	}
	if s.last = to; hasChanged {
		w.edited()
	}
}

// EndStroke ends the stroke, if there is one.
func (w *Workspace) EndStroke() {
	if w.stroke == nil {
		return
	}
	if w.strokeChanged() {
		w.history.add(&w.stroke.undo)
	}
	w.stroke = nil
	w.changed()
}

// Apply is a stroke of one cell.
func (w *Workspace) Apply(cell model.Cell, tool Tool) {
	w.BeginStroke(cell, tool)
	w.EndStroke()
}

func (w *Workspace) strokeChanged() bool {
	before := &w.stroke.undo
	return len(before.tiles) > 0 || before.start != w.maze.Start() || before.end != w.maze.End() || before.missing != w.missing
}

func (w *Workspace) use(cell model.Cell) (hasChanged bool) {
	tool, old := w.stroke.tool, w.maze.At(cell)
	switch {
	case tool.Mark != NoMark && old == model.Wall:
	case tool.Mark == StartMark && (w.missing[0] || cell != w.maze.Start()):
		w.missing[0] = false
		return w.writable().SetStart(cell)
	case tool.Mark == EndMark && (w.missing[1] || cell != w.maze.End()):
		w.missing[1] = false
		return w.writable().SetEnd(cell)
	case tool.Mark == NoMark && old != tool.Tile && w.maze.Contains(cell) && w.writable().Set(cell, tool.Tile):
		w.stroke.undo.tiles = append(w.stroke.undo.tiles, tileChange{w.maze.Index(cell), old})
		return true
	}
	return false
}

// line yields the cells after from, up to and including to. Each shares a side with the one before,
// so a wall drawn along it has no hole, even for a diagonal move.
func line(from, to model.Cell) iter.Seq[model.Cell] {
	return func(yield func(model.Cell) bool) {
		rows, cols := metric.Gap(from, to)
		for down, across := 0, 0; down < rows || across < cols; {
			if (2*across+1)*rows < (2*down+1)*cols {
				across++
				from.Col += (to.Col - from.Col) / (cols - across + 1)
			} else {
				down++
				from.Row += (to.Row - from.Row) / (rows - down + 1)
			}
			if !yield(from) {
				return
			}
		}
	}
}
