package panels

import (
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
	height := min(look.Em(2.8), rest.Height/float32(len(p.moves)))
	for _, button := range p.moves {
		rest.CutTop(height).Inset(8, 3).Put(button)
	}
}

// Show shows the score.
func (p *Practice) Show(view PracticeView) {
	p.moves.Update()
	p.score.show(phrase.Count(view.Mistakes, "mistake"), phrase.Count(view.Hints, "hint"))
}
