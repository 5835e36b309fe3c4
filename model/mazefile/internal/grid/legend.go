package grid

import (
	"slices"
	"strconv"

	"findapath/internal/text/phrase"
	"findapath/model"
	"findapath/model/mazefile/internal/chars"
	"findapath/model/mazefile/internal/draft"
	"findapath/model/mazefile/internal/source"
)

// legend works out what a grid's symbols mean. It holds letters in lower case.
type legend struct {
	cells   *rectangle
	draft   *draft.Draft
	headers *headers
	options source.Options

	count      [256]int
	spelling   [256]byte // each symbol in the case that the file uses
	terrain    []byte    // the symbols that have no meaning yet, commonest first
	walls      []byte
	start, end byte // 0 if there is none
	isDrawing  bool // the course's, in which c is a coin and a digit is a cost
}

func newLegend(cells *rectangle, d *draft.Draft, h *headers) *legend {
	l := &legend{cells: cells, draft: d, headers: h, options: cells.text.Options}
	var countAsSpelt [256]int
	cells.eachRow(func(_ int, symbols []byte) {
		for _, symbol := range symbols {
			countAsSpelt[symbol]++
		}
	})
	for spelt, count := range countAsSpelt {
		if count > 0 && spelt != missingCell {
			symbol := chars.Lower(byte(spelt))
			l.count[symbol] += count
			l.spelling[symbol] = byte(spelt)
		}
	}
	for symbol, count := range l.count {
		if count > 0 {
			l.terrain = append(l.terrain, byte(symbol))
		}
	}
	slices.SortStableFunc(l.terrain, func(a, b byte) int { return l.count[b] - l.count[a] })
	return l
}

func (l *legend) has(symbol byte) bool { return slices.Contains(l.terrain, symbol) }

func (l *legend) name(symbol byte) string { return l.cells.splitter.name(l.spelling[symbol]) }

func (l *legend) listOf(symbols []byte, conjunction string) string {
	names := make([]string, len(symbols))
	for i, symbol := range symbols {
		names[i] = strconv.Quote(l.name(symbol))
	}
	return phrase.List(names, conjunction)
}

func (l *legend) warnOfReading(symbol byte, meaning string) {
	l.draft.Warnf(0, "%q is read as %s", l.name(symbol), meaning)
}

func (l *legend) takeFromTerrain(symbols ...byte) { l.terrain = without(l.terrain, symbols) }

// only returns those of the symbols that pass a test.
func only(symbols []byte, passes func(byte) bool) []byte {
	var kept []byte
	for _, symbol := range symbols {
		if passes(symbol) {
			kept = append(kept, symbol)
		}
	}
	return kept
}

func without(symbols, unwanted []byte) []byte {
	return only(symbols, func(symbol byte) bool { return !slices.Contains(unwanted, symbol) })
}

// decide gives every symbol its meaning, the surest first.
func (l *legend) decide() error {
	if err := l.useNamedWall(); err != nil {
		return err
	}
	l.findLettersForEnds()
	if l.cells.wasFramed && !l.hasWallOtherThanStars() {
		l.walls = []byte{'*'}
	}
	if !l.looksLikeMaze() {
		return errNoGrid
	}
	if len(l.walls) == 0 {
		if err := l.findWalls(); err != nil {
			return err
		}
	}
	l.takeFromTerrain(l.walls...)
	l.isDrawing = string(l.walls) == "*" && !l.cells.splitter.isTable()
	if l.isDrawing {
		l.draft.Format = DrawingFormat
		l.takeFromTerrain([]byte("123456789c")...)
	}
	l.findOtherSymbolsForEnds()
	l.warnOfUnknownFloors()
	return nil
}

func (l *legend) useNamedWall() error {
	named := l.options.Wall
	if named == "" {
		return nil
	}
	l.walls = l.cells.splitter.symbolsNamed(named)
	if !l.cells.wasFramed && !slices.ContainsFunc(l.walls, l.has) {
		present := l.listOf(l.terrain, "and")
		return draft.Refusef(0, "the wall symbol %q is not in the grid, which has %s", named, present)
	}
	l.takeFromTerrain(l.walls...)
	return nil
}

func (l *legend) hasWallOtherThanStars() bool {
	return slices.ContainsFunc(l.terrain, func(symbol byte) bool {
		return symbol != '*' && chars.IsWall(symbol) && l.count[symbol] > 1
	})
}

// looksLikeMaze tells a grid from a stray word or a run of one character.
func (l *legend) looksLikeMaze() bool {
	rows, cols := len(l.cells.rows), l.cells.cols
	hasBothEnds := l.start != 0 && l.end != 0
	if l.cells.wasFramed || l.headers.giveSize(rows, cols) || hasBothEnds || l.options.Start.Row > 0 {
		return true
	}
	hasKnownSymbol := len(l.walls) > 0 ||
		slices.ContainsFunc(l.terrain, chars.IsWall) || slices.ContainsFunc(l.terrain, chars.IsFloor)
	if rows < 2 || cols < 2 {
		return l.start != 0 && hasKnownSymbol
	}
	return hasKnownSymbol || len(l.terrain) >= 2
}

func (l *legend) warnOfUnknownFloors() {
	for _, symbol := range l.terrain {
		isOtherBinaryDigit := symbol == '1' && slices.Contains(l.walls, '0')
		if !chars.IsFloor(symbol) && !isOtherBinaryDigit {
			l.warnOfReading(symbol, "an open cell")
		}
	}
}

// fillMaze gives the draft its tiles, and the start and end that the grid marks.
func (l *legend) fillMaze() {
	var tileOf [256]model.Tile
	var endOf [256]*draft.Sighting
	for spelt := range tileOf {
		tileOf[spelt], endOf[spelt] = l.meaningOf(chars.Lower(byte(spelt)))
	}
	l.cells.eachRow(func(row int, symbols []byte) {
		tiles := l.draft.Maze.Row(row)
		for i, symbol := range symbols {
			tiles[i] = tileOf[symbol]
			if endOf[symbol] != nil {
				endOf[symbol].See(model.Cell{Row: row, Col: i + 1}, l.cells.rows[row-1].Number())
			}
		}
	})
}

// meaningOf gives a symbol's tile, and the draft's start or end if the symbol marks one.
func (l *legend) meaningOf(symbol byte) (model.Tile, *draft.Sighting) {
	switch {
	case symbol == missingCell || slices.Contains(l.walls, symbol):
		return model.Wall, nil
	case symbol == 0: // it must not be taken for a start or an end that has no symbol
		return model.Open, nil
	case symbol == l.start:
		return model.Open, &l.draft.Start
	case symbol == l.end:
		return model.Open, &l.draft.End
	case l.isDrawing && symbol == 'c':
		return model.Coin, nil
	case l.isDrawing && chars.IsDigit(symbol):
		return model.Ground(int(symbol - '0')), nil
	}
	return model.Open, nil
}
