package panels

import (
	"strings"

	"findapath/gui/internal/look"
	"findapath/gui/internal/widgets"
)

// figures are a few short phrases at the top of a panel, a line each. A short panel shows only the first.
type figures struct {
	text      *widgets.FittedText
	phrases   []string
	isOneLine bool
}

func newFigures() *figures { return &figures{text: widgets.NewFittedText(look.Faint)} }

func (f *figures) show(phrases ...string) {
	f.phrases = phrases
	switch {
	case f.isOneLine && strings.HasSuffix(phrases[0], ":"):
		f.text.SetText(strings.Join(phrases, " ")) // a label needs its figure
	case f.isOneLine:
		f.text.SetText(phrases[0]) // the first matters most
	default:
		f.text.SetText(strings.Join(phrases, "\n"))
	}
}

// place cuts the figures' room off the top of a panel.
func (f *figures) place(rest *widgets.Area) {
	f.isOneLine = rest.Height < look.Em(10)
	height := look.Em(2.7)
	if f.isOneLine {
		height = look.Em(1.2)
	}
	room := rest.CutTop(height)
	room.CutLeft(8)
	room.Put(f.text)
	rest.CutTop(2)
	if len(f.phrases) > 0 {
		f.show(f.phrases...)
	}
}
