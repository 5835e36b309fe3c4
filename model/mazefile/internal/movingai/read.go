// Package movingai reads and writes the .map files of the Moving AI benchmarks.
package movingai

import (
	"strconv"
	"strings"

	"findapath/model"
	"findapath/model/mazefile/internal/chars"
	"findapath/model/mazefile/internal/draft"
	"findapath/model/mazefile/internal/source"
)

// Format is the format's name.
const Format = "movingai"

type reader struct {
	text        *source.Text
	notes       draft.Notes  // about the lines above the map
	draft       *draft.Draft // nil until the header has ended
	rows, cols  int          // as the header promises
	rowsRead    int
	headerLines int
}

// Read reads a header that gives the height and the width, the word "map", and then the rows.
func Read(text *source.Text) (*draft.Draft, error) {
	r := reader{text: text}
	for span, line := range text.Lines() {
		if err := r.readLine(span.Number(), chars.Trim(line)); err != nil {
			return nil, err
		}
	}
	if r.draft == nil {
		return nil, draft.ErrOtherFormat
	}
	if r.rowsRead < r.rows {
		return nil, draft.Refusef(0, "the map has %d rows, but its header promises %d", r.rowsRead, r.rows)
	}
	return r.draft, nil
}

func (r *reader) readLine(number int, line []byte) error {
	switch {
	case len(line) == 0:
		return nil
	case r.draft == nil:
		return r.readHeaderLine(number, line)
	case chars.IsComment(line):
		r.draft.SkipStray(number)
		return nil
	case r.rowsRead == r.rows:
		return r.readLineBelowMap(number, line)
	}
	return r.readRow(number, line)
}

func (r *reader) readHeaderLine(number int, line []byte) error {
	r.headerLines++
	if r.headerLines > source.MaxLinesAbove {
		return draft.ErrOtherFormat
	}
	key, value := parseHeaderLine(line)
	if !r.isUnderstood(key, value) && r.isUnderstood(parseHeaderLine(r.text.Respaced(line))) {
		return draft.NotUTF8(number)
	}
	switch {
	case key == "type":
		// It is always octile.
	case key == "height":
		r.rows = value
	case key == "width":
		r.cols = value
	case r.endsHeader(key):
		d, err := draft.New(Format, r.rows, r.cols, number)
		if err != nil {
			return err
		}
		d.Notes = r.notes
		r.draft = d
	default:
		r.notes.SkipStray(number)
	}
	return nil
}

func (r *reader) endsHeader(key string) bool { return key == "map" && r.rows != 0 && r.cols != 0 }

// isUnderstood reports whether a line of the header does anything for the maze.
func (r *reader) isUnderstood(key string, value int) bool {
	givesSize := (key == "height" || key == "width") && value != 0
	return givesSize || r.endsHeader(key)
}

// parseHeaderLine returns a line's first word in lower case, and the number after it or 0.
func parseHeaderLine(line []byte) (key string, value int) {
	words := strings.Fields(strings.ToLower(string(chars.Head(line, 80))))
	if len(words) > 0 {
		key = words[0]
	}
	if len(words) > 1 {
		value, _ = strconv.Atoi(words[1])
	}
	return key, value
}

func (r *reader) readRow(number int, line []byte) error {
	if r.text.HasUndecodable(line) {
		return draft.NotUTF8(number)
	}
	if len(line) != r.cols {
		return draft.Refusef(number, "this row has %d cells, but the header promises %d", len(line), r.cols)
	}
	r.rowsRead++
	unknown := fillRow(r.draft.Maze.Row(r.rowsRead), line)
	if unknown >= 0 {
		return draft.Refusef(number, "%q in column %d is not a terrain of the Moving AI format",
			r.text.Decode(line[unknown]), unknown+1)
	}
	return nil
}

func (r *reader) readLineBelowMap(number int, line []byte) error {
	isRow := len(line) == r.cols && fillRow(make([]model.Tile, r.cols), line) < 0
	if isRow {
		return draft.Refusef(number, "the map has more than the %d rows that its header promises", r.rows)
	}
	r.draft.SkipStray(number)
	return nil
}

// fillRow returns the position of the first unknown symbol, or -1.
func fillRow(tiles []model.Tile, line []byte) int {
	for i, symbol := range line {
		switch symbol {
		case '.', 'G', 'g', 'S', 's':
			// Ground and swamp are open, as every tile is to begin with.
		case '@', 'O', 'o', 'T', 't', 'W', 'w': // the outside, trees and water
			tiles[i] = model.Wall
		default:
			return i
		}
	}
	return -1
}
