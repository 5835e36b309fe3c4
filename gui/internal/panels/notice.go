package panels

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"findapath/gui/internal/actions"
	"findapath/gui/internal/look"
	"findapath/gui/internal/widgets"
)

// NoticeView is the one thing that most needs saying.
type NoticeView struct {
	Text     string
	IsUrgent bool
	Answers  []actions.ID // those of the band's buttons that go with it
}

// Notice is the band under the toolbar. It is always there, so that nothing moves when it has more to say.
type Notice struct {
	widgets.Box
	back    *widgets.Fill
	text    *widgets.FittedText
	hinted  *widgets.Hinted
	buttons widgets.Buttons
	view    NoticeView
}

// NewNotice returns the band, with every button that it may need.
func NewNotice(kit widgets.Kit, answers []actions.Action) *Notice {
	n := &Notice{back: widgets.NewFill(look.Note), text: widgets.NewFittedText(theme.ColorNameForeground)}
	n.hinted = kit.NewHinted(n.text, n.wholeTextIfCut)
	for _, answer := range answers {
		answer.IsShown = func() bool { return n.view.isAnsweredBy(answer.ID) }
		n.buttons = append(n.buttons, kit.ButtonFor(answer))
	}
	n.Box = widgets.NewBox(n.place, append([]fyne.CanvasObject{n.back, n.hinted}, n.buttons.Objects()...)...)
	return n
}

func (v NoticeView) isAnsweredBy(id actions.ID) bool { return slices.Contains(v.Answers, id) }

func (n *Notice) wholeTextIfCut() string {
	if n.text.IsCut() {
		return n.text.Text()
	}
	return ""
}

// Height has room for two small lines.
func (n *Notice) Height() float32 { return look.Em(2.4) }

func (n *Notice) place(all widgets.Area) {
	all.Put(n.back)
	row := all.Inset(10, 0)
	buttonRow := row.Inset(0, 3)
	buttonRow.PutRowAtRight(n.buttons.Objects()...)
	row.CutLeft(buttonRow.Width).Put(n.hinted)
}

// Show shows a notice.
func (n *Notice) Show(view NoticeView) {
	n.view = view
	if view.IsUrgent {
		n.back.SetColour(look.Caution)
	} else {
		n.back.SetColour(look.Note)
	}
	n.text.SetText(view.Text)
	needsPlacing := n.buttons.Update()
	if needsPlacing {
		n.PlaceAgain()
	}
}
