package check

import (
	"fmt"
	"slices"

	"findapath/algo"
	"findapath/internal/grading/referee"
	"findapath/internal/search/metric"
	"findapath/model"
)

// finding is a fault, and the line that shows it.
type finding struct {
	referee.Fault
	line int
}

func findingAt(p printed, mistake referee.Mistake, reason, advice string, legal ...model.Cell) *finding {
	return &finding{referee.Fault{Mistake: mistake, Cell: p.Cell, Reason: reason, Advice: advice, Legal: legal}, p.line}
}

// reading is a block judged as a path.
type reading struct {
	block
	fault    *finding  // nil if it is a legal path
	shown    []printed // as much as can be drawn, up to the fault
	repaired []printed // the legal path that it is, or that it would be but for how it is printed
	likeness likeness
}

// likeness is how sure it is that a block is meant as the path.
type likeness uint8

const (
	unlike   likeness = iota
	fragment          // a trail from the start, or to the end
	whole             // a trail from the one to the other
)

// A misprint is a way to print a good path badly, and undo puts it right.
type misprint struct {
	mistake        referee.Mistake
	undo           func(m *model.Maze, cells []printed) []printed
	reason, advice string
}

func eachCell(change func(model.Cell) model.Cell) func(*model.Maze, []printed) []printed {
	return func(_ *model.Maze, cells []printed) []printed {
		for i := range cells {
			cells[i].Cell = change(cells[i].Cell)
		}
		return cells
	}
}

func countFromOne(c model.Cell) model.Cell { return model.Cell{Row: c.Row + 1, Col: c.Col + 1} }
func swapAxes(c model.Cell) model.Cell     { return model.Cell{Row: c.Col, Col: c.Row} }

// misprints are in the order in which they are undone, and named.
var misprints = []misprint{
	{referee.ZeroBased, eachCell(countFromOne), "counts rows and columns from 0", "Add 1 to both when you print them."},
	{referee.SwappedAxes, eachCell(swapAxes), "gives the column before the row", "Print the row first."},
	{referee.Reversed, func(_ *model.Maze, cells []printed) []printed { slices.Reverse(cells); return cells },
		"runs from end to start", "Pour the stack into a second stack before printing."},
	{referee.MissingStart, func(m *model.Maze, cells []printed) []printed {
		return slices.Insert(cells, 0, printed{m.Start(), cells[0].line})
	},
		"leaves out the start", "The start is the path's first cell: check where the loop that prints it begins and ends."},
	{referee.MissingEnd, func(m *model.Maze, cells []printed) []printed {
		return append(cells, printed{m.End(), cells[len(cells)-1].line})
	},
		"leaves out the end", "The end is the path's last cell: check where the loop that prints it begins and ends."},
}

// misprintSets lists every set of misprints as bits, the simplest first.
var misprintSets = []uint{1, 2, 4, 8, 16, 3, 5, 6, 9, 10, 12, 17, 18, 20, 24, 7, 11, 13, 14, 19, 21, 22, 25, 26, 28, 15, 23, 27, 29, 30, 31}

func undone(m *model.Maze, cells []printed, set uint) (result []printed, which []misprint) {
	result = slices.Clone(cells)
	for i, p := range misprints {
		if set>>i&1 != 0 {
			result, which = p.undo(m, result), append(which, p)
		}
	}
	return result, which
}

func (c *checker) read(b block) reading {
	m := c.maze
	r := reading{block: b, likeness: whole}
	legal, fault := walk(m, b.cells)
	if r.shown, r.fault = b.cells[:legal], fault; fault == nil {
		r.repaired = b.cells
		return r
	}
	if len(b.cells) == 1 && !b.isNamed() {
		r.likeness = unlike
		return r
	}
	for _, set := range misprintSets {
		// Looking at the two ends first keeps this quick for a long list.
		ends, _ := undone(m, []printed{b.cells[0], b.cells[len(b.cells)-1]}, set)
		if ends[0].Cell != m.Start() || ends[len(ends)-1].Cell != m.End() {
			continue
		}
		cells, which := undone(m, b.cells, set)
		if _, fault := walk(m, cells); fault == nil {
			r.repaired, r.fault = cells, c.misprinted(b, which)
			r.shown, _ = undone(m, b.cells, set&3)
			return r
		}
	}

	if r.likeness = likenessOf(m, b.cells); b.isNamed() && b.first() == m.Start() && len(b.cells) > 2 {
		r.likeness = max(r.likeness, fragment)
	}
	if c.listsEveryVisit(b.cells) && (fault.Mistake == referee.Jump || fault.Mistake == referee.Diagonal || fault.Mistake == referee.Revisit) {
		r.likeness = max(r.likeness, fragment)
		r.fault = findingAt(b.cells[legal], referee.DeadEndsKept, fmt.Sprintf("This lists every cell visited, not the path: it goes from %v to %v.",
			b.cells[legal-1].Cell, b.cells[legal].Cell), c.either("Print what is on the stack at the end, not each cell as you reach it.",
			"Walk back from the end through the first-accessed records, and print only those cells."))
	}
	for _, set := range []uint{4, 1, 2, 5, 6, 3, 7} { // misprinted, and wrong in some other way too
		if cells, which := undone(m, b.cells, set); legal == 0 && cells[0].Cell == m.Start() && likenessOf(m, cells) > max(r.likeness, fragment)-1 {
			r.likeness, r.fault = likenessOf(m, cells), c.misprinted(b, which)
			if _, also := walk(m, cells); also != nil {
				r.fault.Advice += " There is a second mistake. " + also.Reason
			}
			break
		}
	}
	return r
}

func (c *checker) misprinted(b block, which []misprint) *finding {
	first, at := which[0], b.cells[0]
	reason, advice, legal := "Your path "+first.reason, first.advice, c.maze.Start()
	for _, other := range which[1:] {
		reason += ", and it " + other.reason
	}
	if first.mistake == referee.MissingEnd {
		at, legal = b.cells[len(b.cells)-1], c.maze.End()
	}
	if first.mistake == referee.Reversed {
		advice = c.either(advice, "The walk back gives it backwards, so reverse it, with a stack, before printing.")
	}
	return findingAt(at, first.mistake, reason+".", advice, legal)
}

// walk returns how many cells make a legal beginning of a path, and what is wrong after that.
func walk(m *model.Maze, cells []printed) (legal int, fault *finding) {
	if first := cells[0]; first.Cell != m.Start() {
		return 0, findingAt(first, referee.WrongStart, fmt.Sprintf("The path begins at %v, but the start is %v.", first.Cell, m.Start()), referee.AdviceWrongStart, m.Start())
	}
	seen := map[model.Cell]bool{m.Start(): true}
	for i := 1; ; i++ {
		from := cells[i-1]
		wrong := func(at printed, mistake referee.Mistake, reason, advice string) (int, *finding) {
			f := findingAt(at, mistake, reason, advice)
			for move := range metric.Move(4) {
				if to := move.From(from.Cell); m.At(to) != model.Wall && !seen[to] && from.Cell != m.End() {
					f.Legal = append(f.Legal, to)
				}
			}
			return i, f
		}
		if i == len(cells) && from.Cell == m.End() {
			return i, nil
		} else if i == len(cells) {
			return wrong(from, referee.StopsShort, fmt.Sprintf("The path stops at %v, but the end is %v.", from.Cell, m.End()),
				"Go on until the end is reached, and if it never is, say that there is no path.")
		}
		to := cells[i]
		_, touches := metric.Between(from.Cell, to.Cell)
		switch {
		case from.Cell == m.End() && to.Cell != m.End():
			return wrong(to, referee.PastEnd, fmt.Sprintf("The path reaches the end, %v, but goes on to %v.", m.End(), to.Cell), referee.AdvicePastEnd)
		case !m.Contains(to.Cell):
			return wrong(to, referee.Outside, fmt.Sprintf("%v is outside the maze, but the path goes there from %v.", to.Cell, from.Cell), referee.AdviceOutside)
		case m.At(to.Cell) == model.Wall && (touches || i+1 < len(cells)):
			return wrong(to, referee.ThroughWall, fmt.Sprintf("%v is blocked, but the path enters it from %v.", to.Cell, from.Cell), referee.AdviceThroughWall)
		case seen[to.Cell]:
			return wrong(to, referee.Revisit, fmt.Sprintf("The path visits %v a second time.", to.Cell), referee.AdviceRevisit)
		case touches && !metric.Beside(from.Cell, to.Cell):
			return wrong(to, referee.Diagonal, fmt.Sprintf("The path moves diagonally from %v to %v.", from.Cell, to.Cell), referee.AdviceDiagonal+" If you do, a cell is missing here.")
		case !touches:
			return wrong(to, referee.Jump, fmt.Sprintf("The path jumps from %v to %v, which is not a neighbour.", from.Cell, to.Cell),
				"Check that no cell of the path is lost, and that no dead end is kept.")
		}
		seen[to.Cell] = true
	}
}

func likenessOf(m *model.Maze, cells []printed) likeness {
	joined := 0
	for i := 1; i < len(cells); i++ {
		if rows, cols := metric.Gap(cells[i-1].Cell, cells[i].Cell); max(rows, cols) == 1 {
			joined++
		}
	}
	fromStart := cells[0].Cell == m.Start()
	toEnd := slices.ContainsFunc(cells[1:], func(p printed) bool { return p.Cell == m.End() })
	switch steps := len(cells) - 1; {
	case fromStart && toEnd && joined > 0 && 3*joined >= steps:
		return whole
	case (fromStart || toEnd) && joined > 0 && 3*joined >= 2*steps, fromStart && toEnd:
		return fragment
	}
	return unlike
}

// listsEveryVisit reports whether cells are a legal search's visits in order, with or without the way back from dead ends.
func (c *checker) listsEveryVisit(cells []printed) bool {
	for _, algorithm := range []algo.Algorithm{algo.DFS, algo.BFS} {
		r := referee.New(c.maze, algorithm)
		if !slices.ContainsFunc(cells, func(p printed) bool {
			for r.Next() != p.Cell && r.MustRemove() {
				r.Remove(r.Next())
			}
			isWayBack := algorithm == algo.DFS && r.Next() == p.Cell && len(r.Log()) > 1 && isRemoval(r.Log()[len(r.Log())-1])
			if isWayBack && r.MustRemove() {
				r.Remove(p.Cell)
			}
			return !isWayBack && r.Add(p.Cell) != nil
		}) {
			return true
		}
	}
	return false
}
