package panels

import (
	"slices"

	"fyne.io/fyne/v2/widget"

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
	back          *widgets.Fill
	title, score  *widget.Label
	moves, others widgets.Buttons
}

// NewPractice returns a panel with the moves at its top, and the other actions at its bottom.
func NewPractice(kit widgets.Kit, moves, others []actions.Action) *Practice {
	p := &Practice{
		back:   widgets.NewFill(look.Panel),
		title:  widgets.NewLine("Practice", look.Bold),
		score:  widgets.NewParagraph(""),
		moves:  kit.ButtonsFor(moves...),
		others: kit.ButtonsFor(others...),
	}
	p.Box = widgets.NewBox(p.place, p.back, p.title, p.score)
	p.Add(p.moves.Objects()...)
	p.Add(p.others.Objects()...)
	return p
}

func (p *Practice) place(rest widgets.Area) {
	rest.Put(p.back)
	rest.CutTop(look.TitleHeight()).Put(p.title)
	for _, button := range p.moves {
		rest.CutTop(look.Em(3)).Inset(6, 3).Put(button)
	}
	rest.CutTop(look.Em(4)).Put(p.score)
	rest.CutBottom(3)
	for _, button := range slices.Backward(p.others) {
		rest.CutBottom(look.Em(2.6)).Inset(6, 2).Put(button)
	}
}

// Show shows the score.
func (p *Practice) Show(view PracticeView) {
	p.moves.Update()
	p.others.Update()
	widgets.SetText(p.score, phrase.Count(view.Mistakes, "mistake")+"\n"+phrase.Count(view.Hints, "hint"))
}
