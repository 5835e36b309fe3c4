package textenc

import (
	"strings"
	"unicode"
)

// Fold turns unusual spaces, signs, digits and line breaks into the usual ones, and drops invisible characters.
func Fold(text string) string { return strings.Map(FoldRune, text) }

// FoldRune is [Fold] for one character. It returns -1 for a character that is dropped.
func FoldRune(r rune) rune {
	switch {
	case r <= unicode.MaxASCII:
		return r
	case isInvisible(r):
		return -1
	case r == '\u0085', r == '\u2028', r == '\u2029':
		return '\n'
	case r >= '！' && r <= '～': // as an East Asian keyboard types ASCII
		return r - '！' + '!'
	case r == '−':
		return '-'
	case unicode.IsSpace(r):
		return ' '
	}
	return r
}

// isInvisible finds zero-width spaces and joiners, marks of direction, and the selectors that follow an emoji.
func isInvisible(r rune) bool {
	switch r {
	case '\u200B', '\u200C', '\u200D', '\u200E', '\u200F', '\u2060', '\uFE0E', '\uFE0F', '\uFEFF':
		return true
	}
	return false
}
