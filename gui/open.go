package gui

import (
	"context"
	"errors"
	"fmt"
	"image"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"findapath/internal/platform/recovery"
	"findapath/internal/render"
	"findapath/internal/workspace"
	"findapath/model/mazefile"
	"findapath/samples"
)

func (w *window) chooseFile() { w.pickFile("Open a maze", w.openFile) }

// openFile asks about unsaved work only once the file has been read, so a failed open disturbs nothing.
func (w *window) openFile(path string) { w.read(workspace.FileSource(path), "", w.openDocument) }

func (w *window) dropped(files []fyne.URI) {
	if len(files) > 0 && len(w.modals) == 0 {
		w.openFile(files[0].Path())
	}
}

func (w *window) pasteMaze() {
	w.read(workspace.TextSource(w.app.Clipboard().Content()), "", w.ws.Replace)
}

func (w *window) read(source workspace.Source, wall string, use func(workspace.Document)) {
	workspace.Start(w.ws, "Opening "+source.Name, func(ctx context.Context, progress func(float64)) (workspace.Document, error) {
		return source.Read(ctx, wall, progress)
	}, func(d workspace.Document, err error) {
		var refusal *mazefile.Error
		if errors.As(err, &refusal) && len(refusal.WallChoices) > 0 {
			w.previewWalls(source, refusal.WallChoices, use)
		} else if !w.ws.Failed(err) {
			use(d)
		}
	})
}

func (w *window) openDocument(d workspace.Document) {
	w.confirmDiscard(func() {
		w.ws.Open(d)
		if d.Path != "" {
			w.remember(d.Path)
		}
	})
}

func (w *window) remember(path string) {
	w.prefs.Used(path)
	w.savePrefs()
	w.refresh()
}

func (w *window) openSample(s samples.Sample) {
	if d, err := workspace.SampleDocument(s); !w.ws.Failed(err) {
		w.openDocument(d)
	}
}

// wallPreview is how a file looks with one choice of wall.
type wallPreview struct {
	symbol  string
	picture *image.RGBA
}

func (w *window) previewWalls(source workspace.Source, symbols []string, use func(workspace.Document)) {
	const most, width, height = 4, 210, 190
	symbols = symbols[:min(len(symbols), most)]
	palette, scale := w.palette(), float64(w.win.Canvas().Scale())
	workspace.Start(w.ws, "Opening "+source.Name, func(ctx context.Context, progress func(float64)) (previews []wallPreview, err error) {
		for _, symbol := range symbols {
			var d workspace.Document
			if d, err = source.Read(ctx, symbol, progress); err == nil {
				p := wallPreview{symbol, reuse(nil, int(width*scale), int(height*scale))}
				scene := render.Scene{Maze: d.Maze, Palette: palette, HideStart: d.MissingStart, HideEnd: d.MissingEnd}
				new(render.Painter).Paint(p.picture, scene, render.View{Size: p.picture.Rect.Max, Unit: scale}.Fit(d.Maze))
				previews = append(previews, p)
			}
		}
		if len(previews) > 0 {
			return previews, ctx.Err()
		}
		return nil, err
	}, func(previews []wallPreview, err error) {
		if w.ws.Failed(err) {
			return
		}
		var m *modal
		row := container.NewGridWithColumns(len(previews))
		for _, p := range previews {
			picture := canvas.NewImageFromImage(p.picture)
			picture.FillMode = canvas.ImageFillContain
			picture.SetMinSize(fyne.NewSize(width, height))
			row.Add(container.NewVBox(picture, w.newButton(strconv.Quote(p.symbol)+" is the wall", nil, func() {
				m.close()
				w.read(source, p.symbol, func(d workspace.Document) {
					d.Imported = true
					use(d)
				})
			})))
		}
		m = w.showModal("Which symbol is the wall in "+source.Name+"?", container.NewVBox(newLine("Walls are drawn in the colour of the border.", fyne.TextStyle{}), row), 0,
			choice{label: "Cancel", isRisky: true})
		w.win.Canvas().FocusNext()
	})
}

// offerRecovery offers the newest abandoned work, and the next if that is discarded. The rest wait for a later start.
func (w *window) offerRecovery(files []*recovery.File) {
	if len(files) == 0 {
		return
	}
	file, others := files[0], files[1:]
	release := func(files []*recovery.File) {
		for _, f := range files {
			f.Release()
		}
	}
	w.ask("Recover unsaved work?", fmt.Sprintf("%s had unsaved changes when the app last stopped. They were kept on %s.", file.Name, file.Time.Local().Format("2 January at 15:04")),
		choice{label: "Not now", run: func() { release(files) }},
		choice{label: "Discard", run: func() { file.Discard(); w.offerRecovery(others) }},
		choice{label: "Recover", run: func() { release(others); w.ws.Restore(file, w.confirmDiscard) }})
}
