// Package metric measures moves and distances in whole numbers. Equal costs then tie exactly,
// so a search runs the same way on every processor.
package metric

import (
	"strings"

	"findapath/model"
)

// Length is a cost in units of 1/Straight.
type Length = int64

// The two lengths are a convergent of √2: their ratio is right to twelve places.
const (
	Straight Length = 470832
	Diagonal Length = 665857
)

// Move is one of the eight directions. The first four are straight.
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

var offsets = [8]struct{ rows, cols int }{{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}

// Lettered returns the move that D, R, U or L stands for.
func Lettered(letter rune) Move { return Move(strings.IndexRune("DRUL", letter)) }

// Offset says how far the move goes down and to the right.
func (m Move) Offset() (rows, cols int) { return offsets[m&7].rows, offsets[m&7].cols }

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

// costs has straight moves and then diagonal ones. Looking up is faster than branching on the move and the tile.
var costs = func() (table [2][16]Length) {
	for tile := range model.Coin + 1 {
		table[0][tile], table[1][tile] = Straight*Length(tile.Cost()), Diagonal*Length(tile.Cost())
	}
	return table
}()

// Cost is the price of making the move onto a tile that is not a wall.
func (m Move) Cost(onto model.Tile) Length { return costs[m>>2&1][onto&15] }

// Between returns the move from one cell to another, if they touch.
func Between(from, to model.Cell) (Move, bool) {
	for move := range Move(len(offsets)) {
		if move.From(from) == to {
			return move, true
		}
	}
	return 0, false
}

// Beside reports whether two cells share a side.
func Beside(a, b model.Cell) bool {
	rows, cols := Gap(a, b)
	return rows+cols == 1
}

// Gap says how many rows and columns apart two cells are.
func Gap(a, b model.Cell) (rows, cols int) {
	return max(a.Row-b.Row, b.Row-a.Row), max(a.Col-b.Col, b.Col-a.Col)
}

// Float turns a length into the number that users see.
func Float(l Length) float64 { return float64(l) / float64(Straight) }
