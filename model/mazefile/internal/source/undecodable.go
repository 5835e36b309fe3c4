package source

import (
	"slices"

	"findapath/model/mazefile/internal/chars"
)

// A file saved in an old code page, such as Windows-1252, has bytes that are not UTF-8. They do no harm in a title
// or a comment, so each stays in the text as a glyph of its own, and a reader refuses only those that it needs.

// undecodableBase begins a range of surrogates, which no decoded text can hold.
const undecodableBase = 0xDC00

func undecodable(b byte) rune { return undecodableBase + rune(b) }

func isUndecodable(r rune) bool { return r >= undecodable(0) && r <= undecodable(0xFF) }

// The two signs that code pages keep among their letters.
const (
	timesByte     = 0xD7
	dividedByByte = 0xF7
)

// mayBeLetter reports whether r is an undecodable byte from where code pages keep their accented letters.
func mayBeLetter(r rune) bool {
	return isUndecodable(r) && r >= undecodable(0xC0) && r != undecodable(timesByte) && r != undecodable(dividedByByte)
}

// mayBeSpacing reports whether r is an undecodable byte that a word processor puts for a space or a quotation mark.
func mayBeSpacing(r rune) bool {
	return isUndecodable(r) && chars.Among(byte(r-undecodableBase), "\xA0\x84\x91\x92\x93\x94")
}

// IsAllDecoded reports whether the text is free of undecodable bytes.
func (t *Text) IsAllDecoded() bool { return !t.hasUndecodable }

// HasUndecodable reports whether part of the text has a byte that could not be decoded.
func (t *Text) HasUndecodable(part []byte) bool {
	if !t.hasUndecodable {
		return false
	}
	return slices.ContainsFunc(part, func(code byte) bool { return isUndecodable(t.Decode(code)) })
}

// MayBeTimesSign reports whether a character is undecodable and may have been the sign in a title such as 10×10.
func (t *Text) MayBeTimesSign(code byte) bool { return t.Decode(code) == undecodable(timesByte) }

// MayBeSpacing reports whether a character is undecodable and may have been a space or a quotation mark.
func (t *Text) MayBeSpacing(code byte) bool { return t.hasUndecodable && mayBeSpacing(t.Decode(code)) }

// Respaced returns a copy of a line with a space for each character that [Text.MayBeSpacing], or nil if it has none.
// If the copy is part of a maze and the line is not, then skipping the line would change the maze.
func (t *Text) Respaced(line []byte) []byte {
	if !t.hasUndecodable || !slices.ContainsFunc(line, t.MayBeSpacing) {
		return nil
	}
	respaced := slices.Clone(line)
	for i, code := range line {
		if t.MayBeSpacing(code) {
			respaced[i] = ' '
		}
	}
	return respaced
}
