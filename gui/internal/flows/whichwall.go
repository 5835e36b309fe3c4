package flows

import (
	"context"
	"image"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"findapath/gui/internal/dialogs"
	"findapath/gui/internal/look"
	"findapath/gui/internal/widgets"
	"findapath/internal/render"
	"findapath/internal/workspace/document"
	"findapath/internal/workspace/tasks"
	"findapath/model/mazefile"
)

const (
	mostPreviews  = 4
	previewWidth  = 210
	previewHeight = 190
)

// wallPreview is how a file looks with one choice of wall.
type wallPreview struct {
	symbol  string
	picture *image.RGBA
}

// askForWall shows the file read in each way, for the user to choose from.
func (o *Opening) askForWall(asked request, symbols []string) {
	source := asked.source
	symbols = symbols[:min(len(symbols), mostPreviews)]
	palette := look.Palette()
	scale := float64(o.Dialogs.Kit.Canvas.Scale())
	paintAll := func(ctx context.Context, progress func(float64)) ([]wallPreview, error) {
		var previews []wallPreview
		var lastErr error
		for _, symbol := range symbols {
			loaded, err := source.Read(ctx, mazefile.Options{Wall: symbol}, progress)
			if err != nil {
				lastErr = err
				continue
			}
			picture := paintPreview(loaded, palette, fyne.NewSize(previewWidth, previewHeight), scale)
			previews = append(previews, wallPreview{symbol: symbol, picture: picture})
		}
		if len(previews) == 0 {
			return nil, lastErr
		}
		return previews, ctx.Err()
	}
	tasks.Try(o.Workspace.Tasks, "Opening "+source.Name, paintAll, func(previews []wallPreview) {
		o.showPreviews(asked, previews)
	})
}

func paintPreview(loaded document.Loaded, palette *render.Palette, room fyne.Size, scale float64) *image.RGBA {
	width := max(int(float64(room.Width)*scale), 1)
	height := max(int(float64(room.Height)*scale), 1)
	picture := image.NewRGBA(image.Rect(0, 0, width, height))
	scene := render.Scene{
		Maze:      loaded.Maze,
		Palette:   palette,
		HideStart: loaded.Missing.Start,
		HideEnd:   loaded.Missing.End,
	}
	view := render.View{Size: picture.Rect.Max, Unit: scale}.Fit(loaded.Maze)
	new(render.Painter).Paint(picture, scene, view)
	return picture
}

func (o *Opening) showPreviews(asked request, previews []wallPreview) {
	row := container.NewGridWithColumns(len(previews))
	explanation := widgets.NewLine("Walls are drawn in the colour of the border.", look.Plain)
	dialog := &dialogs.Dialog{
		Title:   "Which symbol is the wall in " + asked.source.Name + "?",
		Content: container.NewVBox(explanation, row),
		Choices: []dialogs.Choice{
			dialogs.Cancel,
			{Label: ReadDifferentlyLabel, Run: func() { o.askHowToRead(asked, mazefile.Options{}) }, IsRisky: true},
		},
	}
	for _, preview := range previews {
		picture := canvas.NewImageFromImage(preview.picture)
		picture.FillMode = canvas.ImageFillContain
		picture.SetMinSize(fyne.NewSize(previewWidth, previewHeight))
		button := o.Dialogs.Kit.NewButton(strconv.Quote(preview.symbol)+" is the wall", nil, func() {
			dialog.Close()
			o.readAs(asked, mazefile.Options{Wall: preview.symbol})
		})
		row.Add(container.NewVBox(picture, button))
	}
	o.Dialogs.Show(dialog)
	o.Dialogs.Kit.Canvas.FocusNext()
}
