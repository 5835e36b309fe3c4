package widgets

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"findapath/gui/internal/look"
)

// placer lays out by a function. Its minimum size is fixed, so that no text can make the window grow.
type placer struct {
	place   func(Area)
	minimum fyne.Size
}

func (p placer) Layout(_ []fyne.CanvasObject, size fyne.Size) { p.place(AreaOf(size)) }
func (p placer) MinSize([]fyne.CanvasObject) fyne.Size        { return p.minimum }

// Box is a container that is laid out by a function.
type Box struct{ container *fyne.Container }

// NewBox returns a box that may be of any size.
func NewBox(place func(Area), objects ...fyne.CanvasObject) Box {
	return NewBoxOfAtLeast(fyne.Size{}, place, objects...)
}

// NewBoxOfAtLeast returns a box that has a least size.
func NewBoxOfAtLeast(minimum fyne.Size, place func(Area), objects ...fyne.CanvasObject) Box {
	return Box{&fyne.Container{Layout: placer{place: place, minimum: minimum}, Objects: objects}}
}

// Object is the box as Fyne knows it.
func (b Box) Object() *fyne.Container { return b.container }

// Add puts more objects in the box, in front of the others.
func (b Box) Add(objects ...fyne.CanvasObject) {
	b.container.Objects = append(b.container.Objects, objects...)
}

// SetMinimum changes the box's least size.
func (b Box) SetMinimum(minimum fyne.Size) {
	layout := b.container.Layout.(placer)
	layout.minimum = minimum
	b.container.Layout = layout
}

// PlaceAgain lays the box out although its size has not changed.
func (b Box) PlaceAgain() { b.container.Layout.Layout(b.container.Objects, b.container.Size()) }

// Sized gives an object a least size, in ems.
func Sized(object fyne.CanvasObject, width, height float32) fyne.CanvasObject {
	minimum := fyne.NewSize(look.Em(width), look.Em(height))
	return NewBoxOfAtLeast(minimum, func(all Area) { all.Put(object) }, object).Object()
}

// Padded gives bare text the margin that a label has.
func Padded(object fyne.CanvasObject) fyne.CanvasObject {
	return NewBox(func(all Area) { all.Inset(theme.InnerPadding(), 0).Put(object) }, object).Object()
}

// SetShown shows or hides an object, and reports whether that changed anything.
func SetShown(object fyne.CanvasObject, isShown bool) bool {
	if object.Visible() == isShown {
		return false
	}
	if isShown {
		object.Show()
	} else {
		object.Hide()
	}
	return true
}

// Fill is a rectangle in a colour of the theme.
type Fill struct {
	widget.BaseWidget
	colour    fyne.ThemeColorName
	rectangle canvas.Rectangle
}

// NewFill returns a fill that follows the theme.
func NewFill(colour fyne.ThemeColorName) *Fill {
	f := &Fill{colour: colour}
	f.ExtendBaseWidget(f)
	return f
}

// CreateRenderer is for Fyne.
func (f *Fill) CreateRenderer() fyne.WidgetRenderer {
	f.rectangle.FillColor = theme.Color(f.colour)
	return widget.NewSimpleRenderer(&f.rectangle)
}

// Refresh looks the colour up again.
func (f *Fill) Refresh() {
	f.rectangle.FillColor = theme.Color(f.colour)
	f.BaseWidget.Refresh()
}

// SetColour changes the colour.
func (f *Fill) SetColour(colour fyne.ThemeColorName) {
	if f.colour != colour {
		f.colour = colour
		f.Refresh()
	}
}

// NewRaster returns a raster that paints the same image again and again, until its size changes.
func NewRaster(paint func(pixels *image.RGBA)) *canvas.Raster {
	pixels := new(image.RGBA)
	raster := canvas.NewRaster(func(width, height int) image.Image {
		bounds := image.Rect(0, 0, max(width, 1), max(height, 1))
		if pixels.Rect != bounds {
			pixels = image.NewRGBA(bounds)
		}
		paint(pixels)
		return pixels
	})
	raster.ScaleMode = canvas.ImageScalePixels
	return raster
}
