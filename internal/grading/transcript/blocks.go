package transcript

import (
	"slices"

	"findapath/internal/grading/claim"
	"findapath/internal/search/metric"
	"findapath/model"
)

// block is a list of cells: a path, a trace, an echo of the file, or something else.
type block struct {
	cells       []claim.Printed
	heading     words
	form        form
	isLabel     bool // it began as the size, the start or the end, with its name
	hasOwnWords bool // its first line says something of it
}

func (b block) first() model.Cell { return b.cells[0].Cell }
func (b block) last() model.Cell  { return b.cells[len(b.cells)-1].Cell }

// isEvenlySpacedTo reports whether a line is as far below the last cell as that is below the one before.
func (b block) isEvenlySpacedTo(line int) bool {
	last := len(b.cells) - 1
	gap := line - b.cells[last].Line
	if last == 0 {
		return gap == 2
	}
	return gap == b.cells[last].Line-b.cells[last-1].Line
}

// mayBePath reports whether the program might mean it as its path, whatever its cells are.
func (b block) mayBePath() bool { return b.isNamed() || len(b.cells) > 2 && !b.isTrace() }

// isNamed reports whether the program calls it the path.
func (b block) isNamed() bool { return b.heading.mention(pathWord) && !b.isTrace() }

// isTrace reports whether the program calls it something else.
func (b block) isTrace() bool {
	return b.heading.mention(traceWord) || !b.heading.mention(pathWord) && b.heading.verb != noVerb
}

// isLabel reports whether a piece is just the size, the start or the end, with its name.
func (p piece) isLabel() bool {
	if len(p.cells) != 1 || p.words.mention(pathWord) {
		return false
	}
	return p.words.mention(startWord | endWord | sizeWord)
}

// blocksOf joins pieces into lists, and leaves out those that only repeat the maze's file.
func blocksOf(m *model.Maze, pieces []piece) []block {
	var joined []block
	for i, p := range pieces {
		if i == 0 {
			joined = append(joined, blockBegunBy(p, piece{}))
			continue
		}
		last := &joined[len(joined)-1]
		if continues(m, pieces[i-1], p, *last) {
			last.cells = append(last.cells, p.cells...)
		} else {
			joined = append(joined, blockBegunBy(p, pieces[i-1]))
		}
	}

	blocks := make([]block, 0, len(joined))
	for _, b := range joined {
		if isMiscountedPath(m, b.cells) {
			blocks = append(blocks, b)
			continue
		}
		b.cells = withoutEcho(m, b.cells)
		if len(b.cells) > 1 || len(b.cells) == 1 && !b.isLabel {
			b.cells = movesAsCells(b.cells)
			blocks = appendSplit(blocks, m, b)
		}
	}
	return blocks
}

// isMiscountedPath reports whether a list runs unbroken between the ends, once it is counted in another way.
// Such a list may cross walls and the true start by chance, so no part of it is an echo or a list of its own.
func isMiscountedPath(m *model.Maze, cells []claim.Printed) bool {
	const fewest = 4 // a shorter list has that shape too often by chance
	if len(cells) < fewest || !isUnbroken(cells) || !hasOneLayout(cells) {
		return false
	}
	isOpen := func(printed claim.Printed) bool { return !isWallOrCoin(m, printed.Cell) }
	firsts, lasts := recounts(cells[0].Cell), recounts(cells[len(cells)-1].Cell)
	for i := range firsts {
		if areBothEnds(m, firsts[i], lasts[i]) {
			return i > 0 && slices.ContainsFunc(cells, isOpen)
		}
	}
	return false
}

// hasOneLayout reports whether the cells are all on one line, or each on its own, so that nothing parts them.
func hasOneLayout(cells []claim.Printed) bool {
	gap := cells[1].Line - cells[0].Line
	for i := 2; i < len(cells); i++ {
		if cells[i].Line-cells[i-1].Line != gap {
			return false
		}
	}
	return true
}

func blockBegunBy(p, before piece) block {
	b := block{
		cells:       slices.Clip(p.cells),
		heading:     p.heading.then(p.words),
		form:        p.form,
		isLabel:     p.isLabel(),
		hasOwnWords: p.words.telling > 0,
	}
	if p.words.mention(pathWord | traceWord) {
		b.heading = p.words
		// A heading above still says whose path it is.
		if !p.words.mention(depthFirstWord | breadthFirstWord) {
			b.heading.senses |= p.heading.senses & (depthFirstWord | breadthFirstWord | expectedWord)
		}
	}
	// The piece before may be a heading that itself names the start and the end.
	if p.follows && p.heading.isEmpty() && len(before.cells) <= 2 && before.words.mention(pathWord) {
		b.heading = before.words.then(b.heading)
	}
	return b
}

// continues reports whether a piece goes on with the block that ends in the piece before.
func continues(m *model.Maze, before, p piece, b block) bool {
	next := p.cells[0]
	isBeside := metric.Beside(b.last(), next.Cell)
	// In "Cell[1, 1]" and then "-> Cell[1, 2]", the word is how every cell is written, and says nothing new.
	repeatsNoun := p.noun != 0 && p.noun == before.noun && !p.words.mention(pathWord|traceWord)
	hasOwnWords := p.words.telling > 0 && !repeatsNoun
	isSameForm := p.form == before.form
	isOneCellEach := len(before.cells) == 1 && len(p.cells) == 1
	isInStep := p.follows || p.heading.isEmpty() && b.isEvenlySpacedTo(next.Line)
	isOnNewLine := next.Line != before.cells[0].Line

	switch {
	case p.isLabel():
		return !before.isLabel() && p.follows && isBeside && p.words.telling <= 3
	case before.isLabel():
		return p.follows && isBeside && b.mayBeFirstCellOf(m, p)
	case isOneCellEach && isSameForm && isInStep:
		return true
	case len(p.cells) == 2 && len(before.cells) == 2 && next.Cell == b.last():
		return isSameForm && !b.isPathBackIn(m, p) // moves, each from one cell to the next
	case !isSameForm && hasOwnWords && (!isBeside || isOnNewLine), b.isOverBefore(m, next.Cell):
		return false
	case p.follows:
		return isBeside || repeatsNoun || len(before.cells) > 2 && !hasOwnWords && b.first() == m.Start()
	}
	return isBeside && !p.heading.mention(pathWord) && !p.heading.mention(traceWord)
}

// isPathBackIn reports whether the block is a whole path of one move, which a piece of two cells gives backwards.
func (b block) isPathBackIn(m *model.Maze, p piece) bool {
	isForwards := mayBe(b.first(), m.Start()) && mayBe(b.last(), m.End())
	isBackwards := mayBe(b.first(), m.End()) && mayBe(b.last(), m.Start())
	return len(b.cells) == 2 && p.cells[1].Cell == b.first() && (isForwards || isBackwards)
}

// mayBeFirstCellOf reports whether a block is a labelled cell that a list goes on from, and not a remark before it.
func (b block) mayBeFirstCellOf(m *model.Maze, p piece) bool {
	standsAlone := len(p.cells) > 1 && (b.isOverBefore(m, p.cells[0].Cell) || hasCell(p.cells, b.first()))
	return len(b.cells) == 1 && !b.isTrace() && !standsAlone
}

// isOverBefore reports whether the block has reached the end, or the next cell begins a list afresh.
func (b block) isOverBefore(m *model.Maze, next model.Cell) bool {
	beginsAfresh := next == b.first() || next == m.Start() && b.first() != m.End()
	return beginsAfresh || b.last() == m.End() && len(b.cells) > 1
}

// movesAsCells turns a list of moves, each a line with two cells, into a list of cells.
func movesAsCells(cells []claim.Printed) []claim.Printed {
	if len(cells) < 4 || len(cells)%2 != 0 {
		return cells
	}
	isTwoToALine := cells[0].Line == cells[1].Line && cells[1].Line != cells[2].Line
	if !isTwoToALine || cells[1].Cell != cells[2].Cell {
		return cells
	}
	return slices.CompactFunc(slices.Clone(cells), func(a, b claim.Printed) bool { return a.Cell == b.Cell })
}

// appendSplit parts lists that were printed one after another in the same form: pops and then the path,
// or the path and then the pops that tidy up.
func appendSplit(parts []block, m *model.Maze, b block) []block {
	if m.Start() == m.End() {
		isPrintedAgain := len(b.cells) == 2 && b.first() == b.last() && b.cells[0].Line != b.cells[1].Line
		if isPrintedAgain && mayBe(b.first(), m.Start()) {
			b.cells = b.cells[:1]
		}
		return append(parts, b)
	}
	from := 0
	for i := 1; i+1 < len(b.cells); i++ {
		first := b.cells[from].Cell
		cell := b.cells[i].Cell
		beginsAgain := isStartOrEnd(m, cell) && areBothEnds(m, first, b.cells[i-1].Cell) && i-from > 1
		followsPops := !isStartOrEnd(m, first) && areBothEnds(m, cell, b.last()) && !b.isNamed()
		if beginsAgain || followsPops {
			part := b
			part.cells = b.cells[from:i]
			parts = append(parts, part)
			from = i
		}
	}
	b.cells = b.cells[from:]
	return append(parts, b)
}

func isStartOrEnd(m *model.Maze, cell model.Cell) bool { return cell == m.Start() || cell == m.End() }

func areBothEnds(m *model.Maze, one, other model.Cell) bool {
	return one == m.Start() && other == m.End() || one == m.End() && other == m.Start()
}
