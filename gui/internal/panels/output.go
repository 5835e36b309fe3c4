package panels

import (
	"slices"
	"strconv"
	"unicode/utf8"

	"findapath/gui/internal/actions"
	"findapath/gui/internal/look"
	"findapath/gui/internal/widgets"
	"findapath/internal/grading/check"
)

// LineRange is some lines of an output, counted from 1. The zero range has none.
type LineRange struct{ First, Last int }

func (r LineRange) contains(line int) bool { return line >= r.First && line <= r.Last }

// OutputView is a program's output, and where it goes wrong.
type OutputView struct {
	Lines     []string
	Given     LineRange // the lines that were judged, if the student chose them
	WrongLine int       // or 0
	WrongCell check.Span

	CanChooseLines bool
}

// Output lists what a program printed. Lines can be dragged over, to say that they are the path.
type Output struct {
	widgets.Box
	list     *widgets.RowList
	useLines *widgets.Button

	view     OutputView
	rows     []outputRow
	letters  int // in a row
	stepLine int
	selected LineRange
}

// NewOutput returns an empty panel. onUseLines is told which lines the student says are the path.
func NewOutput(kit widgets.Kit, onUseLines func(LineRange)) *Output {
	p := new(Output)
	p.list = widgets.NewTextList(p.selectRows)
	p.useLines = kit.ButtonFor(actions.Action{
		Button:  actions.Labelled("These lines are my path", nil),
		Hint:    "Checks again, with every cell on the selected lines read as the path.",
		IsShown: func() bool { return p.selected != p.view.Given },
		Run:     func() { onUseLines(p.selected) },
	})
	p.Box = widgets.NewBox(p.place, p.list, p.useLines)
	return p
}

func (p *Output) gutter() widgets.Rows {
	return widgets.Rows{LabelWidth: len(strconv.Itoa(len(p.view.Lines))), LabelGap: 1}
}

func (p *Output) place(rest widgets.Area) {
	if p.useLines.Visible() {
		rest.CutBottom(look.Em(2.9)).Inset(6, 4).Put(p.useLines)
	}
	rest.Put(p.list)

	const fewestLetters = 8
	rows := p.gutter()
	letters := max(p.list.LettersAcross()-rows.TextIndent(), fewestLetters)
	if letters != p.letters {
		p.letters = letters
		p.rows = wrap(p.view.Lines, letters)
		rows.Length = len(p.rows)
		rows.Slice = p.slice
		p.list.SetRows(rows)
		p.revealLine(p.stepLine)
	}
}

// Selected returns the lines that the student has dragged over.
func (p *Output) Selected() LineRange { return p.selected }

func (p *Output) selectRows(from, to int) {
	if !p.view.CanChooseLines {
		return
	}
	p.selected = LineRange{First: p.rows[min(from, to)].line, Last: p.rows[max(from, to)].line}
	if p.useLines.Update() {
		p.PlaceAgain()
	}
	p.list.Refresh()
}

// Show replaces the output, and ends any drag over the last. It is not for every frame.
func (p *Output) Show(view OutputView) {
	p.list.Clear()
	p.view = view
	p.selected = view.Given
	p.stepLine = 0
	p.letters = 0
	p.useLines.Update()
	p.PlaceAgain()
}

// ShowStep marks the line that the current step stands for, which may be 0.
func (p *Output) ShowStep(line int) {
	if line != p.stepLine {
		p.stepLine = line
		p.revealLine(line)
	}
}

// revealLine scrolls to a line, or to the wrong cell in it, with a little of what is round it.
func (p *Output) revealLine(line int) {
	const rowsAbove, rowsBelow = 1, 2
	index, _ := slices.BinarySearchFunc(p.rows, line, func(row outputRow, line int) int { return row.line - line })
	for line == p.view.WrongLine && index+1 < len(p.rows) && p.rows[index+1].isAtOrBefore(line, p.view.WrongCell.From) {
		index++
	}
	p.list.Reveal(max(min(index+rowsBelow, len(p.rows)-1), 0))
	p.list.Reveal(max(index-rowsAbove, 0))
	p.list.Refresh()
}

func (p *Output) slice(from, count int) []widgets.Row {
	var rows []widgets.Row
	for _, part := range p.rows[from : from+count] {
		row := widgets.Row{Text: part.text}
		isFirst := part.offset == 0
		if isFirst {
			row.Label = strconv.Itoa(part.line)
		}
		isWrong := part.line == p.view.WrongLine
		switch {
		case p.selected.contains(part.line):
			row.Fill = look.Chosen
		case isFirst && isWrong && p.view.WrongCell == check.Span{}:
			row.Fill = look.Bad
		case isFirst && !isWrong && part.line == p.stepLine:
			row.Fill = look.Lit
		}
		if isWrong {
			row.Lit = lettersOf(p.view.WrongCell, part)
		}
		rows = append(rows, row)
	}
	return rows
}

// lettersOf returns as much of a span of a line as is in one of its rows.
func lettersOf(span check.Span, row outputRow) widgets.Letters {
	lettersBefore := func(offset int) int {
		inRow := min(max(offset-row.offset, 0), len(row.text))
		return utf8.RuneCountInString(row.text[:inRow])
	}
	return widgets.Letters{From: lettersBefore(span.From), To: lettersBefore(span.To)}
}
