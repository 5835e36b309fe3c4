package source

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"findapath/internal/text/textenc"
	"findapath/model/mazefile/internal/chars"
)

// Once every other code is taken, further characters share these.
const (
	otherUndecodable = 0xFD
	otherLetter      = 0xFE
	otherGlyph       = 0xFF
)

// isASCII reports whether data is one byte a character already. It tests eight bytes at a time, for big mazes.
func isASCII(data []byte) bool {
	const topBits = 0x8080808080808080
	var bitsSeen uint64
	for ; len(data) >= 8; data = data[8:] {
		bitsSeen |= binary.LittleEndian.Uint64(data)
	}
	for _, b := range data {
		bitsSeen |= uint64(b)
	}
	return bitsSeen&topBits == 0
}

// decodeInPlace brings Data to one byte a character. Every character comes from at least one byte,
// so what is written never overtakes what is still to be read.
func (t *Text) decodeInPlace() {
	pieces := bufio.NewScanner(textenc.NewReader(bytes.NewReader(t.Data)))
	pieces.Split(scanWholeCharacters)
	codes := t.Data[:0]
	for pieces.Scan() { // it cannot fail, as the text is in memory
		codes = t.appendCodes(codes, pieces.Bytes())
	}
	t.Data = codes
}

// scanWholeCharacters takes all that has been read, but for a last character whose other bytes are still to come.
func scanWholeCharacters(data []byte, atEOF bool) (int, []byte, error) {
	length := len(data)
	if !atEOF {
		for i := max(len(data)-utf8.UTFMax, 0); i < length; i++ {
			if !utf8.FullRune(data[i:]) {
				length = i
			}
		}
	}
	if length == 0 {
		return 0, nil, nil
	}
	return length, data[:length], nil
}

func (t *Text) appendCodes(codes, piece []byte) []byte {
	var last, lastCode rune // a drawing repeats a few glyphs, so the last one's code is remembered
	for i := 0; i < len(piece); {
		if piece[i] < chars.FirstGlyph {
			codes = append(codes, piece[i])
			i++
			continue
		}
		r, size := utf8.DecodeRune(piece[i:])
		if r == utf8.RuneError && size == 1 {
			r = undecodable(piece[i])
			t.hasUndecodable = true
		}
		i += size
		if r != last {
			last = r
			lastCode = t.foldAndEncode(r)
		}
		if lastCode >= 0 {
			codes = append(codes, byte(lastCode))
		}
	}
	return codes
}

// foldAndEncode returns -1 for an invisible character.
func (t *Text) foldAndEncode(r rune) rune {
	folded := textenc.FoldRune(r)
	if folded < 0 {
		return -1
	}
	return rune(t.Encode(folded))
}

// Encode gives a character its byte. Box-drawing characters and the like become their ASCII likenesses.
func (t *Text) Encode(r rune) byte {
	switch {
	case r < chars.FirstGlyph:
		return byte(r)
	case isUndecodable(r):
		return t.glyphCode(r, otherUndecodable)
	case strings.ContainsRune("─━═—–", r):
		return '-'
	case strings.ContainsRune("│┃║", r):
		return '|'
	case r >= '┌' && r <= '╿':
		return '+'
	case strings.ContainsRune("“”„‘’", r):
		return '"'
	case r == '×':
		return 'x'
	case unicode.IsLetter(r):
		return t.glyphCode(r, otherLetter)
	}
	return t.glyphCode(r, otherGlyph)
}

// glyphCode returns the glyph's own code, giving it one if it is new, or the shared code if none is left.
func (t *Text) glyphCode(r rune, shared byte) byte {
	i := slices.Index(t.glyphs, r)
	if i >= 0 {
		return chars.FirstGlyph + byte(i)
	}
	code := chars.FirstGlyph + byte(len(t.glyphs))
	if code == otherUndecodable {
		return shared
	}
	t.glyphs = append(t.glyphs, r)
	return code
}

// Decode is the inverse of Encode. For a shared code it gives a character of the same kind.
func (t *Text) Decode(code byte) rune {
	switch {
	case code < chars.FirstGlyph:
		return rune(code)
	case int(code-chars.FirstGlyph) < len(t.glyphs):
		return t.glyphs[code-chars.FirstGlyph]
	case code == otherUndecodable:
		return undecodable(0xFF)
	case code == otherLetter:
		return 'ß'
	}
	return unicode.ReplacementChar
}
