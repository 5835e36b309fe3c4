package grid

import (
	"slices"

	"findapath/model"
	"findapath/model/mazefile/internal/chars"
)

// findLettersForEnds passes over a letter that fills much of the grid, like the F of a frozen lake.
func (l *legend) findLettersForEnds() {
	area := len(l.cells.rows) * l.cells.cols
	l.start, l.end = chars.ChooseStartAndEnd(func(letter byte) bool {
		isRare := l.count[letter] <= 4 || 8*l.count[letter] < area
		return isRare && l.has(letter)
	})
	if l.isPacmanLayout() {
		l.end = '.'
	}
	l.takeFromTerrain(l.start, l.end)
}

// isPacmanLayout reports whether P is looking for a dot of food.
func (l *legend) isPacmanLayout() bool {
	if l.start != 'p' || !l.has('.') {
		return false
	}
	return l.count['%'] > 0 || (l.has(' ') && l.end == 0)
}

// findOtherSymbolsForEnds uses the symbols that occur once, if there are just as many as there are ends missing.
func (l *legend) findOtherSymbolsForEnds() {
	needsStart := l.start == 0 && !l.headers.start.exists()
	needsEnd := l.end == 0 && !l.headers.end.exists()
	once := l.symbolsUsedOnce()
	switch {
	case needsStart && needsEnd && len(once) == 2:
		l.start = l.assumeEnd(once[0], "the start")
		l.end = l.assumeEnd(once[1], "the end")
	case needsStart && !needsEnd && len(once) == 1:
		l.start = l.assumeEnd(once[0], "the start")
	case !needsStart && needsEnd && len(once) == 1:
		l.end = l.assumeEnd(once[0], "the end")
	}
}

func (l *legend) assumeEnd(symbol byte, meaning string) byte {
	l.warnOfReading(symbol, meaning)
	l.takeFromTerrain(symbol)
	return symbol
}

// symbolsUsedOnce lists the symbols that may be the start and the end in a convention of the file's own:
// digits from the lowest, and other symbols in reading order.
func (l *legend) symbolsUsedOnce() []byte {
	once := only(l.terrain, func(symbol byte) bool {
		return l.count[symbol] == 1 && !chars.IsPlainFloor(symbol) && symbol != '0' && symbol != '-'
	})
	if len(once) == 2 {
		areDigits := chars.IsDigit(once[0]) && chars.IsDigit(once[1])
		if !areDigits && comesBefore(l.cells.find(once[1]), l.cells.find(once[0])) {
			slices.Reverse(once)
		}
	}
	player := slices.Index(once, '@') // as in many games
	if player > 0 {
		once[0], once[player] = once[player], once[0]
	}
	return once
}

func comesBefore(a, b model.Cell) bool { return a.Row < b.Row || (a.Row == b.Row && a.Col < b.Col) }

// isCornerToCorner reports whether this is Stanford's format, which marks no start or end.
func (l *legend) isCornerToCorner() bool {
	if l.start != 0 || l.end != 0 || l.headers.giveAnEnd() {
		return false
	}
	return string(l.terrain) == "-" && (len(l.walls) == 0 || string(l.walls) == "@")
}

// knownEnds returns the start and the end, as far as anything says where they are.
func (l *legend) knownEnds() []model.Cell {
	startSymbol, endSymbol := l.start, l.end
	once := l.symbolsUsedOnce()
	if startSymbol == 0 && endSymbol == 0 && len(once) == 2 {
		startSymbol, endSymbol = once[0], once[1]
	}
	start := l.locate(l.options.Start, startSymbol, l.headers.start)
	end := l.locate(l.options.End, endSymbol, l.headers.end)
	var ends []model.Cell
	for _, cell := range []model.Cell{start, end} {
		if l.draft.Maze.Contains(cell) {
			ends = append(ends, cell)
		}
	}
	return ends
}

// locate goes by what the user says, then by the grid, and then by a header.
func (l *legend) locate(given model.Cell, symbol byte, header otherLine) model.Cell {
	cell := given
	if cell.Row == 0 && symbol != 0 {
		cell = l.cells.find(symbol)
	}
	if cell.Row == 0 {
		cell = header.value
	}
	return cell
}
