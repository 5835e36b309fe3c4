package grid

import (
	"bytes"

	"findapath/model/mazefile/internal/chars"
	"findapath/model/mazefile/internal/draft"
	"findapath/model/mazefile/internal/heading"
	"findapath/model/mazefile/internal/source"
)

const quotes = `"'`

// literal is an array as a program has it: [[0,1],[1,0]], {{0,1},{1,0}} or a list of quoted strings.
type literal struct {
	rows      []source.Span // none if the text has no such array
	ofStrings bool          // every character of a row is a cell
}

func findLiteral(text *source.Text) literal {
	head := chars.Head(text.Data, 1<<16)
	if bytes.ContainsAny(head, "[{(") {
		rows := longestList(text, "[{(", "]})")
		if len(rows) > 1 && isListOfCells(text, text.At(rows[0])) {
			return literal{rows: rows}
		}
	}
	if bytes.ContainsAny(head, quotes) {
		rows := longestList(text, quotes, quotes)
		if len(rows) > 1 && areStringRows(text, rows) {
			return literal{rows: rows, ofStrings: true}
		}
	}
	return literal{}
}

// isListOfCells allows quotes only round short symbols, as in {'#','.'}.
func isListOfCells(text *source.Text, list []byte) bool {
	if !bytes.ContainsAny(list, quotes) {
		return true
	}
	trial := splitter{text: text, separator: ','}
	_, isRow := trial.split(list)
	return isRow
}

// areStringRows tells rows in quotes from a table's cells in quotes, which are short, numbers or words.
func areStringRows(text *source.Text, rows []source.Span) bool {
	for _, span := range rows[:min(len(rows), 100)] {
		row := text.At(span)
		if len(row) < 3 || text.IsProse(row) || bytes.Contains(row, []byte(".0")) {
			return false
		}
	}
	return true
}

func (l literal) separator(text *source.Text) byte {
	switch {
	case len(l.rows) == 0 || l.ofStrings:
		return noSeparator
	case chars.Contains(text.At(l.rows[0]), ','):
		return ','
	}
	return ' '
}

// checkDecoded refuses a list of cells that only its undecodable bytes keep from being a row.
func (l literal) checkDecoded(text *source.Text) error {
	if text.IsAllDecoded() {
		return nil
	}
	trial := splitter{text: text, separator: l.separator(text)}
	for _, span := range l.rows {
		_, isRow := trial.split(text.At(span))
		row, wouldBeRow := trial.split(text.Respaced(text.At(span)))
		if !isRow && wouldBeRow && len(row) > 0 {
			return draft.NotUTF8(span.Number())
		}
	}
	return nil
}

// isGrid reports whether there are rows, and all of them split into symbols.
func (l literal) isGrid(s *splitter) bool {
	for _, span := range l.rows {
		row, isRow := s.split(s.text.At(span))
		isEmptyList := !l.ofStrings && len(chars.Trim(row)) == 0
		if !isRow || isEmptyList {
			return false
		}
	}
	return len(l.rows) > 0
}

// takeHeading removes the pairs that stand above the rows, if the first is the size of the rest.
func (l *literal) takeHeading(s *splitter) []heading.Line {
	var lines []heading.Line
	for i, span := range l.rows[:min(len(l.rows), 4)] {
		numbers, isNumbers := heading.Parse(s.text, span.Number(), s.text.At(span))
		if isNumbers && numbers.Count() == 2 {
			lines = append(lines, numbers)
			continue
		}
		row, _ := s.split(s.text.At(span))
		if heading.New(lines, draft.Lines{First: span.Number()}).GivesSize(len(l.rows)-i, len(row)) {
			l.rows = l.rows[i:]
			return lines
		}
		break
	}
	return nil
}

// checkWidths refuses lists of different lengths, which a program could not use as a grid either.
func (l literal) checkWidths(text *source.Text) error {
	usual := len(chars.TrimRight(text.At(l.rows[0])))
	for _, span := range l.rows {
		width := len(chars.TrimRight(text.At(span)))
		if width != usual && len(text.At(span)) != len(text.At(l.rows[0])) && !l.ofStrings {
			return draft.Refusef(span.Number(), unevenRow+", so this is not a grid"+listsCannotBeRead, width, usual)
		}
	}
	return nil
}

// toBlock rewrites the rows as symbols.
func (l literal) toBlock(s *splitter) block {
	for i, span := range l.rows {
		row, _ := s.split(s.text.At(span))
		l.rows[i] = store(s.text, span, row)
	}
	return block{rows: l.rows, isLiteral: true}
}
