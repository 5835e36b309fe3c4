package gui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// Fyne gives keys only to the widget that has the focus. These pass on the ones that they have no use for,
// so that the window's keys work wherever the focus last was.

type button struct {
	widget.Button
	w *window
}

func (w *window) newButton(label string, icon fyne.Resource, tapped func()) *button {
	b := &button{w: w}
	b.Text, b.Icon, b.OnTapped = label, icon, tapped
	b.ExtendBaseWidget(b)
	return b
}

// Tapped takes the focus from whatever had it, so that Space runs the search after a click.
func (b *button) Tapped(*fyne.PointEvent) {
	if len(b.w.modals) == 0 {
		b.w.win.Canvas().Unfocus()
	}
	b.press()
}

func (b *button) press() {
	if !b.Disabled() {
		b.OnTapped()
	}
}

func (b *button) TypedRune(r rune) { b.w.typedRune(r) }

func (b *button) TypedKey(e *fyne.KeyEvent) {
	if isEnter(e.Name) && (len(b.w.modals) > 0 || b.w.cursor.Row == 0) || e.Name == fyne.KeySpace && len(b.w.modals) > 0 {
		b.press()
	} else {
		b.w.typedKey(e)
	}
}

func (b *button) set(label string, icon fyne.Resource, isOn bool) {
	importance := widget.MediumImportance
	if isOn {
		importance = widget.HighImportance
	}
	if b.Text != label || b.Importance != importance || (icon == nil) != (b.Icon == nil) {
		b.Text, b.Icon, b.Importance = label, icon, importance
		b.Refresh()
	}
}

func (b *button) setOn(isOn bool) { b.set(b.Text, b.Icon, isOn) }

func (b *button) setEnabled(isEnabled bool) {
	if isEnabled && b.Disabled() {
		b.Enable()
	} else if !isEnabled && !b.Disabled() {
		b.Disable()
	}
}

// newChooser is a button that drops down a menu.
func (w *window) newChooser(items func() []command) *button {
	b := w.newButton("", theme.MenuDropDownIcon(), nil)
	b.IconPlacement = widget.ButtonIconTrailingText
	b.OnTapped = func() {
		below := w.app.Driver().AbsolutePositionForObject(b).AddXY(0, b.Size().Height)
		w.popUp(items(), below)
	}
	return b
}

func (w *window) popUp(items []command, at fyne.Position) {
	widget.ShowPopUpMenuAtPosition(fyne.NewMenu("", menuItems(items, command.call)...), w.win.Canvas(), at)
}

func (b *button) setLabel(label string) { b.set(label, b.Icon, false) }

type slider struct {
	widget.Slider
	w *window
}

func (w *window) newSlider(changed func(int)) *slider {
	s := &slider{w: w}
	s.Step, s.Max, s.OnChanged = 1, 1, func(value float64) { changed(int(value)) }
	s.ExtendBaseWidget(s)
	return s
}

func (s *slider) TypedRune(r rune)          { s.w.typedRune(r) }
func (s *slider) TypedKey(e *fyne.KeyEvent) { s.w.typedKey(e) }

// show moves the slider without calling back, which SetValue would.
func (s *slider) show(value, most int) {
	if s.Value != float64(value) || s.Max != float64(most) {
		s.Value, s.Max = float64(value), float64(most)
		s.Refresh()
	}
}

// entry is a line of text in a dialog.
type entry struct {
	widget.Entry
	w *window
}

func (w *window) newEntry(text string) *entry {
	e := &entry{w: w}
	e.Text, e.Scroll, e.Wrapping = text, fyne.ScrollHorizontalOnly, fyne.TextWrapOff
	e.ExtendBaseWidget(e)
	return e
}

func (e *entry) FocusGained() {
	e.Entry.FocusGained()
	e.TypedShortcut(&fyne.ShortcutSelectAll{})
}

func (e *entry) TypedKey(key *fyne.KeyEvent) {
	if isEnter(key.Name) || key.Name == fyne.KeyEscape || key.Name == fyne.KeyUp || key.Name == fyne.KeyDown {
		e.w.typedKey(key)
	} else {
		e.Entry.TypedKey(key)
	}
}

func isEnter(key fyne.KeyName) bool { return key == fyne.KeyReturn || key == fyne.KeyEnter }

// newLine is a label that ends in an ellipsis when it does not fit.
func newLine(text string, style fyne.TextStyle) *widget.Label {
	return &widget.Label{Text: text, TextStyle: style, Truncation: fyne.TextTruncateEllipsis}
}

func newParagraph(text string) *widget.Label {
	return &widget.Label{Text: text, Wrapping: fyne.TextWrapWord}
}

var bold = fyne.TextStyle{Bold: true}

func setText(label *widget.Label, text string) {
	if label.Text != text {
		label.SetText(text)
	}
}

// heightAt is how tall a wrapping label is at a width.
func heightAt(label *widget.Label, width float32) float32 {
	label.Resize(fyne.NewSize(width, label.Size().Height))
	return label.MinSize().Height
}

func setShown(o fyne.CanvasObject, isShown bool) {
	if isShown && !o.Visible() {
		o.Show()
	} else if !isShown && o.Visible() {
		o.Hide()
	}
}

// fill is a rectangle in a colour of the theme.
type fill struct {
	widget.BaseWidget
	colour fyne.ThemeColorName
	box    canvas.Rectangle
}

func newFill(colour fyne.ThemeColorName) *fill {
	f := &fill{colour: colour}
	f.ExtendBaseWidget(f)
	return f
}

func (f *fill) CreateRenderer() fyne.WidgetRenderer {
	f.box.FillColor = theme.Color(f.colour)
	return widget.NewSimpleRenderer(&f.box)
}

func (f *fill) Refresh() {
	f.box.FillColor = theme.Color(f.colour)
	f.BaseWidget.Refresh()
}

func (f *fill) setColour(colour fyne.ThemeColorName) {
	if f.colour != colour {
		f.colour = colour
		f.Refresh()
	}
}

// box is the container of a panel, laid out by a function.
type box struct{ *fyne.Container }

func newBox(place func(area), objects ...fyne.CanvasObject) box {
	return box{&fyne.Container{Layout: placer{place: func(size fyne.Size) { place(areaOf(size)) }}, Objects: objects}}
}

func (b box) object() fyne.CanvasObject { return b.Container }

func (b box) placeAgain() { b.Layout.Layout(b.Objects, b.Size()) }

// placeRow sets the visible objects side by side, from the left, at their own widths.
func placeRow(row *area, objects ...fyne.CanvasObject) {
	for _, o := range objects {
		if o.Visible() {
			row.left(o.MinSize().Width + 5).put(o)
			row.left(3)
		}
	}
}

// placeRowRight is placeRow from the right.
func placeRowRight(row *area, objects ...fyne.CanvasObject) {
	for _, o := range objects {
		if o.Visible() {
			row.right(o.MinSize().Width + 5).put(o)
			row.right(3)
		}
	}
}
