package grid

import (
	"slices"

	"findapath/model"
	"findapath/model/mazefile/internal/draft"
)

// interpret works out what the symbols mean, and makes the maze.
func interpret(cells *rectangle, headers *headers) (*draft.Draft, error) {
	format := Format
	if cells.splitter.separator == ',' {
		format = CSVFormat
	}
	d, err := draft.New(format, len(cells.rows), cells.cols, cells.rows[0].Number())
	if err != nil {
		return nil, err
	}
	d.Notes = cells.notes
	legend := newLegend(cells, d, headers)
	if err := legend.decide(); err != nil {
		return nil, err
	}
	legend.fillMaze()
	if !cells.wasFramed && !cells.splitter.isTable() && looksDoubled(d.Maze) {
		d.Warnf(0, "each cell seems to be drawn two characters wide, but every character is read as a cell")
	}
	if legend.isCornerToCorner() {
		d.Start.See(model.Cell{Row: 1, Col: 1}, 0)
		d.End.See(model.Cell{Row: len(cells.rows), Col: cells.cols}, 0)
		d.Warnf(0, "a grid of @ and - runs corner to corner: start %v, end %v", d.Start.Cell, d.End.Cell)
	}
	return d, nil
}

// looksDoubled reports whether the top row is mostly wall, and every wall is one of a pair.
func looksDoubled(m *model.Maze) bool {
	if m.Rows() < 3 || m.Cols() < 10 || m.Cols()%2 != 0 {
		return false
	}
	wallsOnTop := 0
	for row := 1; row <= m.Rows(); row++ {
		for two := range slices.Chunk(m.Row(row), 2) {
			if two[0] != two[1] {
				return false
			}
			if row == 1 && two[0] == model.Wall {
				wallsOnTop += 2
			}
		}
	}
	return 2*wallsOnTop > m.Cols()
}
