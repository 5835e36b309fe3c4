package panels

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"findapath/gui/internal/look"
	"findapath/gui/internal/widgets"
	"findapath/internal/lesson"
)

// Sentences stand under the maze: one for each lane, or one for both.
type Sentences struct {
	widgets.Box
	desk  *widgets.Fill
	icon  *widget.Icon
	texts [2]*widgets.FittedText
}

// NewSentences returns an empty panel.
func NewSentences() *Sentences {
	s := &Sentences{desk: widgets.NewFill(look.Desk), icon: widget.NewIcon(nil)}
	for i := range s.texts {
		s.texts[i] = widgets.NewFittedText(theme.ColorNameForeground)
		s.texts[i].Alignment = fyne.TextAlignCenter
	}
	s.Box = widgets.NewBox(s.place, s.desk, s.icon, s.texts[0], s.texts[1])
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
	if s.icon.Resource != nil {
		rest.CutLeft(look.Em(3)).Inset(look.Em(0.5), 0).Put(s.icon)
	}
	if s.texts[1].Visible() {
		rest.CutRight(rest.Width/2).Inset(8, 0).Put(s.texts[1])
	}
	rest.Inset(8, 0).Put(s.texts[0])
}

// toneLooks differ in their icons too, for those who cannot tell the colours apart.
var toneLooks = map[lesson.Tone]struct {
	colour fyne.ThemeColorName
	icon   fyne.Resource
}{
	lesson.Plain:    {look.Desk, nil},
	lesson.Right:    {look.Desk, look.RightIcon},
	lesson.Wrong:    {look.Bad, look.WrongIcon},
	lesson.Finished: {look.Good, look.FinishedIcon},
}

// Show shows one sentence, or two side by side.
func (s *Sentences) Show(sentences []string, tone lesson.Tone) {
	for i, sentence := range sentences {
		s.texts[i].SetText(sentence)
	}
	hasChanged := widgets.SetShown(s.texts[1], len(sentences) > 1)
	wanted := toneLooks[tone]
	s.desk.SetColour(wanted.colour)
	if s.icon.Resource != wanted.icon {
		s.icon.SetResource(wanted.icon)
		hasChanged = true
	}
	widgets.SetShown(s.icon, wanted.icon != nil)
	if hasChanged {
		s.PlaceAgain()
	}
}
