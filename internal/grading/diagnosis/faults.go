package diagnosis

import (
	"slices"

	"findapath/algo"
	"findapath/internal/grading/assignment"
	"findapath/internal/grading/convention"
	"findapath/model"
)

// fault is how a search differs from a right one. The zero fault is no difference.
type fault struct {
	Bug

	walls       func(walls []model.Cell) []model.Cell     // those that it believes in
	shuns       func(m *model.Maze, cell model.Cell) bool // a cell that it takes to be outside
	skippedMove rune
	isEnd       func(m *model.Maze, cell model.Cell) bool
	usesStack   bool

	atDeadEnd   Behaviour // if set, what it does in place of backing up
	withoutPath Behaviour // if set, what it does in place of saying that there is no path

	printsVisited bool
	prints        func(path []model.Cell) []model.Cell
}

func faultsFor(a assignment.Assignment) []fault {
	faults := slices.Concat(faultsOfMoves, faultsOfLoop, faultsOfWalls)
	if a.ListsWalls() {
		faults = append(faults, faultsOfWallList...)
	}
	form := a.Answer.Convention().AnswerForm()
	if form == convention.Cells || form == convention.Numbers {
		faults = append(faults, faultsOfPrinting...)
	}
	if a.Search == algo.BFS {
		faults = append(faults, stackForQueue)
	}
	return faults
}

func bug(name, sentence string) Bug { return Bug{Name: name, Sentence: sentence} }

var stackForQueue = fault{
	Bug:       bug("stack-for-queue", "It takes the newest cell, as a stack does. A queue gives the oldest."),
	usesStack: true,
}

var faultsOfMoves = []fault{
	{Bug: bug("never-down", "It never tries down."), skippedMove: 'D'},
	{Bug: bug("never-right", "It never tries right."), skippedMove: 'R'},
	{Bug: bug("never-up", "It never tries up."), skippedMove: 'U'},
	{Bug: bug("never-left", "It never tries left."), skippedMove: 'L'},
	{
		Bug:   bug("no-first-row", "It never moves to a cell of the first row. Check the bounds."),
		shuns: func(_ *model.Maze, c model.Cell) bool { return c.Row == 1 },
	},
	{
		Bug:   bug("no-last-row", "It never moves to a cell of the last row. Check the bounds."),
		shuns: func(m *model.Maze, c model.Cell) bool { return c.Row == m.Rows() },
	},
	{
		Bug:   bug("no-first-column", "It never moves to a cell of the first column. Check the bounds."),
		shuns: func(_ *model.Maze, c model.Cell) bool { return c.Col == 1 },
	},
	{
		Bug:   bug("no-last-column", "It never moves to a cell of the last column. Check the bounds."),
		shuns: func(m *model.Maze, c model.Cell) bool { return c.Col == m.Cols() },
	},
	{
		Bug:   bug("no-first-row-or-column", "It never moves into the first row or column. Check the bounds."),
		shuns: func(_ *model.Maze, c model.Cell) bool { return c.Row == 1 || c.Col == 1 },
	},
	{
		Bug:   bug("no-last-row-or-column", "It never moves into the last row or column. Check the bounds."),
		shuns: func(m *model.Maze, c model.Cell) bool { return c.Row == m.Rows() || c.Col == m.Cols() },
	},
	{
		Bug:   bug("bounds-swapped", "It takes the number of rows for the number of columns, and the other way round."),
		shuns: func(m *model.Maze, c model.Cell) bool { return c.Row > m.Cols() || c.Col > m.Rows() },
	},
}

var faultsOfLoop = []fault{
	{
		Bug:   bug("never-finds-end", "It says that there is no path, whatever the maze. Check the test for the end."),
		isEnd: func(*model.Maze, model.Cell) bool { return false },
	},
	{
		Bug:   bug("end-row-or-column", "It stops in the end's row or column. Both must match."),
		isEnd: func(m *model.Maze, c model.Cell) bool { return c.Row == m.End().Row || c.Col == m.End().Col },
	},
	{
		Bug:   bug("start-is-end", "It does not notice when the start is the end."),
		isEnd: func(m *model.Maze, c model.Cell) bool { return c == m.End() && c != m.Start() },
	},
	{Bug: bug("never-backs-up", "It gives up at the first dead end, and does not back up."), atDeadEnd: SaysNoPath},
	{Bug: bug("never-pops", "It stays at the first dead end for ever, and does not pop it."), atDeadEnd: NeverEnds},
	{
		Bug:         bug("uses-empty", "It crashes just when there is no path. Check for an empty stack or queue."),
		withoutPath: Crashes,
	},
	{
		Bug:         bug("endless-without-path", "It never ends when there is no path. Stop when no cell is left."),
		withoutPath: NeverEnds,
	},
	{
		Bug:         bug("silent-without-path", "When there is no path, it does not say so in words that are known."),
		withoutPath: GivesNoAnswer,
	},
	{Bug: bug("prints-visited", "It gives every cell that it visited, and not only the path."), printsVisited: true},
}

var faultsOfWalls = []fault{
	{Bug: bug("ignores-walls", "It ignores every wall."), walls: func([]model.Cell) []model.Cell { return nil }},
}

var faultsOfWallList = []fault{
	{Bug: bug("loses-first-wall", "The first wall in the file is ignored."), walls: withoutFirst},
	{Bug: bug("loses-last-wall", "The last wall in the file is ignored."), walls: withoutLast},
	{Bug: bug("walls-swapped", "It stores each wall with its row and column swapped."), walls: swapped},
}

var faultsOfPrinting = []fault{
	{Bug: bug("prints-reversed", "The search is right, but the path is printed from the end."), prints: reversed},
	{Bug: bug("prints-no-start", "The search is right, but the start is not printed."), prints: withoutFirst},
	{Bug: bug("prints-no-end", "The search is right, but the end is not printed."), prints: withoutLast},
	{Bug: bug("prints-swapped", "The search is right, but each cell's two numbers are swapped."), prints: swapped},
	{Bug: bug("prints-one-less", "The search is right, but each number is printed one too low."), prints: oneLess},
}

func withoutFirst(cells []model.Cell) []model.Cell { return cells[min(len(cells), 1):] }

func withoutLast(cells []model.Cell) []model.Cell { return cells[:max(len(cells)-1, 0)] }

func reversed(cells []model.Cell) []model.Cell {
	slices.Reverse(cells)
	return cells
}

func swapped(cells []model.Cell) []model.Cell {
	for i, cell := range cells {
		cells[i] = model.Cell{Row: cell.Col, Col: cell.Row}
	}
	return cells
}

func oneLess(cells []model.Cell) []model.Cell {
	for i, cell := range cells {
		cells[i] = model.Cell{Row: cell.Row - 1, Col: cell.Col - 1}
	}
	return cells
}
