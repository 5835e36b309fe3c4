package panels

import (
	"fyne.io/fyne/v2/theme"

	"findapath/gui/internal/look"
	"findapath/gui/internal/widgets"
)

// Banner is a scene's title and text, above its maze.
type Banner struct {
	widgets.Box
	rule        *widgets.Fill
	title, text *widgets.FittedText
}

// NewBanner returns an empty panel.
func NewBanner() *Banner {
	b := &Banner{
		rule:  widgets.NewFill(look.Line),
		title: widgets.NewFittedText(theme.ColorNameForeground),
		text:  widgets.NewFittedText(theme.ColorNameForeground),
	}
	b.title.Style = look.Bold
	b.title.Ems = 1.25
	b.text.Ems = 1.08
	b.Box = widgets.NewBox(b.place, b.rule, b.title, b.text)
	return b
}

const bannerMargin = 12

func titleHeight() float32 { return look.Em(2.3) }

// HeightAt is the same for all texts of usual length, so that the maze stays put as the pages turn.
func (b *Banner) HeightAt(width float32) float32 {
	const usualArea = 260 // square ems
	textHeight := max(look.Em(usualArea)*look.Em(1)/width, b.text.SizeAt(width-2*bannerMargin).Height)
	return titleHeight() + textHeight + look.Em(0.5)
}

func (b *Banner) place(rest widgets.Area) {
	rest.CutBottom(1).Put(b.rule)
	rest = rest.Inset(bannerMargin, 0)
	rest.CutTop(titleHeight()).Put(b.title)
	rest.CutTop(min(b.text.SizeAt(rest.Width).Height, rest.Height)).Put(b.text)
}

// Show replaces the words.
func (b *Banner) Show(title, text string) {
	b.title.SetText(title)
	b.text.SetText(text)
	b.PlaceAgain()
}
