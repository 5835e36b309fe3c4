package panels

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"findapath/gui/internal/look"
	"findapath/gui/internal/widgets"
)

// LaneView is what stands round a lane's maze.
type LaneView struct {
	HasControls       bool
	IsCompared        bool
	Figures, Sentence string // shown if it is compared
	HoldsText         bool
}

// Lane is one search's maze. When two are compared, each has its own controls, figures and sentence.
type Lane struct {
	widgets.Box
	Grid *Grid

	controls          *ButtonRow
	figures, sentence *widget.Label
}

// NewLane puts a grid under the buttons that choose its search.
func NewLane(grid *Grid, controls *ButtonRow) *Lane {
	l := &Lane{
		Grid:     grid,
		controls: controls,
		figures:  widgets.NewLine("", look.Bold),
		sentence: widgets.NewParagraph(""),
	}
	l.figures.Alignment = fyne.TextAlignCenter
	l.sentence.Alignment = fyne.TextAlignCenter
	l.Box = widgets.NewBox(l.place, grid, controls.Object(), l.figures, l.sentence)
	return l
}

func (l *Lane) place(rest widgets.Area) {
	if l.controls.Object().Visible() {
		rest.CutTop(look.Em(3)).Inset(8, 4).Put(l.controls.Object())
	}
	if l.sentence.Visible() {
		rest.CutBottom(look.Em(3.6)).Inset(4, 0).Put(l.sentence)
		rest.CutBottom(look.Em(1.7)).Put(l.figures)
	}
	rest.Put(l.Grid)
}

// Show shows the lane, and draws its maze again.
func (l *Lane) Show(view LaneView) {
	l.controls.Show(view.HasControls)
	widgets.SetShown(l.figures, view.IsCompared)
	widgets.SetShown(l.sentence, view.IsCompared)
	if view.IsCompared && !view.HoldsText {
		widgets.SetText(l.figures, view.Figures)
		widgets.SetText(l.sentence, view.Sentence)
	}
	l.Grid.Redraw()
}
