package panels

import (
	"slices"

	"fyne.io/fyne/v2"

	"findapath/gui/internal/actions"
	"findapath/gui/internal/look"
	"findapath/gui/internal/widgets"
	"findapath/internal/text/phrase"
)

// PracticeView is what a Practice shows.
type PracticeView struct{ Mistakes, Hints int }

// Practice has the moves that are not a click on a cell, and the score.
type Practice struct {
	widgets.Box
	score *figures
	moves widgets.Buttons
}

// NewPractice returns a panel with a button for each move.
func NewPractice(kit widgets.Kit, moves []actions.Action) *Practice {
	p := &Practice{score: newFigures(), moves: kit.ButtonsFor(widgets.Framed, moves...)}
	p.Box = widgets.NewBox(p.place, append([]fyne.CanvasObject{p.score.text}, p.moves.Objects()...)...)
	return p
}

func (p *Practice) place(rest widgets.Area) {
	p.score.place(&rest)
	shown := slices.DeleteFunc(slices.Clone(p.moves), func(button *widgets.Button) bool { return !button.Visible() })
	height := min(look.Em(2.8), rest.Height/float32(max(len(shown), 1)))
	for _, button := range shown {
		rest.CutTop(height).Inset(8, 3).Put(button)
	}
}

// Show shows the score.
func (p *Practice) Show(view PracticeView) {
	if p.moves.Update() {
		p.PlaceAgain()
	}
	p.score.show(phrase.Count(view.Mistakes, "mistake"), phrase.Count(view.Hints, "hint"))
}
