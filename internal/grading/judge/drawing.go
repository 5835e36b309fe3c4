package judge

import (
	"context"
	"fmt"
	"slices"

	"findapath/internal/grading/claim"
	"findapath/internal/grading/referee"
	"findapath/internal/lesson"
	"findapath/internal/text/phrase"
	"findapath/model"
)

// decideDrawing returns nil if the marks only show where a program looked before it said that there is no path.
func (j *Judge) decideDrawing(ctx context.Context, c claim.Claim) *Report {
	marks := newMarkedCells(j.maze, *c.Drawing)
	route := marks.route()
	isJoined := route[len(route)-1].Cell == j.maze.End()
	drawn := marks.asDrawn(route, j.ofLogs().ordersDemandedFirst())
	if c.SaysNoPath() {
		if isJoined && len(c.Drawing.Marked) > 0 {
			return j.plainReport(Unreadable, "It draws a path and says that there is none, so its parts disagree.")
		}
		return nil
	}

	for _, marked := range c.Drawing.Marked {
		if j.maze.At(marked.Cell) == model.Wall {
			reason := fmt.Sprintf("%v is blocked, but it is marked as part of the path.", marked.Cell)
			return j.wrongReport(faultAt(marked, referee.ThroughWall, reason, referee.AdviceThroughWall), drawn)
		}
	}
	if !isJoined && c.HasFailed {
		return j.plainReport(Unreadable, "Its last picture may show a search that was not over.")
	}
	if !j.shortest.Found() && c.Drawing.MayBeSearch {
		return j.mayMeanNoPath("Its marks do not reach the end, which may be its way to say that there is no path.")
	}
	if !isJoined {
		last := route[len(route)-1]
		reason := fmt.Sprintf("The marks from the start stop at %v, but the end is %v.", last.Cell, j.maze.End())
		const advice = "Check that every cell of the path is marked, and that it moves only down, right, up and left."
		return j.wrongReport(faultAt(last, referee.StopsShort, reason, advice), drawn)
	}
	if fault := j.faultOfJoinedMarks(ctx, marks, route); fault != nil {
		return j.wrongReport(fault, drawn)
	}
	if !marks.mayBeOnePath() {
		const doubt = "The marks join the ends, but no one path has them all. They may be the cells visited."
		return j.plainReport(Unreadable, doubt)
	}

	kind := "legal"
	if j.usesQueue() {
		kind = "shortest"
	}
	moves := phrase.Count(marks.moves(), "move")
	report := j.plainReport(Correct, fmt.Sprintf("The drawing marks a %s path of %s.", kind, moves))
	if len(drawn)-1 == marks.moves() {
		report.path = drawn
	} else {
		report.Message += " The order of its marks could not be told, so it cannot be replayed."
	}
	return report
}

// decideUnmarked returns nil unless a picture with no path on it is a true way to say that there is none.
// It is never wrong, since a path may be shown in a way that was not read, such as by colour.
func (j *Judge) decideUnmarked(picture claim.Unmarked) *Report {
	switch {
	case j.shortest.Found():
		return nil
	case picture.IsEmptyPath:
		return j.plainReport(Correct, "There is indeed no path, and the picture of it is empty.")
	case j.areAllThatCanBeReached(picture.Searched):
		return j.plainReport(Correct, "There is indeed no path, and the picture shows a search of every cell in reach.")
	}
	return nil
}

func (j *Judge) areAllThatCanBeReached(cells []claim.Printed) bool {
	isInReach := make([]bool, len(j.maze.Tiles()))
	isInReach[j.maze.Index(j.maze.Start())] = true
	reached := []model.Cell{j.maze.Start()}
	for i := 0; i < len(reached); i++ {
		for _, next := range referee.Neighbours(reached[i]) {
			if j.maze.At(next) != model.Wall && !isInReach[j.maze.Index(next)] {
				isInReach[j.maze.Index(next)] = true
				reached = append(reached, next)
			}
		}
	}
	isOutOfReach := func(c claim.Printed) bool { return !isInReach[j.maze.Index(c.Cell)] }
	return len(cells) > 0 && len(cells) == len(reached)-1 && !slices.ContainsFunc(cells, isOutOfReach)
}

func (j *Judge) faultOfJoinedMarks(ctx context.Context, marks markedCells, route []claim.Printed) *Fault {
	deadEnd, hasDeadEnd := marks.firstOutside(marks.onSomePath())
	if hasDeadEnd {
		reason := fmt.Sprintf("%v is marked, but it is not on the way from the start to the end.", deadEnd.Cell)
		const advice = "Mark only the cells of the final path, or unmark a cell when you back out of it."
		return faultAt(deadEnd, referee.DeadEndsKept, reason, advice)
	}
	if j.usesQueue() && marks.moves() > j.shortest.Moves() {
		return j.tooManyMarks(ctx, marks, route)
	}
	if j.task.Order == "" {
		return nil
	}

	wanted := j.pathInOrder(ctx, j.task.Order)
	stray, hasStray := marks.firstOutside(marks.setOf(wanted))
	for _, index := range wanted {
		if !hasStray && !marks.has(index) {
			stray = claim.At(j.maze.Cell(index), route[0].Line)
			hasStray = true
		}
	}
	if !hasStray || j.pushAllFinds(ctx, j.task.Order, marks.areJust) {
		return nil
	}
	reason := fmt.Sprintf("This is legal, but the path in the order %s differs from it at %v.",
		lesson.OrderName(j.task.Order), stray.Cell)
	return faultAt(stray, referee.WrongOrder, reason, "Try the neighbours in the order that was asked for.")
}

func (j *Judge) tooManyMarks(ctx context.Context, marks markedCells, route []claim.Printed) *Fault {
	if len(route)-1 == marks.moves() {
		return j.notShortest(ctx, route)
	}
	var onRoute []model.Index
	for _, printed := range route {
		onRoute = append(onRoute, j.maze.Index(printed.Cell))
	}
	spare, _ := marks.firstOutside(marks.setOf(onRoute))
	reason := fmt.Sprintf("The marks make %d moves and the shortest path has %d: %v is not needed.",
		marks.moves(), j.shortest.Moves(), spare.Cell)
	const advice = "Walk back from the end through the first-accessed records, and mark only those cells."
	return faultAt(spare, referee.NotShortest, reason, advice)
}

// markedCells is a drawing laid over the maze. The start and the end always count as marked.
type markedCells struct {
	maze  *model.Maze
	list  []claim.Printed // without the start and the end
	lines []int32         // by index, the line of an open cell that is marked, or 0
}

func newMarkedCells(m *model.Maze, drawing claim.Drawing) markedCells {
	marks := markedCells{maze: m, list: drawing.Marked, lines: make([]int32, len(m.Tiles()))}
	for _, marked := range drawing.Marked {
		if m.At(marked.Cell) != model.Wall {
			marks.lines[m.Index(marked.Cell)] = int32(marked.Line)
		}
	}
	marks.lines[m.Index(m.Start())] = int32(drawing.StartLine)
	marks.lines[m.Index(m.End())] = int32(drawing.EndLine)
	return marks
}

func (marks markedCells) has(index model.Index) bool { return marks.lines[index] > 0 }

// moves is the length of a path that has every marked cell.
func (marks markedCells) moves() int {
	if marks.maze.Start() == marks.maze.End() {
		return len(marks.list)
	}
	return len(marks.list) + 1
}

// mayBeOnePath is false if joined marks plainly cannot be walked in one go. To be sure that they can would take a
// search of every order, so it applies two quick tests that every path passes.
func (marks markedCells) mayBeOnePath() bool {
	start, end := marks.maze.Start(), marks.maze.End()
	// A path's cells take turns between the colours of a chessboard.
	colourOf := func(cell model.Cell) int { return 1 - 2*((cell.Row+cell.Col)%2) }
	balance := (colourOf(start) + colourOf(end)) / 2
	// A cell with only two marked neighbours must be joined to both.
	joins := make([]uint8, len(marks.lines))
	joins[marks.maze.Index(start)] = 1
	joins[marks.maze.Index(end)] = 1
	for _, marked := range marks.list {
		balance += colourOf(marked.Cell)
		neighbours := marks.neighbours(marks.maze.Index(marked.Cell))
		beside := slices.DeleteFunc(neighbours[:], func(index model.Index) bool { return !marks.has(index) })
		if len(beside) == 2 {
			joins[beside[0]]++
			joins[beside[1]]++
		}
	}
	return start == end || balance == 0 && slices.Max(joins) <= 2
}

// areJust reports whether the marks are the cells of a path, and no others.
func (marks markedCells) areJust(path []model.Index) bool {
	isUnmarked := func(index model.Index) bool { return !marks.has(index) }
	return len(path)-1 == marks.moves() && !slices.ContainsFunc(path, isUnmarked)
}

func (marks markedCells) neighbours(index model.Index) [4]model.Index {
	stride := model.Index(marks.maze.Stride())
	return [4]model.Index{index + stride, index + 1, index - stride, index - 1}
}

func (marks markedCells) setOf(indexes []model.Index) []bool {
	set := make([]bool, len(marks.lines))
	for _, index := range indexes {
		set[index] = true
	}
	return set
}

func (marks markedCells) firstOutside(set []bool) (claim.Printed, bool) {
	for _, marked := range marks.list {
		if !set[marks.maze.Index(marked.Cell)] {
			return marked, true
		}
	}
	return claim.Printed{}, false
}

// route is the shortest way over the marks from the start to the end or, failing that, to the farthest mark.
func (marks markedCells) route() []claim.Printed {
	start := marks.maze.Index(marks.maze.Start())
	end := marks.maze.Index(marks.maze.End())
	cameFrom := make([]model.Index, len(marks.lines))
	cameFrom[start] = start
	queue := []model.Index{start}
	last := start
	for len(queue) > 0 && last != end {
		last = queue[0]
		queue = queue[1:]
		for _, next := range marks.neighbours(last) {
			if marks.has(next) && cameFrom[next] == 0 {
				cameFrom[next] = last
				queue = append(queue, next)
			}
		}
	}

	var route []claim.Printed
	for index := last; ; index = cameFrom[index] {
		route = append(route, claim.At(marks.maze.Cell(index), int(marks.lines[index])))
		if index == start {
			slices.Reverse(route)
			return route
		}
	}
}

// onSomePath returns the marked cells that a path from the start to the end could use. The rest are dead ends,
// however wide: they are entered and left through one cell.
//
// It searches depth-first from the end, with the start counted as visited first. A branch is on a path only if
// something in it touches a cell that was visited before the one that it hangs from.
func (marks markedCells) onSomePath() []bool {
	start := marks.maze.Index(marks.maze.Start())
	end := marks.maze.Index(marks.maze.End())
	isOnPath := marks.setOf([]model.Index{start, end})
	if start == end {
		return isOnPath
	}
	turn := make([]int32, len(marks.lines))     // when a cell was visited, from 1
	earliest := make([]int32, len(marks.lines)) // the least turn that its branch touches
	parent := make([]model.Index, len(marks.lines))
	turn[start] = 1
	turn[end] = 2
	parent[end] = start
	visited := []model.Index{start, end}

	for here := end; here != start; {
		next, hasNext := marks.unvisitedBeside(here, turn)
		if hasNext {
			visited = append(visited, next)
			turn[next] = int32(len(visited))
			earliest[next] = turn[next]
			parent[next] = here
			here = next
			continue
		}
		for _, beside := range marks.neighbours(here) {
			if marks.has(beside) {
				earliest[here] = min(earliest[here], turn[beside])
			}
		}
		earliest[parent[here]] = min(earliest[parent[here]], earliest[here])
		here = parent[here]
	}
	for _, index := range visited[2:] {
		isOnPath[index] = isOnPath[parent[index]] && earliest[index] < turn[parent[index]]
	}
	return isOnPath
}

func (marks markedCells) unvisitedBeside(here model.Index, turn []int32) (model.Index, bool) {
	for _, next := range marks.neighbours(here) {
		if marks.has(next) && turn[next] == 0 {
			return next, true
		}
	}
	return 0, false
}
