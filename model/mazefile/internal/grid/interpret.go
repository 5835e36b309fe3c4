package grid

import (
	"errors"

	"findapath/model"
	"findapath/model/mazefile/internal/draft"
	"findapath/model/mazefile/internal/heading"
)

// interpret works out what the symbols mean, and makes the maze.
func interpret(cells *rectangle, h *heading.Heading) (*draft.Draft, error) {
	format := Format
	if cells.splitter.separator == ',' {
		format = CSVFormat
	}
	d, err := draft.New(format, len(cells.rows), cells.cols, cells.rows[0].Number())
	if err != nil {
		return nil, err
	}
	d.Notes = cells.notes
	legend := newLegend(cells, d, h)
	err = legend.decide()
	var refusal *draft.Refusal
	if errors.As(err, &refusal) {
		withSymbols := *refusal
		withSymbols.Symbols = legend.symbols()
		return nil, &withSymbols
	}
	legend.fillMaze()
	d.Symbols = legend.symbols()
	if legend.isCornerToCorner() {
		d.Start.See(model.Cell{Row: 1, Col: 1}, 0)
		d.End.See(model.Cell{Row: len(cells.rows), Col: cells.cols}, 0)
		d.Warnf(0, "a grid of @ and - runs corner to corner: start %v, end %v", d.Start.Cell, d.End.Cell)
	}
	return d, nil
}
