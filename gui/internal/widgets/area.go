package widgets

import (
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

// ReachUp takes back some of what was cut off the top, so that two labels can share their padding.
func (a *Area) ReachUp(height float32) {
	a.Y -= height
	a.Height += height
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

// In a row, each object gets a little more than its least width, and a gap after it.
const (
	rowSlack = 5
	rowGap   = 3
)

// WidthInRow is how much of a row an object uses up.
func WidthInRow(object fyne.CanvasObject) float32 { return object.MinSize().Width + rowSlack + rowGap }

// PutRow sets the visible objects side by side, from the left, and cuts off the room that they take.
func (a *Area) PutRow(objects ...fyne.CanvasObject) { putInTurn(a.CutLeft, objects) }

// PutRowFromRight is PutRow from the right.
func (a *Area) PutRowFromRight(objects ...fyne.CanvasObject) { putInTurn(a.CutRight, objects) }

func putInTurn(cut func(width float32) Area, objects []fyne.CanvasObject) {
	for _, object := range objects {
		if object.Visible() {
			cut(object.MinSize().Width + rowSlack).Put(object)
			cut(rowGap)
		}
	}
}
