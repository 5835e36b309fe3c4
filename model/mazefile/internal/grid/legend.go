package grid

import (
	"slices"
	"strconv"

	"findapath/internal/text/phrase"
	"findapath/model"
	"findapath/model/mazefile/internal/chars"
	"findapath/model/mazefile/internal/draft"
	"findapath/model/mazefile/internal/heading"
	"findapath/model/mazefile/internal/source"
)

// legend works out what a grid's symbols mean.
type legend struct {
	cells   *rectangle
	draft   *draft.Draft
	heading *heading.Heading
	options source.Options

	count     [256]int
	spellings []byte // the symbols in the cases that the file uses, commonest first
	terrain   []byte // the symbols that have no meaning yet, in the same order
	isDrawing bool   // the course's, in which c is a coin and a digit is a cost

	walls, starts, ends, statedOpen []byte
}

func newLegend(cells *rectangle, d *draft.Draft, h *heading.Heading) *legend {
	l := &legend{cells: cells, draft: d, heading: h, options: cells.text.Options}
	var countAsSpelt [256]int
	cells.eachRow(func(_ int, symbols []byte) {
		for _, symbol := range symbols {
			countAsSpelt[symbol]++
		}
	})
	l.foldCase(&countAsSpelt)
	for spelt, count := range countAsSpelt {
		if count > 0 && spelt != missingCell {
			l.count[cells.symbolOf[spelt]] += count
			l.spellings = append(l.spellings, byte(spelt))
		}
	}
	slices.SortStableFunc(l.spellings, func(a, b byte) int { return countAsSpelt[b] - countAsSpelt[a] })
	for _, spelt := range l.spellings {
		if !l.has(cells.symbolOf[spelt]) {
			l.terrain = append(l.terrain, cells.symbolOf[spelt])
		}
	}
	return l
}

func (l *legend) has(symbol byte) bool { return slices.Contains(l.terrain, symbol) }

// name is empty for a symbol that the grid lacks.
func (l *legend) name(symbol byte) string {
	for _, spelt := range l.spellings {
		if l.cells.symbolOf[spelt] == symbol {
			return l.cells.splitter.name(spelt)
		}
	}
	return ""
}

func (l *legend) listOf(symbols []byte, conjunction string) string {
	names := make([]string, len(symbols))
	for i, symbol := range symbols {
		names[i] = strconv.Quote(l.name(symbol))
	}
	return phrase.List(names, conjunction)
}

func (l *legend) takeFromTerrain(symbols ...byte) { l.terrain = without(l.terrain, symbols) }

// only returns those of the symbols that pass a test.
func only(symbols []byte, passes func(byte) bool) []byte {
	return slices.DeleteFunc(slices.Clone(symbols), func(symbol byte) bool { return !passes(symbol) })
}

func without(symbols, unwanted []byte) []byte {
	return only(symbols, func(symbol byte) bool { return !slices.Contains(unwanted, symbol) })
}

// decide gives every symbol its meaning, the surest first.
func (l *legend) decide() error {
	if err := l.useStatedSymbols(); err != nil {
		return err
	}
	guessed := l.findLettersForEnds()
	if l.cells.wasFramed && len(l.walls) == 0 && !l.hasWallOtherThanStars() {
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
	mayBeDrawing := l.cells.wasFramed || (string(l.starts) == "s" && string(l.ends) == "e")
	l.isDrawing = mayBeDrawing && string(l.walls) == "*" && !l.cells.splitter.isTable()
	if l.isDrawing {
		l.draft.Format = DrawingFormat
		l.takeFromTerrain([]byte("123456789c")...)
	}
	l.findOtherSymbolsForEnds(&guessed)
	l.warnOfGuesses(guessed)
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
	hasBothEnds := len(l.starts) > 0 && len(l.ends) > 0
	if l.cells.wasFramed || l.heading.GivesSize(rows, cols) || hasBothEnds || l.options.Start.Row > 0 {
		return true
	}
	hasKnownSymbol := len(l.walls) > 0 ||
		slices.ContainsFunc(l.terrain, chars.IsWall) || slices.ContainsFunc(l.terrain, chars.IsFloor)
	if rows < 2 || cols < 2 {
		return len(l.starts) > 0 && hasKnownSymbol
	}
	return hasKnownSymbol || len(l.terrain) >= 2
}

// warnOfGuesses is silent about S and E only if all else is as usual too, as E may be the entrée and S the sortie.
func (l *legend) warnOfGuesses(guessed guessedEnds) {
	unknown := only(l.terrain, func(symbol byte) bool {
		isOtherBinaryDigit := symbol == '1' && slices.Contains(l.walls, '0')
		return !chars.IsFloor(symbol) && !isOtherBinaryDigit
	})
	areCourseLetters := l.cells.wasFramed && chars.Among(guessed.start, "s\x00") && chars.Among(guessed.end, "e\x00")
	areOurTableSymbols := len(without(slices.Concat(l.walls, l.terrain), []byte("x."))) == 0
	mayBeEntree := guessed.end == 'e' && !areOurTableSymbols && l.cells.find('e').Row < l.cells.find('s').Row
	arePlain := chars.ArePlainEnds(guessed.start, guessed.end) && !mayBeEntree
	if len(unknown) > 0 || (!areCourseLetters && !arePlain) {
		l.draft.Start.GuessedSymbol = l.name(guessed.start)
		l.draft.End.GuessedSymbol = l.name(guessed.end)
	}
	if len(unknown) == 1 {
		l.draft.Warnf(0, "%s is read as an open cell", l.listOf(unknown, "and"))
	} else if len(unknown) > 1 {
		l.draft.Warnf(0, "%s are read as open cells", l.listOf(unknown, "and"))
	}
}

// fillMaze gives the draft its tiles, and the start and end that the grid marks.
func (l *legend) fillMaze() {
	var tileOf [256]model.Tile
	var endOf [256]*draft.Sighting
	for spelt, symbol := range l.cells.symbolOf {
		tileOf[spelt], endOf[spelt] = l.meaningOf(symbol)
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
	case slices.Contains(l.statedOpen, symbol):
		return model.Open, nil
	case slices.Contains(l.starts, symbol):
		return model.Open, &l.draft.Start
	case slices.Contains(l.ends, symbol):
		return model.Open, &l.draft.End
	case symbol == missingCell || slices.Contains(l.walls, symbol):
		return model.Wall, nil
	case l.isDrawing && symbol == 'c':
		return model.Coin, nil
	case l.isDrawing && chars.IsDigit(symbol):
		return model.Ground(int(symbol - '0')), nil
	}
	return model.Open, nil
}
