package panels

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"findapath/gui/internal/actions"
	"findapath/gui/internal/look"
	"findapath/gui/internal/widgets"
)

// NoticesView is the text of each band. One that has none is hidden.
type NoticesView struct{ Prompt, ChangeOnDisk, Warnings, Note string }

// Notices are the bands under the toolbar.
type Notices struct {
	widgets.Box
	prompt, changeOnDisk, warnings, note *band
	view                                 NoticesView
}

// NewNotices returns the bands. Two of them have buttons, which are listed from the right.
func NewNotices(kit widgets.Kit, forChange, forWarnings []actions.Action) *Notices {
	n := &Notices{
		prompt:       newBand(look.Caution, look.Bold, nil),
		changeOnDisk: newBand(look.Caution, look.Bold, kit.ButtonsFor(forChange...)),
		warnings:     newBand(look.Caution, look.Bold, kit.ButtonsFor(forWarnings...)),
		note:         newBand(look.Note, look.Plain, nil),
	}
	n.Box = widgets.NewBox(n.place, n.prompt.Object(), n.changeOnDisk.Object(), n.warnings.Object(), n.note.Object())
	return n
}

func (n *Notices) bands() []*band { return []*band{n.prompt, n.changeOnDisk, n.warnings, n.note} }

func (n *Notices) place(rest widgets.Area) {
	for _, b := range n.bands() {
		rest.CutTop(b.heightAt(rest.Width)).Put(b.Object())
	}
}

// HeightAt is how much room the bands need at a width.
func (n *Notices) HeightAt(width float32) float32 {
	var height float32
	for _, b := range n.bands() {
		height += b.heightAt(width)
	}
	return height
}

// Show shows the bands that have something to say.
func (n *Notices) Show(view NoticesView) {
	n.prompt.say(view.Prompt)
	n.changeOnDisk.say(view.ChangeOnDisk)
	n.warnings.say(view.Warnings)
	n.note.say(view.Note)
	if view != n.view {
		n.view = view
		n.PlaceAgain()
	}
}

type band struct {
	widgets.Box
	back    *widgets.Fill
	label   *widget.Label
	buttons widgets.Buttons
}

const bandMargin = 6

func newBand(colour fyne.ThemeColorName, style fyne.TextStyle, buttons widgets.Buttons) *band {
	b := &band{back: widgets.NewFill(colour), label: widgets.NewParagraph(""), buttons: buttons}
	b.label.TextStyle = style
	b.Box = widgets.NewBox(b.place, b.back, b.label)
	b.Add(buttons.Objects()...)
	return b
}

func (b *band) place(all widgets.Area) {
	all.Put(b.back)
	row := all.Inset(bandMargin, 0)
	buttonRow := row.Inset(0, (row.Height-look.Em(2.1))/2)
	buttonRow.PutRowFromRight(b.buttons.Objects()...)
	labelArea := row.CutLeft(buttonRow.Width)
	labelArea.Inset(0, (row.Height-b.label.MinSize().Height)/2).Put(b.label)
}

func (b *band) say(text string) {
	b.buttons.Update()
	widgets.SetText(b.label, text)
	widgets.SetShown(b.Object(), text != "")
}

func (b *band) heightAt(width float32) float32 {
	if !b.Object().Visible() {
		return 0
	}
	row := widgets.AreaOf(fyne.NewSize(width-2*bandMargin, 0))
	var leastHeight float32
	for _, button := range b.buttons {
		row.CutRight(widgets.WidthInRow(button))
		leastHeight = look.Em(2.6)
	}
	return look.Whole(max(widgets.HeightAt(b.label, row.Width), leastHeight))
}
