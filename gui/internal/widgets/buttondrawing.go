package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"

	"findapath/gui/internal/actions"
	"findapath/gui/internal/look"
)

const (
	cornerRadius   = 5
	focusRingWidth = 2
)

// buttonRenderer draws every style of button. Parts that a style does not need stay hidden, and so cost nothing.
type buttonRenderer struct {
	button *Button

	back, hover, focusRing, underline canvas.Rectangle
	track, knob                       canvas.Rectangle // of a switch
	caption, label                    canvas.Text
	icon, chevron                     colouredIcon
}

func newButtonRenderer(b *Button) *buttonRenderer {
	r := &buttonRenderer{button: b}
	r.Refresh()
	return r
}

func (r *buttonRenderer) Destroy() {}

func (r *buttonRenderer) Objects() []fyne.CanvasObject {
	return []fyne.CanvasObject{
		&r.back, &r.hover, &r.underline, &r.track, &r.knob,
		&r.caption, &r.icon.Image, &r.label, &r.chevron.Image, &r.focusRing,
	}
}

func textWidth(text string, size float32, style fyne.TextStyle) float32 {
	return look.Whole(fyne.MeasureText(text, size, style).Width + 1)
}

func captionWidth(face actions.Face) float32 {
	if face.Caption == "" {
		return 0
	}
	return textWidth(face.Caption, theme.TextSize(), look.Plain) + look.Em(1)
}

func iconSide() float32    { return look.Em(1.3) }
func switchWidth() float32 { return look.Em(2.2) }
func partGap() float32     { return look.Em(0.4) }

func (r *buttonRenderer) padding() float32 {
	b := r.button
	switch {
	case b.style == Tab, b.style == Framed && !b.isChooser():
		return look.Em(0.9)
	case b.style == Header:
		return look.Em(0.3)
	}
	return look.Em(0.6)
}

// contentWidth is that of the switch or icon, and the label.
func (r *buttonRenderer) contentWidth(labelWidth float32) float32 {
	face := r.button.face
	switch {
	case face.IsSwitch:
		return switchWidth() + partGap() + labelWidth
	case face.Icon != nil && face.Label == "":
		return iconSide()
	case face.Icon != nil:
		return iconSide() + partGap() + labelWidth
	}
	return labelWidth
}

func (r *buttonRenderer) MinSize() fyne.Size {
	b := r.button
	if b.style == Tool {
		return fyne.NewSize(look.Em(3.4), look.Em(2.4))
	}
	labelWidth := look.Em(b.face.Width)
	if labelWidth == 0 {
		labelWidth = textWidth(b.face.Label, theme.TextSize(), r.label.TextStyle)
	}
	width := captionWidth(b.face) + r.contentWidth(labelWidth) + 2*r.padding()
	if b.isChooser() {
		width += iconSide() - partGap()
	}
	return fyne.NewSize(width, look.Em(2.3))
}

func (r *buttonRenderer) Layout(size fyne.Size) {
	b := r.button
	body := AreaOf(size)
	body.CutLeft(captionWidth(b.face)).Inset(look.Em(0.5), 0).Put(&r.caption)
	for _, layer := range []*canvas.Rectangle{&r.back, &r.hover, &r.focusRing} {
		body.Put(layer)
	}
	bottom := body
	bottom.CutBottom(3).Put(&r.underline)
	if b.style == Tool {
		r.layOutTool(body)
		return
	}

	row := body.Inset(r.padding(), 0)
	if b.isChooser() {
		row.Width += partGap()
		row.CutRight(iconSide()).Middle(iconSide()).Put(&r.chevron.Image)
	}
	if b.style != Header && !b.isChooser() {
		labelWidth := textWidth(b.face.Label, theme.TextSize(), r.label.TextStyle)
		row.CutLeft(max(row.Width-r.contentWidth(labelWidth), 0) / 2)
	}
	if b.face.IsSwitch {
		r.layOutSwitch(row.CutLeft(switchWidth()).Middle(look.Em(1.25)))
		row.CutLeft(partGap())
	} else if b.face.Icon != nil {
		row.CutLeft(iconSide()).Middle(iconSide()).Put(&r.icon.Image)
		row.CutLeft(partGap())
	}
	r.label.Text = ellipsised(b.face.Label, row.Width+r.padding()/2, r.label.TextSize, r.label.TextStyle)
	row.Put(&r.label)
}

func (r *buttonRenderer) layOutTool(body Area) {
	labelHeight := look.Em(1.1)
	content := body.Middle(iconSide() + labelHeight)
	content.CutTop(iconSide()).Inset(look.Whole((body.Width-iconSide())/2), 0).Put(&r.icon.Image)
	r.label.Text = r.button.face.Label
	content.Put(&r.label)
}

func (r *buttonRenderer) layOutSwitch(track Area) {
	track.Put(&r.track)
	inside := track.Inset(2, 2)
	knob := inside.CutLeft(inside.Height)
	if r.button.isOn {
		knob = inside.CutRight(inside.Height)
	}
	knob.Put(&r.knob)
	r.track.CornerRadius = track.Height / 2
	r.knob.CornerRadius = knob.Height / 2
}

// colours are those of the button's background, its frame and its label. An empty name draws nothing.
func (r *buttonRenderer) colours() (back, frame, ink fyne.ThemeColorName) {
	b := r.button
	hasFrame := b.style == Framed || b.face.Caption != "" || b.face.IsPrimary
	switch {
	case b.Disabled() && hasFrame:
		return theme.ColorNameDisabledButton, "", theme.ColorNameDisabled
	case b.Disabled():
		return "", "", theme.ColorNameDisabled
	case b.face.IsPrimary:
		return theme.ColorNamePrimary, "", theme.ColorNameForegroundOnPrimary
	case b.isOn && b.style == Tab:
		return "", "", look.Accent
	case b.isOn && !b.face.IsSwitch && b.style != Header:
		return look.Tint, "", look.Accent
	case hasFrame:
		return theme.ColorNameButton, look.Line, theme.ColorNameForeground
	}
	return "", "", theme.ColorNameForeground
}

func (r *buttonRenderer) Refresh() {
	b := r.button
	back, frame, ink := r.colours()
	paintRectangle(&r.back, back, frame, 1)
	paintRectangle(&r.hover, only(b.isHovered && !b.Disabled(), theme.ColorNameHover), "", 0)
	paintRectangle(&r.focusRing, "", only(b.isFocused, theme.ColorNameForeground), focusRingWidth)
	paintRectangle(&r.underline, only(b.isOn && b.style == Tab, look.Accent), "", 0)
	r.underline.CornerRadius = 0

	trackColour := theme.ColorNameDisabled
	if b.isOn {
		trackColour = theme.ColorNamePrimary
	}
	paintRectangle(&r.track, only(b.face.IsSwitch, trackColour), "", 0)
	paintRectangle(&r.knob, only(b.face.IsSwitch, theme.ColorNameForegroundOnPrimary), "", 0)

	r.icon.show(b.face.Icon, ink)
	if b.isChooser() {
		r.chevron.show(theme.MenuDropDownIcon(), ink)
	} else {
		r.chevron.show(nil, ink)
	}

	SetCanvasText(&r.caption, b.face.Caption, theme.TextSize(), theme.Color(look.Faint))
	r.label.Color = theme.Color(ink)
	r.label.TextSize = theme.TextSize()
	r.label.TextStyle.Bold = b.style == Tab || b.style == Header || b.face.IsPrimary
	if b.style == Tool {
		r.label.TextSize = look.Em(0.85)
		r.label.Alignment = fyne.TextAlignCenter
	}
	r.Layout(b.Size())
	canvas.Refresh(&r.label)
}

func only(isWanted bool, colour fyne.ThemeColorName) fyne.ThemeColorName {
	if isWanted {
		return colour
	}
	return ""
}

// paintRectangle hides a rectangle that has neither a fill nor a frame.
func paintRectangle(rectangle *canvas.Rectangle, fill, frame fyne.ThemeColorName, frameWidth float32) {
	rectangle.Hidden = fill == "" && frame == ""
	rectangle.CornerRadius = cornerRadius
	rectangle.FillColor = nil
	rectangle.StrokeWidth = 0
	if fill != "" {
		rectangle.FillColor = theme.Color(fill)
	}
	if frame != "" {
		rectangle.StrokeColor = theme.Color(frame)
		rectangle.StrokeWidth = frameWidth
	}
}
