package panels

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"findapath/gui/internal/actions"
	"findapath/gui/internal/look"
	"findapath/gui/internal/widgets"
)

// Setting is a line of a SetUp: a label, and a button that shows the value and changes it.
type Setting struct {
	Label  string
	Action actions.Action
}

// Comment stands beside a setting, and says what follows from it.
type Comment struct {
	Text    string
	IsFault bool
}

// SetUp is a form that fills a page, so that files can be dropped on it.
type SetUp struct {
	widgets.Box
	headline, footnote *widgets.FittedText
	labels, comments   []*widgets.FittedText
	values, buttons    widgets.Buttons
}

// NewSetUp returns a form with some buttons under its settings.
func NewSetUp(kit widgets.Kit, headline, footnote string, settings []Setting, buttons []actions.Action) *SetUp {
	p := &SetUp{
		headline: widgets.NewFittedText(theme.ColorNameForeground),
		footnote: widgets.NewFittedText(look.Faint),
		buttons:  kit.ButtonsFor(widgets.Framed, buttons...),
	}
	p.headline.Style = look.Bold
	p.headline.Ems = 1.4
	p.headline.SetText(headline)
	p.footnote.SetText(footnote)
	p.Box = widgets.NewBox(p.place, p.headline, p.footnote)
	for _, setting := range settings {
		label := widgets.NewFittedText(theme.ColorNameForeground)
		label.SetText(setting.Label)
		value := kit.ButtonFor(setting.Action)
		comment := widgets.NewFittedText(look.Faint)
		p.labels = append(p.labels, label)
		p.values = append(p.values, value)
		p.comments = append(p.comments, comment)
		p.Add(label, value, comment)
	}
	p.Add(p.buttons.Objects()...)
	return p
}

func (p *SetUp) place(all widgets.Area) {
	rest := all.Inset(max(12, (all.Width-look.Em(58))/2), 4)
	isRoomy := rest.Height > look.Em(32)
	widgets.SetShown(p.headline, isRoomy)
	widgets.SetShown(p.footnote, isRoomy)
	rest.CutBottom(look.Em(3.2)) // for the strip of progress
	if isRoomy {
		rest.CutTop(min(look.Em(2), (rest.Height-look.Em(29))/2))
		rest.CutTop(look.Em(3)).Put(p.headline)
	}
	rowHeight := min(look.Em(3.6), rest.Height/float32(len(p.values)+1))
	labelWidth := look.Em(7)
	for i, value := range p.values {
		row := rest.CutTop(rowHeight)
		row.CutLeft(labelWidth).Put(p.labels[i])
		row.CutLeft(min(look.Em(18), row.Width/3)).Middle(look.Em(2.3)).Put(value)
		row.CutLeft(look.Em(1))
		row.Put(p.comments[i])
	}
	rest.CutLeft(labelWidth)
	buttons := rest.CutTop(rowHeight).Middle(look.Em(2.5))
	buttons.PutRow(p.buttons.Objects()...)
	rest.CutTop(look.Em(4.4)).Put(p.footnote)
}

// Show updates the buttons, and gives each setting its comment.
func (p *SetUp) Show(comments []Comment) {
	p.values.Update()
	for i, comment := range comments {
		p.comments[i].Colour = colourOf(comment)
		p.comments[i].SetText(comment.Text)
	}
	needsPlacing := p.buttons.Update()
	if needsPlacing {
		p.PlaceAgain()
	}
}

func colourOf(comment Comment) fyne.ThemeColorName {
	if comment.IsFault {
		return theme.ColorNameError
	}
	return look.Faint
}
