package widgets

import (
	"sort"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"findapath/gui/internal/look"
)

const (
	smallestEms = 0.8
	lineSpacing = 1.33
)

// FittedText wraps, and then shrinks, to fit the room that it is given. So nothing has to move when its text changes.
type FittedText struct {
	widget.BaseWidget
	Ems       float32 // its size, if there is room
	Style     fyne.TextStyle
	Colour    fyne.ThemeColorName
	Alignment fyne.TextAlign

	text  string
	isCut bool
}

// NewFittedText returns plain text of the usual size.
func NewFittedText(colour fyne.ThemeColorName) *FittedText {
	t := &FittedText{Ems: 1, Colour: colour}
	t.ExtendBaseWidget(t)
	return t
}

// Text is all of the text, whether or not it fits.
func (t *FittedText) Text() string { return t.text }

// IsCut reports whether even the smallest size is too large.
func (t *FittedText) IsCut() bool { return t.isCut }

// SetText changes the text, and reports whether it differed.
func (t *FittedText) SetText(text string) bool {
	if text == t.text {
		return false
	}
	t.text = text
	t.Refresh()
	return true
}

// SizeAt is the room that the text needs at its full size, if it may be so wide.
func (t *FittedText) SizeAt(mostWidth float32) fyne.Size {
	size := look.Em(t.Ems)
	var needed fyne.Size
	for _, line := range t.wrap(mostWidth, size) {
		needed.Width = max(needed.Width, textWidth(line, size, t.Style)+2)
		needed.Height += look.Whole(size * lineSpacing)
	}
	return needed
}

// wrap measures a word at a time. Fyne remembers what it has measured, and words come again though sentences do not.
func (t *FittedText) wrap(width, size float32) []string {
	measure := func(text string) float32 { return fyne.MeasureText(text, size, t.Style).Width }
	space := measure("a a") - measure("aa")
	var lines []string
	for paragraph := range strings.Lines(t.text) {
		line, used := "", float32(0)
		for word := range strings.FieldsSeq(paragraph) {
			if line != "" && used+measure(word) > width {
				lines = append(lines, strings.TrimSpace(line))
				line, used = "", 0
			}
			line += word + " "
			used += measure(word) + space
		}
		lines = append(lines, strings.TrimSpace(line))
	}
	return lines
}

// fit returns the lines, and the largest size at which they fit.
func (t *FittedText) fit() (lines []string, size float32) {
	room := t.Size()
	for size = look.Em(t.Ems); ; size-- {
		lines = t.wrap(room.Width, size)
		mostLines := max(int(room.Height/look.Whole(size*lineSpacing)), 1)
		t.isCut = len(lines) > mostLines
		if !t.isCut {
			return lines, size
		}
		if size <= look.Em(smallestEms) {
			lines[mostLines-1] += " " + lines[mostLines] + "…"
			return lines[:mostLines], size
		}
	}
}

// ellipsised cuts text that is too wide.
func ellipsised(text string, width, size float32, style fyne.TextStyle) string {
	if fyne.MeasureText(text, size, style).Width <= width+1 {
		return text
	}
	letters := []rune(text)
	tooMany := sort.Search(len(letters), func(count int) bool {
		return fyne.MeasureText(string(letters[:count])+"…", size, style).Width > width
	})
	return string(letters[:max(tooMany-1, 0)]) + "…"
}

// CreateRenderer is for Fyne.
func (t *FittedText) CreateRenderer() fyne.WidgetRenderer {
	r := &fittedRenderer{fitted: t}
	r.Refresh()
	return r
}

type fittedRenderer struct {
	fitted *FittedText
	lines  []fyne.CanvasObject
}

func (r *fittedRenderer) Destroy()                     {}
func (r *fittedRenderer) Layout(fyne.Size)             { r.Refresh() }
func (r *fittedRenderer) MinSize() fyne.Size           { return fyne.Size{} }
func (r *fittedRenderer) Objects() []fyne.CanvasObject { return r.lines }

func (r *fittedRenderer) Refresh() {
	t := r.fitted
	r.lines = nil
	canvas.Refresh(t)
	if t.Size().Width <= 0 {
		return
	}
	lines, size := t.fit()
	lineHeight := look.Whole(size * lineSpacing)
	rest := AreaOf(t.Size()).Middle(lineHeight * float32(len(lines)))
	for _, line := range lines {
		shown := canvas.NewText(ellipsised(line, rest.Width, size, t.Style), theme.Color(t.Colour))
		shown.TextSize = size
		shown.TextStyle = t.Style
		shown.Alignment = t.Alignment
		rest.CutTop(lineHeight).Put(shown)
		r.lines = append(r.lines, shown)
	}
}
