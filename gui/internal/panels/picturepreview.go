package panels

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"

	"findapath/gui/internal/look"
	"findapath/gui/internal/widgets"
)

// PicturePreview shows what a form will make, above a note about it.
type PicturePreview struct {
	widgets.Box
	desk    *widgets.Fill
	picture *canvas.Image
	back    *widgets.Fill
	note    *widgets.FittedText
}

// NewPicturePreview returns an empty panel.
func NewPicturePreview() *PicturePreview {
	p := &PicturePreview{
		desk:    widgets.NewFill(look.Line),
		picture: &canvas.Image{FillMode: canvas.ImageFillContain, ScaleMode: canvas.ImageScaleFastest},
		back:    widgets.NewFill(look.Note),
		note:    widgets.NewFittedText(theme.ColorNameForeground),
	}
	p.Box = widgets.NewBox(p.place, p.desk, p.picture, p.back, p.note)
	return p
}

func (p *PicturePreview) place(rest widgets.Area) {
	bottom := rest.CutBottom(look.Em(3.4))
	bottom.Put(p.back)
	bottom.Inset(8, 2).Put(p.note)
	rest.Put(p.desk)
	rest.Inset(8, 8).Put(p.picture)
}

// Room is the most that a picture can take.
func (p *PicturePreview) Room() fyne.Size { return p.picture.Size() }

// Show replaces the picture, which may be nil, and the note, which stands on a colour.
func (p *PicturePreview) Show(picture image.Image, note string, colour fyne.ThemeColorName) {
	if picture == nil {
		picture = image.NewRGBA(image.Rect(0, 0, 1, 1)) // clear
	}
	p.picture.Image = picture
	p.picture.Refresh()
	p.note.SetText(note)
	p.back.SetColour(colour)
}
