// Package heading reads the lines beside a maze that give its size, its start and its end.
package heading

import (
	"slices"

	"findapath/model"
	"findapath/model/mazefile/internal/draft"
)

// said is two numbers in the order in which the file has them. Its line is 0 if the file has none.
type said struct {
	line          int
	first, second int
}

func (s said) exists() bool { return s.line > 0 }

// number is one number of a heading.
type number struct{ line, value int }

func saidBy(numbers []number) said {
	return said{line: numbers[0].line, first: numbers[0].value, second: numbers[1].value}
}

// Heading is what the lines beside a maze say.
type Heading struct {
	// How the start and the end are most likely counted. A format that knows better may change these.
	Order      Order
	CountsFrom int

	size, start, end said
	isSizeOneNumber  bool
	isSizeOrdered    bool // labels say which of its numbers is which
	areEndsLabelled  bool
	areEndsBelow     bool
	above            []number // those with no label
	usedLines        []int
}

// New gathers the lines that stand above and just below a maze.
func New(lines []Line, maze draft.Lines) *Heading {
	const nearLines = 8
	var labelled [End + 1][]number
	var below []number
	h := new(Heading)
	for _, line := range lines {
		for i, value := range line.values[:line.count] {
			n := number{line: line.Number, value: value}
			label := line.labels[i]
			switch {
			case label != Bare && (line.Number < maze.First || label >= Start):
				labelled[label] = append(labelled[label], n)
			case line.Number < maze.First:
				h.above = append(h.above, n)
			case line.Number > maze.Last && line.Number <= maze.Last+nearLines:
				below = append(below, n)
			}
		}
	}
	h.takeLabelled(labelled)
	h.takeBare(below)
	return h
}

func (h *Heading) use(numbers []number) said {
	h.usedLines = append(h.usedLines, numbers[0].line, numbers[1].line)
	return saidBy(numbers)
}

func (h *Heading) takeLabelled(labelled [End + 1][]number) {
	down := slices.Concat(labelled[Rows], labelled[Height])
	across := slices.Concat(labelled[Cols], labelled[Width])
	switch {
	case len(down) > 0 && len(across) > 0:
		h.size = h.use([]number{down[0], across[0]})
		h.isSizeOrdered = true
	case len(labelled[Size]) >= 2:
		h.size = h.use(labelled[Size])
	}
	if len(labelled[Start]) >= 2 {
		h.start = h.use(labelled[Start])
	}
	if len(labelled[End]) >= 2 {
		h.end = h.use(labelled[End])
	}
	h.areEndsLabelled = h.GivesAnEnd()
	if h.areEndsLabelled {
		h.CountsFrom = 1 // as in the course's drawing
	}
}

// takeBare takes a size of one number or two, and after it a start and an end. The ends may be below the maze.
func (h *Heading) takeBare(below []number) {
	numbers := h.above
	switch {
	case h.size.exists() || len(numbers) == 0 || len(numbers) > maxNumbers:
	case len(numbers) == 3 && numbers[0].line < numbers[1].line:
		return // the first may be the size, or how many mazes there are
	case len(numbers)%2 == 1 && (len(numbers) == 1 || numbers[0].line < numbers[1].line):
		h.size = h.use([]number{numbers[0], numbers[0]})
		h.isSizeOneNumber = true
		numbers = numbers[1:]
	default:
		h.size = h.use(numbers)
		numbers = numbers[2:]
	}
	if len(numbers) == 0 && len(below) == 4 && !h.areEndsLabelled {
		numbers = below
		h.areEndsBelow = true
	}
	if h.areEndsLabelled || (len(numbers) != 2 && len(numbers) != 4) {
		return
	}
	h.start = h.use(numbers)
	if len(numbers) == 4 {
		h.end = h.use(numbers[2:])
	}
}

// Sizes lists what the size line may mean: first as rows and columns, and then the other way round.
func (h *Heading) Sizes() []model.Cell {
	if !h.size.exists() {
		return nil
	}
	sizes := []model.Cell{{Row: h.size.first, Col: h.size.second}}
	if !h.isSizeOrdered {
		sizes = append(sizes, model.Cell{Row: h.size.second, Col: h.size.first})
	}
	return sizes
}

// GivesSize reports whether the size line fits a maze.
func (h *Heading) GivesSize(rows, cols int) bool {
	return slices.Contains(h.Sizes(), model.Cell{Row: rows, Col: cols})
}

// CheckSize refuses a maze that contradicts its size line. The line may leave out the border, or count rooms.
func (h *Heading) CheckSize(rows, cols int) error {
	switch {
	case !h.size.exists() || h.GivesSize(rows, cols):
	case h.isSizeOneNumber && (h.size.first == rows || h.size.first == cols):
	case h.GivesSize(rows-2, cols-2) || (rows%2 == 1 && cols%2 == 1 && h.GivesSize(rows/2, cols/2)):
		h.forgetBareEnds() // they could count in any of three ways
	case h.isSizeOneNumber:
		h.Forget() // it may be the maze's number
	case len(h.above) == 4 && h.size == saidBy(h.above) && h.takeAsEnds(rows, cols):
	default:
		return h.contradiction(rows, cols)
	}
	return nil
}

// takeAsEnds tries two pairs above a maze as its start and end, when the first is not its size.
func (h *Heading) takeAsEnds(rows, cols int) bool {
	other := *h
	other.size, other.start, other.end = said{}, saidBy(h.above), saidBy(h.above[2:])
	if len(other.readingsInside(rows, cols)) == 0 {
		return false
	}
	*h = other
	return true
}

func (h *Heading) contradiction(rows, cols int) error {
	refusal := draft.Refusef(h.size.line, "this line gives the size as %d×%d, but the grid is %d×%d",
		h.size.first, h.size.second, rows, cols)
	for _, size := range h.Sizes() {
		if size.Row > 0 && rows >= 2*size.Row-1 && cols <= size.Col {
			refusal.Message += "; if it is several mazes, keep one; a table for each side of the rooms cannot be read"
			return refusal
		}
	}
	refusal.Message += "; mend the one that is wrong or, if the line means something else, state the grid's lines"
	return refusal
}

// Forget makes the heading say nothing, so that its lines are skipped like any others.
func (h *Heading) Forget() { *h = Heading{} }

func (h *Heading) forgetBareEnds() {
	if !h.areEndsLabelled {
		*h = Heading{size: h.size, isSizeOrdered: h.isSizeOrdered, usedLines: h.usedLines[:2]}
	}
}

// Uses reports whether a line is part of the heading.
func (h *Heading) Uses(line int) bool { return slices.Contains(h.usedLines, line) }

// GivesStart reports whether a line says where the start is.
func (h *Heading) GivesStart() bool { return h.start.exists() }

// GivesEnd reports whether a line says where the end is.
func (h *Heading) GivesEnd() bool { return h.end.exists() }

// GivesAnEnd reports whether a line says where the start or the end is.
func (h *Heading) GivesAnEnd() bool { return h.GivesStart() || h.GivesEnd() }

// IsUSCLayout reports whether the size is above the maze, and the start and the end are below it.
func (h *Heading) IsUSCLayout() bool { return h.areEndsBelow && h.size.exists() && !h.isSizeOneNumber }
