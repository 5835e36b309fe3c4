package mazefile

import (
	"bytes"
	"context"
	"iter"
	"slices"
	"strings"
	"unicode"

	"findapath/internal/text/textenc"
)

// Each of these glyphs has a fixed code in a text, from firstGlyph up.
const (
	solidGlyphs = "█▓▒■▇▉▮◼⬛🧱"
	openGlyphs  = "░·•□◻⬜∙"
	firstGlyph  = 0x80
	otherLetter = 0xFE
	otherGlyph  = 0xFF
)

// text is a file at one byte a character, so that columns are offsets. Bytes from firstGlyph up
// stand for characters beyond ASCII. Readers may rewrite data in place.
type text struct {
	ctx     context.Context
	options Options
	data    []byte
	glyphs  []rune
}

func newText(ctx context.Context, data []byte, options Options) (*text, error) {
	t := &text{ctx: ctx, options: options, data: data, glyphs: []rune(solidGlyphs + openGlyphs)}
	if !textenc.IsASCII(data) {
		var (
			length int
			last   rune
			code   byte
		)
		textenc.Decode(data, func(r rune) {
			b := byte(r)
			if r >= firstGlyph {
				if r != last {
					last, code = r, t.encode(r)
				}
				b = code
			}
			data[length] = b
			length++
		})
		t.data = data[:length]
	}
	if textenc.LooksBinary(t.data) {
		return nil, refuse(0, "this is neither text nor a PNG, GIF, BMP or JPEG picture; save a spreadsheet as CSV first")
	}
	t.data = textenc.UnifyNewlines(bytes.TrimRight(t.data, "\x1A\x00"))
	if len(bytes.TrimSpace(t.data[:min(len(t.data), 1<<16)])) == 0 && len(t.data) < 1<<16 {
		return nil, refuse(0, "the file is empty")
	}
	return t, nil
}

// encode gives a character its byte. Box-drawing characters become their ASCII likenesses.
func (t *text) encode(r rune) byte {
	switch {
	case r < firstGlyph:
		return byte(r)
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
	}
	if i := slices.Index(t.glyphs, r); i >= 0 {
		return firstGlyph + byte(i)
	}
	if len(t.glyphs) < otherLetter-firstGlyph {
		t.glyphs = append(t.glyphs, r)
		return firstGlyph + byte(len(t.glyphs)-1)
	}
	if unicode.IsLetter(r) {
		return otherLetter
	}
	return otherGlyph
}

func (t *text) decode(b byte) rune {
	switch {
	case b < firstGlyph:
		return rune(b)
	case int(b-firstGlyph) < len(t.glyphs):
		return t.glyphs[b-firstGlyph]
	case b == otherLetter:
		return 'ß'
	}
	return unicode.ReplacementChar
}

// span is part of a text. A file is under 4 GB, and these are kept for every row, so they are small.
type span struct{ from, to, line uint32 }

func (t *text) at(s span) []byte { return t.data[s.from:s.to] }

// lines yields every line, and stops early if the reading is cancelled.
func (t *text) lines() iter.Seq2[span, []byte] {
	return func(yield func(span, []byte) bool) {
		nextReport := 1 << 20
		for from, number := 0, uint32(1); from < len(t.data); number++ {
			length := bytes.IndexByte(t.data[from:], '\n')
			if length < 0 {
				length = len(t.data) - from
			}
			if !yield(span{uint32(from), uint32(from + length), number}, t.data[from:from+length]) {
				return
			}
			if from += length + 1; from > nextReport {
				nextReport = from + 1<<20
				if t.options.Progress(min(1, float64(from)/float64(len(t.data)))); t.ctx.Err() != nil {
					return
				}
			}
		}
	}
}

func isSpace(b byte) bool  { return b == ' ' || b >= '\t' && b <= '\r' }
func isDigit(b byte) bool  { return b >= '0' && b <= '9' }
func isLetter(b byte) bool { return b|0x20 >= 'a' && b|0x20 <= 'z' }

func lower(b byte) byte {
	if isLetter(b) {
		return b | 0x20
	}
	return b
}

func among(b byte, set string) bool { return strings.IndexByte(set, b) >= 0 }

// The standard library's trimming would take the bytes of a text for UTF-8.

func trimLeft(line []byte) []byte {
	for len(line) > 0 && isSpace(line[0]) {
		line = line[1:]
	}
	return line
}

func trimRight(line []byte) []byte {
	for len(line) > 0 && isSpace(line[len(line)-1]) {
		line = line[:len(line)-1]
	}
	return line
}

func trim(line []byte) []byte { return trimLeft(trimRight(line)) }

func isComment(line []byte) bool {
	line = bytes.TrimLeft(line, " \t\"")
	return len(line) > 0 && among(line[0], "#/;%!") || bytes.HasPrefix(line, []byte("--"))
}

// isProse reports whether a line has words in it. A row of a maze has few kinds of letter, and hardly any
// but those that commonly stand for a wall, a floor, a coin, a start or an end.
func (t *text) isProse(line []byte) bool {
	var seen [256]bool
	letters, unusual, inWord := 0, 0, 0
	for i, b := range line[:min(len(line), 200)] {
		if b < 'A' || !isLetter(b) && (b < firstGlyph || !unicode.IsLetter(t.decode(b))) {
			if inWord >= 3 && (b == ':' || isMazeWord(line[i-inWord:i])) {
				return true
			}
			inWord = 0
			continue
		}
		inWord++
		if b = lower(b); seen[b] {
			continue
		}
		seen[b] = true
		letters++
		if !among(b, "xowcsegabftph") && !strings.ContainsRune(strings.ToLower(t.options.Wall), t.decode(b)) {
			unusual++
		}
		wordInComment := inWord >= 3 && letters >= 3 && i > inWord && line[i-inWord] == ' ' && isComment(line)
		if letters >= 6 || unusual >= 2 && inWord >= 2 || wordInComment {
			return true
		}
	}
	return inWord >= 3 && len(line) <= 200 && isMazeWord(line[len(line)-inWord:])
}

// isMazeWord finds a legend, as in "S = start", whose letters could all be symbols.
func isMazeWord(word []byte) bool {
	_, known := symbolOfWord[string(bytes.ToLower(word[:min(len(word), 10)]))]
	return known
}
