package mazefile

import (
	"fmt"
	"slices"

	"findapath/internal/text/phrase"
	"findapath/model"
)

// maxKinds is how many kinds of cell, marks aside, show that a grid without a known wall is no maze.
const maxKinds = 6

// findWalls goes by convention, then by the border, and otherwise leaves the choice to the user.
func (k *legend) findWalls() error {
	common := slices.Clone(k.terrain)
	if loners := k.loners(); len(loners) <= 2 && len(common)-len(loners) >= 2 {
		common = slices.DeleteFunc(common, func(b byte) bool { return slices.Contains(loners, b) })
	} else if len(loners) == 2 && len(common) == 3 && isDigit(loners[0]) && loners[0] != '1' {
		common = common[:1]
	}
	only := func(keep func(byte) bool) []byte {
		return slices.DeleteFunc(slices.Clone(common), func(b byte) bool { return !keep(b) })
	}
	known := only(func(b byte) bool { return isWallSymbol(b) || k.name(b) == "-1" })
	floors := only(isFloorSymbol)
	notPlain := only(func(b byte) bool { return !isPlainFloor(b) })
	lines := only(func(b byte) bool { return among(b, "+|-") })
	isBinary := len(notPlain) == 2 && k.has('0') && k.has('1')

	switch {
	case k.has('|') && k.has('_'):
		return refuse(0, "this maze is drawn with _ and |, which cannot be read; use +--+ or one character a cell")
	case len(common) > 2*maxKinds || len(common) >= maxKinds && len(known) == 0:
		return refuse(0, fmt.Sprintf("the table has %d different values, which is too many for walls and open cells", len(common)))
	case len(lines) > 1 && len(only(isPlainFloor)) > 0 && !slices.ContainsFunc(known, func(b byte) bool { return !among(b, "+|") }):
		k.walls = lines
	case len(known) == 1 || len(known) > 1 && len(only(isSolidGlyph)) == len(known):
		k.walls = known
	case len(known) == 0 && len(common) == len(floors) && (len(common) <= 1 || len(notPlain) == 0):
		// Nothing but floor.
	case k.headers.fromZero && len(common) <= 2 && k.has('1'):
		k.walls = []byte{'1'}
	case isBinary:
		return k.chooseDigit()
	case len(known) == 0 && len(notPlain) == 1 && !isFloorSymbol(notPlain[0]) && len(common) > 1:
		k.assumeWall(notPlain[0], "")
	default:
		ring := k.ringSymbol()
		if ring == 0 || isPlainFloor(ring) || len(known) > 0 && len(floors) > 0 {
			return k.unclear(notPlain)
		}
		k.assumeWall(ring, ", as it lines the border")
	}
	return nil
}

func (k *legend) assumeWall(symbol byte, because string) {
	k.walls = []byte{symbol}
	k.assume(symbol, "a wall"+because)
}

func (k *legend) unclear(symbols []byte) error {
	err := refuse(0, "it is not clear which symbol is the wall: it could be "+phrase.List(k.quoted(symbols...), "or"))
	for _, symbol := range symbols {
		err.WallChoices = append(err.WallChoices, k.name(symbol))
	}
	return err
}

// ringSymbol returns the symbol that makes up all the border but a few ways in and out, or 0.
func (k *legend) ringSymbol() byte {
	var count [256]int
	length := 0
	for cell := range border(len(k.grid.rows), k.grid.cols) {
		count[k.grid.symbolAt(cell)]++
		length++
	}
	for _, symbol := range k.terrain {
		if length >= 8 && count[symbol] >= length-max(2, length/10) {
			return symbol
		}
	}
	return 0
}

// chooseDigit settles a grid of 0 and 1. Most people mean 1 for the wall, but not all,
// so it takes evidence: the border, or where the start and the end are.
func (k *legend) chooseDigit() error {
	ring := k.ringSymbol()
	ends := k.knownEnds()
	switch {
	case ring == '1' && (len(ends) < 2 || k.connects(ends, '1') || !k.connects(ends, '0')):
		k.assumeWall('1', ", as it lines the border")
	case len(ends) == 2 && k.connects(ends, '1'):
		k.assumeWall('1', ", which leaves a path from the start to the end")
	case ring == '0' && (len(ends) == 2 && k.connects(ends, '0') || len(ends) < 2 && k.borderCount('1') == 2):
		k.assumeWall('0', ", as it lines the border")
	case len(ends) == 2 && !k.connects(ends, '0') && k.grid.symbolAt(ends[0]) != '1' && k.grid.symbolAt(ends[1]) != '1':
		k.assumeWall('1', ", as is usual")
	default:
		return k.unclear([]byte("10"))
	}
	return nil
}

func (k *legend) borderCount(symbol byte) (count int) {
	for cell := range border(len(k.grid.rows), k.grid.cols) {
		if k.grid.symbolAt(cell) == symbol {
			count++
		}
	}
	return count
}

// knownEnds returns the start and the end, as far as anything says where they are.
func (k *legend) knownEnds() []model.Cell {
	symbols := [2]byte{k.start, k.end}
	if loners := k.loners(); len(loners) == 2 && symbols == [2]byte{} {
		symbols = [2]byte(loners)
	}
	var ends []model.Cell
	for i, given := range [2][2]model.Cell{{k.grid.options.Start, k.headers.start.value}, {k.grid.options.End, k.headers.end.value}} {
		cell := given[0]
		if cell.Row == 0 && symbols[i] != 0 {
			cell = k.grid.find(symbols[i])
		}
		if cell.Row == 0 {
			cell = given[1]
		}
		if k.draft.maze.Contains(cell) {
			ends = append(ends, cell)
		}
	}
	return ends
}

// connects reports whether two cells are open and joined, if this symbol is the wall.
func (k *legend) connects(ends []model.Cell, wall byte) bool {
	m := k.draft.maze
	open := make([]bool, len(m.Tiles()))
	k.grid.eachRow(func(row int, symbols []byte) {
		for col, symbol := range symbols {
			open[row*m.Stride()+col+1] = symbol != wall && symbol != missing
		}
	})
	start, end, stride := m.Index(ends[0]), m.Index(ends[1]), model.Index(m.Stride())
	if !open[start] || !open[end] {
		return false
	}
	open[start] = false
	for queue := []model.Index{start}; len(queue) > 0; queue = queue[1:] {
		for _, next := range [...]model.Index{queue[0] - 1, queue[0] + 1, queue[0] - stride, queue[0] + stride} {
			if open[next] {
				open[next], queue = false, append(queue, next)
			}
		}
	}
	return !open[end]
}
