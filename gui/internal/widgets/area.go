package widgets

import (
	"slices"

	"fyne.io/fyne/v2"

	"findapath/gui/internal/look"
)

// Area is a rectangle that is used up by cutting strips from it. Cuts are whole units, which keeps rasters sharp.
type Area struct{ X, Y, Width, Height float32 }

// AreaOf is all of something that has this size.
func AreaOf(size fyne.Size) Area {
	return Area{Width: look.Whole(size.Width), Height: look.Whole(size.Height)}
}

// CutTop takes a strip off the top, and returns it.
func (a *Area) CutTop(height float32) Area {
	strip := *a
	strip.Height = min(look.Whole(height), a.Height)
	a.Y += strip.Height
	a.Height -= strip.Height
	return strip
}

// CutBottom takes a strip off the bottom, and returns it.
func (a *Area) CutBottom(height float32) Area {
	strip := *a
	strip.Height = min(look.Whole(height), a.Height)
	a.Height -= strip.Height
	strip.Y += a.Height
	return strip
}

// CutLeft takes a strip off the left, and returns it.
func (a *Area) CutLeft(width float32) Area {
	strip := *a
	strip.Width = min(look.Whole(width), a.Width)
	a.X += strip.Width
	a.Width -= strip.Width
	return strip
}

// CutRight takes a strip off the right, and returns it.
func (a *Area) CutRight(width float32) Area {
	strip := *a
	strip.Width = min(look.Whole(width), a.Width)
	a.Width -= strip.Width
	strip.X += a.Width
	return strip
}

// Inset is the area less a margin at the sides, and another at the top and the bottom.
func (a Area) Inset(x, y float32) Area {
	return Area{X: a.X + x, Y: a.Y + y, Width: max(a.Width-2*x, 0), Height: max(a.Height-2*y, 0)}
}

// Put makes an object fill the area.
func (a Area) Put(object fyne.CanvasObject) {
	object.Move(fyne.NewPos(a.X, a.Y))
	object.Resize(fyne.NewSize(a.Width, a.Height))
}

// Middle is a strip of some height, half-way down the area.
func (a Area) Middle(height float32) Area {
	a.Y += look.Whole((a.Height - height) / 2)
	a.Height = height
	return a
}

// RowGap stands between the objects of a row.
const RowGap = 4

// WidthInRow is how much of a row an object uses up.
func WidthInRow(object fyne.CanvasObject) float32 { return look.Whole(object.MinSize().Width) + RowGap }

// PutRow sets the visible objects side by side, from the left, and cuts off the room that they take.
func (a *Area) PutRow(objects ...fyne.CanvasObject) {
	for _, object := range objects {
		if object.Visible() {
			a.CutLeft(object.MinSize().Width).Put(object)
			a.CutLeft(RowGap)
		}
	}
}

// PutRowAtRight is PutRow for a row that ends at the right edge.
func (a *Area) PutRowAtRight(objects ...fyne.CanvasObject) {
	for _, object := range slices.Backward(objects) {
		if object.Visible() {
			a.CutRight(object.MinSize().Width).Put(object)
			a.CutRight(RowGap)
		}
	}
}
