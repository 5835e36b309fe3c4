// Package model holds a maze: its cells, its start and its end.
package model

import (
	"fmt"
	"slices"

	"findapath/internal/platform/memory"
)

// MaxCells is the size of the largest maze: 4096×4096, or any other shape of that area.
const MaxCells = 1 << 24

// Index is a cell's position in [Maze.Tiles].
type Index = int32

// Maze is a grid with one start and one end, neither of which is ever a wall.
// Any number of goroutines may read a maze while none changes it.
type Maze struct {
	rows, cols int
	tiles      []Tile // row by row, inside a ring of walls, so a search needs no test for the edge
	start, end Cell
}

// CheckSize says why a maze cannot have this size, or returns nil.
func CheckSize(rows, cols int) error {
	if rows < 1 || cols < 1 {
		return fmt.Errorf("a maze needs at least one row and one column, not %d×%d", rows, cols)
	}
	if rows > MaxCells/cols {
		return fmt.Errorf("%d×%d is over the limit of 16,777,216 cells (4096×4096)", rows, cols)
	}
	return nil
}

// New returns a maze without walls that starts at the top left and ends at the bottom right.
func New(rows, cols int) (*Maze, error) {
	if err := CheckSize(rows, cols); err != nil {
		return nil, err
	}
	m := &Maze{rows: rows, cols: cols, start: Cell{1, 1}, end: Cell{rows, cols}}
	stride := m.Stride()
	m.tiles = make([]Tile, (rows+2)*stride)
	for col := range stride {
		m.tiles[m.Index(Cell{0, col})] = Wall
		m.tiles[m.Index(Cell{rows + 1, col})] = Wall
	}
	for row := 1; row <= rows; row++ {
		m.tiles[m.Index(Cell{row, 0})] = Wall
		m.tiles[m.Index(Cell{row, cols + 1})] = Wall
	}
	return m, nil
}

// Rows is the maze's height.
func (m *Maze) Rows() int { return m.rows }

// Cols is the maze's width.
func (m *Maze) Cols() int { return m.cols }

// Start is where a search begins.
func (m *Maze) Start() Cell { return m.start }

// End is what a search looks for.
func (m *Maze) End() Cell { return m.end }

// Contains reports whether c is in the maze.
func (m *Maze) Contains(c Cell) bool {
	return c.Row >= 1 && c.Row <= m.rows && c.Col >= 1 && c.Col <= m.cols
}

// At returns what c holds. Everything outside the maze is Wall.
func (m *Maze) At(c Cell) Tile {
	if !m.Contains(c) {
		return Wall
	}
	return m.tiles[m.Index(c)]
}

// Set puts t in c. It does nothing, and reports false, if c is outside the maze,
// if t is not a tile, or if it would wall up the start or the end.
func (m *Maze) Set(c Cell, t Tile) bool {
	isTile := t <= Coin || t == Wall
	blocksAnEnd := t == Wall && (c == m.start || c == m.end)
	if !m.Contains(c) || !isTile || blocksAnEnd {
		return false
	}
	m.tiles[m.Index(c)] = t
	return true
}

// SetStart moves the start. It does nothing, and reports false, if c is a wall or outside the maze.
func (m *Maze) SetStart(c Cell) bool { return m.moveIfOpen(&m.start, c) }

// SetEnd moves the end. It does nothing, and reports false, if c is a wall or outside the maze.
func (m *Maze) SetEnd(c Cell) bool { return m.moveIfOpen(&m.end, c) }

func (m *Maze) moveIfOpen(startOrEnd *Cell, to Cell) bool {
	if m.At(to) == Wall {
		return false
	}
	*startOrEnd = to
	return true
}

// Clone returns a copy that shares nothing with m.
func (m *Maze) Clone() *Maze {
	clone := *m
	clone.tiles = memory.Copy(nil, m.tiles)
	return &clone
}

// Equal reports whether two mazes have the same size, tiles, start and end.
func (m *Maze) Equal(other *Maze) bool {
	return m.cols == other.cols && m.start == other.start && m.end == other.end && slices.Equal(m.tiles, other.tiles)
}

// Resized returns a copy that is cut or extended at the bottom and the right.
// A start or end that is cut off moves to the nearest cell, which is opened if it is a wall.
func (m *Maze) Resized(rows, cols int) (*Maze, error) {
	resized, err := New(rows, cols)
	if err != nil {
		return nil, err
	}
	for row := 1; row <= min(rows, m.rows); row++ {
		copy(resized.Row(row), m.Row(row))
	}
	resized.start = resized.openNearest(m.start)
	resized.end = resized.openNearest(m.end)
	return resized, nil
}

// openNearest returns the maze's nearest cell to c, and opens it if it is a wall.
func (m *Maze) openNearest(c Cell) Cell {
	nearest := Cell{min(c.Row, m.rows), min(c.Col, m.cols)}
	if m.At(nearest) == Wall {
		m.Set(nearest, Open)
	}
	return nearest
}

// Row returns one row's tiles, column 1 first. They are the maze's own:
// a caller that fills them in must leave the start and the end open.
func (m *Maze) Row(row int) []Tile {
	first := row*m.Stride() + 1
	return m.tiles[first : first+m.cols]
}

// Tiles returns the whole grid, row by row, inside its ring of walls. The caller must not change it.
func (m *Maze) Tiles() []Tile { return m.tiles }

// Stride is the distance in Tiles from a cell to the one below it.
func (m *Maze) Stride() int { return m.cols + 2 }

// Index returns the position of c in Tiles.
func (m *Maze) Index(c Cell) Index { return Index(c.Row*m.Stride() + c.Col) }

// Cell is the inverse of Index.
func (m *Maze) Cell(i Index) Cell {
	stride := Index(m.Stride())
	return Cell{int(i / stride), int(i % stride)}
}
