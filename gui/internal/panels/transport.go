package panels

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"findapath/gui/internal/actions"
	"findapath/gui/internal/look"
	"findapath/gui/internal/widgets"
	"findapath/internal/text/phrase"
)

// TransportActions are the playback controls.
type TransportActions struct {
	BeforeRun    []actions.Action
	Run          actions.Action
	AfterRun     []actions.Action
	OnSeek       func(step int)
	OnSpeedLevel func(level int)
}

// TransportView is what a Transport shows.
type TransportView struct {
	Sentence     string
	HasSentence  bool // false while each lane has its own
	IsPresenting bool
	HoldsText    bool

	IsSearched   bool // the length is known
	Step, Length int
	Position     string // the step in words

	SpeedLevel, FastestLevel int
	Speed                    string
}

// Transport is the playback controls and the sentence for the step.
type Transport struct {
	widgets.Box
	controls                  widgets.Box
	beforeRun, run, afterRun  widgets.Buttons
	timeline, speedSlider     *widgets.Slider
	position, speed, sentence *widget.Label
	view                      TransportView
}

// unknownLength is the timeline's scale before a big maze has been searched.
const unknownLength = 1000

// NewTransport returns the panel.
func NewTransport(kit widgets.Kit, controls TransportActions) *Transport {
	t := &Transport{
		beforeRun:   kit.ButtonsFor(controls.BeforeRun...),
		run:         kit.ButtonsFor(controls.Run),
		afterRun:    kit.ButtonsFor(controls.AfterRun...),
		timeline:    kit.NewSlider(controls.OnSeek),
		speedSlider: kit.NewSlider(controls.OnSpeedLevel),
		position:    widgets.NewLine("", look.Plain),
		speed:       widgets.NewLine("", look.Plain),
		sentence:    widgets.NewParagraph(""),
	}
	t.sentence.Alignment = fyne.TextAlignCenter
	t.controls = widgets.NewBox(t.placeControls, t.buttons().Objects()...)
	t.controls.Add(t.timeline, t.position, t.speedSlider, t.speed)
	t.Box = widgets.NewBox(t.place, t.controls.Object(), t.sentence)
	return t
}

func (t *Transport) buttons() widgets.Buttons { return slices.Concat(t.beforeRun, t.run, t.afterRun) }

// Height is the room that the panel needs for what it last showed.
func (t *Transport) Height() float32 {
	controls, sentence := look.Em(3), look.Em(2.8)
	if t.view.IsPresenting {
		controls, sentence = 0, look.Em(4)
	}
	if !t.view.HasSentence {
		sentence = 4
	}
	return controls + sentence
}

func (t *Transport) place(rest widgets.Area) {
	if !t.view.IsPresenting {
		rest.CutTop(look.Em(3)).Inset(6, 4).Put(t.controls.Object())
	}
	rest.Inset(8, 0).Put(t.sentence)
}

func (t *Transport) placeControls(row widgets.Area) {
	row.PutRow(t.beforeRun.Objects()...)
	row.CutLeft(look.Em(6.6)).Put(t.run[0]) // as wide for Run as for Pause
	row.CutLeft(3)
	row.PutRow(t.afterRun.Objects()...)
	row.CutRight(look.Em(9.3)).Put(t.speed)
	row.CutRight(look.Em(8.5)).Put(t.speedSlider)
	extraLetters := len(t.position.Text) - len("step 0 of 0")
	row.CutRight(look.Em(6.2 + 0.55*float32(extraLetters))).Put(t.position)
	row.Put(t.timeline)
}

// Show shows the step.
func (t *Transport) Show(view TransportView) {
	t.view = view
	widgets.SetShown(t.sentence, view.HasSentence)
	if !view.HoldsText {
		t.showSentence()
	}
	widgets.SetShown(t.controls.Object(), !view.IsPresenting)
	if !view.IsPresenting {
		t.showControls()
	}
}

// showSentence uses smaller text for a sentence that would not fit on its one line.
func (t *Transport) showSentence() {
	const emsForALetter = 0.62
	width := t.Object().Size().Width
	isTooLong := width > 0 && look.Em(emsForALetter*float32(len(t.view.Sentence))) > width
	t.sentence.SizeName = theme.SizeNameSubHeadingText
	if isTooLong && !t.view.IsPresenting {
		t.sentence.SizeName = theme.SizeNameText
	}
	widgets.SetText(t.sentence, t.view.Sentence)
}

func (t *Transport) showControls() {
	view := t.view
	t.buttons().Update()
	t.speedSlider.MoveTo(view.SpeedLevel, view.FastestLevel)
	widgets.SetText(t.speed, view.Speed)

	length := unknownLength
	if view.IsSearched {
		length = view.Length
	}
	t.timeline.MoveTo(view.Step, max(length, 1))
	if view.HoldsText {
		return
	}
	// Padded to its longest, so that the timeline keeps its width as the number grows.
	longest := len("step  of ") + 2*len(phrase.Number(length))
	lengthBefore := len(t.position.Text)
	widgets.SetText(t.position, fmt.Sprintf("%-*s", longest, view.Position))
	if len(t.position.Text) != lengthBefore {
		t.controls.PlaceAgain()
	}
}
