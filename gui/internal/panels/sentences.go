package panels

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"findapath/gui/internal/look"
	"findapath/gui/internal/widgets"
)

// Sentences stand under the maze: one for each lane, or one for both.
type Sentences struct {
	widgets.Box
	desk  *widgets.Fill
	texts [2]*widgets.FittedText
}

// NewSentences returns an empty panel.
func NewSentences() *Sentences {
	s := &Sentences{desk: widgets.NewFill(look.Desk)}
	for i := range s.texts {
		s.texts[i] = widgets.NewFittedText(theme.ColorNameForeground)
		s.texts[i].Alignment = fyne.TextAlignCenter
	}
	s.Box = widgets.NewBox(s.place, s.desk, s.texts[0], s.texts[1])
	return s
}

// Height has room for two lines, or three small ones.
func (s *Sentences) Height() float32 { return look.Em(3.2) }

func (s *Sentences) place(rest widgets.Area) {
	rest.Put(s.desk)
	for _, text := range s.texts {
		text.Ems = 1.2
		if rest.Width < look.Em(34) {
			text.Ems = 1
		}
	}
	if s.texts[1].Visible() {
		rest.CutRight(rest.Width/2).Inset(8, 0).Put(s.texts[1])
	}
	rest.Inset(8, 0).Put(s.texts[0])
}

// Show shows one sentence, or two side by side.
func (s *Sentences) Show(sentences []string) {
	for i, sentence := range sentences {
		s.texts[i].SetText(sentence)
	}
	hasChanged := widgets.SetShown(s.texts[1], len(sentences) > 1)
	if hasChanged {
		s.PlaceAgain()
	}
}
