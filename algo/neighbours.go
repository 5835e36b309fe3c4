package algo

import (
	"iter"

	"findapath/internal/search/metric"
	"findapath/model"
)

// This file finds a cell's neighbours. It tests four at once and without an if, because a maze's walls are too
// irregular for the processor to predict. The ring of walls round the maze saves testing for the edge.
// The compiler puts freeMoves and unvisitedNeighbours inline only while they stay small.

// unvisitedNeighbours yields the neighbours that are neither blocked nor visited, in the order of trying,
// with the move to each. A best-first search counts a cell as visited once it is done.
func (s *search) unvisitedNeighbours(cell model.Index) iter.Seq2[model.Index, metric.Move] {
	return func(yield func(model.Index, metric.Move) bool) {
		moves := freeMoves(s.space, int(cell), &s.straightDeltas)
		if s.allowsDiagonals {
			moves |= s.freeDiagonalMoves(s.space, cell)
		}
		for !moves.isEmpty() {
			neighbour := cell + s.firstDeltaOf[moves]
			move := s.firstMoveOf[moves]
			moves = moves.withoutFirst()
			if !yield(neighbour, move) {
				return
			}
		}
	}
}

// firstUnvisitedNeighbour returns the first of unvisitedNeighbours, or false if there is none.
func (s *search) firstUnvisitedNeighbour(cell model.Index) (model.Index, metric.Move, bool) {
	moves := freeMoves(s.space, int(cell), &s.straightDeltas)
	if s.allowsDiagonals {
		moves |= s.freeDiagonalMoves(s.space, cell)
	}
	return cell + s.firstDeltaOf[moves], s.firstMoveOf[moves], !moves.isEmpty()
}

// unblockedMoves returns every legal move, whether or not it leads to a visited cell.
func (s *search) unblockedMoves(cell model.Index) moveSet {
	moves := freeMoves(s.maze.Tiles(), int(cell), &s.straightDeltas)
	if s.allowsDiagonals {
		moves |= s.freeDiagonalMoves(s.maze.Tiles(), cell)
	}
	return moves
}

// freeDiagonalMoves returns the diagonal moves that lead to a free cell of the grid, and cut no wall's corner.
func (s *search) freeDiagonalMoves(grid []cellState, cell model.Index) moveSet {
	unblockedStraight := freeMoves(s.maze.Tiles(), int(cell), &s.straightDeltas)
	diagonals := freeMoves(grid, int(cell), &s.diagonalDeltas) << 4
	return diagonals & s.diagonalsBetween[unblockedStraight]
}

// freeMoves is the visited test. It says which of four moves lead to a cell whose top bit,
// "blocked or visited", is clear. The processor works on the two halves at the same time.
func freeMoves(grid []cellState, cell int, deltas *[4]int) moveSet {
	firstTwoBarred := uint(grid[cell+deltas[0]])>>7 + (uint(grid[cell+deltas[1]])>>7)*0b10
	lastTwoBarred := uint(grid[cell+deltas[2]])>>7 + (uint(grid[cell+deltas[3]])>>7)*0b10
	barred := firstTwoBarred + lastTwoBarred*0b100
	return moveSet(barred ^ 0b1111)
}
