package source

import (
	"bytes"
	"iter"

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
}

const notText = "this is neither text nor a PNG, GIF, BMP or JPEG picture; save a spreadsheet as CSV first; " +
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
	t.Data = textenc.UnifyNewlines(t.Data)
	if len(t.Data) < 1<<16 && len(bytes.TrimSpace(t.Data)) == 0 {
		return nil, draft.Refusef(0, "the file is empty")
	}
	f.text = t
	return t, nil
}

// Span is part of a text. A file is under 4 GB, and a span is kept for every row, so its numbers are small.
type Span struct{ From, To, Line uint32 }

// Number is the number of the span's line, counted from 1.
func (s Span) Number() int { return int(s.Line) }

// At returns the characters of a span.
func (t *Text) At(s Span) []byte { return t.Data[s.From:s.To] }

// Lines yields every line. It reports progress, and stops early if the reading is cancelled.
func (t *Text) Lines() iter.Seq2[Span, []byte] {
	return func(yield func(Span, []byte) bool) {
		nextReport := megabyte
		from := 0
		for number := uint32(1); from < len(t.Data); number++ {
			line := t.Data[from:]
			length := bytes.IndexByte(line, '\n')
			if length >= 0 {
				line = line[:length]
			}
			to := from + len(line)
			if !yield(Span{From: uint32(from), To: uint32(to), Line: number}, line) {
				return
			}
			from = to + 1
			if from <= nextReport {
				continue
			}
			nextReport = from + megabyte
			if err := t.file.Report(float64(to) / float64(len(t.Data))); err != nil {
				return
			}
		}
	}
}
