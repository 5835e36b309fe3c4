package panels

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"findapath/gui/internal/look"
	"findapath/gui/internal/widgets"
)

const spreadBars = 10

// SpreadView is how many scores lie in each tenth of the points.
type SpreadView struct {
	Title  string
	Counts [spreadBars]int
	Scale  [3]string // under the left end, the middle and the right end
}

// Spread is a histogram of a class's scores.
type Spread struct {
	widgets.Box
	view   SpreadView
	title  *widgets.FittedText
	axis   *widgets.Fill
	bars   [spreadBars]*widgets.Fill
	counts [spreadBars]*widgets.FittedText
	scale  [3]*widgets.FittedText
}

// NewSpread returns an empty panel.
func NewSpread() *Spread {
	p := &Spread{title: widgets.NewFittedText(theme.ColorNameForeground), axis: widgets.NewFill(look.Line)}
	p.title.Style = look.Bold
	p.Box = widgets.NewBox(p.place, p.title, p.axis)
	for i := range spreadBars {
		p.bars[i] = widgets.NewFill(theme.ColorNamePrimary)
		p.counts[i] = newFigure(fyne.TextAlignCenter)
		p.Add(p.bars[i], p.counts[i])
	}
	for i, alignment := range []fyne.TextAlign{fyne.TextAlignLeading, fyne.TextAlignCenter, fyne.TextAlignTrailing} {
		p.scale[i] = newFigure(alignment)
		p.Add(p.scale[i])
	}
	return p
}

func newFigure(alignment fyne.TextAlign) *widgets.FittedText {
	figure := widgets.NewFittedText(look.Faint)
	figure.Ems = 0.9
	figure.Alignment = alignment
	return figure
}

func (p *Spread) place(all widgets.Area) {
	lineHeight := look.Em(1.4)
	rest := all.Inset(adviceMargin, 4)
	rest.CutTop(look.Em(1.8)).Put(p.title)
	scale := rest.CutBottom(lineHeight)
	for _, figure := range p.scale {
		scale.Put(figure)
	}
	rest.CutBottom(1).Put(p.axis)

	tallest := float32(max(slices.Max(p.view.Counts[:]), 1))
	for i, count := range p.view.Counts {
		column := rest.CutLeft(rest.Width / float32(spreadBars-i))
		height := (column.Height - lineHeight) * float32(count) / tallest
		widgets.SetShown(p.bars[i], count > 0)
		column.CutBottom(max(height, 2)).Inset(1, 0).Put(p.bars[i]) // one student in 2,000 must show too
		column.CutBottom(lineHeight).Inset(-4, 0).Put(p.counts[i])
	}
}

// Show draws the bars.
func (p *Spread) Show(view SpreadView) {
	p.view = view
	p.title.SetText(view.Title)
	for i, count := range view.Counts {
		widgets.SetShown(p.counts[i], count > 0)
		p.counts[i].SetText(strconv.Itoa(count))
	}
	for i, text := range view.Scale {
		p.scale[i].SetText(text)
	}
	p.PlaceAgain()
}
