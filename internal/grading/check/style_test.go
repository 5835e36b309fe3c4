package check_test

import (
	"fmt"
	"slices"
	"strings"

	"findapath/model"
)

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
	out.WriteString(s.log(run.steps))
	if run.path == nil {
		return out.String() + s.noPath + "\n"
	}
	if s.pours {
		for _, cell := range slices.Backward(run.path) {
			out.WriteString(cellText(s.remove, cell) + cellText(s.add, cell))
		}
	}
	cells := make([]string, len(run.path))
	for i, cell := range run.path {
		cells[i] = cellText(s.cell, cell)
		if s.numbered {
			cells[i] = fmt.Sprintf("%d. %s", i+1, cells[i])
		}
	}
	out.WriteString(s.heading + strings.Join(cells, s.join) + "\n" + s.ending)
	if s.tidiesUp {
		for _, cell := range slices.Backward(run.path) {
			out.WriteString(cellText(s.remove, cell))
		}
	}
	return out.String()
}

func (s style) log(steps []step) string {
	var out strings.Builder
	for i, st := range steps {
		format := s.remove
		if st.isAdd {
			format = s.add
		}
		if format == "" || i == 0 && s.skipsStart {
			continue
		}
		if s.numbered {
			fmt.Fprintf(&out, "%d: ", i+1)
		}
		out.WriteString(cellText(format, st.cell))
	}
	return out.String()
}

func labelled(m *model.Maze) string {
	size := fmt.Sprintf("size: %d, %d\n", m.Rows(), m.Cols())
	return size + cellText("start: %d, %d\n", m.Start()) + cellText("end: %d, %d\n", m.End())
}

func echoed(m *model.Maze) string {
	text := fmt.Sprintf("%d %d\n", m.Rows(), m.Cols()) + cellText("%d %d\n", m.Start()) + cellText("%d %d\n", m.End())
	for i, tile := range m.Tiles() {
		cell := m.Cell(model.Index(i))
		if tile == model.Wall && m.Contains(cell) {
			text += cellText("%d %d\n", cell)
		}
	}
	return text
}

func chatty(m *model.Maze) string {
	text := "Lab 3, CS101, 12/10/2026\nInvalid: row 99 is outside 1 to 20\nCannot add wall at (0, 4)\n" + labelled(m)
	for row := 1; row <= m.Rows(); row++ {
		for _, tile := range m.Row(row) {
			if tile == model.Wall {
				text += "1 "
			} else {
				text += "0 "
			}
		}
		text += "\n"
	}
	return text + "Searching\n"
}

var (
	fullLog = style{
		name: "a full log", preamble: labelled,
		add: "push (%d,%d)\n", remove: "pop (%d,%d)\n",
		heading: "Path: ", cell: "(%d,%d)", join: " ", noPath: "No solution.",
	}
	styles = []style{
		fullLog,
		{
			name: "only the path",
			cell: "(%d, %d)", join: " -> ", noPath: "The exit cannot be reached",
		},
		{
			name: "bare after an echo", preamble: echoed,
			heading: "Result\n", cell: "%d %d", join: "\n", noPath: "unsolvable",
		},
		{
			name: "a list of lists", preamble: chatty,
			heading: "[", cell: "[%d, %d]", join: ", ", noPath: "No way out!", ending: "took 0.0031 s\n",
		},
		{
			name: "commas and spaces", preamble: labelled,
			heading: "The route from start to end is:\n", cell: "%d,%d", join: " ", noPath: "Couldn't find a route",
		},
		{
			name:    "named axes",
			heading: "Solution\n\n", cell: "row %d col %d", join: "\n", noPath: "Path found: false",
		},
		{
			name: "numbered",
			add:  "ENQUEUE %d %d\n", remove: "DEQUEUE %d %d\n", numbered: true,
			heading: "path\n", cell: "<%d,%d>", join: "\n", noPath: "no path",
		},
		{
			name: "verbs last, tidying up", preamble: chatty,
			add: "[%d][%d] was added\n", remove: "[%d][%d] was removed\n", tidiesUp: true,
			heading: "Answer:\n", cell: "{%d;%d}", join: "", noPath: "Not solvable",
		},
		{
			name: "no push of the start",
			add:  "pushed x=%d y=%d\n", remove: "popped x=%d y=%d\n", skipsStart: true,
			heading: "Path\n", cell: "x=%d y=%d", join: "\n", noPath: "No path exists",
		},
		{
			name: "a second stack",
			add:  "push %d,%d\n", remove: "pop %d,%d\n", pours: true,
			heading: "Path:\n", cell: "%d,%d", join: "\n", noPath: "No path",
		},
		{
			name: "all on a line",
			add:  "push(%d,%d) ", remove: "pop(%d,%d) ",
			heading: "\npath=", cell: "(%d,%d)", join: ",", noPath: "\nThere is no solution",
		},
		{
			name:    "pushes only",
			add:     "Pushing (%d, %d)\n",
			heading: "\n", cell: "(%d, %d)", join: "\n", noPath: "No path",
		},
		{
			name: "pops only", preamble: labelled,
			remove:  "Popped: (%d, %d)\n",
			heading: "Backwards path:\n", cell: "(%d, %d)", join: "\n", noPath: "No solution",
		},
		{
			name: "pops with no verb", preamble: labelled,
			remove:  "(%d, %d)\n",
			heading: "Path:\n", cell: "(%d, %d)", join: "\n", noPath: "No solution",
		},
		{
			name:    "visits",
			add:     "visiting (%d,%d)\n",
			heading: "Shortest path:\n", cell: "\t(%d,%d)", join: "\n\n", noPath: "Goal unreachable",
		},
		{
			name: "signs",
			add:  "+ %d %d\n", remove: "- %d %d\n",
			heading: "path:\n", cell: "%d %d", join: "\n", noPath: "no path",
		},
		{
			name: "colours",
			add:  "\x1b[32mpush\x1b[0m (%d,%d)\n", remove: "\x1b[31mpop\x1b[0m (%d,%d)\n",
			cell: "(%d,%d)", join: " to ", noPath: "no path",
		},
	}
)
