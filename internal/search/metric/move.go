package metric

import (
	"strings"

	"findapath/model"
)

// Move is one of the eight directions. The first four are straight.
// Other programs reach it through algo.Result.Log, so its methods must never change.
type Move uint8

// The moves. Each is two places from its opposite.
const (
	Down Move = iota
	Right
	Up
	Left
	DownRight
	UpRight
	UpLeft
	DownLeft
)

// MoveCount is how many moves there are.
const MoveCount = 8

var offsets = [MoveCount]struct{ rows, cols int }{
	Down:      {1, 0},
	Right:     {0, 1},
	Up:        {-1, 0},
	Left:      {0, -1},
	DownRight: {1, 1},
	UpRight:   {-1, 1},
	UpLeft:    {-1, -1},
	DownLeft:  {1, -1},
}

// Lettered returns the move that D, R, U or L stands for.
func Lettered(letter rune) Move { return Move(strings.IndexRune("DRUL", letter)) }

// Between returns the move from one cell to another, if they touch.
func Between(from, to model.Cell) (Move, bool) {
	for move := range Move(MoveCount) {
		if move.From(from) == to {
			return move, true
		}
	}
	return 0, false
}

// Opposite returns the move that undoes a move.
func Opposite(move Move) Move { return move ^ 2 }

// Offset says how far the move goes down and to the right.
func (m Move) Offset() (rows, cols int) {
	offset := offsets[m%MoveCount]
	return offset.rows, offset.cols
}

// From returns the cell that the move leads to from c.
func (m Move) From(c model.Cell) model.Cell {
	rows, cols := m.Offset()
	return model.Cell{Row: c.Row + rows, Col: c.Col + cols}
}

// Delta is what the move adds to an index of the maze.
func (m Move) Delta(maze *model.Maze) model.Index {
	rows, cols := m.Offset()
	return model.Index(rows*maze.Stride() + cols)
}

// IsDiagonal reports whether the move changes both row and column.
func (m Move) IsDiagonal() bool { return m >= DownRight }

// Cost is the price of making the move onto a tile that is not a wall.
func (m Move) Cost(onto model.Tile) Length { return costs[m%MoveCount][onto%tileSlots] }

// tileSlots has room for every open tile. As it is a power of two, taking a remainder is cheaper than a bounds check.
const tileSlots = 16

// costs is indexed by move and by tile. Looking up is faster than branching on the two.
var costs = makeCosts()

func makeCosts() [MoveCount][tileSlots]Length {
	var table [MoveCount][tileSlots]Length
	for move := range Move(MoveCount) {
		length := Straight
		if move.IsDiagonal() {
			length = Diagonal
		}
		for tile := model.Open; tile <= model.Coin; tile++ {
			table[move][tile] = length * Length(tile.Cost())
		}
	}
	return table
}
