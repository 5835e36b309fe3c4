package document

import (
	"cmp"
	"iter"

	"findapath/internal/search/metric"
	"findapath/model"
)

// stroke is one press, drag and release of a tool.
type stroke struct {
	tool Tool
	last model.Cell
	undo change // how things were before it
}

// BeginStroke uses a tool on a cell. All that is done until EndStroke is undone as one.
func (e *Editor) BeginStroke(cell model.Cell, tool Tool) {
	e.EndStroke()
	d := e.doc
	before := change{start: d.maze.Start(), end: d.maze.End(), missing: d.missing}
	d.stroke = &stroke{tool: tool, last: cell, undo: before}
	if e.useTool(cell) {
		e.edited()
	}
}

// ExtendStroke carries the stroke, if there is one, on to a cell through every cell between.
func (e *Editor) ExtendStroke(to model.Cell) {
	s := e.doc.stroke
	if s == nil {
		return
	}
	hasChanged := false
	for cell := range line(s.last, to) {
		if e.useTool(cell) {
			hasChanged = true
		}
	}
	s.last = to
	if hasChanged {
		e.edited()
	}
}

// EndStroke ends the stroke, if there is one.
func (e *Editor) EndStroke() {
	d := e.doc
	if d.stroke == nil {
		return
	}
	if d.strokeHasChangedIt() {
		d.history.add(&d.stroke.undo)
	}
	d.stroke = nil
	d.loop.Changed()
}

// Apply is a stroke of one cell.
func (e *Editor) Apply(cell model.Cell, tool Tool) {
	e.BeginStroke(cell, tool)
	e.EndStroke()
}

func (d *Document) strokeHasChangedIt() bool {
	if d.stroke == nil {
		return false
	}
	before := &d.stroke.undo
	hasMovedAMark := before.start != d.maze.Start() || before.end != d.maze.End() || before.missing != d.missing
	return hasMovedAMark || len(before.tiles) > 0
}

// useTool applies the stroke's tool to one cell, and reports whether that changed anything.
func (e *Editor) useTool(cell model.Cell) bool {
	tool := e.doc.stroke.tool
	if tool.Paints() {
		return e.paint(cell, tool.Tile)
	}
	return e.moveMark(tool.Mark, cell)
}

func (e *Editor) paint(cell model.Cell, tile model.Tile) bool {
	d := e.doc
	old := d.maze.At(cell)
	if old == tile || !d.maze.Contains(cell) {
		return false
	}
	isPainted := d.writable().Set(cell, tile)
	if isPainted {
		d.stroke.undo.tiles = append(d.stroke.undo.tiles, tileChange{cell: d.maze.Index(cell), tile: old})
	}
	return isPainted
}

func (e *Editor) moveMark(mark Mark, to model.Cell) bool {
	d := e.doc
	switch {
	case d.maze.At(to) == model.Wall:
		return false
	case mark == StartMark && (d.missing.Start || to != d.maze.Start()):
		d.missing.Start = false
		return d.writable().SetStart(to)
	case mark == EndMark && (d.missing.End || to != d.maze.End()):
		d.missing.End = false
		return d.writable().SetEnd(to)
	}
	return false
}

// line yields the cells after from, up to and including to. Each shares a side with the one before,
// so a wall drawn along it has no hole, even for a diagonal move.
func line(from, to model.Cell) iter.Seq[model.Cell] {
	return func(yield func(model.Cell) bool) {
		rows, cols := metric.Gap(from, to)
		rowsDone, colsDone := 0, 0
		for here := from; here != to; {
			// Move in whichever direction lags behind the straight line.
			if (2*colsDone+1)*rows < (2*rowsDone+1)*cols {
				colsDone++
				here.Col += cmp.Compare(to.Col, from.Col)
			} else {
				rowsDone++
				here.Row += cmp.Compare(to.Row, from.Row)
			}
			if !yield(here) {
				return
			}
		}
	}
}
