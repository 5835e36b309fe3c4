package algo

import (
	"math/bits"

	"findapath/internal/search/metric"
	"findapath/model"
)

// moveSet is some of a search's moves: bit i stands for the move in place i of the order of trying.
// The four straight moves come first.
type moveSet uint8

const (
	straightSetCount = 1 << 4
	moveSetCount     = 1 << metric.MoveCount
)

func (m moveSet) isEmpty() bool { return m == 0 }

func (m moveSet) withoutFirst() moveSet { return m & (m - 1) }

// moveTables hold what a search needs to know about its moves, worked out before it begins.
// A delta is what a move adds to a cell's index.
type moveTables struct {
	allowsDiagonals                bool
	straightDeltas, diagonalDeltas [4]int // in the order of trying

	firstMoveOf  [moveSetCount]metric.Move
	firstDeltaOf [moveSetCount]model.Index

	deltaByMove [metric.MoveCount]model.Index

	diagonalsBetween [straightSetCount]moveSet // for each set of unblocked straight moves, those that cut no corner
}

func (t *moveTables) prepareMoves(maze *model.Maze, options Options) {
	moves := movesInOrder(options.Order)
	t.allowsDiagonals = options.Diagonal

	for _, move := range moves {
		t.deltaByMove[move] = move.Delta(maze)
	}
	for place := range 4 {
		t.straightDeltas[place] = int(moves[place].Delta(maze))
		t.diagonalDeltas[place] = int(moves[4+place].Delta(maze))
	}
	setCount := uint(straightSetCount) // on a small maze, filling the tables takes longer than the search
	if t.allowsDiagonals {
		setCount = moveSetCount
		for straight := range moveSet(straightSetCount) {
			t.diagonalsBetween[straight] = findDiagonalsBetween(straight, moves)
		}
	}
	for set := uint(1); set < setCount; set++ {
		first := moves[bits.TrailingZeros(set)]
		t.firstMoveOf[set] = first
		t.firstDeltaOf[set] = t.deltaByMove[first]
	}
}

// movesInOrder lists all eight moves in the order of trying.
func movesInOrder(order Order) []metric.Move {
	moves := make([]metric.Move, 0, metric.MoveCount)
	for _, letter := range order {
		moves = append(moves, metric.Lettered(letter))
	}
	return append(moves, metric.DownRight, metric.UpRight, metric.UpLeft, metric.DownLeft)
}

// findDiagonalsBetween returns the diagonals that have one of the given straight moves on each side.
func findDiagonalsBetween(straight moveSet, moves []metric.Move) moveSet {
	var isOpen [4]bool // by move
	for place, move := range moves[:4] {
		isOpen[move] = straight&(1<<place) != 0
	}
	// The first diagonal lies between moves 0 and 1, down and right. The rest follow round in the same way.
	var diagonals moveSet
	for move := range isOpen {
		if isOpen[move] && isOpen[(move+1)%4] {
			diagonals |= 1 << (4 + move)
		}
	}
	return diagonals
}
