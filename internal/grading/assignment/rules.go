package assignment

import (
	"errors"
	"fmt"

	"findapath/internal/grading/convention"
	"findapath/model"
)

// Span is the least and the most of something.
type Span struct{ Least, Most int }

// Has reports whether a number is in the span.
func (s Span) Has(number int) bool { return s.Least <= number && number <= s.Most }

// Rules say which mazes may be given to a program: those that are fair, and that the template can express.
type Rules struct {
	Rows, Cols Span
	Square     bool
	Border     bool // the outermost cells are walls, but for any gaps
	Gaps       bool // the ends are gaps in the border

	// A fixed start is at the top left, or is a gap on the left. A fixed end is at the bottom right, or on the right.
	FixedStart, FixedEnd bool
	SeparateEnds         bool // the start cannot be the end
}

// Rules works out which mazes the assignment allows.
func (a Assignment) Rules() Rules {
	symbols := a.symbols()
	marksStart := a.hasGrid() && symbols.Start != symbols.Open
	marksEnd := a.hasGrid() && symbols.End != symbols.Open
	hasGaps := a.Tests.Ends == Gaps
	// These forms have nothing to show for a path of no moves.
	needsAMove := a.Answer.Form == convention.Drawing || a.Answer.Form == convention.Directions
	r := Rules{
		Rows:         spanOf(a.Tests.Rows),
		Cols:         spanOf(a.Tests.Cols),
		Square:       a.Tests.Square,
		Border:       a.Tests.Border || hasGaps,
		Gaps:         hasGaps,
		FixedStart:   a.Tests.Ends == Corners || !marksStart && !a.givesNumbers("start"),
		FixedEnd:     a.Tests.Ends == Corners || !marksEnd && !a.givesNumbers("end"),
		SeparateEnds: marksStart || marksEnd || hasGaps || needsAMove || a.Tests.Apart,
	}
	r.Rows.Least = max(r.Rows.Least, 1+2*r.Margin())
	r.Cols.Least = max(r.Cols.Least, 1+2*r.Margin())
	if r.Square {
		r.Rows = Span{Least: max(r.Rows.Least, r.Cols.Least), Most: min(r.Rows.Most, r.Cols.Most)}
		r.Cols = r.Rows
	}
	return r
}

func spanOf(limits []int) Span {
	if len(limits) != 2 {
		return Span{Least: 1, Most: model.MaxCells}
	}
	return Span{Least: limits[0], Most: limits[1]}
}

// Margin is the thickness of the border.
func (r Rules) Margin() int {
	if r.Border {
		return 1
	}
	return 0
}

// Corners returns the first and the last cell inside any border.
func (r Rules) Corners(m *model.Maze) (topLeft, bottomRight model.Cell) {
	topLeft = model.Cell{Row: 1 + r.Margin(), Col: 1 + r.Margin()}
	bottomRight = model.Cell{Row: m.Rows() - r.Margin(), Col: m.Cols() - r.Margin()}
	return topLeft, bottomRight
}

// Allows reports whether a maze may be given to a program.
func (r Rules) Allows(m *model.Maze) bool { return r.Check(m) == nil }

// Check says why a maze may not be given to a program, or returns nil.
func (r Rules) Check(m *model.Maze) error {
	topLeft, bottomRight := r.Corners(m)
	switch {
	case !r.Rows.Has(m.Rows()) || !r.Cols.Has(m.Cols()):
		return fmt.Errorf("its size, %d×%d, is not one that the assignment allows", m.Rows(), m.Cols())
	case r.Square && m.Rows() != m.Cols():
		return errors.New("it is not square")
	case r.SeparateEnds && m.Start() == m.End():
		return errors.New("its start is its end")
	case r.Border && !r.hasBorder(m):
		return errors.New("it has no border of walls")
	case r.Gaps:
		return r.checkGaps(m)
	case r.FixedStart && m.Start() != topLeft:
		return errors.New("its start is not at the top left")
	case r.FixedEnd && m.End() != bottomRight:
		return errors.New("its end is not at the bottom right")
	}
	return nil
}

func (r Rules) hasBorder(m *model.Maze) bool {
	isShut := func(row, col int) bool {
		cell := model.Cell{Row: row, Col: col}
		return m.At(cell) == model.Wall || r.Gaps && (cell == m.Start() || cell == m.End())
	}
	for row := 1; row <= m.Rows(); row++ {
		if !isShut(row, 1) || !isShut(row, m.Cols()) {
			return false
		}
	}
	for col := 1; col <= m.Cols(); col++ {
		if !isShut(1, col) || !isShut(m.Rows(), col) {
			return false
		}
	}
	return true
}

func (r Rules) checkGaps(m *model.Maze) error {
	isGap := func(cell model.Cell) bool {
		isInEdgeRow := cell.Row == 1 || cell.Row == m.Rows()
		isInEdgeCol := cell.Col == 1 || cell.Col == m.Cols()
		return isInEdgeRow != isInEdgeCol // a corner is in both
	}
	switch {
	case !isGap(m.Start()) || !isGap(m.End()):
		return errors.New("its start and end are not gaps in the border")
	case r.FixedStart && m.Start().Col != 1:
		return errors.New("its start is not on the left")
	case r.FixedEnd && m.End().Col != m.Cols():
		return errors.New("its end is not on the right")
	}
	return nil
}
