// Package panels has the parts of the window. Each is given a view to show, and actions or callbacks to call.
// None knows the window or the workspace.
package panels

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"

	"findapath/gui/internal/look"
	"findapath/gui/internal/widgets"
	"findapath/internal/lesson"
	"findapath/internal/search/catalogue"
)

const (
	mostCodeLines = 8
	codeMargin    = 10
)

// Code shows the pseudocode, with the current line lit and pointed at.
type Code struct {
	widgets.Box
	lit, pointer *widgets.Fill
	lines        [mostCodeLines]canvas.Text
	beat         lesson.Beat
}

// NewCode returns an empty panel.
func NewCode() *Code {
	p := &Code{lit: widgets.NewFill(look.Lit), pointer: widgets.NewFill(theme.ColorNameForeground)}
	p.Box = widgets.NewBox(p.place, p.lit, p.pointer)
	for i := range p.lines {
		p.Add(&p.lines[i])
	}
	return p
}

// Height has room for the longest listing, so that nothing moves when the listing changes.
func (p *Code) Height() float32 { return mostCodeLines*look.RowHeight() + 6 }

// textSize is the largest at which every line fits.
func (p *Code) textSize(width, rowHeight float32) float32 {
	const smallest = 7
	size := look.Whole(min(theme.TextSize(), rowHeight/1.15))
	for _, line := range p.beat.Listing.Lines {
		for size > smallest && widthOf(line, size) > width {
			size--
		}
	}
	return size
}

func widthOf(line catalogue.Line, size float32) float32 {
	return codeMargin + size*float32(line.Indent) + fyne.MeasureText(line.Text, size, look.Plain).Width + 3
}

func (p *Code) place(rest widgets.Area) {
	if p.beat.Listing == nil {
		return
	}
	rowHeight := min(look.RowHeight(), look.Whole(rest.Height/mostCodeLines))
	size := p.textSize(rest.Width, rowHeight)
	for i := range p.lines {
		var line catalogue.Line
		if i < len(p.beat.Listing.Lines) {
			line = p.beat.Listing.Lines[i]
		}
		row := rest.CutTop(rowHeight)
		if i == p.beat.Line {
			p.light(row)
		}
		row.CutLeft(codeMargin + size*float32(line.Indent))
		row.Put(&p.lines[i])
		widgets.SetCanvasText(&p.lines[i], line.Text, size, theme.Color(theme.ColorNameForeground))
	}
}

func (p *Code) light(row widgets.Area) {
	if p.beat.AlsoNext {
		row.Height *= 2
	}
	row.Put(p.lit)
	row.CutLeft(3).Put(p.pointer)
}

// Show shows a beat's listing and its line.
func (p *Code) Show(beat lesson.Beat) {
	p.beat = beat
	widgets.SetShown(p.lit, beat.Line >= 0)
	widgets.SetShown(p.pointer, beat.Line >= 0)
	p.PlaceAgain()
}
