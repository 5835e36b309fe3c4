package grid

import (
	"slices"

	"findapath/model/mazefile/internal/chars"
	"findapath/model/mazefile/internal/draft"
)

// foldCase makes a letter's two cases one symbol, unless the grid has both and the user has named one.
func (l *legend) foldCase(countAsSpelt *[256]int) {
	for spelt := range l.cells.symbolOf {
		l.cells.symbolOf[spelt] = chars.Lower(byte(spelt))
	}
	for _, stated := range l.options.Symbols {
		for _, named := range l.cells.splitter.symbolsNamed(stated.Name) {
			lower, upper := chars.Lower(named), chars.Upper(named)
			if countAsSpelt[lower] > 0 && countAsSpelt[upper] > 0 {
				l.cells.symbolOf[upper] = upper
			}
		}
	}
}

// named returns the symbols of the grid that a name stands for.
func (l *legend) named(name string) []byte {
	var symbols []byte
	for _, spelt := range l.cells.splitter.symbolsNamed(name) {
		if l.has(l.cells.symbolOf[spelt]) {
			symbols = append(symbols, l.cells.symbolOf[spelt])
		}
	}
	return symbols
}

// useStatedSymbols takes the symbols that the user has named out of all guessing.
func (l *legend) useStatedSymbols() error {
	for _, stated := range l.options.Symbols {
		symbols := l.named(stated.Name)
		switch {
		case len(symbols) == 0:
		case stated.Meaning == draft.MeansWall:
			l.walls = append(l.walls, symbols...)
		case stated.Meaning == draft.MeansStart:
			l.starts = append(l.starts, symbols...)
		case stated.Meaning == draft.MeansEnd:
			l.ends = append(l.ends, symbols...)
		default:
			l.statedOpen = append(l.statedOpen, symbols...)
		}
		l.takeFromTerrain(symbols...)
	}
	if l.options.Wall == "" {
		return nil
	}
	walls := l.named(l.options.Wall)
	if len(walls) == 0 && !l.cells.wasFramed {
		present := l.listOf(l.terrain, "and")
		return draft.Refusef(0, "the wall symbol %q is not in the grid, which has %s", l.options.Wall, present)
	}
	l.walls = append(l.walls, walls...)
	l.takeFromTerrain(walls...)
	return nil
}

// symbols lists the grid's symbols for the user, commonest first, and a letter in each case that it has.
func (l *legend) symbols() []draft.Symbol {
	var all []draft.Symbol
	for _, spelt := range l.spellings {
		symbol := l.cells.symbolOf[spelt]
		meaning := draft.MeansOpen
		switch {
		case slices.Contains(l.walls, symbol):
			meaning = draft.MeansWall
		case slices.Contains(l.starts, symbol):
			meaning = draft.MeansStart
		case slices.Contains(l.ends, symbol):
			meaning = draft.MeansEnd
		}
		all = append(all, draft.Symbol{Name: l.cells.splitter.name(spelt), Meaning: meaning})
	}
	return all
}
