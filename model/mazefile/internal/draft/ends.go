package draft

import (
	"slices"

	"findapath/model"
)

// SettleEnds gives the maze its start and end: the cells given here unless they are zero, or else those that the
// file marks, or else the border's gaps. One that is still unknown gets a stand-in, and stays unknown in the draft.
func (d *Draft) SettleEnds(start, end model.Cell, isSwapped bool) error {
	var nowhere model.Cell
	if isSwapped {
		d.Start, d.End = d.End, d.Start
	}
	if (start == nowhere || end == nowhere) && !d.AreEndsInDoubt {
		d.useGaps(isSwapped)
	}
	if start != nowhere {
		d.Start = Sighting{Cell: start, Count: 1}
	}
	if end != nowhere {
		d.End = Sighting{Cell: end, Count: 1}
	}
	d.warnOfGuessedSymbols()
	if err := d.place("start", d.Start, d.Maze.SetStart); err != nil {
		return err
	}
	if err := d.place("end", d.End, d.Maze.SetEnd); err != nil {
		return err
	}
	if d.Start.IsKnown() && d.End.IsKnown() {
		return nil
	}
	return d.placeStandIns()
}

func (d *Draft) warnOfGuessedSymbols() {
	start, end := d.Start.GuessedSymbol, d.End.GuessedSymbol
	switch {
	case start != "" && end != "":
		d.Warnf(0, "%q is read as the start and %q as the end", start, end)
	case start != "":
		d.Warnf(0, "%q is read as the start", start)
	case end != "":
		d.Warnf(0, "%q is read as the end", end)
	}
}

func (d *Draft) place(name string, seen Sighting, moveTo func(model.Cell) bool) error {
	if !seen.IsKnown() {
		return nil
	}
	if !d.Maze.Contains(seen.Cell) {
		return Refusef(seen.Line, "the %s %v is outside the %d×%d maze", name, seen.Cell, d.Maze.Rows(), d.Maze.Cols())
	}
	if seen.Count > 1 {
		d.Warnf(seen.Line, "%d cells are marked as the %s; the first, %v, is used", seen.Count, name, seen.Cell)
	}
	if d.Maze.At(seen.Cell) == model.Wall {
		d.Put(seen.Cell, model.Open)
		d.Warnf(seen.Line, "the %s %v is on a wall, which was opened", name, seen.Cell)
	}
	moveTo(seen.Cell)
	return nil
}

// placeStandIns puts an unknown start on the first open cell, and an unknown end on the last.
func (d *Draft) placeStandIns() error {
	tiles := d.Maze.Tiles()
	first := slices.IndexFunc(tiles, func(tile model.Tile) bool { return tile != model.Wall })
	if first < 0 {
		return Refusef(0, "every cell is a wall")
	}
	last := len(tiles) - 1
	for tiles[last] == model.Wall {
		last--
	}
	if !d.Start.IsKnown() {
		d.Maze.SetStart(d.Maze.Cell(model.Index(first)))
	}
	if !d.End.IsKnown() {
		d.Maze.SetEnd(d.Maze.Cell(model.Index(last)))
	}
	return nil
}

// useGaps uses the border's gaps if there are exactly as many as there are ends missing.
func (d *Draft) useGaps(isSwapped bool) {
	gaps := d.firstGaps(3)
	if isSwapped {
		slices.Reverse(gaps)
	}
	hasStart := d.Start.IsKnown()
	hasEnd := d.End.IsKnown()
	switch {
	case !hasStart && !hasEnd && len(gaps) == 2:
		d.Start.See(gaps[0], 0)
		d.End.See(gaps[1], 0)
		d.Warnf(0, "no start or end is marked, so the border's two gaps are used: start %v, end %v", gaps[0], gaps[1])
	case !hasStart && hasEnd && len(gaps) == 1:
		d.Start.See(gaps[0], 0)
		d.Warnf(0, "no start is marked, so the border's one gap, %v, is used", gaps[0])
	case hasStart && !hasEnd && len(gaps) == 1 && d.Maze.Rows() > 1 && d.Maze.Cols() > 1:
		d.End.See(gaps[0], 0)
		d.Warnf(0, "no end is marked, so the border's one gap, %v, is used", gaps[0])
	}
}

// firstGaps lists up to limit open cells of the border, other than the start and the end.
func (d *Draft) firstGaps(limit int) []model.Cell {
	var gaps []model.Cell
	for cell := range Border(d.Maze.Rows(), d.Maze.Cols()) {
		if d.Maze.At(cell) != model.Wall && cell != d.Start.Cell && cell != d.End.Cell {
			gaps = append(gaps, cell)
		}
		if len(gaps) == limit {
			break
		}
	}
	return gaps
}
