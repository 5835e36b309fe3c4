package algo

import (
	"math/bits"

	"findapath/internal/oplog"
	"findapath/internal/platform/memory"
	"findapath/internal/search/catalogue"
	"findapath/internal/search/metric"
	"findapath/model"
)

// mark is the lectures' "maze space" in one byte a cell. It begins as the cell's tile, where only
// a wall has the top bit set. So that one bit means "blocked or visited".
type mark = model.Tile

const (
	visited         mark = 0x80
	visitedFromEnd  mark = 0x40
	inPriorityQueue mark = 0x20
	arrivalMove     mark = 0x07 // the move that reached the cell: its first-accessed record
)

// noMove stands in for the move of the start, and of a cell that is removed.
const noMove metric.Move = 0

// search is what every algorithm works with.
type search struct {
	maze       *model.Maze
	start, end model.Index
	marks      []mark
	visited    int

	diagonal bool
	moves    [8]metric.Move // in the order in which they are tried
	deltas   [8]model.Index // deltas[i] is what moves[i] adds to an index
	deltaOf  [8]model.Index // by move
	corners  [16]moveSet    // for each set of open straight moves, the diagonals that cut no corner

	log         oplog.Log   // nil unless the search is recorded
	side        oplog.Event // which half of a bidirectional search is at work
	visitedMark mark        // and how it marks its cells

	turns     uint16
	cancelled func() bool

	priority   catalogue.Priority
	heuristic  metric.Heuristic
	queues     [2]queue
	costs      []metric.Length
	byPriority priorityQueue
}

func (s *search) reset(m *model.Maze, o Options, record bool) {
	s.maze, s.start, s.end = m, m.Index(m.Start()), m.Index(m.End())
	s.marks = memory.Copy(s.marks, m.Tiles())
	s.visited, s.log, s.diagonal = 0, nil, o.Diagonal
	s.priority = catalogue.Of(o.Algorithm).Priority
	s.heuristic = metric.HeuristicOf(o.Heuristic)
	s.takeSide(0)
	if record {
		// Room for an add and a remove of every cell. Pages that stay untouched cost no memory.
		s.log = make(oplog.Log, 0, 2*m.Rows()*m.Cols())
	}
	for i, move := range o.moves() {
		s.moves[i], s.deltas[i], s.deltaOf[move] = move, move.Delta(m), move.Delta(m)
	}
	for straight := range s.corners {
		s.corners[straight] = s.diagonalsBetween(moveSet(straight))
	}
}

// diagonalsBetween returns the diagonals that have one of the given moves on each side.
func (s *search) diagonalsBetween(straight moveSet) moveSet {
	var open [4]bool
	for i, move := range s.moves[:4] {
		open[move] = straight>>i&1 != 0
	}
	var diagonals moveSet
	for i := range open {
		if open[i] && open[(i+1)%4] {
			diagonals |= 1 << (4 + i)
		}
	}
	return diagonals
}

// moveSet is some of a search's moves: bit i stands for the i-th to be tried.
type moveSet uint

func (m moveSet) exist() bool   { return m != 0 }
func (m moveSet) rest() moveSet { return m & (m - 1) }

// follow makes the first move of the set.
func (s *search) follow(from model.Index, moves moveSet) (model.Index, metric.Move) {
	first := bits.TrailingZeros(uint(moves)) & 7
	return from + s.deltas[first], s.moves[first]
}

// unvisitedBeside returns the straight moves that lead to an unblocked, unvisited neighbour.
func (s *search) unvisitedBeside(cell model.Index) moveSet {
	return clearAround(s.marks, cell, (*[4]model.Index)(s.deltas[:4]))
}

// unvisitedDiagonally is the same for diagonal moves, if they are allowed. The two are apart
// so that the compiler can inline both.
func (s *search) unvisitedDiagonally(cell model.Index) moveSet {
	if !s.diagonal {
		return 0
	}
	return s.clearDiagonals(s.marks, cell)
}

// unblockedAround returns every legal move, whether or not it leads to a visited cell.
func (s *search) unblockedAround(cell model.Index) moveSet {
	moves := clearAround(s.maze.Tiles(), cell, (*[4]model.Index)(s.deltas[:4]))
	if s.diagonal {
		moves |= s.clearDiagonals(s.maze.Tiles(), cell)
	}
	return moves
}

func (s *search) clearDiagonals(grid []mark, cell model.Index) moveSet {
	unblocked := clearAround(s.maze.Tiles(), cell, (*[4]model.Index)(s.deltas[:4]))
	return clearAround(grid, cell, (*[4]model.Index)(s.deltas[4:])) << 4 & s.corners[unblocked&15]
}

// clearAround says which of four neighbours have the top bit clear. It does not branch,
// as a maze's walls are too irregular for the processor to predict.
func clearAround(grid []mark, cell model.Index, d *[4]model.Index) moveSet {
	return 15 ^ (moveSet(grid[cell+d[0]])>>7 + moveSet(grid[cell+d[1]])>>7*2 + moveSet(grid[cell+d[2]])>>7*4 + moveSet(grid[cell+d[3]])>>7*8)
}

// markVisited marks a cell as it is pushed or added, and records the move that reached it.
func (s *search) markVisited(cell model.Index, move metric.Move) {
	s.marks[cell] = s.visitedMark | mark(move)
	s.visited++
	s.note(oplog.Add, cell, move)
}

// firstAccessedFrom returns the cell from which the search reached this one.
func (s *search) firstAccessedFrom(cell model.Index) model.Index {
	return cell - s.deltaOf[s.marks[cell]&arrivalMove]
}

func (s *search) note(op oplog.Op, cell model.Index, move metric.Move) {
	if s.log != nil {
		s.log = append(s.log, oplog.New(op, cell, move)|s.side)
	}
}

// interrupted reports whether to give up. It asks only once in 65,536 turns of a loop.
func (s *search) interrupted() bool {
	s.turns++
	return s.turns == 0 && s.cancelled()
}
