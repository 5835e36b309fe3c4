package gui

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"findapath/internal/grading/check"
	"findapath/internal/text/phrase"
	"findapath/internal/workspace"
)

// transport is the playback controls and the sentence for the step.
type transport struct {
	box
	w                        *window
	run, byLine              *button
	timeline, speed          *slider
	position, pace, sentence *widget.Label
	controls                 box
}

// unknownLength is the timeline's scale before a big maze has been searched.
const unknownLength = 1000

func newTransport(w *window) *transport {
	t := &transport{w: w, position: newLine("", fyne.TextStyle{}), pace: newLine("", fyne.TextStyle{}), sentence: newParagraph("")}
	t.sentence.SizeName, t.sentence.Alignment = theme.SizeNameSubHeadingText, fyne.TextAlignCenter
	t.run = w.newButton("", nil, w.togglePlaying)
	t.byLine = w.newButton("By line", nil, func() { w.ws.SetByLine(!w.ws.ByLine()) })
	reset, back := w.newButton("Reset", theme.MediaSkipPreviousIcon(), w.ws.Reset), w.newButton("Back", theme.NavigateBackIcon(), w.ws.StepBack)
	step, finish := w.newButton("Step", theme.NavigateNextIcon(), w.ws.StepForward), w.newButton("Finish", theme.MediaSkipNextIcon(), w.ws.Finish)
	t.timeline = w.newSlider(w.ws.Seek)
	t.speed = w.newSlider(func(level int) { w.ws.SetSpeed(workspace.Speeds()[level]) })

	t.controls = newBox(func(row area) {
		placeRow(&row, reset, back)
		row.left(em(6.6)).put(t.run)
		row.left(3)
		placeRow(&row, step, finish, t.byLine)
		row.right(em(9.3)).put(t.pace)
		row.right(em(8.5)).put(t.speed)
		row.right(em(6.2 + 0.55*float32(len(t.position.Text)-11))).put(t.position)
		row.put(t.timeline)
	}, reset, back, t.run, step, finish, t.byLine, t.timeline, t.position, t.speed, t.pace)
	t.box = newBox(func(rest area) {
		if !w.isPresenting {
			rest.top(em(3)).inset(6, 4).put(t.controls.object())
		}
		rest.inset(8, 0).put(t.sentence)
	}, t.controls.object(), t.sentence)
	return t
}

func (t *transport) height() (height float32) {
	a := t.w.arrangement
	if !a.isPresenting {
		height += em(3)
	}
	switch {
	case a.lanes > 1:
		return height + 4
	case a.isPresenting:
		return height + em(4)
	}
	return height + em(2.8)
}

func (t *transport) refresh() {
	ws := t.w.ws
	setShown(t.sentence, ws.Lanes() == 1)
	if sentence := t.w.sentence(); sentence != t.sentence.Text {
		t.sentence.SizeName = theme.SizeNameSubHeadingText
		if !t.w.isPresenting && t.Size().Width > 0 && em(0.62*float32(len(sentence))) > t.Size().Width { // there is room for one line
			t.sentence.SizeName = theme.SizeNameText
		}
		t.w.setStepText(t.sentence, sentence)
	}
	if setShown(t.controls.object(), !t.w.isPresenting); t.w.isPresenting {
		return
	}
	if ws.IsPlaying() {
		t.run.set("Pause", theme.MediaPauseIcon(), true)
	} else {
		t.run.set("Run", theme.MediaPlayIcon(), true)
	}
	t.byLine.setOn(ws.ByLine())

	length := ws.Len()
	if ws.Moment(0).Run == nil {
		length = unknownLength
	}
	t.timeline.show(ws.Step(), max(length, 1))
	// Padded to its longest, so that the timeline keeps its width as the number grows.
	position := fmt.Sprintf("%-*s", len("step  of ")+2*len(phrase.Number(length)), t.w.position())
	if resized := len(position) != len(t.position.Text); position != t.position.Text && !t.w.stepText.isHeld {
		if t.position.SetText(position); resized {
			t.controls.placeAgain()
		}
	}

	speeds := workspace.Speeds()
	t.speed.show(speedLevel(ws.Speed()), len(speeds)-1)
	switch speed := ws.Speed(); {
	case speed == workspace.Instant:
		setText(t.pace, "instant")
	case speed < 1000:
		setText(t.pace, phrase.Count(speed, "step")+" a sec")
	default:
		setText(t.pace, phrase.Number(speed)+" a sec")
	}
}

func (w *window) position() string {
	if w.ws.Moment(0).Run == nil {
		return "step 0"
	}
	return "step " + phrase.Number(w.ws.Step()) + " of " + phrase.Number(w.ws.Len())
}

// sentence is what the bottom of the window says.
func (w *window) sentence() string {
	atEnd := w.ws.Step() == w.ws.Len()
	if p := w.ws.Practice(); p != nil && atEnd {
		return p.Message
	}
	if r := w.ws.Review(); r != nil && atEnd && r.Verdict == check.Wrong {
		return fmt.Sprintf("The run stops here, at line %d. %s", r.Line, r.Key())
	}
	return w.ws.Beat(0).Sentence
}

// speedLevel finds a speed's place on the slider. One that is not on it goes to the next faster.
func speedLevel(speed int) int {
	return slices.IndexFunc(workspace.Speeds(), func(s int) bool { return s == workspace.Instant || s >= speed && speed != workspace.Instant })
}

func (w *window) changeSpeed(by int) {
	speeds := workspace.Speeds()
	w.ws.SetSpeed(speeds[min(max(speedLevel(w.ws.Speed())+by, 0), len(speeds)-1)])
}

func (w *window) togglePlaying() {
	if w.ws.IsPlaying() {
		w.ws.Pause()
	} else {
		w.ws.Play()
	}
}
