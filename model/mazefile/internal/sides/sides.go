// Package sides reads the formats that say which sides of each room have a wall: hex digits, and pyamaze's CSV.
// R×C rooms become (2R+1)×(2C+1) cells.
package sides

import (
	"findapath/model"
	"findapath/model/mazefile/internal/draft"
)

// Format is the name of all such formats.
const Format = "sides"

// Set is some of a room's sides.
type Set uint8

// The sides, with the values that they have in a hex digit.
const (
	North Set = 1
	East  Set = 2
	South Set = 4
	West  Set = 8
	All       = North | East | South | West
)

var steps = []struct {
	side       Set
	down, over int
}{{North, -1, 0}, {East, 0, 1}, {South, 1, 0}, {West, 0, -1}}

// Builder makes a maze from its rooms, in any order. A room stays a wall until it is put.
type Builder struct {
	Draft *draft.Draft
	Gaps  int // in the border
}

// NewBuilder refuses a size over the limit, and blames the given line.
func NewBuilder(rows, cols, line int) (*Builder, error) {
	if rows > model.MaxCells || cols > model.MaxCells {
		return nil, draft.TooManyCells(line)
	}
	d, err := draft.New(Format, 2*rows+1, 2*cols+1, line)
	if err != nil {
		return nil, err
	}
	for row := 1; row <= d.Maze.Rows(); row++ {
		tiles := d.Maze.Row(row)
		for i := range tiles {
			tiles[i] = model.Wall
		}
	}
	return &Builder{Draft: d}, nil
}

// Put opens a room, which is counted from 1, and its sides that have no wall.
// It refuses a room that disagrees with a neighbour.
func (b *Builder) Put(room model.Cell, walls Set, line int) error {
	m := b.Draft.Maze
	centre := draft.CellOfRoom(room)
	if m.At(centre) != model.Wall {
		return draft.Refusef(line, "the room in row %d, column %d is given twice", room.Row, room.Col)
	}
	b.Draft.Put(centre, model.Open)
	for _, step := range steps {
		side := model.Cell{Row: centre.Row + step.down, Col: centre.Col + step.over}
		neighbour := model.Cell{Row: side.Row + step.down, Col: side.Col + step.over}
		hasWall := walls&step.side != 0
		isNeighbourPut := m.Contains(neighbour) && m.At(neighbour) != model.Wall
		if isNeighbourPut && hasWall != (m.At(side) == model.Wall) {
			return draft.Refusef(line, "the room in row %d, column %d and the one in row %d, column %d "+
				"disagree about the wall between them", room.Row, room.Col, neighbour.Row/2, neighbour.Col/2)
		}
		if hasWall {
			continue
		}
		b.Draft.Put(side, model.Open)
		if !m.Contains(neighbour) {
			b.Gaps++
		}
	}
	return nil
}

// CheckWhole refuses a maze in which a room was never put.
func (b *Builder) CheckWhole() error {
	m := b.Draft.Maze
	for row := 1; row <= m.Rows()/2; row++ {
		for col := 1; col <= m.Cols()/2; col++ {
			if m.At(draft.CellOfRoom(model.Cell{Row: row, Col: col})) == model.Wall {
				return draft.Refusef(0, "the room in row %d, column %d is missing", row, col)
			}
		}
	}
	return nil
}
