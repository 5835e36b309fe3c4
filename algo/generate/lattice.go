package generate

import (
	"context"

	"findapath/model"
)

// lattice sees a maze as rooms, in the odd rows and columns, with a wall or a door between each two.
type lattice struct {
	ctx        context.Context
	dice       *random
	maze       *model.Maze
	tiles      []model.Tile
	rows, cols int // of rooms
	turns      uint16
}

// room counts from 0.
type room struct{ row, col int32 }

var directions = [4]room{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}

func (a room) plus(b room) room { return room{a.row + b.row, a.col + b.col} }

// newLattice fills the maze with walls, rooms and all.
func newLattice(ctx context.Context, m *model.Maze, dice *random) *lattice {
	l := &lattice{ctx: ctx, dice: dice, maze: m, tiles: m.Tiles(), rows: (m.Rows() + 1) / 2, cols: (m.Cols() + 1) / 2}
	for i := range l.tiles {
		l.tiles[i] = model.Wall
	}
	return l
}

func (l *lattice) contains(a room) bool {
	return uint(a.row) < uint(l.rows) && uint(a.col) < uint(l.cols)
}

func (l *lattice) index(a room) int { return (2*int(a.row)+1)*l.maze.Stride() + 2*int(a.col) + 1 }

func (l *lattice) number(a room) int { return int(a.row)*l.cols + int(a.col) }

func (l *lattice) door(a, b room) *model.Tile { return &l.tiles[(l.index(a)+l.index(b))/2] }

func (l *lattice) isOpen(a room) bool { return l.tiles[l.index(a)] == model.Open }

func (l *lattice) open(a room) { l.tiles[l.index(a)] = model.Open }

func (l *lattice) join(a, b room) {
	l.open(a)
	l.open(b)
	*l.door(a, b) = model.Open
}

func (l *lattice) anyRoom() room {
	return room{int32(l.dice.below(l.rows)), int32(l.dice.below(l.cols))}
}

// anyNeighbour picks one of the neighbouring rooms that are open, or of those that are not.
func (l *lattice) anyNeighbour(a room, open bool) (room, bool) {
	var choices [4]room
	count := 0
	for _, d := range directions {
		if b := a.plus(d); l.contains(b) && l.isOpen(b) == open {
			choices[count] = b
			count++
		}
	}
	if count == 0 {
		return room{}, false
	}
	return choices[l.dice.below(count)], true
}

// eachPair visits every two neighbouring rooms in reading order.
func (l *lattice) eachPair(visit func(a, b room)) {
	for row := range int32(l.rows) {
		for col := range int32(l.cols) {
			if int(col)+1 < l.cols {
				visit(room{row, col}, room{row, col + 1})
			}
			if int(row)+1 < l.rows {
				visit(room{row, col}, room{row + 1, col})
			}
		}
	}
}

// goesOn is false once the work is cancelled. It asks only now and then.
func (l *lattice) goesOn() bool {
	l.turns++
	return l.turns != 0 || l.ctx.Err() == nil
}

// openLoops opens an exact share of the walls between rooms, rounded up.
func (l *lattice) openLoops(percent int) {
	walls := (l.rows - 1) * (l.cols - 1) // what a maze without loops leaves standing
	wanted := (walls*percent + 99) / 100
	l.eachPair(func(a, b room) {
		if door := l.door(a, b); wanted > 0 && walls > 0 && *door == model.Wall {
			if l.dice.below(walls) < wanted {
				*door = model.Open
				wanted--
			}
			walls--
		}
	})
}

// fillEvenEdges gives a last row or column that has no rooms some alcoves, and leads a way to the end.
func (l *lattice) fillEvenEdges() {
	m := l.maze
	if m.Rows()%2 == 0 {
		for col := 1; col < m.Cols()-1; col += 2 {
			if l.dice.below(2) == 0 {
				m.Set(model.Cell{Row: m.Rows(), Col: col}, model.Open)
			}
		}
	}
	if m.Cols()%2 == 0 {
		for row := 1; row < m.Rows()-1; row += 2 {
			if l.dice.below(2) == 0 {
				m.Set(model.Cell{Row: row, Col: m.Cols()}, model.Open)
			}
		}
	}
	m.Set(model.Cell{Row: 2*l.rows - 1, Col: m.Cols()}, model.Open)
	m.Set(m.End(), model.Open)
}
