package panels

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"findapath/gui/internal/actions"
	"findapath/gui/internal/look"
	"findapath/gui/internal/widgets"
)

// AssignmentPreviewView is one maze's way through a program.
type AssignmentPreviewView struct {
	Given, Printed []PreviewLine
	Reading        string
	Colour         fyne.ThemeColorName // behind the reading
	CanRun         bool                // the program waits to be asked for
}

// AssignmentPreview shows what a program is given, what it prints, and what is read from that.
type AssignmentPreview struct {
	widgets.Box
	givenTitle, printedTitle *widget.Label
	given, printed           *Text
	back                     *widgets.Fill
	reading                  *widgets.FittedText
	buttons                  widgets.Buttons
	canRun                   bool
}

// NewAssignmentPreview returns an empty panel.
func NewAssignmentPreview(kit widgets.Kit, onRun, onChoose func()) *AssignmentPreview {
	p := &AssignmentPreview{
		givenTitle:   widgets.NewLine("A program gets", look.Bold),
		printedTitle: widgets.NewLine("A trial run prints", look.Bold),
		given:        NewText(Shrinks),
		printed:      NewText(Wraps),
		back:         widgets.NewFill(look.Note),
		reading:      widgets.NewFittedText(theme.ColorNameForeground),
	}
	p.buttons = kit.ButtonsFor(widgets.Framed,
		actions.Action{Button: actions.Labelled("Try it", nil), IsShown: func() bool { return p.canRun }, Run: onRun},
		actions.Action{Button: actions.Labelled("Program…", nil), Hint: "Chooses the program to try.", Run: onChoose},
	)
	p.Box = widgets.NewBox(p.place, p.givenTitle, p.given.Object(), p.printedTitle, p.printed.Object())
	p.Add(p.back, p.reading)
	p.Add(p.buttons.Objects()...)
	return p
}

func (p *AssignmentPreview) place(rest widgets.Area) {
	const givenShare = 0.58
	titleHeight := look.Em(2.6)
	bottom := rest.CutBottom(look.Em(4.6))
	bottom.Put(p.back)
	bottom.Inset(8, 2).Put(p.reading)

	top := rest.CutTop(givenShare * rest.Height)
	top.CutTop(titleHeight).Put(p.givenTitle)
	top.Put(p.given.Object())

	title := rest.CutTop(titleHeight).Inset(0, 2)
	title.PutRowAtRight(p.buttons.Objects()...)
	title.Put(p.printedTitle)
	rest.Put(p.printed.Object())
}

// Show replaces all that is shown.
func (p *AssignmentPreview) Show(view AssignmentPreviewView) {
	p.given.Show(view.Given)
	p.printed.Show(view.Printed)
	p.reading.SetText(view.Reading)
	p.back.SetColour(view.Colour)
	p.canRun = view.CanRun
	p.buttons.Update()
	p.PlaceAgain()
}
