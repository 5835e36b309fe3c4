package source

import (
	"unicode"

	"findapath/model/mazefile/internal/chars"
)

// usualLetters commonly stand for a wall, a floor, a coin, a start or an end.
const usualLetters = "xowcsegabftph"

// IsProse reports whether a line has words in it. A row of a maze has few kinds of letter, and hardly any unusual ones.
func (t *Text) IsProse(line []byte) bool {
	sample := chars.Head(line, 200)
	var seen [256]bool
	kinds, unusualKinds, wordLength := 0, 0, 0
	for i, b := range sample {
		if b < 'A' || !t.isLetter(b) {
			if wordLength >= 3 && (b == ':' || isMazeWord(line[i-wordLength:i])) {
				return true
			}
			wordLength = 0
			continue
		}
		wordLength++
		letter := chars.Lower(b)
		if seen[letter] {
			continue
		}
		seen[letter] = true
		kinds++
		if t.isUnusual(letter) {
			unusualKinds++
		}
		if kinds >= 6 || (unusualKinds >= 2 && wordLength >= 2) || isWordInComment(line, i, wordLength, kinds) {
			return true
		}
	}
	return wordLength >= 3 && len(sample) == len(line) && isMazeWord(line[len(line)-wordLength:])
}

func (t *Text) isLetter(b byte) bool {
	if b < chars.FirstGlyph {
		return chars.IsLetter(b)
	}
	r := t.Decode(b)
	return unicode.IsLetter(r) || mayBeLetter(r)
}

func (t *Text) isUnusual(letter byte) bool {
	return !chars.Among(letter, usualLetters) && !t.Options.isSymbol(t.Decode(letter))
}

// isWordInComment tells "# the top" from a row that begins with a wall. The word so far ends at line[last].
func isWordInComment(line []byte, last, wordLength, kinds int) bool {
	before := last - wordLength
	return wordLength >= 3 && kinds >= 3 && before > 0 && line[before] == ' ' && chars.IsComment(line)
}

// isMazeWord finds a legend, as in "S = start", whose letters could all be symbols.
func isMazeWord(word []byte) bool {
	_, isKnown := chars.SymbolOfWord(string(chars.Head(word, 10)))
	return isKnown
}
