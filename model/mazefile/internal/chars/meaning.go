package chars

import (
	"strings"
	"unicode/utf8"
)

// Glyphs are characters beyond ASCII. These have fixed codes, from FirstGlyph up.
const (
	solidGlyphs = "█▓▒■▇▉▮◼⬛🧱"
	openGlyphs  = "░·•□◻⬜∙"

	// KnownGlyphs are the glyphs that have a meaning, in the order of their codes.
	KnownGlyphs = solidGlyphs + openGlyphs
	// FirstGlyph is the lowest code that stands for a character beyond ASCII.
	FirstGlyph = 0x80
)

var (
	firstOpenGlyph    = FirstGlyph + byte(utf8.RuneCountInString(solidGlyphs))
	firstUnknownGlyph = FirstGlyph + byte(utf8.RuneCountInString(KnownGlyphs))
)

// IsSolidGlyph reports whether a symbol is a filled block.
func IsSolidGlyph(b byte) bool { return b >= FirstGlyph && b < firstOpenGlyph }

func isOpenGlyph(b byte) bool { return b >= firstOpenGlyph && b < firstUnknownGlyph }

// IsWall reports whether a symbol is widely used for walls.
func IsWall(b byte) bool { return Among(Lower(b), "#*%@xw+|") || IsSolidGlyph(b) }

// IsPlainFloor reports whether a symbol is hardly ever used for anything but open cells.
func IsPlainFloor(b byte) bool { return b == ' ' || b == '.' || isOpenGlyph(b) }

// IsFloor reports whether a symbol is widely used for open cells.
func IsFloor(b byte) bool { return IsPlainFloor(b) || Among(Lower(b), "0o-_") }

// Letters that mark the start and the end, the likeliest first.
const (
	startLetters = "sap"
	endLetters   = "egftb"
)

// IsStartOrEnd reports whether a symbol is widely used for the start or the end.
func IsStartOrEnd(b byte) bool { return Among(Lower(b), startLetters+endLetters) }

// ChooseStartAndEnd picks the letters for the start and the end from those that are present. 0 means none.
func ChooseStartAndEnd(isPresent func(letter byte) bool) (start, end byte) {
	start = firstPresent(startLetters, isPresent)
	end = firstPresent(endLetters, isPresent)
	switch {
	case start == 'a' && isPresent('b'):
		end = 'b' // from A to B
	case start == 0 && end != 'b' && isPresent('b'):
		start = 'b' // begin and end
	}
	return start, end
}

// ArePlainEnds reports whether two letters are so widely used for the start and the end that no warning is needed.
func ArePlainEnds(start, end byte) bool { return start == 's' && Among(end, "egf") }

func firstPresent(letters string, isPresent func(letter byte) bool) byte {
	for _, letter := range []byte(letters) {
		if isPresent(letter) {
			return letter
		}
	}
	return 0
}

var symbolOfWord = map[string]byte{
	"wall": '#', "blocked": '#', "block": '#',
	"open": '.', "path": '.', "free": '.', "empty": '.', "floor": '.',
	"start": 's',
	"end":   'e', "goal": 'e', "exit": 'e', "finish": 'e',
	"true": '1', "false": '0',
}

// SymbolOfWord gives the symbol for a word such as "wall" or "Start", if it has one.
func SymbolOfWord(word string) (byte, bool) {
	symbol, isKnown := symbolOfWord[strings.ToLower(word)]
	return symbol, isKnown
}
