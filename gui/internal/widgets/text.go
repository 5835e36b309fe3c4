package widgets

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"
)

// NewLine returns a label that ends in an ellipsis when it does not fit.
func NewLine(text string, style fyne.TextStyle) *widget.Label {
	return &widget.Label{Text: text, TextStyle: style, Truncation: fyne.TextTruncateEllipsis}
}

// NewParagraph returns a label that wraps.
func NewParagraph(text string) *widget.Label {
	return &widget.Label{Text: text, Wrapping: fyne.TextWrapWord}
}

// SetText changes a label only if its text differs, as Fyne would shape it again. It reports whether it did.
func SetText(label *widget.Label, text string) bool {
	if label.Text == text {
		return false
	}
	label.SetText(text)
	return true
}

// SetCanvasText is SetText for bare text, which must be told of the theme.
func SetCanvasText(shown *canvas.Text, text string, size float32, colour color.Color) {
	if shown.Text == text && shown.Color == colour && shown.TextSize == size {
		return
	}
	shown.Text = text
	shown.Color = colour
	shown.TextSize = size
	shown.Refresh()
}
