package mazefile

import (
	"cmp"
	"fmt"
	"slices"

	"findapath/model"
)

// Up to maxSkipWarnings skipped lines get a warning each. More than that get a few and a summary.
const (
	maxSkipWarnings     = 1000
	summarySkipWarnings = 10
)

// notes collects what a reader has to say.
type notes struct {
	assumptions, skips []Warning
	skipped            int
}

func (n *notes) warn(line int, message string) {
	if len(n.assumptions) < maxSkipWarnings {
		n.assumptions = append(n.assumptions, Warning{line, message})
	}
}

// skip takes the reason as a function so that a million bad lines cost no million messages.
func (n *notes) skip(line int, reason func() string) {
	if n.skipped++; n.skipped <= maxSkipWarnings {
		n.skips = append(n.skips, Warning{line, reason()})
	}
}

func (n *notes) skipStray(line int) {
	n.skip(line, func() string { return "this line is not part of the maze" })
}

func (n *notes) warnings() []Warning {
	skips := n.skips
	if n.skipped > maxSkipWarnings {
		skips = skips[:summarySkipWarnings]
	}
	all := slices.Concat(n.assumptions, skips)
	slices.SortStableFunc(all, func(a, b Warning) int { return cmp.Compare(a.Line, b.Line) })
	if more := n.skipped - len(skips); more > 0 {
		all = append(all, Warning{0, fmt.Sprintf("%d more lines were skipped, %d in all", more, n.skipped)})
	}
	return all
}

// mark is where a file puts the start or the end.
type mark struct {
	cell  model.Cell // the first in reading order
	line  int
	count int
}

func (k *mark) see(cell model.Cell, line int) {
	if k.count++; k.count == 1 {
		k.cell, k.line = cell, line
	}
}

// draft is a maze whose tiles are known, and whose start and end are still to be settled.
type draft struct {
	notes
	maze       *model.Maze
	format     Format
	start, end mark
}

func newDraft(format Format, rows, cols, line int) (*draft, error) {
	m, err := model.New(rows, cols)
	if err != nil {
		return nil, &Error{Line: line, Message: err.Error(), overLimit: rows > 0 && cols > 0}
	}
	return &draft{maze: m, format: format}, nil
}

func (d *draft) put(cell model.Cell, tile model.Tile) { d.maze.Row(cell.Row)[cell.Col-1] = tile }

// finish settles the start and the end: from the options, the file's marks, or the border's gaps.
func (d *draft) finish(options Options) (*File, error) {
	if options.Start == (model.Cell{}) || options.End == (model.Cell{}) {
		d.markGaps()
	}
	hasStart, err := d.place("start", d.start, options.Start, d.maze.SetStart)
	if err != nil {
		return nil, err
	}
	hasEnd, err := d.place("end", d.end, options.End, d.maze.SetEnd)
	if err != nil {
		return nil, err
	}
	if !hasStart || !hasEnd {
		tiles := d.maze.Tiles()
		first := slices.IndexFunc(tiles, func(t model.Tile) bool { return t != model.Wall })
		if first < 0 {
			return nil, refuse(0, "every cell is a wall")
		}
		last := len(tiles) - 1
		for tiles[last] == model.Wall {
			last--
		}
		if !hasStart {
			d.maze.SetStart(d.maze.Cell(model.Index(first)))
		}
		if !hasEnd {
			d.maze.SetEnd(d.maze.Cell(model.Index(last)))
		}
	}
	return &File{
		Maze: d.maze, Format: d.format, Warnings: d.warnings(), Skipped: d.skipped,
		MissingStart: !hasStart, MissingEnd: !hasEnd,
	}, nil
}

func (d *draft) place(name string, k mark, override model.Cell, set func(model.Cell) bool) (bool, error) {
	if override != (model.Cell{}) {
		k = mark{cell: override, count: 1}
	}
	if k.count == 0 {
		return false, nil
	}
	if !d.maze.Contains(k.cell) {
		return false, refuse(k.line, fmt.Sprintf("the %s %v is outside the %d×%d maze", name, k.cell, d.maze.Rows(), d.maze.Cols()))
	}
	if k.count > 1 {
		d.warn(k.line, fmt.Sprintf("%d cells are marked as the %s; the first, %v, is used", k.count, name, k.cell))
	}
	if d.maze.At(k.cell) == model.Wall {
		d.put(k.cell, model.Open)
		d.warn(k.line, fmt.Sprintf("the %s %v is on a wall, which was opened", name, k.cell))
	}
	return set(k.cell), nil
}

// markGaps uses the border's gaps if there are exactly as many as there are marks missing.
func (d *draft) markGaps() {
	var gaps []model.Cell
	for cell := range border(d.maze.Rows(), d.maze.Cols()) {
		if d.maze.At(cell) != model.Wall && cell != d.start.cell && cell != d.end.cell {
			if gaps = append(gaps, cell); len(gaps) > 2 {
				return
			}
		}
	}
	switch noStart, noEnd := d.start.count == 0, d.end.count == 0; {
	case noStart && noEnd && len(gaps) == 2:
		d.start.see(gaps[0], 0)
		d.end.see(gaps[1], 0)
		d.warn(0, fmt.Sprintf("no start or end is marked, so the border's two gaps are used: start %v, end %v", gaps[0], gaps[1]))
	case noStart && !noEnd && len(gaps) == 1:
		d.start.see(gaps[0], 0)
		d.warn(0, fmt.Sprintf("no start is marked, so the border's one gap, %v, is used", gaps[0]))
	case noEnd && !noStart && len(gaps) == 1 && d.maze.Rows() > 1 && d.maze.Cols() > 1:
		d.end.see(gaps[0], 0)
		d.warn(0, fmt.Sprintf("no end is marked, so the border's one gap, %v, is used", gaps[0]))
	}
}

// border yields the outermost cells of a grid in reading order.
func border(rows, cols int) func(yield func(model.Cell) bool) {
	return func(yield func(model.Cell) bool) {
		for row := 1; row <= rows; row++ {
			step := max(cols-1, 1)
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
