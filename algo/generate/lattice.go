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
	rows, cols int    // of rooms
	turns      uint16 // of a carver's loop; it wraps round to 0
}

// A room is closed until it becomes part of the maze.
const (
	closedRoom = model.Wall
	openRoom   = model.Open
)

// newLattice fills the maze with walls, rooms and all.
func newLattice(ctx context.Context, maze *model.Maze, dice *random) *lattice {
	tiles := maze.Tiles()
	for i := range tiles {
		tiles[i] = model.Wall
	}
	return &lattice{
		ctx:   ctx,
		dice:  dice,
		maze:  maze,
		tiles: tiles,
		rows:  (maze.Rows() + 1) / 2,
		cols:  (maze.Cols() + 1) / 2,
	}
}

func (l *lattice) roomCount() int { return l.rows * l.cols }

func (l *lattice) contains(a room) bool {
	return isBelow(int(a.row), l.rows) && isBelow(int(a.col), l.cols)
}

// index is the place of a room's cell in tiles.
func (l *lattice) index(a room) int { return (2*int(a.row)+1)*l.maze.Stride() + 2*int(a.col) + 1 }

// number counts the rooms in reading order.
func (l *lattice) number(a room) int { return int(a.row)*l.cols + int(a.col) }

// door is the tile between two neighbouring rooms.
func (l *lattice) door(a, b room) *model.Tile { return &l.tiles[(l.index(a)+l.index(b))/2] }

func (l *lattice) open(a room) { l.tiles[l.index(a)] = openRoom }

// join opens two neighbouring rooms and the door between them.
func (l *lattice) join(a, b room) {
	l.open(a)
	l.open(b)
	*l.door(a, b) = model.Open
}

func (l *lattice) anyRoom() room {
	row := l.dice.below(l.rows)
	col := l.dice.below(l.cols)
	return roomAt(row, col)
}

// anyNeighbourThatIs picks an openRoom or a closedRoom beside a room, or reports false if there is none.
func (l *lattice) anyNeighbourThatIs(state model.Tile, a room) (room, bool) {
	var choices [len(directions)]room
	count := 0
	for _, direction := range directions {
		neighbour := a.plus(direction)
		if l.contains(neighbour) && l.tiles[l.index(neighbour)] == state {
			choices[count] = neighbour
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
	for row := range l.rows {
		for col := range l.cols {
			if col+1 < l.cols {
				visit(roomAt(row, col), roomAt(row, col+1))
			}
			if row+1 < l.rows {
				visit(roomAt(row, col), roomAt(row+1, col))
			}
		}
	}
}

// isCancelled reports whether to give up. It asks only once in 65,536 turns of a loop.
func (l *lattice) isCancelled() bool {
	l.turns++
	return l.turns == 0 && l.ctx.Err() != nil
}

// openLoops opens an exact share of the walls between rooms, rounded up.
func (l *lattice) openLoops(percent int) {
	wallsToCome := (l.rows - 1) * (l.cols - 1) // what a maze without loops leaves standing
	stillWanted := (wallsToCome*percent + 99) / 100
	l.eachPair(func(a, b room) {
		door := l.door(a, b)
		if stillWanted == 0 || wallsToCome == 0 || *door != model.Wall {
			return
		}
		if l.dice.below(wallsToCome) < stillWanted {
			*door = model.Open
			stillWanted--
		}
		wallsToCome--
	})
}

// fillEvenEdges gives a last row or column that has no rooms some alcoves, and leads a way to the end.
func (l *lattice) fillEvenEdges() {
	lastRow := l.maze.Rows()
	lastCol := l.maze.Cols()
	if lastRow%2 == 0 {
		for col := 1; col < lastCol-1; col += 2 {
			l.openOnCoinToss(model.Cell{Row: lastRow, Col: col})
		}
	}
	if lastCol%2 == 0 {
		for row := 1; row < lastRow-1; row += 2 {
			l.openOnCoinToss(model.Cell{Row: row, Col: lastCol})
		}
	}
	lastRowOfRooms := 2*l.rows - 1
	l.maze.Set(model.Cell{Row: lastRowOfRooms, Col: lastCol}, model.Open)
	l.maze.Set(l.maze.End(), model.Open)
}

func (l *lattice) openOnCoinToss(cell model.Cell) {
	if l.dice.below(2) == 0 {
		l.maze.Set(cell, model.Open)
	}
}
