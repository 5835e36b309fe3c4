// Package course reads and writes the course's format: a pair of numbers a line, for the size, the start,
// the end, and then each wall and coin.
package course

import (
	"cmp"
	"fmt"

	"findapath/model"
	"findapath/model/mazefile/internal/draft"
	"findapath/model/mazefile/internal/pair"
	"findapath/model/mazefile/internal/source"
)

// Format is the format's name.
const Format = "course"

// Evidence is what speaks for a file being a course file, whether or not it could be read.
type Evidence struct {
	Pairs       int
	RowsOfCells int // lines that could be rows of a grid: neither words, nor a pair with at most a remark

	FirstPairLine, FirstWallLine, FirstOtherLine int // 0 if there is none; a blank line is none of them
}

// A file's valid lines mean these things, in this order.
const (
	sizeLine = iota
	startLine
	endLine
	firstTileLine
)

type reader struct {
	text       *source.Text
	draft      *draft.Draft // has no maze until the size is read
	evidence   Evidence
	validLines int
}

// Read reads the valid lines of a text, and skips the others with a warning. It leaves the text as it is.
func Read(text *source.Text) (*draft.Draft, Evidence, error) {
	r := reader{text: text, draft: new(draft.Draft)}
	for span, line := range text.Lines() {
		if err := r.readLine(span.Number(), line); err != nil {
			return nil, r.evidence, err
		}
	}
	if r.validLines < firstTileLine {
		return nil, r.evidence, r.tooFewLines()
	}
	return r.draft, r.evidence, nil
}

func (r *reader) readLine(number int, line []byte) error {
	p, isPair := pair.Parse(line)
	if !isPair {
		return r.skipOtherLine(number, line)
	}
	if r.evidence.Pairs == 0 {
		r.evidence.FirstPairLine = number
	}
	r.evidence.Pairs++
	if p.EndsLikeARow {
		r.evidence.RowsOfCells++
	}

	fault := r.findFault(p)
	if fault != noFault {
		r.draft.Skip(number, func() string { return fault.explain(p, r.draft.Maze) })
		return nil
	}
	switch r.validLines {
	case sizeLine:
		sized, err := draft.New(Format, p.Row, p.Col, number)
		if err != nil {
			return err
		}
		sized.Notes = r.draft.Notes
		r.draft = sized
	case startLine:
		r.draft.Start.See(p.Cell, number)
	case endLine:
		r.draft.End.See(p.Cell, number)
	default:
		r.evidence.FirstWallLine = cmp.Or(r.evidence.FirstWallLine, number)
		r.draft.Put(p.Cell, tileOf(p))
	}
	r.validLines++
	return nil
}

func (r *reader) skipOtherLine(number int, line []byte) error {
	if pair.IsBlank(line) {
		return nil
	}
	if !r.text.IsAllDecoded() && pair.Is(r.text.Respaced(line)) {
		return draft.NotUTF8(number)
	}
	r.evidence.FirstOtherLine = cmp.Or(r.evidence.FirstOtherLine, number)
	if !r.text.IsProse(line) {
		r.evidence.RowsOfCells++
	}
	r.draft.Skip(number, func() string { return "this line is not a pair of whole numbers" })
	return nil
}

func tileOf(p pair.Pair) model.Tile {
	if p.Letter == 'c' || p.Letter == 'C' {
		return model.Coin
	}
	return model.Wall
}

func (r *reader) tooFewLines() error {
	refusal := draft.Refusef(0, "a course file needs three valid lines (size, start and end), and this has %d",
		r.validLines)
	skips := r.draft.Warnings()
	if len(skips) > 0 {
		refusal.Message += fmt.Sprintf("; the first that is not valid is line %d: %s", skips[0].Line, skips[0].Message)
	}
	return refusal
}
