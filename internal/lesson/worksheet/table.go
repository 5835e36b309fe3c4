package worksheet

import (
	"cmp"
	"fmt"
	"strings"

	"findapath/internal/lesson"
	"findapath/internal/oplog"
	"findapath/internal/search/catalogue"
	"findapath/model"
)

// column is a column of the table.
type column struct {
	heading string
	width   int // in points; the last takes what is left
}

// row has the text of each column after the row's number.
type row []string

func (o Options) hasStack() bool { return catalogue.Of(o.Algorithm).Frontier == catalogue.Stack }

func (o Options) hasLongNames() bool { return o.Rows >= 10 || o.Cols >= 10 }

// cellsInARow is how many cells can be written by hand in the table's last column.
func (o Options) cellsInARow() int {
	cells := 12
	if o.hasStack() {
		cells = 16 // its column is wider
	}
	if o.hasLongNames() {
		return cells * 3 / 4
	}
	return cells
}

func (o Options) columns() []column {
	if o.hasStack() {
		return []column{{"Step", 32}, {"Push or pop", 82}, {"The stack afterwards, from bottom to top", 0}}
	}
	return []column{{"Turn", 32}, {"Remove", 56}, {"Add", 140}, {"The queue afterwards, from front to back", 0}}
}

// rules are the paragraphs beside the maze. They are the same for every version.
func (s *Set) rules() []string {
	rules := []string{
		"Find a path from S to E. A cell is (row,column). Dark cells are walls, and a move cannot leave the grid.",
		"Try neighbours in this order: " + lesson.OrderName(s.Order) + ".",
	}
	if !s.hasStack() {
		return append(rules,
			"Add S to the queue, and mark it visited. In each turn, remove the front cell. Add each of its open, "+
				"unvisited neighbours at the back, mark it visited, and draw an arrow from it to the removed cell.",
			"Stop when E is in front. Then follow the arrows back from E to find the path.",
			"Use a row for each turn; some rows will be left over. You may leave out the brackets.",
		)
	}
	table := "Use a row for each step; some rows will be left over. You may leave out the brackets."
	if s.work.mostRows()-2 > s.cellsInARow() { // a pop and its push leave nothing on the stack
		table += fmt.Sprintf(" Of a stack with over %d cells, write … and the top %[1]d.", s.cellsInARow())
	}
	return append(rules,
		"Push S, and mark it visited. In each step, look at the top cell. If it has an open, unvisited neighbour, "+
			"push the first one and mark it visited. If not, pop the top cell, which stays visited.",
		"Stop when E is on top. The stack then holds the path.",
		table,
	)
}

// orderRule is the place among the rules of the one that is printed in bold.
const orderRule = 1

func cellsText(maze *model.Maze, cells []model.Index) string {
	names := make([]string, len(cells))
	for i, cell := range cells {
		names[i] = maze.Cell(cell).String()
	}
	return strings.Join(names, " ")
}

// answers fills the table in.
func (o Options) answers(version Version) []row {
	if o.hasStack() {
		return o.stackRows(version)
	}
	return queueRows(version)
}

func (o Options) stackRows(version Version) []row {
	var rows []row
	var stack []model.Index
	for _, event := range version.Result.Log {
		verb := "push "
		if event.Op() == oplog.Remove {
			verb = "pop "
			stack = stack[:len(stack)-1]
		} else {
			stack = append(stack, event.Index())
		}
		shown := stack[max(len(stack)-o.cellsInARow(), 0):]
		text := cellsText(version.Maze, shown)
		if len(shown) < len(stack) {
			text = "… " + text
		}
		rows = append(rows, row{verb + version.Maze.Cell(event.Index()).String(), text})
	}
	return rows
}

// queueRows has a row for adding the start, and one for each removal with the adds that follow it.
func queueRows(version Version) []row {
	var rows []row
	var queue, added []model.Index
	removed := "–"
	endTurn := func() {
		addedText := cmp.Or(cellsText(version.Maze, added), "–")
		rows = append(rows, row{removed, addedText, cellsText(version.Maze, queue)})
	}
	for _, event := range version.Result.Log {
		if event.Op() == oplog.Remove {
			endTurn()
			removed = version.Maze.Cell(event.Index()).String()
			queue = queue[1:]
			added = nil
		} else {
			queue = append(queue, event.Index())
			added = append(added, event.Index())
		}
	}
	endTurn()
	return rows
}
