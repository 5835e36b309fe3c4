// Package draft holds what a reader gives back: a maze with its warnings, or a refusal.
package draft

import (
	"iter"

	"findapath/model"
)

// Draft is a maze whose tiles are known, and whose start and end are still to be settled.
type Draft struct {
	Notes
	Maze       *model.Maze
	Format     string
	Start, End Sighting
	Lines      Lines    // that the maze is drawn in
	Symbols    []Symbol // that it is drawn with

	AreEndsInDoubt bool // the file has ends that cannot be placed, so nothing else may be taken for them
}

// New returns a draft without walls. If no maze can have this size, the refusal blames the given line.
func New(format string, rows, cols, line int) (*Draft, error) {
	m, err := model.New(rows, cols)
	if err != nil {
		isTooBig := rows > 0 && cols > 0
		return nil, &Refusal{Line: line, Message: err.Error(), IsFinal: isTooBig}
	}
	return &Draft{Maze: m, Format: format}, nil
}

// Put sets a cell's tile. Unlike [model.Maze.Set] it may wall up a corner, where a new maze has its ends.
func (d *Draft) Put(cell model.Cell, tile model.Tile) { d.Maze.Row(cell.Row)[cell.Col-1] = tile }

// CellOfRoom gives the cell of a room, in a maze that has a row or a column for each line of walls too.
func CellOfRoom(room model.Cell) model.Cell { return model.Cell{Row: 2 * room.Row, Col: 2 * room.Col} }

// Sighting is where a file first shows something, such as the start, and how often it shows it.
type Sighting struct {
	Cell  model.Cell
	Line  int
	Count int

	GuessedSymbol string // that was taken to mark it, if the user should be told
}

// See records one more place.
func (s *Sighting) See(cell model.Cell, line int) {
	if s.Count == 0 {
		s.Cell = cell
		s.Line = line
	}
	s.Count++
}

// IsKnown reports whether the thing was seen at all.
func (s *Sighting) IsKnown() bool { return s.Count > 0 }

// Border yields the outermost cells of a grid in reading order.
func Border(rows, cols int) iter.Seq[model.Cell] {
	return func(yield func(model.Cell) bool) {
		for row := 1; row <= rows; row++ {
			step := max(cols-1, 1) // from the first column straight to the last
			if row == 1 || row == rows {
				step = 1
			}
			for col := 1; col <= cols; col += step {
				if !yield(model.Cell{Row: row, Col: col}) {
					return
				}
			}
		}
	}
}
