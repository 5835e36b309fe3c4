// Package mazetest makes mazes for the project's tests.
package mazetest

import (
	"iter"
	"math/rand/v2"
	"strings"

	"findapath/algo"
	"findapath/model"
)

// Draw builds a maze from rows of # (wall), s, e, b (both start and end), c (coin), digits (costs) and dots.
func Draw(rows ...string) *model.Maze {
	m := Open(len(rows), len(rows[0]))
	// The start and the end come first, since a wall cannot go where either of them is.
	for cell, symbol := range symbolsIn(rows) {
		if symbol == 's' || symbol == 'b' {
			m.SetStart(cell)
		}
		if symbol == 'e' || symbol == 'b' {
			m.SetEnd(cell)
		}
	}
	for cell, symbol := range symbolsIn(rows) {
		switch {
		case symbol == '#':
			m.Set(cell, model.Wall)
		case symbol == 'c':
			m.Set(cell, model.Coin)
		case symbol >= '1' && symbol <= '9':
			m.Set(cell, model.Ground(int(symbol-'0')))
		}
	}
	return m
}

func symbolsIn(rows []string) iter.Seq2[model.Cell, byte] {
	return func(yield func(model.Cell, byte) bool) {
		for r, row := range rows {
			for c := range len(row) {
				if !yield(model.Cell{Row: r + 1, Col: c + 1}, row[c]) {
					return
				}
			}
		}
	}
}

// Text is the inverse of Draw, with a slash between rows.
func Text(m *model.Maze) string {
	rows := make([]string, m.Rows())
	for r := range rows {
		row := make([]byte, m.Cols())
		for c := range row {
			row[c] = symbolAt(m, model.Cell{Row: r + 1, Col: c + 1})
		}
		rows[r] = string(row)
	}
	return strings.Join(rows, "/")
}

func symbolAt(m *model.Maze, cell model.Cell) byte {
	const openTiles = ".23456789c" // in the order of their values
	switch {
	case cell == m.Start() && cell == m.End():
		return 'b'
	case cell == m.Start():
		return 's'
	case cell == m.End():
		return 'e'
	case m.At(cell) == model.Wall:
		return '#'
	}
	return openTiles[m.At(cell)]
}

// Open returns a maze without walls. It panics if the size is not valid.
func Open(rows, cols int) *model.Maze {
	m, err := model.New(rows, cols)
	if err != nil {
		panic(err)
	}
	return m
}

// Seeded returns a repeatable source of random numbers.
func Seeded(seed int) *rand.Rand { return rand.New(rand.NewPCG(uint64(seed), 1)) }

// Random returns a maze of up to side×side cells and up to 40% walls. It may have no path.
func Random(r *rand.Rand, side int) *model.Maze {
	m := Open(1+r.IntN(side), 1+r.IntN(side))
	m.SetStart(AnyCell(r, m))
	m.SetEnd(AnyCell(r, m))
	for range r.IntN(m.Rows()*m.Cols()/2 + 1) {
		m.Set(AnyCell(r, m), model.Wall)
	}
	return m
}

// Decorate scatters costs and coins over the open cells of m, and returns it.
func Decorate(r *rand.Rand, m *model.Maze) *model.Maze {
	for range m.Rows() * m.Cols() / 2 {
		cell := AnyCell(r, m)
		if m.At(cell) != model.Wall {
			m.Set(cell, model.Tile(r.IntN(int(model.Coin)+1)))
		}
	}
	return m
}

// AnyCell picks a cell of m.
func AnyCell(r *rand.Rand, m *model.Maze) model.Cell {
	return model.Cell{Row: 1 + r.IntN(m.Rows()), Col: 1 + r.IntN(m.Cols())}
}

// AnyOptions picks an order, a heuristic and whether there are diagonals.
func AnyOptions(r *rand.Rand, algorithm algo.Algorithm) algo.Options {
	return algo.Options{
		Algorithm: algorithm,
		Order:     algo.Orders()[r.IntN(24)],
		Diagonal:  r.IntN(2) == 0,
		Heuristic: algo.Heuristics()[r.IntN(4)],
	}
}

// Cells turns a path of indexes into cells.
func Cells(m *model.Maze, path []model.Index) []model.Cell {
	cells := make([]model.Cell, len(path))
	for i, index := range path {
		cells[i] = m.Cell(index)
	}
	return cells
}
