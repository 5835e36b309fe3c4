// Package spelling turns a maze into lines of symbols, for the formats that are written a character a cell.
package spelling

import (
	"iter"

	"findapath/model"
)

// Symbols gives the character for each tile.
type Symbols [256]byte

// Plain tells only walls from everything else.
func Plain(open, wall byte) *Symbols {
	var symbols Symbols
	for tile := range symbols {
		symbols[tile] = open
	}
	symbols[model.Wall] = wall
	return &symbols
}

// Rows yields each row's number and its symbols. The caller may change them, and they last until the next row.
func (s *Symbols) Rows(m *model.Maze) iter.Seq2[int, []byte] {
	return func(yield func(int, []byte) bool) {
		line := make([]byte, m.Cols())
		for row := 1; row <= m.Rows(); row++ {
			for col, tile := range m.Row(row) {
				line[col] = s[tile]
			}
			if !yield(row, line) {
				return
			}
		}
	}
}
