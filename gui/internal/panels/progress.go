package panels

import (
	"fyne.io/fyne/v2/widget"

	"findapath/gui/internal/look"
	"findapath/gui/internal/widgets"
)

// ProgressView is the work that is under way. The zero view hides the strip.
type ProgressView struct {
	Label string
	Done  float64 // from 0 to 1
}

// Progress is a strip that floats over the maze during slow work.
type Progress struct {
	widgets.Box
	back   *widgets.Fill
	label  *widget.Label
	bar    *widget.ProgressBar
	cancel *widgets.Button
}

// NewProgress returns the strip.
func NewProgress(kit widgets.Kit, onCancel func()) *Progress {
	p := &Progress{
		back:   widgets.NewFill(look.Note),
		label:  widgets.NewLine("", look.Bold),
		bar:    widget.NewProgressBar(),
		cancel: kit.NewButton("Cancel", nil, onCancel),
	}
	p.bar.TextFormatter = func() string { return "" }
	p.Box = widgets.NewBox(p.place, p.back, p.label, p.bar, p.cancel)
	return p
}

func (p *Progress) place(all widgets.Area) {
	all.Put(p.back)
	row := all.Inset(4, 4)
	row.PutRowAtRight(p.cancel)
	row.CutRight(row.Width/2).Inset(4, 8).Put(p.bar)
	row.Put(p.label)
}

// Show shows how far the work has got.
func (p *Progress) Show(view ProgressView) {
	isWorking := view.Label != ""
	widgets.SetShown(p.Object(), isWorking)
	if isWorking {
		widgets.SetText(p.label, view.Label+"…")
		p.bar.SetValue(view.Done)
	}
}
