package panels

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"findapath/gui/internal/actions"
	"findapath/gui/internal/look"
	"findapath/gui/internal/widgets"
)

// AdviceView is a headline, and what follows from it.
type AdviceView struct {
	Headline   string
	Colour     fyne.ThemeColorName // behind the headline
	Paragraphs []string
	Offers     []Offer
	Buttons    []actions.Action // side by side
	Footnote   string
}

// Offer is a button, and a line on what pressing it would do.
type Offer struct {
	Action  actions.Action
	Preview string
}

// Advice shows a verdict, or what to do to get one. It scrolls if it is too long.
type Advice struct {
	widgets.Box
	kit      widgets.Kit
	scroll   *container.Scroll
	page     widgets.Box
	back     *widgets.Fill
	headline *widgets.FittedText
	parts    []fyne.CanvasObject // below the headline, from the top
}

const adviceMargin = 10

// NewAdvice returns an empty panel.
func NewAdvice(kit widgets.Kit) *Advice {
	p := &Advice{kit: kit, back: widgets.NewFill(look.Note), headline: widgets.NewFittedText(theme.ColorNameForeground)}
	p.headline.Style = look.Bold
	p.headline.Ems = 1.15
	p.page = widgets.NewBox(p.placePage)
	p.scroll = container.NewVScroll(p.page.Object())
	p.Box = widgets.NewBox(p.place, p.scroll)
	return p
}

func heightOfPart(part fyne.CanvasObject, width float32) float32 {
	switch part := part.(type) {
	case *widgets.FittedText:
		return part.SizeAt(width - 2*adviceMargin).Height
	case *widgets.WrappingRow:
		return part.HeightAt(width - 2*adviceMargin)
	}
	return part.MinSize().Height
}

func partGap() float32 { return look.Em(0.55) }

// HeightAt is the room that everything needs at a width.
func (p *Advice) HeightAt(width float32) float32 {
	height := heightOfPart(p.headline, width) + 3*partGap()
	for _, part := range p.parts {
		height += heightOfPart(part, width) + partGap()
	}
	return height
}

func (p *Advice) place(all widgets.Area) {
	p.page.SetMinimum(fyne.NewSize(0, p.HeightAt(all.Width)))
	all.Put(p.scroll)
	p.scroll.Refresh()
}

func (p *Advice) placePage(rest widgets.Area) {
	top := rest.CutTop(heightOfPart(p.headline, rest.Width) + 2*partGap())
	top.Put(p.back)
	top.Inset(adviceMargin, partGap()).Put(p.headline)
	for _, part := range p.parts {
		rest.CutTop(partGap())
		rest.CutTop(heightOfPart(part, rest.Width)).Inset(adviceMargin, 0).Put(part)
	}
}

// Show replaces all that is shown. It is not for every frame.
func (p *Advice) Show(view AdviceView) {
	p.back.SetColour(view.Colour)
	p.headline.SetText(view.Headline)
	p.parts = nil
	for _, paragraph := range view.Paragraphs {
		p.addText(paragraph, theme.ColorNameForeground)
	}
	for _, offer := range view.Offers {
		p.parts = append(p.parts, p.kit.ButtonFor(offer.Action))
		p.addText(offer.Preview, look.Faint)
	}
	if len(view.Buttons) > 0 {
		buttons := p.kit.ButtonsFor(widgets.Framed, view.Buttons...)
		p.parts = append(p.parts, widgets.NewWrappingRow(buttons.Objects()...))
	}
	p.addText(view.Footnote, look.Faint)

	p.page.Object().Objects = append([]fyne.CanvasObject{p.back, p.headline}, p.parts...)
	p.scroll.ScrollToTop()
	p.PlaceAgain()
	p.page.PlaceAgain()
}

func (p *Advice) addText(text string, colour fyne.ThemeColorName) {
	if text != "" {
		part := widgets.NewFittedText(colour)
		part.SetText(text)
		p.parts = append(p.parts, part)
	}
}
