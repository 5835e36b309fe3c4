package check

import (
	"slices"

	"findapath/internal/search/metric"
	"findapath/model"
)

// block is a list of cells: a path, a trace, an echo of the file, or something else.
type block struct {
	cells   []printed
	heading words
	form    string
}

func (b block) first() model.Cell { return b.cells[0].Cell }
func (b block) last() model.Cell  { return b.cells[len(b.cells)-1].Cell }

// isEvenlySpacedTo reports whether a line is as far below the last cell as that is below the one before.
func (b block) isEvenlySpacedTo(line int) bool {
	last := len(b.cells) - 1
	gap := line - b.cells[last].line
	return last == 0 && gap == 2 || last > 0 && gap == b.cells[last].line-b.cells[last-1].line
}

// isNamed reports whether the program calls it the path.
func (b block) isNamed() bool { return b.heading.mention(pathWords) && !b.isTrace() }

// isTrace reports whether the program calls it something else.
func (b block) isTrace() bool {
	return b.heading.mention(traceWords) || !b.heading.mention(pathWords) && b.heading.verb() != noVerb
}

// isLabel reports whether a piece is just the size, the start or the end, with its name.
func (p piece) isLabel() bool {
	return len(p.cells) == 1 && !p.words.mention(pathWords) && (p.words.mention(markWords) || p.words.mention(sizeWords))
}

// blocksOf joins pieces into lists, and leaves out those that only repeat the maze's file.
func blocksOf(m *model.Maze, pieces []piece) (blocks []block) {
	var joined []block
	for i, p := range pieces {
		if i > 0 && continues(m, pieces[i-1], p, joined[len(joined)-1]) {
			b := &joined[len(joined)-1]
			b.cells = append(b.cells, p.cells...)
			continue
		}
		b := block{cells: slices.Clip(p.cells), heading: slices.Concat(p.heading, p.words), form: p.form}
		if p.words.mention(pathWords) || p.words.mention(traceWords) {
			b.heading = p.words
		}
		if i > 0 && p.follows && len(p.heading) == 0 && len(pieces[i-1].cells) <= 2 && pieces[i-1].words.mention(pathWords) {
			b.heading = slices.Concat(pieces[i-1].words, b.heading) // a heading that itself names the start and the end
		}
		if p.isLabel() {
			b.form = labelForm
		}
		joined = append(joined, b)
	}
	for _, b := range joined {
		if b.cells = withoutEcho(m, b.cells); len(b.cells) > 1 || len(b.cells) == 1 && b.form != labelForm {
			blocks = append(blocks, split(m, b)...)
		}
	}
	return blocks
}

const labelForm = "label"

// continues reports whether a piece goes on with the block that ends in the piece before.
func continues(m *model.Maze, before, p piece, b block) bool {
	next := p.cells[0].Cell
	isBeside := metric.Beside(b.last(), next)
	isSingle := len(before.cells) == 1 && len(p.cells) == 1
	ownWords := p.words.without(fillerWords)
	switch {
	case before.isLabel() && p.isLabel():
		return false
	case p.isLabel():
		return p.follows && isBeside && len(ownWords) <= 3
	case before.isLabel():
		return p.follows && isBeside && len(b.cells) == 1
	case isSingle && p.form == before.form && (p.follows || len(p.heading) == 0 && b.isEvenlySpacedTo(p.cells[0].line)):
		return true
	case len(p.cells) == 2 && len(before.cells) == 2 && next == b.last():
		return p.form == before.form // moves, each from one cell to the next
	case p.form != before.form && len(ownWords) > 0 && (!isBeside || p.cells[0].line != before.cells[0].line):
		return false
	case next == b.first() || next == m.Start() && b.first() != m.End() || b.last() == m.End() && len(b.cells) > 1:
		return false
	case p.follows:
		return isBeside || len(before.cells) > 2 && len(ownWords) == 0 && b.first() == m.Start()
	}
	return isBeside && !p.heading.mention(pathWords) && !p.heading.mention(traceWords)
}

// withoutEcho takes away the size, the start, the end and the walls, if the list begins with them.
func withoutEcho(m *model.Maze, cells []printed) []printed {
	isFloor := func(i int) bool {
		return i < len(cells) && m.At(cells[i].Cell) != model.Wall && m.At(cells[i].Cell) != model.Coin
	}
	size, i := model.Cell{Row: m.Rows(), Col: m.Cols()}, 0
	for _, want := range []model.Cell{size, m.Start(), m.End()} {
		for i < len(cells) && cells[i].Cell != want && !m.Contains(cells[i].Cell) {
			i++ // a line that is not valid
		}
		if i == len(cells) || cells[i].Cell != want {
			i = 0
			break
		}
		i++
	}
	if i == 0 {
		walls := 0
		for i < len(cells) && !isFloor(i) {
			i, walls = i+1, walls+1
		}
		if walls < 3 && walls < len(cells) || slices.ContainsFunc(cells[:walls], func(p printed) bool { return !m.Contains(p.Cell) }) {
			return cells
		}
		if i < len(cells) && cells[i].Cell != m.Start() && cells[i].Cell != m.End() {
			return cells
		}
	}
	isMark := func(i int) bool { return cells[i].Cell == m.Start() || cells[i].Cell == m.End() }
	for i < len(cells) && (!isFloor(i) || isMark(i) && i+1 < len(cells) && m.At(cells[i+1].Cell) == model.Wall) {
		i++
	}
	return cells[i:]
}

// split parts lists that were printed one after another in the same form: pops and then the path,
// or the path and then the pops that tidy up. It also turns a list of moves into a list of cells.
func split(m *model.Maze, b block) (parts []block) {
	if isMoves := len(b.cells) >= 4 && len(b.cells)%2 == 0 && b.cells[1].Cell == b.cells[2].Cell && b.cells[0].line == b.cells[1].line &&
		b.cells[1].line != b.cells[2].line; isMoves {
		b.cells = slices.CompactFunc(slices.Clone(b.cells), func(x, y printed) bool { return x.Cell == y.Cell })
	}
	start, end, from := m.Start(), m.End(), 0
	for i := 1; i < len(b.cells) && start != end; i++ {
		first, before, cell := b.cells[from].Cell, b.cells[i-1].Cell, b.cells[i].Cell
		isAnchored := first == start || first == end
		beginsAgain := (cell == start || cell == end) && (before == end && first == start || before == start && first == end) && i-from > 1
		followsPops := !isAnchored && (cell == start && b.last() == end || cell == end && b.last() == start) && !b.isNamed()
		if (beginsAgain || followsPops) && i+1 < len(b.cells) {
			parts = append(parts, block{b.cells[from:i], b.heading, b.form})
			from = i
		}
	}
	return append(parts, block{b.cells[from:], b.heading, b.form})
}
