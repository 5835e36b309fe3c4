package panels

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2/widget"

	"findapath/gui/internal/actions"
	"findapath/gui/internal/look"
	"findapath/gui/internal/widgets"
	"findapath/internal/grading/check"
	"findapath/internal/text/phrase"
)

// LineRange is some lines of an output, counted from 1. The zero range has none.
type LineRange struct{ First, Last int }

func (r LineRange) contains(line int) bool { return line >= r.First && line <= r.Last }

// ReviewView is what a Review shows.
type ReviewView struct {
	Report   *check.Report
	Lines    []string
	Given    LineRange // the lines that were judged, if the student chose them
	StepLine int       // the line that the current step stands for, or 0
}

// Review shows the verdict on a program's output, and the output with the step's line marked.
type Review struct {
	widgets.Box
	back, verdictBack *widgets.Fill
	headline, message *widget.Label
	list              *widgets.RowList
	useLines          *widgets.Button
	others            widgets.Buttons

	report   *check.Report
	rows     []outputRow
	litLine  int
	selected LineRange
}

// NewReview returns an empty panel. onUseLines is told which lines the student says are the path.
func NewReview(kit widgets.Kit, others []actions.Action, onUseLines func(LineRange)) *Review {
	p := &Review{
		back:        widgets.NewFill(look.Panel),
		verdictBack: widgets.NewFill(look.Panel),
		headline:    widgets.NewLine("", look.Bold),
		message:     widgets.NewParagraph(""),
		others:      kit.ButtonsFor(others...),
	}
	p.list = widgets.NewTextList(p.selectRows)
	p.useLines = kit.ButtonFor(actions.Action{
		Button:    actions.Labelled("These lines are my path", nil),
		IsEnabled: func() bool { return p.selected.First > 0 },
		Run:       func() { onUseLines(p.selected) },
	})
	p.Box = widgets.NewBox(p.place, p.back, p.verdictBack, p.headline, p.message, p.list, p.useLines)
	p.Add(p.others.Objects()...)
	return p
}

func (p *Review) place(rest widgets.Area) {
	rest.Put(p.back)
	buttons := rest.CutBottom(look.Em(2.9)).Inset(4, 4)
	fromRight := p.others.Objects()
	slices.Reverse(fromRight)
	buttons.PutRowFromRight(fromRight...)
	buttons.Put(p.useLines)

	sharedPadding := look.Em(0.8)
	verdict := rest.CutTop(look.TitleHeight() - sharedPadding + widgets.HeightAt(p.message, rest.Width))
	verdict.Put(p.verdictBack)
	verdict.CutTop(look.TitleHeight()).Put(p.headline)
	verdict.ReachUp(sharedPadding)
	verdict.Put(p.message)
	rest.Inset(0, 2).Put(p.list)
}

// Selected returns the lines that the student has dragged over.
func (p *Review) Selected() LineRange { return p.selected }

func (p *Review) selectRows(from, to int) {
	p.selected = LineRange{First: p.rows[min(from, to)].line, Last: p.rows[max(from, to)].line}
	p.useLines.Update()
	p.list.Refresh()
}

// Show shows a verdict, and follows the step through the output.
func (p *Review) Show(view ReviewView) {
	p.others.Update()
	if view.Report != p.report {
		p.showAnother(view)
	}
	p.useLines.Update()
	if view.StepLine != p.litLine && view.StepLine > 0 {
		p.litLine = view.StepLine
		p.revealLine(view.StepLine)
	}
	labelWidth := len("!" + strconv.Itoa(len(view.Lines)))
	p.list.SetRows(widgets.Rows{Length: len(p.rows), LabelWidth: labelWidth, Slice: p.slice})
}

// Clear lets go of the output, and ends any drag over it.
func (p *Review) Clear() {
	p.list.Clear()
	p.report = nil
	p.rows = nil
}

func (p *Review) showAnother(view ReviewView) {
	p.Clear()
	p.report = view.Report
	p.rows = wrap(view.Lines)
	p.selected = view.Given
	p.litLine = 0

	message := p.report.Message
	if p.report.Verdict == check.Unreadable {
		message += " If your path is below, drag over its lines to select them."
	}
	p.verdictBack.SetColour(look.OfVerdict(p.report.Verdict))
	p.headline.SetText(phrase.Capital(p.report.Headline()))
	p.message.SetText(message)
	p.PlaceAgain()
}

// revealLine scrolls to a line, with a little of what is round it.
func (p *Review) revealLine(line int) {
	const rowsAbove, rowsBelow = 1, 4
	index, _ := slices.BinarySearchFunc(p.rows, line, func(row outputRow, line int) int { return row.line - line })
	p.list.Reveal(min(index+rowsBelow, len(p.rows)-1))
	p.list.Reveal(max(index-rowsAbove, 0))
}

func (p *Review) slice(from, count int) []widgets.Row {
	var rows []widgets.Row
	for _, part := range p.rows[from : from+count] {
		row := widgets.Row{Text: part.text}
		if part.isFirst {
			row.Label = strconv.Itoa(part.line)
		}
		switch {
		case part.line == p.report.Line:
			row.Label = "!" + row.Label
			row.Fill = look.Bad
		case p.selected.contains(part.line):
			row.Fill = look.Chosen
		case part.line == p.litLine:
			row.Fill = look.Lit
		}
		rows = append(rows, row)
	}
	return rows
}
