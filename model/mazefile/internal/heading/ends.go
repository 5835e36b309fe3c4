package heading

import (
	"cmp"
	"fmt"
	"slices"

	"findapath/model"
	"findapath/model/mazefile/internal/draft"
)

// Order is which of a position's two numbers comes first.
type Order uint8

// The orders.
const (
	UnknownOrder Order = iota
	RowFirst
	XFirst
)

// reading is one way to take the numbers of the start and the end. An end that is not given is the zero Cell.
type reading struct {
	order      Order
	countsFrom int
	start, end model.Cell
}

func (r reading) cellOf(s said) model.Cell {
	if !s.exists() {
		return model.Cell{}
	}
	cell := model.Cell{Row: s.first + 1 - r.countsFrom, Col: s.second + 1 - r.countsFrom}
	if r.order == XFirst {
		cell.Row, cell.Col = cell.Col, cell.Row
	}
	return cell
}

func (r reading) String() string {
	if r.order == XFirst {
		return fmt.Sprintf("x and y, counted from %d", r.countsFrom)
	}
	return fmt.Sprintf("row and column, counted from %d", r.countsFrom)
}

// orderIn is the order that the format or the size line tells.
func (h *Heading) orderIn(rows, cols int) Order {
	switch {
	case h.Order != UnknownOrder:
		return h.Order
	case rows != cols && !h.isSizeOrdered && h.GivesSize(rows, cols) && h.size.first == cols:
		return XFirst
	case rows != cols && !h.isSizeOrdered && h.GivesSize(rows, cols), h.areEndsLabelled, h.IsUSCLayout():
		return RowFirst
	}
	return UnknownOrder
}

// readings lists all four, the likeliest first.
func (h *Heading) readings(rows, cols int) []reading {
	orders := []Order{RowFirst, XFirst}
	if h.orderIn(rows, cols) == XFirst {
		slices.Reverse(orders)
	}
	var all []reading
	for _, order := range orders {
		for _, countsFrom := range []int{h.CountsFrom, 1 - h.CountsFrom} {
			r := reading{order: order, countsFrom: countsFrom}
			r.start = r.cellOf(h.start)
			r.end = r.cellOf(h.end)
			all = append(all, r)
		}
	}
	if h.orderIn(rows, cols) == UnknownOrder {
		all[1], all[2] = all[2], all[1] // the other order is likelier than the other count
	}
	return all
}

// keep returns the readings in which each end that is given passes a test.
func (h *Heading) keep(readings []reading, passes func(model.Cell) bool) []reading {
	return slices.DeleteFunc(slices.Clone(readings), func(r reading) bool {
		return (h.GivesStart() && !passes(r.start)) || (h.GivesEnd() && !passes(r.end))
	})
}

func (h *Heading) readingsInside(rows, cols int) []reading {
	return h.keep(h.readings(rows, cols), func(c model.Cell) bool {
		return c.Row >= 1 && c.Row <= rows && c.Col >= 1 && c.Col <= cols
	})
}

// LikelyEnds is for a reader that does not know the walls yet. An end that is not given is the zero Cell.
func (h *Heading) LikelyEnds(rows, cols int) (start, end model.Cell) {
	inside := h.readingsInside(rows, cols)
	if len(inside) == 0 {
		return model.Cell{}, model.Cell{}
	}
	return inside[0].start, inside[0].end
}

// GiveCells gives a draft the ends that it does not mark itself.
func (h *Heading) GiveCells(d *draft.Draft) {
	h.give(d, d.Maze.Rows(), d.Maze.Cols(), func(cell model.Cell) model.Cell { return cell })
}

// GiveRooms is GiveCells for a heading that counts rooms, which have walls between them.
func (h *Heading) GiveRooms(d *draft.Draft) {
	h.give(d, d.Maze.Rows()/2, d.Maze.Cols()/2, draft.CellOfRoom)
}

func (h *Heading) give(d *draft.Draft, rows, cols int, cellOf func(model.Cell) model.Cell) {
	if !h.GivesAnEnd() {
		return
	}
	inside := h.readingsInside(rows, cols)
	fitting := h.keep(inside, func(c model.Cell) bool { return d.Maze.At(cellOf(c)) != model.Wall })
	if h.IsUSCLayout() {
		fitting = inside // its files put an end on a wall on purpose
	}
	for _, r := range fitting {
		if d.Start.Cell == cellOf(r.start) && (!h.GivesEnd() || d.End.Cell == cellOf(r.end)) {
			fitting = []reading{r} // the grid's own marks agree with it
		}
	}
	line := cmp.Or(h.start.line, h.end.line)
	if h.orderIn(rows, cols) == UnknownOrder && areRivals(fitting) && !d.Start.IsKnown() {
		d.Warnf(line, "nothing tells whether the row or x comes first: the start and end could be %v and %v, "+
			"or %v and %v", cellOf(fitting[0].start), cellOf(fitting[0].end),
			cellOf(fitting[1].start), cellOf(fitting[1].end))
		d.AreEndsInDoubt = true
		return
	}
	chosen := slices.Concat(fitting, inside, h.readings(rows, cols))[0]
	isCourseWay := h.areEndsLabelled && chosen.order == RowFirst && chosen.countsFrom == 1
	if !isCourseWay && (!d.Start.IsKnown() || !d.End.IsKnown()) {
		d.Warnf(line, "the numbers for the start and end are read as %v", chosen)
	}
	giveEnd(d, "start", h.start.line, cellOf(chosen.start), &d.Start)
	giveEnd(d, "end", h.end.line, cellOf(chosen.end), &d.End)
	if !h.GivesEnd() && d.End.Cell == d.Start.Cell {
		d.Warnf(line, "this line puts the start on the end's symbol, so that is read as the entrance instead")
		d.End = draft.Sighting{}
	}
}

// areRivals reports whether the two likeliest readings differ in their order alone, and give different mazes.
func areRivals(readings []reading) bool {
	if len(readings) < 2 {
		return false
	}
	a, b := readings[0], readings[1]
	return a.countsFrom == b.countsFrom && (a.start != b.start || a.end != b.end)
}

func giveEnd(d *draft.Draft, name string, line int, cell model.Cell, inGrid *draft.Sighting) {
	switch {
	case line == 0:
	case !inGrid.IsKnown():
		inGrid.See(cell, line)
	case inGrid.Cell != cell:
		d.Skip(line, func() string {
			return fmt.Sprintf("this line puts the %s at %v, but the grid marks it at %v", name, cell, inGrid.Cell)
		})
	}
}
