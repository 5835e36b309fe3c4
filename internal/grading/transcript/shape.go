package transcript

import (
	"slices"

	"findapath/internal/grading/claim"
	"findapath/internal/search/metric"
	"findapath/model"
)

// likeness is how much a list resembles a way between the start and the end. Walls play no part in it,
// nor does its length, its direction or how it counts: a wrong path is as like a path as a right one.
type likeness uint8

const (
	unlike   likeness = iota
	fragment          // a trail from the start, or to the end
	whole             // a trail from the one to the other
)

// shape is what can be told of a list from its cells alone.
type shape struct {
	likeness
	isUnbroken bool // each cell is beside the one before, and it never turns straight back
}

func shapeOf(m *model.Maze, cells []claim.Printed) shape {
	moves := len(cells) - 1
	touching := countTouching(cells)
	s := shape{isUnbroken: isUnbroken(cells)}
	isThirdJoined := touching > 0 && 3*touching >= moves
	isMostlyJoined := touching > 0 && 3*touching >= 2*moves
	firsts, lasts := recounts(cells[0].Cell), recounts(cells[moves].Cell)

	for i, from := range firsts {
		to := lasts[i]
		isAsPrinted := i == 0
		leavesStart := from == m.Start() || to == m.Start()
		reachesEnd := from == m.End() || to == m.End() || isAsPrinted && hasCell(cells, m.End())
		hasBothEnds := leavesStart && reachesEnd
		if hasBothEnds && isThirdJoined || s.isUnbroken && areNearTheEnds(m, from, to) {
			s.likeness = whole
			return s
		}
		hasOneEnd := leavesStart || isAsPrinted && reachesEnd
		if isAsPrinted && hasBothEnds || hasOneEnd && isMostlyJoined {
			s.likeness = fragment
		}
	}
	return s
}

// countTouching counts the moves to a cell that touches the one before, even at a corner.
func countTouching(cells []claim.Printed) int {
	count := 0
	for i := 1; i < len(cells); i++ {
		rows, cols := metric.Gap(cells[i-1].Cell, cells[i].Cell)
		if max(rows, cols) == 1 {
			count++
		}
	}
	return count
}

func isUnbroken(cells []claim.Printed) bool {
	for i := 1; i < len(cells); i++ {
		turnsBack := i > 1 && cells[i].Cell == cells[i-2].Cell
		if turnsBack || !metric.Beside(cells[i-1].Cell, cells[i].Cell) {
			return false
		}
	}
	return true
}

func areNearTheEnds(m *model.Maze, a, b model.Cell) bool {
	return isNear(a, m.Start()) && isNear(b, m.End()) || isNear(b, m.Start()) && isNear(a, m.End())
}

func isNear(a, b model.Cell) bool { return a == b || metric.Beside(a, b) }

func hasCell(cells []claim.Printed, cell model.Cell) bool {
	return slices.ContainsFunc(cells, func(printed claim.Printed) bool { return printed.Cell == cell })
}

func isSameCell(a, b claim.Printed) bool { return a.Cell == b.Cell }

// isSameWay reports whether two lists have the same cells, in the same order or the opposite one.
func isSameWay(a, b []claim.Printed) bool {
	if len(a) != len(b) {
		return false
	}
	for i := range a {
		if a[i].Cell != b[len(b)-1-i].Cell {
			return slices.EqualFunc(a, b, isSameCell)
		}
	}
	return true
}

func beginsWith(list, beginning []claim.Printed) bool {
	return len(beginning) <= len(list) && slices.EqualFunc(list[:len(beginning)], beginning, isSameCell)
}

// isOnlyBits reports whether a list was printed as zeros and ones alone, as the rows of a narrow grid are.
func (r *reader) isOnlyBits(cells []claim.Printed) bool {
	corner := r.Convention.CellAt(1, 1)
	isBig := func(printed claim.Printed) bool { return printed.Row > corner.Row || printed.Col > corner.Col }
	return !slices.ContainsFunc(cells, isBig)
}
