package source

import (
	"bytes"

	"findapath/internal/text/textenc"
	"findapath/model/mazefile/internal/chars"
	"findapath/model/mazefile/internal/draft"
)

// Text is a file at one byte a character, so that columns are offsets. Bytes from [chars.FirstGlyph] up stand for
// characters beyond ASCII. A reader may rewrite Data in place once it is sure not to pass the file on.
type Text struct {
	Options Options
	Data    []byte

	file           *File
	glyphs         []rune // glyphs[i] has the code chars.FirstGlyph+i
	hasUndecodable bool
	lineCount      int
}

// MaxLinesAbove is how many lines that are not empty may stand above a maze in a format that has a first line to find.
const MaxLinesAbove = 200

const notText = "this is not text, an .xlsx spreadsheet, or a PNG, GIF, BMP or JPEG picture; " +
	"if it is UTF-16 without a byte-order mark, save the file as UTF-8"

// Text decodes the file, over its own bytes and only once.
func (f *File) Text() (*Text, error) {
	if f.text != nil {
		return f.text, nil
	}
	t := &Text{Options: f.Options, Data: f.Data, file: f, glyphs: []rune(chars.KnownGlyphs)}
	if !isASCII(t.Data) {
		t.decodeInPlace()
	}
	if textenc.LooksBinary(t.Data) {
		return nil, draft.Refusef(0, notText)
	}
	t.Data = bytes.TrimRight(t.Data, "\x1A\x00") // what old systems pad a file with
	if len(bytes.TrimSpace(t.Data)) == 0 {
		return nil, draft.Refusef(0, "the file is empty")
	}
	t.Data = textenc.UnifyNewlines(t.Data)
	if err := t.countLines(); err != nil {
		return nil, err
	}
	if t.Options.HasStatedLines() {
		if err := t.keepStatedLines(); err != nil {
			return nil, err
		}
	}
	f.text = t
	return t, nil
}
