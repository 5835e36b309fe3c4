package mazefile

import (
	"bytes"
	"fmt"
	"slices"
	"strconv"
	"unicode/utf8"

	"findapath/internal/text/phrase"
	"findapath/model"
)

// Letters that mark the start and the end, the likeliest first.
const (
	startSymbols = "sap"
	endSymbols   = "egftb"
	markSymbols  = startSymbols + endSymbols
)

var (
	solidGlyphCount = byte(utf8.RuneCountInString(solidGlyphs))
	openGlyphCount  = byte(utf8.RuneCountInString(openGlyphs))
)

func isSolidGlyph(b byte) bool { return b >= firstGlyph && b < firstGlyph+solidGlyphCount }

// isWallSymbol reports whether a symbol is widely used for walls.
func isWallSymbol(b byte) bool { return among(lower(b), "#*%@xw+|") || isSolidGlyph(b) }

// isPlainFloor reports whether a symbol is hardly ever used for anything but open cells.
func isPlainFloor(b byte) bool {
	return b == ' ' || b == '.' || b >= firstGlyph+solidGlyphCount && b < firstGlyph+solidGlyphCount+openGlyphCount
}

func isFloorSymbol(b byte) bool { return isPlainFloor(b) || among(lower(b), "0o-_") }

// markLetters picks the letters for the start and the end from those that are there. 0 means none.
func markLetters(present func(byte) bool) (start, end byte) {
	first := func(letters string) byte {
		if i := slices.IndexFunc([]byte(letters), present); i >= 0 {
			return letters[i]
		}
		return 0
	}
	start, end = first(startSymbols), first(endSymbols)
	switch {
	case start == 'a' && present('b'):
		end = 'b'
	case start == 0 && end != 'b' && present('b'):
		start = 'b' // begin and end
	}
	return start, end
}

// legend works out what a grid's symbols mean.
type legend struct {
	grid       *rectangle
	draft      *draft
	headers    *headers
	count      [256]int // by symbol, letters in lower case
	spelling   [256]byte
	terrain    []byte // the symbols that are not marks, commonest first
	walls      []byte
	start, end byte // 0 if there is none
	isDrawing  bool
}

func newLegend(g *rectangle, d *draft, h *headers) *legend {
	k := &legend{grid: g, draft: d, headers: h}
	var raw [256]int
	g.eachRow(func(_ int, symbols []byte) {
		for _, symbol := range symbols {
			raw[symbol]++
		}
	})
	for symbol, count := range raw {
		if count > 0 && symbol != missing {
			k.count[lower(byte(symbol))] += count
			k.spelling[lower(byte(symbol))] = byte(symbol)
		}
	}
	for symbol, count := range k.count {
		if count > 0 {
			k.terrain = append(k.terrain, byte(symbol))
		}
	}
	slices.SortStableFunc(k.terrain, func(a, b byte) int { return k.count[b] - k.count[a] })
	return k
}

func (k *legend) has(symbol byte) bool { return slices.Contains(k.terrain, symbol) }

func (k *legend) name(symbol byte) string { return k.grid.name(k.spelling[symbol]) }

func (k *legend) quoted(symbols ...byte) []string {
	names := make([]string, len(symbols))
	for i, symbol := range symbols {
		names[i] = strconv.Quote(k.name(symbol))
	}
	return names
}

func (k *legend) assume(symbol byte, meaning string) {
	k.draft.warn(0, fmt.Sprintf("%s is read as %s", k.quoted(symbol)[0], meaning))
}

func (k *legend) takeFromTerrain(symbols ...byte) {
	k.terrain = slices.DeleteFunc(k.terrain, func(symbol byte) bool { return slices.Contains(symbols, symbol) })
}

func (k *legend) decide(isFramed, hasSizeLine bool) error {
	if named := k.grid.options.Wall; named != "" {
		k.walls = k.grid.symbolsNamed(named)
		if !isFramed && !slices.ContainsFunc(k.walls, k.has) {
			return refuse(0, fmt.Sprintf("the wall symbol %q is not in the grid, which has %s", named, phrase.List(k.quoted(k.terrain...), "and")))
		}
	}
	k.takeFromTerrain(k.walls...)
	k.findLetterMarks()
	if isFramed && !slices.ContainsFunc(k.terrain, func(b byte) bool { return b != '*' && isWallSymbol(b) && k.count[b] > 1 }) {
		k.walls = []byte{'*'}
	}
	isDescribed := isFramed || hasSizeLine || k.start != 0 && k.end != 0 || k.grid.options.Start.Row > 0
	isKnown := len(k.walls) > 0 || slices.ContainsFunc(k.terrain, func(b byte) bool { return isWallSymbol(b) || isFloorSymbol(b) })
	isTiny := len(k.grid.rows) < 2 || k.grid.cols < 2
	if !isDescribed && (isTiny && (k.start == 0 || !isKnown && len(k.terrain) > 0) || !isKnown && len(k.terrain) < 2) {
		return refuse(0, noGrid)
	}
	if len(k.walls) == 0 {
		if err := k.findWalls(); err != nil {
			return err
		}
	}
	k.takeFromTerrain(k.walls...)
	if k.isDrawing = bytes.Equal(k.walls, []byte{'*'}) && k.grid.separator == 0; k.isDrawing {
		k.draft.format = Drawing
		k.takeFromTerrain([]byte("123456789c")...)
	}
	k.findOtherMarks()
	for _, symbol := range k.terrain {
		if !isFloorSymbol(symbol) && (symbol != '1' || !slices.Contains(k.walls, '0')) {
			k.assume(symbol, "an open cell")
		}
	}
	return nil
}

// findLetterMarks passes over a letter that fills much of the grid, like the F of a frozen lake.
func (k *legend) findLetterMarks() {
	cells := len(k.grid.rows) * k.grid.cols
	k.start, k.end = markLetters(func(letter byte) bool {
		return k.has(letter) && (k.count[letter] <= 4 || 8*k.count[letter] < cells)
	})
	isPacman := k.start == 'p' && k.has('.') && (k.count['%'] > 0 || k.has(' ') && k.end == 0)
	if isPacman {
		k.end = '.'
	}
	k.takeFromTerrain(k.start, k.end)
}

// loners lists the symbols that occur once and may be marks in a convention of the file's own:
// digits from the lowest, and other symbols in reading order.
func (k *legend) loners() []byte {
	var loners []byte
	for _, symbol := range k.terrain {
		if k.count[symbol] == 1 && !isPlainFloor(symbol) && symbol != '0' && symbol != '-' {
			loners = append(loners, symbol)
		}
	}
	if len(loners) == 2 && (!isDigit(loners[0]) || !isDigit(loners[1])) {
		first, second := k.grid.find(loners[0]), k.grid.find(loners[1])
		if first.Row > second.Row || first.Row == second.Row && first.Col > second.Col {
			slices.Reverse(loners)
		}
	}
	if i := slices.Index(loners, '@'); i > 0 {
		loners[0], loners[i] = loners[i], loners[0] // @ is the player in many games
	}
	return loners
}

func (k *legend) findOtherMarks() {
	var wanted []*byte
	names := map[*byte]string{&k.start: "the start", &k.end: "the end"}
	if k.start == 0 && k.headers.start.line == 0 {
		wanted = append(wanted, &k.start)
	}
	if k.end == 0 && k.headers.end.line == 0 {
		wanted = append(wanted, &k.end)
	}
	if loners := k.loners(); len(loners) == len(wanted) {
		for i, symbol := range loners {
			*wanted[i] = symbol
			k.assume(symbol, names[wanted[i]])
		}
		k.takeFromTerrain(loners...)
	}
}

// isCornerToCorner reports whether this is Stanford's format, which marks no start or end.
func (k *legend) isCornerToCorner() bool {
	return k.start == 0 && k.end == 0 && k.headers.start.line == 0 && k.headers.end.line == 0 &&
		bytes.Equal(k.terrain, []byte{'-'}) && (len(k.walls) == 0 || bytes.Equal(k.walls, []byte{'@'}))
}

func (k *legend) fill() {
	var tileOf [256]model.Tile
	var markOf [256]*mark
	for symbol := range tileOf {
		switch folded := lower(byte(symbol)); {
		case slices.Contains(k.walls, folded) || folded == missing:
			tileOf[symbol] = model.Wall
		case folded == 0:
		case folded == k.start:
			markOf[symbol] = &k.draft.start
		case folded == k.end:
			markOf[symbol] = &k.draft.end
		case k.isDrawing && folded == 'c':
			tileOf[symbol] = model.Coin
		case k.isDrawing && isDigit(folded):
			tileOf[symbol] = model.Ground(int(folded - '0'))
		}
	}
	k.grid.eachRow(func(row int, symbols []byte) {
		tiles := k.draft.maze.Row(row)
		for col, symbol := range symbols {
			tiles[col] = tileOf[symbol]
			if found := markOf[symbol]; found != nil {
				found.see(model.Cell{Row: row, Col: col + 1}, int(k.grid.rows[row-1].line))
			}
		}
	})
}
