package panels

import (
	"unicode/utf8"

	"findapath/gui/internal/widgets"
)

// PreviewLine is a line of a file or of an output, and any word that stands before it.
type PreviewLine struct{ Label, Text string }

// LongLines is what becomes of a line that does not fit.
type LongLines uint8

// The ways. A maze's row must stay one row.
const (
	Wraps LongLines = iota
	Shrinks
)

// Text lists lines just as they are, in letters of one width.
type Text struct {
	widgets.Box
	list    *widgets.RowList
	long    LongLines
	lines   []PreviewLine
	letters int // in a row
}

// NewText returns an empty panel.
func NewText(long LongLines) *Text {
	p := &Text{long: long, list: widgets.NewTextList(func(int, int) {})}
	p.Box = widgets.NewBox(p.place, p.list)
	return p
}

// Show replaces the lines.
func (p *Text) Show(lines []PreviewLine) {
	p.lines = lines
	p.letters = 0
	p.list.Clear()
	p.PlaceAgain()
}

func (p *Text) place(all widgets.Area) {
	const fewestLetters = 8
	all.Put(p.list)
	rows := widgets.Rows{LabelGap: 1}
	var texts []string
	for _, line := range p.lines {
		rows.LabelWidth = max(rows.LabelWidth, len(line.Label))
		texts = append(texts, line.Text)
		if p.long == Shrinks {
			rows.TextWidth = max(rows.TextWidth, utf8.RuneCountInString(line.Text))
		}
	}
	letters := max(p.list.LettersAcross()-rows.TextIndent(), fewestLetters, rows.TextWidth)
	if letters == p.letters {
		return
	}
	p.letters = letters

	var wrapped []widgets.Row
	for _, part := range wrap(texts, letters) {
		row := widgets.Row{Text: part.text}
		if part.offset == 0 {
			row.Label = p.lines[part.line-1].Label
		}
		wrapped = append(wrapped, row)
	}
	rows.Length = len(wrapped)
	rows.Slice = func(from, count int) []widgets.Row { return wrapped[from : from+count] }
	p.list.SetRows(rows)
}
