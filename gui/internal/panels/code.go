// Package panels has the parts of the window. Each is given a view to show, and actions or callbacks to call.
// None knows the window or the workspace.
package panels

import (
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"findapath/gui/internal/look"
	"findapath/gui/internal/widgets"
	"findapath/internal/lesson"
)

const mostCodeLines = 8

// Code shows the pseudocode, with the current line lit and pointed at.
type Code struct {
	widgets.Box
	back, lit, pointer *widgets.Fill
	title              *widget.Label
	lines              [mostCodeLines]canvas.Text
	beat               lesson.Beat
}

// NewCode returns an empty panel.
func NewCode() *Code {
	p := &Code{
		back:    widgets.NewFill(look.Panel),
		lit:     widgets.NewFill(look.Lit),
		pointer: widgets.NewFill(theme.ColorNameForeground),
		title:   widgets.NewLine("", look.Bold),
	}
	p.Box = widgets.NewBox(p.place, p.back, p.title, p.lit, p.pointer)
	for i := range p.lines {
		p.Add(&p.lines[i])
	}
	return p
}

// Height has room for the longest listing, so that nothing moves when the listing changes.
func (p *Code) Height() float32 { return look.TitleHeight() + mostCodeLines*look.RowHeight() + 4 }

func (p *Code) place(rest widgets.Area) {
	rest.Put(p.back)
	rest.CutTop(look.TitleHeight()).Put(p.title)
	if p.beat.Listing == nil {
		return
	}
	for i, line := range p.beat.Listing.Lines {
		row := rest.CutTop(look.RowHeight())
		if i == p.beat.Line {
			p.light(row)
		}
		row.CutLeft(9 + look.Em(float32(line.Indent)))
		row.Put(&p.lines[i])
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
	widgets.SetText(p.title, beat.Listing.Title)
	for i := range p.lines {
		text := ""
		if i < len(beat.Listing.Lines) {
			text = beat.Listing.Lines[i].Text
		}
		widgets.SetCanvasText(&p.lines[i], text, theme.Color(theme.ColorNameForeground))
	}
	widgets.SetShown(p.lit, beat.Line >= 0)
	widgets.SetShown(p.pointer, beat.Line >= 0)

	beat.Sentence = "" // it is not shown here, so it is no reason to lay out again
	if beat != p.beat {
		p.beat = beat
		p.PlaceAgain()
	}
}
