package grid

import (
	"slices"

	"findapath/model"
	"findapath/model/mazefile/internal/chars"
	"findapath/model/mazefile/internal/draft"
)

// guessedEnds are the symbols that were taken for the ends without being told. 0 is none.
type guessedEnds struct{ start, end byte }

func (l *legend) needsStart() bool { return len(l.starts) == 0 && !l.options.States(draft.MeansStart) }

func (l *legend) needsEnd() bool { return len(l.ends) == 0 && !l.options.States(draft.MeansEnd) }

// assumeEnds passes over an end that has its symbol already.
func (l *legend) assumeEnds(guessed *guessedEnds, start, end byte) {
	if start != 0 && l.needsStart() {
		guessed.start = start
		l.starts = []byte{start}
	}
	if end != 0 && l.needsEnd() {
		guessed.end = end
		l.ends = []byte{end}
	}
	l.takeFromTerrain(guessed.start, guessed.end)
}

// findLettersForEnds passes over a letter that fills much of the grid, like the F of a frozen lake.
func (l *legend) findLettersForEnds() guessedEnds {
	area := len(l.cells.rows) * l.cells.cols
	start, end := chars.ChooseStartAndEnd(func(letter byte) bool {
		isRare := l.count[letter] <= 4 || 8*l.count[letter] < area
		return isRare && l.has(letter)
	})
	isPacmanLayout := start == 'p' && l.has('.') && (l.count['%'] > 0 || (l.has(' ') && end == 0))
	if isPacmanLayout {
		end = '.' // a dot of food
	}
	var guessed guessedEnds
	l.assumeEnds(&guessed, start, end)
	return guessed
}

// findOtherSymbolsForEnds uses the symbols that occur once, if there are just as many as there are ends missing.
func (l *legend) findOtherSymbolsForEnds(guessed *guessedEnds) {
	needsStart := l.needsStart() && !l.heading.GivesStart()
	needsEnd := l.needsEnd() && !l.heading.GivesEnd()
	once := l.symbolsUsedOnce()
	switch {
	case needsStart && needsEnd && len(once) == 2:
		l.assumeEnds(guessed, once[0], once[1])
	case needsStart && !needsEnd && len(once) == 1:
		l.assumeEnds(guessed, once[0], 0)
	case !needsStart && needsEnd && len(once) == 1:
		l.assumeEnds(guessed, 0, once[0])
	}
}

// symbolsUsedOnce lists the symbols that may be the start and the end in a convention of the file's own:
// digits from the lowest, and other symbols in reading order.
func (l *legend) symbolsUsedOnce() []byte {
	once := only(l.terrain, func(symbol byte) bool {
		return l.count[symbol] == 1 && !chars.IsPlainFloor(symbol) && symbol != '0' && symbol != '-'
	})
	if len(once) == 3 && l.has('0') {
		once = without(once, []byte{'1'}) // a lone wall
	}
	if len(once) != 2 {
		return once
	}
	areDigits := chars.IsDigit(once[0]) && chars.IsDigit(once[1])
	m := l.draft.Maze
	isSecondFirst := !areDigits && m.Index(l.cells.find(once[1])) < m.Index(l.cells.find(once[0]))
	if once[1] == '@' || (isSecondFirst && once[0] != '@') { // @ is the player in many games
		slices.Reverse(once)
	}
	return once
}

// isCornerToCorner reports whether this is Stanford's format, which marks no start or end.
func (l *legend) isCornerToCorner() bool {
	hasNoEnds := l.needsStart() && l.needsEnd() && !l.heading.GivesAnEnd()
	return hasNoEnds && string(l.terrain) == "-" && (len(l.walls) == 0 || string(l.walls) == "@")
}

// knownEnds returns the start and the end, as far as the user, the grid or the heading says where they are.
func (l *legend) knownEnds() []model.Cell {
	symbols := [][]byte{l.starts, l.ends}
	if once := l.symbolsUsedOnce(); l.needsStart() && l.needsEnd() && len(once) == 2 {
		symbols = [][]byte{once[:1], once[1:]}
	}
	start, end := l.heading.LikelyEnds(len(l.cells.rows), l.cells.cols)
	ends := []model.Cell{start, end}
	for i, given := range []model.Cell{l.options.Start, l.options.End} {
		if given.Row > 0 {
			ends[i] = given
		} else if len(symbols[i]) > 0 {
			ends[i] = l.cells.find(symbols[i][0])
		}
	}
	return slices.DeleteFunc(ends, func(cell model.Cell) bool { return !l.draft.Maze.Contains(cell) })
}
