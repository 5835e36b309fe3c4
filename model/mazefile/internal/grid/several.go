package grid

import (
	"findapath/model/mazefile/internal/draft"
	"findapath/model/mazefile/internal/source"
)

// checkIsAlone refuses to pick one grid from several, unless it is the first and at least half of them.
func (f *findings) checkIsAlone() error {
	rows := f.largest.rows
	if f.gridRows == 0 || (f.firstGrid.Last >= rows[0].Number() && f.gridRows <= 2*(len(rows)+1)) {
		return nil
	}
	return severalGrids(f.firstGrid)
}

// checkIsOneMaze refuses rows that were joined across empty lines, if there is a start and an end for each part.
func checkIsOneMaze(rows []source.Span, d *draft.Draft) error {
	parts := 1
	firstPart := draft.Lines{First: rows[0].Number(), Last: rows[0].Number()}
	for i := 1; i < len(rows); i++ {
		if rows[i].Line > rows[i-1].Line+1 {
			parts++
		} else if parts == 1 {
			firstPart.Last = rows[i].Number()
		}
	}
	hasEndsForEach := d.Start.Count == parts && d.End.Count == parts
	if parts > 1 && hasEndsForEach && firstPart.Contain(d.Start.Line) && firstPart.Contain(d.End.Line) {
		return severalGrids(firstPart)
	}
	return nil
}

func severalGrids(first draft.Lines) error {
	refusal := draft.Refusef(first.First, "the file has several grids, and nothing tells which is the maze")
	refusal.Lines = first
	return refusal
}
