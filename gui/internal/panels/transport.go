package panels

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"findapath/gui/internal/actions"
	"findapath/gui/internal/look"
	"findapath/gui/internal/widgets"
	"findapath/internal/text/phrase"
)

// TransportActions are the playback controls.
type TransportActions struct {
	Buttons      []actions.Action
	OnSeek       func(step int)
	OnSpeedLevel func(level int)
}

// TransportView is what a Transport shows.
type TransportView struct {
	IsSearched   bool // the length is known
	Step, Length int
	Position     string // the step in words
	HoldsText    bool

	SpeedLevel, FastestLevel int
	Speed                    string
}

// Transport is the playback controls.
type Transport struct {
	widgets.Box
	rule                          *widgets.Fill
	buttons                       widgets.Buttons
	timeline, speedSlider         *widgets.Slider
	position, speedCaption, speed *widgets.FittedText
}

// unknownLength is the timeline's scale before a big maze has been searched.
const unknownLength = 1000

// NewTransport returns the panel.
func NewTransport(kit widgets.Kit, controls TransportActions) *Transport {
	t := &Transport{
		rule:         widgets.NewFill(look.Line),
		buttons:      kit.ButtonsFor(widgets.Flat, controls.Buttons...),
		timeline:     kit.NewSlider("The timeline. Drag it to any step, forwards or backwards.", controls.OnSeek),
		speedSlider:  kit.NewSlider("How fast Run goes, in steps a second. Keys: [ and ]", controls.OnSpeedLevel),
		position:     widgets.NewFittedText(theme.ColorNameForeground),
		speedCaption: widgets.NewFittedText(look.Faint),
		speed:        widgets.NewFittedText(theme.ColorNameForeground),
	}
	t.speedCaption.SetText("Speed")
	t.speedCaption.Alignment = fyne.TextAlignTrailing
	t.Box = widgets.NewBox(t.place, t.rule)
	t.Add(t.buttons.Objects()...)
	t.Add(t.timeline, t.position, t.speedCaption, t.speedSlider, t.speed)
	return t
}

func timelineRowHeight(width float32) float32 {
	fitsInOneRow := width >= look.Em(72)
	if fitsInOneRow {
		return 0
	}
	return look.Em(1.7)
}

// HeightAt is the room that the controls need. In a narrow window the timeline has a row of its own.
func (t *Transport) HeightAt(width float32) float32 { return look.Em(2.8) + timelineRowHeight(width) }

func (t *Transport) place(all widgets.Area) {
	top := all
	top.CutTop(1).Put(t.rule)
	row := all.Inset(6, 4)
	timelineRow := row.CutTop(timelineRowHeight(all.Width))
	row.PutRow(t.buttons.Objects()...)

	row.CutRight(look.Em(6.2)).Inset(3, 0).Put(t.speed)
	hasRoomForCaption := row.Width >= look.Em(9)
	widgets.SetShown(t.speedCaption, hasRoomForCaption)
	row.CutRight(min(look.Em(6.5), max(row.Width-look.Em(3.5), look.Em(4)))).Inset(2, 0).Put(t.speedSlider)
	row.CutRight(look.Em(3.5)).Inset(2, 0).Put(t.speedCaption)

	if timelineRow.Height == 0 {
		timelineRow = row
	}
	timelineRow.CutRight(look.Em(9.5)).Inset(4, 0).Put(t.position)
	timelineRow.Inset(4, 0).Put(t.timeline)
}

// Show shows the step.
func (t *Transport) Show(view TransportView) {
	t.buttons.Update()
	t.speedSlider.MoveTo(view.SpeedLevel, view.FastestLevel)
	t.speed.SetText(view.Speed)

	length := unknownLength
	if view.IsSearched {
		length = view.Length
	}
	t.timeline.MoveTo(view.Step, max(length, 1))
	if !view.HoldsText {
		t.position.SetText(phrase.Capital(view.Position))
	}
}
