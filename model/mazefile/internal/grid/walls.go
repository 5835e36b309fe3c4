package grid

import (
	"slices"

	"findapath/model"
	"findapath/model/mazefile/internal/chars"
	"findapath/model/mazefile/internal/draft"
)

// maxKinds is how many kinds of cell, the ends aside, show that a grid without a known wall is no maze.
const maxKinds = 6

const (
	linesTheBorder = ", as it lines the border"
	roomsNeedHex   = "; numbers that stand for a room's walls can be read only as hex digits"
)

// candidates sorts the symbols that could be the wall. Each list is part of all.
type candidates struct {
	all        []byte
	usualWalls []byte
	floors     []byte
	notPlain   []byte // anything but a plain floor
}

func (l *legend) wallCandidates() candidates {
	all := l.terrain
	once := l.symbolsUsedOnce()
	if len(once) <= 2 && len(all)-len(once) >= 2 {
		all = without(all, once)
	} else if len(once) == 2 && len(all) == 3 && chars.IsDigit(once[0]) && once[0] != '1' {
		all = all[:1] // such as a 2 and a 3 in a field of zeros
	}
	return candidates{
		all:        all,
		usualWalls: only(all, func(symbol byte) bool { return chars.IsWall(symbol) || l.name(symbol) == "-1" }),
		floors:     only(all, chars.IsFloor),
		notPlain:   only(all, func(symbol byte) bool { return !chars.IsPlainFloor(symbol) }),
	}
}

func (c candidates) areTooMany() bool {
	return len(c.all) > 2*maxKinds || (len(c.all) >= maxKinds && len(c.usualWalls) == 0)
}

func (c candidates) lines() []byte {
	return only(c.all, func(symbol byte) bool { return chars.Among(symbol, "+|-") })
}

// areLineDrawing reports whether the walls are drawn with several of + | and -, and with nothing else.
func (c candidates) areLineDrawing() bool {
	hasPlainFloor := len(c.notPlain) < len(c.all)
	hasOtherWall := len(without(c.usualWalls, c.lines())) > 0
	return len(c.lines()) > 1 && hasPlainFloor && !hasOtherWall
}

// haveClearWall reports whether there is one usual wall, or several that are all filled blocks.
func (c candidates) haveClearWall() bool {
	blocks := only(c.usualWalls, chars.IsSolidGlyph)
	return len(c.usualWalls) == 1 || (len(blocks) > 1 && len(blocks) == len(c.usualWalls))
}

func (c candidates) areAllFloor() bool {
	return len(c.usualWalls) == 0 && len(c.floors) == len(c.all) && (len(c.all) <= 1 || len(c.notPlain) == 0)
}

func (c candidates) areBinaryDigits() bool {
	return string(c.notPlain) == "01" || string(c.notPlain) == "10"
}

// haveOneUnknownSymbol reports whether all but one are plain floors.
func (c candidates) haveOneUnknownSymbol() bool {
	return len(c.usualWalls) == 0 && len(c.all) > 1 && len(c.notPlain) == 1 && !chars.IsFloor(c.notPlain[0])
}

// findWalls goes by convention, then by the border, and otherwise leaves the choice to the user.
func (l *legend) findWalls() error {
	c := l.wallCandidates()
	switch {
	case c.areTooMany() && l.cells.splitter.isTable():
		const problem = "the table has %d different values, and none is clearly the wall"
		return draft.Refusef(0, problem+roomsNeedHex+listsCannotBeRead, len(c.all))
	case c.areTooMany():
		const problem = "the grid has %d different symbols, and none is clearly the wall"
		return draft.Refusef(0, problem+"; if its rows stand among other text, save them alone", len(c.all))
	case (l.has('|') && l.has('_')) || (c.areLineDrawing() && l.cells.speltAt(model.Cell{Row: 1, Col: 1}) == ' '):
		return draft.Refusef(l.cells.rows[0].Number(), "the walls seem to be lines between rooms, in a form that "+
			"cannot be read; put a + at every corner or, if each character is a cell, state which are the walls")
	case c.areLineDrawing():
		l.walls = c.lines()
	case c.haveClearWall() && l.mayBeInsideOut(c):
		return l.unclearWall(c.notPlain)
	case c.haveClearWall():
		l.walls = c.usualWalls
	case c.areAllFloor():
		l.walls = nil
	case l.heading.IsUSCLayout() && len(c.all) <= 2 && l.has('1'):
		l.walls = []byte{'1'}
	case c.areBinaryDigits():
		return l.chooseBinaryDigit()
	case c.haveOneUnknownSymbol():
		l.assumeWall(c.notPlain[0], "")
	default:
		return l.chooseByBorder(c)
	}
	return nil
}

// mayBeInsideOut reports whether a usual wall could be the path, through walls of another symbol.
// That needs a sign: the other symbol lines the border, or the usual wall would shut in both ends.
func (l *legend) mayBeInsideOut(c candidates) bool {
	others := without(c.notPlain, c.usualWalls)
	if len(others) == 0 {
		return false
	}
	ends := l.knownEnds()
	if len(ends) < 2 {
		return false
	}
	if border := l.borderSymbol(); slices.Contains(others, border) {
		return l.hasPath(ends[0], ends[1], border)
	}
	areShutIn := l.isShutIn(ends[0], c.usualWalls) && l.isShutIn(ends[1], c.usualWalls)
	return areShutIn && l.hasPath(ends[0], ends[1], others[0])
}

// isShutIn reports whether a cell has walls on all four sides.
func (l *legend) isShutIn(cell model.Cell, walls []byte) bool {
	for _, step := range []model.Cell{{Row: -1}, {Row: 1}, {Col: -1}, {Col: 1}} {
		next := model.Cell{Row: cell.Row + step.Row, Col: cell.Col + step.Col}
		if !l.draft.Maze.Contains(next) || !slices.Contains(walls, l.cells.symbolOf[l.cells.speltAt(next)]) {
			return false
		}
	}
	return true
}

func (l *legend) chooseByBorder(c candidates) error {
	border := l.borderSymbol()
	hasRivalWalls := len(c.usualWalls) > 0 && len(c.floors) > 0
	if border == 0 || chars.IsPlainFloor(border) || hasRivalWalls {
		return l.unclearWall(c.notPlain)
	}
	if inside := without(c.all, []byte{border}); len(inside) > 1 && len(c.notPlain) == len(c.all) {
		return l.unclearInnerWalls(border, inside)
	}
	l.assumeWall(border, linesTheBorder)
	return nil
}

func (l *legend) assumeWall(symbol byte, because string) {
	l.walls = []byte{symbol}
	l.draft.Warnf(0, "%q is read as a wall%s", l.name(symbol), because)
}

func (l *legend) unclearWall(choices []byte) error {
	refusal := draft.Refusef(0, "it is not clear which symbol is the wall: it could be %s", l.listOf(choices, "or"))
	if len(only(choices, chars.IsDigit)) > 3 {
		refusal.Message += roomsNeedHex
	}
	for _, symbol := range choices {
		refusal.WallChoices = append(refusal.WallChoices, l.name(symbol))
	}
	return refusal
}

func (l *legend) unclearInnerWalls(border byte, inside []byte) error {
	const problem = "%q lines the border, but it is not clear which of %s are walls too"
	refusal := draft.Refusef(0, problem, l.name(border), l.listOf(inside, "and"))
	refusal.WallChoices = []string{l.name(border)}
	for _, symbol := range inside {
		both := l.name(border) + l.name(symbol)
		if slices.Equal(l.named(both), []byte{border, symbol}) { // two numbers would run together
			refusal.WallChoices = append(refusal.WallChoices, both)
		}
	}
	return refusal
}

// borderSymbol returns the symbol that makes up all the border but a few ways in and out, or 0.
func (l *legend) borderSymbol() byte {
	count, length := l.cells.countBorder()
	if length < 8 {
		return 0
	}
	gapsAllowed := max(2, length/10)
	for _, symbol := range l.terrain {
		if count[symbol] >= length-gapsAllowed {
			return symbol
		}
	}
	return 0
}
