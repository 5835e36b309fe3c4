package gui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"findapath/internal/lesson"
)

const mostCodeLines = 8

// codePanel shows the pseudocode, with the current line lit and pointed at.
type codePanel struct {
	box
	w       *window
	title   *widget.Label
	lit     *fill
	pointer *fill
	lines   [mostCodeLines]canvas.Text
	beat    lesson.Beat
}

func newCodePanel(w *window) *codePanel {
	p := &codePanel{w: w, title: newLine("", bold), lit: newFill(colorLit), pointer: newFill(theme.ColorNameForeground)}
	back := newFill(colorPanel)
	p.box = newBox(func(rest area) {
		rest.put(back)
		p.place(rest)
	}, back, p.title, p.lit, p.pointer)
	for i := range p.lines {
		p.Objects = append(p.Objects, &p.lines[i])
	}
	return p
}

func titleHeight() float32 { return em(2.2) }

func (p *codePanel) height() float32 { return titleHeight() + mostCodeLines*rowHeight() + 4 }

func (p *codePanel) place(rest area) {
	rest.top(titleHeight()).put(p.title)
	if p.beat.Listing == nil {
		return
	}
	for i, line := range p.beat.Listing.Lines {
		row := rest.top(rowHeight())
		if lit := row; i == p.beat.Line {
			if p.beat.AlsoNext {
				lit.height *= 2
			}
			lit.put(p.lit)
			lit.left(3).put(p.pointer)
		}
		row.left(9 + em(float32(line.Indent)))
		row.put(&p.lines[i])
	}
}

func (p *codePanel) refresh() {
	beat := p.w.ws.Beat(0)
	setText(p.title, beat.Listing.Title)
	for i := range p.lines {
		text := ""
		if i < len(beat.Listing.Lines) {
			text = beat.Listing.Lines[i].Text
		}
		setCanvasText(&p.lines[i], text, theme.Color(theme.ColorNameForeground))
	}
	for _, o := range []fyne.CanvasObject{p.lit, p.pointer} {
		setShown(o, beat.Line >= 0)
	}
	if beat.Sentence = ""; beat != p.beat {
		p.beat = beat
		p.placeAgain()
	}
}
