package check_test

import (
	"fmt"
	"slices"
	"strings"

	"findapath/algo"
	"findapath/internal/search/metric"
	"findapath/model"
)

// student is a solver as a student might write it. Its zero value is right, and each field is a bug.
type student struct {
	bfs   bool
	order algo.Order

	startNotMarked, endTestedAfterPop, endNeverTested, neverBacksUp bool
	marksOnRemoval, takesFromBack, pushesAtLeastOnce, diagonals     bool
	swapsAxes, notReversed, printsVisits, printsVisitsIfLost        bool
	grow                                                            [4]int // how far its idea of each edge is out: down, right, up, left
}

type step struct {
	isAdd bool
	cell  model.Cell
}

type solved struct {
	steps []step
	path  []model.Cell
}

func (s student) neighbours(m *model.Maze, at model.Cell, seen map[model.Cell]bool) (cells []model.Cell) {
	moves := []metric.Move{}
	for _, letter := range s.order {
		moves = append(moves, metric.Lettered(letter))
	}
	if s.diagonals {
		moves = append(moves, metric.DownRight, metric.UpRight, metric.UpLeft, metric.DownLeft)
	}
	for _, move := range moves {
		to := move.From(at)
		inside := to.Row <= m.Rows()+s.grow[0] && to.Col <= m.Cols()+s.grow[1] && to.Row >= 1-s.grow[2] && to.Col >= 1-s.grow[3]
		if inside && !seen[to] && (!m.Contains(to) || m.At(to) != model.Wall) {
			cells = append(cells, to)
		}
	}
	return cells
}

func (s student) solve(m *model.Maze) solved {
	out := solved{steps: []step{{true, m.Start()}}}
	waiting, seen, from := []model.Cell{m.Start()}, map[model.Cell]bool{m.Start(): !s.startNotMarked}, map[model.Cell]model.Cell{}
	add := func(cell, parent model.Cell) {
		waiting, out.steps, seen[cell] = append(waiting, cell), append(out.steps, step{true, cell}), !s.marksOnRemoval
		if _, known := from[cell]; !known {
			from[cell] = parent
		}
	}
	for mayTest := !s.pushesAtLeastOnce && !s.endTestedAfterPop; len(waiting) > 0; {
		i := len(waiting) - 1
		if s.bfs && !s.takesFromBack {
			i = 0
		}
		here := waiting[i]
		if here == m.End() && mayTest && !s.endNeverTested {
			for out.path = slices.Clone(waiting); s.bfs && here != (model.Cell{}); here = from[here] {
				if here == m.End() {
					out.path = nil
				}
				out.path = slices.Insert(out.path, 0, here)
			}
			break
		}
		next := s.neighbours(m, here, seen)
		if mayTest = !s.endTestedAfterPop; !s.bfs && len(next) > 0 {
			add(next[0], here)
			continue
		}
		if s.neverBacksUp {
			break
		}
		waiting, out.steps, seen[here], mayTest = slices.Delete(waiting, i, i+1), append(out.steps, step{false, here}), true, true
		for _, cell := range next {
			add(cell, here)
		}
	}
	if s.printsVisits && out.path != nil || s.printsVisitsIfLost && out.path == nil {
		out.path = nil
		for _, st := range out.steps {
			if st.isAdd {
				out.path = append(out.path, st.cell)
			}
		}
	}
	if s.notReversed {
		slices.Reverse(out.path)
	}
	for i, cell := range out.path {
		if s.swapsAxes {
			out.path[i] = model.Cell{Row: cell.Col, Col: cell.Row}
		}
	}
	return out
}

// style is one way to print a run. A format has two %d for a cell, and an empty one prints nothing.
type style struct {
	name                 string
	preamble             func(m *model.Maze) string
	add, remove          string
	heading, cell, join  string
	noPath, ending       string
	numbered, skipsStart bool
	tidiesUp, pours      bool
}

func cellText(format string, c model.Cell) string {
	if format == "" {
		return ""
	}
	return fmt.Sprintf(format, c.Row, c.Col)
}

func (s style) print(m *model.Maze, run solved) string {
	var out strings.Builder
	if s.preamble != nil {
		out.WriteString(s.preamble(m))
	}
	for i, st := range run.steps {
		if format := map[bool]string{true: s.add, false: s.remove}[st.isAdd]; format != "" && (i > 0 || !s.skipsStart) {
			if s.numbered {
				fmt.Fprintf(&out, "%d: ", i+1)
			}
			out.WriteString(cellText(format, st.cell))
		}
	}
	if run.path == nil {
		return out.String() + s.noPath + "\n"
	}
	for _, cell := range slices.Backward(run.path) {
		if s.pours {
			out.WriteString(cellText(s.remove, cell) + cellText(s.add, cell))
		}
	}
	var cells []string
	for i, cell := range run.path {
		if cells = append(cells, cellText(s.cell, cell)); s.numbered {
			cells[i] = fmt.Sprintf("%d. %s", i+1, cells[i])
		}
	}
	out.WriteString(s.heading + strings.Join(cells, s.join) + "\n" + s.ending)
	for _, cell := range slices.Backward(run.path) {
		if s.tidiesUp {
			out.WriteString(cellText(s.remove, cell))
		}
	}
	return out.String()
}

func labelled(m *model.Maze) string {
	return cellText("size: %d, %d\n", model.Cell{Row: m.Rows(), Col: m.Cols()}) + cellText("start: %d, %d\n", m.Start()) + cellText("end: %d, %d\n", m.End())
}

func echoed(m *model.Maze) string {
	text := fmt.Sprintf("%d %d\n", m.Rows(), m.Cols()) + cellText("%d %d\n", m.Start()) + cellText("%d %d\n", m.End())
	for i, tile := range m.Tiles() {
		if cell := m.Cell(model.Index(i)); tile == model.Wall && m.Contains(cell) {
			text += cellText("%d %d\n", cell)
		}
	}
	return text
}

func chatty(m *model.Maze) string {
	text := "Lab 3, CS101, 12/10/2026\nInvalid: row 99 is outside 1 to 20\nCannot add wall at (0, 4)\n" + labelled(m)
	for row := 1; row <= m.Rows(); row++ {
		for _, tile := range m.Row(row) {
			text += map[bool]string{true: "1 ", false: "0 "}[tile == model.Wall]
		}
		text += "\n"
	}
	return text + "Searching\n"
}

var (
	fullLog = style{name: "a full log", preamble: labelled, add: "push (%d,%d)\n", remove: "pop (%d,%d)\n", heading: "Path: ", cell: "(%d,%d)", join: " ", noPath: "No solution."}
	styles  = []style{
		fullLog,
		{name: "only the path", cell: "(%d, %d)", join: " -> ", noPath: "The exit cannot be reached"},
		{name: "bare after an echo", preamble: echoed, heading: "Result\n", cell: "%d %d", join: "\n", noPath: "unsolvable"},
		{name: "a list of lists", preamble: chatty, heading: "[", cell: "[%d, %d]", join: ", ", noPath: "No way out!", ending: "took 0.0031 s\n"},
		{name: "commas and spaces", preamble: labelled, heading: "The route from start to end is:\n", cell: "%d,%d", join: " ", noPath: "Couldn't find a route"},
		{name: "named axes", heading: "Solution\n\n", cell: "row %d col %d", join: "\n", noPath: "Path found: false"},
		{name: "numbered", add: "ENQUEUE %d %d\n", remove: "DEQUEUE %d %d\n", numbered: true, heading: "path\n", cell: "<%d,%d>", join: "\n", noPath: "no path"},
		{name: "verbs last, tidying up", preamble: chatty, add: "[%d][%d] was added\n", remove: "[%d][%d] was removed\n", tidiesUp: true, heading: "Answer:\n", cell: "{%d;%d}", join: "", noPath: "Not solvable"},
		{name: "no push of the start", add: "pushed x=%d y=%d\n", remove: "popped x=%d y=%d\n", skipsStart: true, heading: "Path\n", cell: "x=%d y=%d", join: "\n", noPath: "No path exists"},
		{name: "a second stack", add: "push %d,%d\n", remove: "pop %d,%d\n", pours: true, heading: "Path:\n", cell: "%d,%d", join: "\n", noPath: "No path"},
		{name: "all on a line", add: "push(%d,%d) ", remove: "pop(%d,%d) ", heading: "\npath=", cell: "(%d,%d)", join: ",", noPath: "\nThere is no solution"},
		{name: "pushes only", add: "Pushing (%d, %d)\n", heading: "\n", cell: "(%d, %d)", join: "\n", noPath: "No path"},
		{name: "pops only", preamble: labelled, remove: "Popped: (%d, %d)\n", heading: "Backwards path:\n", cell: "(%d, %d)", join: "\n", noPath: "No solution"},
		{name: "pops with no verb", preamble: labelled, remove: "(%d, %d)\n", heading: "Path:\n", cell: "(%d, %d)", join: "\n", noPath: "No solution"},
		{name: "visits", add: "visiting (%d,%d)\n", heading: "Shortest path:\n", cell: "\t(%d,%d)", join: "\n\n", noPath: "Goal unreachable"},
		{name: "signs", add: "+ %d %d\n", remove: "- %d %d\n", heading: "path:\n", cell: "%d %d", join: "\n", noPath: "no path"},
		{name: "colours", add: "\x1b[32mpush\x1b[0m (%d,%d)\n", remove: "\x1b[31mpop\x1b[0m (%d,%d)\n", cell: "(%d,%d)", join: " to ", noPath: "no path"},
	}
)
