package gui

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"findapath/internal/text/phrase"
	"findapath/internal/workspace"
	"findapath/model/mazefile"
)

// notices are the bands under the toolbar.
type notices struct {
	box
	w                      *window
	prompt, warnings, note *band
	dismissed              *workspace.Origin
}

type band struct {
	box
	label   *widget.Label
	buttons []fyne.CanvasObject
}

func newBand(colour fyne.ThemeColorName, style fyne.TextStyle, buttons ...fyne.CanvasObject) *band {
	b := &band{label: newParagraph(""), buttons: buttons}
	b.label.TextStyle = style
	back := newFill(colour)
	b.box = newBox(func(row area) {
		row.put(back)
		row = row.inset(6, 0)
		corner := row.inset(0, (row.height-em(2.1))/2)
		placeRowRight(&corner, buttons...)
		row.left(corner.width).inset(0, (row.height-b.label.MinSize().Height)/2).put(b.label)
	}, append([]fyne.CanvasObject{back, b.label}, buttons...)...)
	return b
}

func (b *band) say(text string) {
	setText(b.label, text)
	setShown(b.object(), text != "")
}

func (b *band) heightFor(width float32) float32 {
	if !b.Visible() {
		return 0
	}
	row := areaOf(fyne.NewSize(width-12, 0))
	for _, o := range b.buttons {
		row.right(o.MinSize().Width + 8)
	}
	return whole(max(heightAt(b.label, row.width), em(2.6)*float32(min(len(b.buttons), 1))))
}

func newNotices(w *window) *notices {
	n := &notices{w: w, prompt: newBand(colorCaution, bold), note: newBand(colorNote, fyne.TextStyle{})}
	n.warnings = newBand(colorCaution, bold,
		w.newButton("Dismiss", nil, func() { n.dismissed = w.ws.Origin(); w.refresh() }), w.newButton("Show all", nil, w.showWarnings))
	n.box = newBox(func(rest area) {
		for _, b := range n.bands() {
			rest.top(b.heightFor(rest.width)).put(b.object())
		}
	}, n.prompt.object(), n.warnings.object(), n.note.object())
	return n
}

func (n *notices) bands() []*band { return []*band{n.prompt, n.warnings, n.note} }

func (n *notices) heightFor(width float32) (height float32) {
	for _, b := range n.bands() {
		height += b.heightFor(width)
	}
	return height
}

func (n *notices) refresh() {
	ws, origin := n.w.ws, n.w.ws.Origin()
	before := n.prompt.label.Text + n.warnings.label.Text + n.note.label.Text
	switch noStart, noEnd := ws.Missing(); {
	case noStart:
		n.prompt.say("This maze has no start. Click the open cell where the search should start.")
	case noEnd:
		n.prompt.say("This maze has no end. Click the open cell where the search should end.")
	default:
		n.prompt.say("")
	}

	if n.dismissed == origin || len(origin.Warnings) == 0 {
		n.warnings.say("")
	} else {
		n.warnings.say(summarise(origin))
	}

	// A sample's point stays through edits, or the grid would jump under the pointer.
	var notes []string
	switch {
	case ws.Review() != nil:
		notes = append(notes, "This is a program's own run on "+origin.Name+".")
	case origin.Note == "" || ws.Practice() != nil:
	case ws.IsEdited():
		notes = append(notes, "Before your edits: "+origin.Note)
	default:
		notes = append(notes, origin.Note)
	}
	for lane := range ws.Lanes() {
		if caveat := ws.Caveat(lane); caveat != "" && !slices.Contains(notes, caveat) {
			notes = append(notes, caveat)
		}
	}
	n.note.say(strings.Join(notes, " "))
	if before != n.prompt.label.Text+n.warnings.label.Text+n.note.label.Text {
		n.placeAgain()
	}
}

func summarise(o *workspace.Origin) string {
	first := o.Warnings[0].Message
	if line := o.Warnings[0].Line; line > 0 {
		first = fmt.Sprintf("line %d: %s", line, first)
	}
	switch {
	case o.Skipped == 1 && len(o.Warnings) == 1:
		return "1 line of this file was skipped. " + phrase.Sentence(first)
	case o.Skipped > 0:
		return fmt.Sprintf("This may not be the maze that you expect: %s of the file had to be skipped. %s", phrase.Count(o.Skipped, "line"), phrase.Sentence(first))
	case len(o.Warnings) > 1:
		return fmt.Sprintf("%s There are %d notes in all.", phrase.Sentence(first), len(o.Warnings))
	}
	return phrase.Sentence(first)
}

func (w *window) showWarnings() {
	warnings := w.ws.Origin().Warnings
	list := newRowList(func(int, int) {})
	widest := slices.MaxFunc(append([]mazefile.Warning{{}}, warnings...), func(a, b mazefile.Warning) int { return a.Line - b.Line })
	list.show(len(warnings), len("line "+strconv.Itoa(widest.Line)), func(from, count int) (rows []row) {
		for _, warning := range warnings[from : from+count] {
			r := row{text: warning.Message}
			if warning.Line > 0 {
				r.label = "line " + strconv.Itoa(warning.Line)
			}
			rows = append(rows, r)
		}
		return rows
	})
	m := w.showModal("Notes on "+w.ws.Origin().Name, sized(list, 64, min(float32(len(warnings))*1.5+0.5, 27)), 0, choice{label: "Close"})
	m.onArrow = list.scrollBy
}
