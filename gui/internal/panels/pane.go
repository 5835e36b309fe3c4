package panels

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"findapath/gui/internal/actions"
	"findapath/gui/internal/look"
	"findapath/gui/internal/widgets"
)

// Pane gives a panel a title, which folds it away when it is pressed.
type Pane struct {
	widgets.Box
	rule   *widgets.Fill
	header widgets.Buttons
	body   fyne.CanvasObject
	fold   actions.Action
	title  string
}

// NewPane returns a pane that is open while its action is on.
func NewPane(kit widgets.Kit, fold actions.Action, body fyne.CanvasObject) *Pane {
	p := &Pane{rule: widgets.NewFill(look.Line), body: body, fold: fold}
	fold.Button = p.face
	p.header = kit.ButtonsFor(widgets.Header, fold)
	p.Box = widgets.NewBox(p.place, p.header[0], body, p.rule)
	return p
}

func (p *Pane) face() actions.Face {
	if p.IsFolded() {
		return actions.Face{Label: p.title, Icon: theme.MenuExpandIcon()}
	}
	return actions.Face{Label: p.title, Icon: theme.MenuDropDownIcon()}
}

// IsFolded reports whether only the title shows.
func (p *Pane) IsFolded() bool { return !p.fold.On() }

func (p *Pane) place(rest widgets.Area) {
	top := rest
	top.CutTop(1).Put(p.rule)
	rest.CutTop(look.TitleHeight()).Inset(2, 2).Put(p.header[0])
	rest.Put(p.body)
}

// Show shows the title, and the body unless it is folded.
func (p *Pane) Show(title string) {
	p.title = title
	p.header.Update()
	widgets.SetShown(p.body, !p.IsFolded())
}
