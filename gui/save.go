package gui

import (
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"findapath/internal/lesson"
	"findapath/internal/platform/safefile"
	"findapath/internal/text/phrase"
	"findapath/internal/workspace"
	"findapath/model/mazefile"
)

var formatNames = map[mazefile.Format]string{
	mazefile.Course: "Course format (pairs of numbers)", mazefile.Drawing: "Drawing (* . s e)",
	mazefile.CSV: "CSV table", mazefile.MovingAI: "Moving AI map", mazefile.PNG: "PNG picture",
}

var formatExtensions = map[mazefile.Format]string{
	mazefile.Course: ".maze", mazefile.Drawing: ".maze", mazefile.CSV: ".csv", mazefile.MovingAI: ".map", mazefile.PNG: ".png",
}

// stem is the document's name less its extension.
func (w *window) stem() string {
	name := w.ws.Origin().Name
	return strings.TrimSuffix(name, filepath.Ext(name))
}

// confirmDiscard calls proceed once there is no unsaved work, or the user has given it up.
func (w *window) confirmDiscard(proceed func()) {
	w.leavePractice(func() { w.confirmUnsaved(proceed) })
}

func (w *window) confirmUnsaved(proceed func()) {
	if !w.ws.IsDirty() {
		proceed()
		return
	}
	w.ask("Save your changes?", w.ws.Origin().Name+" has changes that are not saved.", cancel,
		choice{label: "Don't save", run: proceed},
		choice{label: "Save", run: func() { w.save(func() { w.confirmUnsaved(proceed) }) }},
	).isAboutUnsavedWork = true
}

// save asks first if writing the file would change its format or drop any of it. then may be nil.
func (w *window) save(then func()) {
	o := w.ws.Origin()
	if o.Path == "" {
		w.saveAs(then)
		return
	}
	if !o.Imported {
		w.write(o.Path, o.Format, then)
		return
	}
	format, effect := o.Format, "It was written by another program, and saving would rewrite it in this app's own way."
	if !slices.Contains(mazefile.Writable(), format) {
		format, effect = mazefile.Course, "Saving would change it to the course's format."
	}
	if o.Skipped > 0 {
		effect = fmt.Sprintf("Saving would drop the %s that had to be skipped.", phrase.Count(o.Skipped, "line"))
		if format != o.Format {
			effect += " It would also change the file to the course's format."
		}
	}
	w.ask("Overwrite "+o.Name+"?", effect, cancel,
		choice{label: "Overwrite", run: func() { w.write(o.Path, format, then) }},
		choice{label: "Save as…", run: func() { w.saveAs(then) }})
}

func (w *window) saveAs(then func()) {
	o, format := w.ws.Origin(), mazefile.Course
	name := w.stem() + ".maze"
	if o.Path != "" && !o.Imported {
		format, name = o.Format, o.Name
	} else if len(mazefile.Losses(w.ws.Maze(), format)) > 0 {
		format = mazefile.Drawing
	}
	p := &picker{w: w, kind: pickNew, title: "Save the maze", name: name}
	chooser := newOptionChooser(w, &format, mazefile.Writable(), func(f mazefile.Format) string { return formatNames[f] }, func() {
		if old := filepath.Ext(p.typed.Text); old != ".txt" || formatExtensions[format] != ".maze" {
			p.typed.SetText(strings.TrimSuffix(p.typed.Text, old) + formatExtensions[format])
		}
	})
	p.extra = container.NewBorder(nil, nil, widget.NewLabel("Format"), nil, chooser)
	p.complete = func(name string) string { return withExtension(formatExtensions[format])(name) }
	p.picked = func(path string) {
		for other, extension := range formatExtensions { // a typed extension says what is meant
			if extension != ".maze" && strings.EqualFold(filepath.Ext(path), extension) {
				format = other
			}
		}
		w.write(path, format, then)
	}
	p.show()
}

// write says first what the format cannot hold.
func (w *window) write(path string, format mazefile.Format, then func()) {
	as := func(format mazefile.Format) func() {
		return func() {
			w.ws.Save(path, format, func() {
				if w.remember(path); then != nil {
					then()
				}
			})
		}
	}
	if w.ws.IsPlacing() && format != mazefile.MovingAI {
		w.tell("The maze is not ready", "Place the start and the end before saving, since the file must say where they are.")
		return
	}
	losses := mazefile.Losses(w.ws.Maze(), format)
	if len(losses) == 0 {
		as(format)()
		return
	}
	better := choice{label: "Choose another format…", run: func() { w.saveAs(then) }}
	if formatExtensions[format] == ".maze" {
		better = choice{label: "Save as a drawing", run: as(mazefile.Drawing)}
	}
	w.ask("This format cannot hold everything", fmt.Sprintf("%s cannot hold %s. The drawing format holds everything.", formatNames[format], phrase.List(losses, "or")),
		cancel, choice{label: "Save without", run: as(format)}, better)
}

// writeFile writes anything but the maze itself, in the background.
func (w *window) writeFile(path string, write func(ctx context.Context, out io.Writer, progress func(float64)) error, saved func()) {
	workspace.Start(w.ws, "Writing "+filepath.Base(path), func(ctx context.Context, progress func(float64)) (string, error) {
		err := safefile.Write(ctx, path, func(out io.Writer) error { return write(ctx, out, progress) })
		return filepath.Dir(path), errors.Join(err, ctx.Err())
	}, func(folder string, err error) {
		if !w.ws.Failed(err) {
			w.prefs.Folder = folder
			w.status.announce("Saved " + filepath.Base(path))
			saved()
		}
	})
}

func (w *window) saveText(title, name string, write func(io.Writer) error, saved func()) {
	w.pickNewFile(title, name, func(path string) {
		w.writeFile(path, func(_ context.Context, out io.Writer, _ func(float64)) error { return write(out) }, saved)
	})
}

// maxClipboard is room for the largest maze as a drawing. More would stall the window.
const maxClipboard = 20 << 20

type clipboardText struct{ strings.Builder }

func (c *clipboardText) Write(p []byte) (int, error) {
	if c.Len()+len(p) > maxClipboard {
		return 0, errors.New("this is over the clipboard's limit of 20 MB, so save it to a file instead")
	}
	return c.Builder.Write(p)
}

func (w *window) copyText(what string, write func(io.Writer) error) {
	workspace.Start(w.ws, "Copying", func(context.Context, func(float64)) (string, error) {
		var text clipboardText
		err := write(struct{ io.Writer }{&text})
		return text.String(), err
	}, func(text string, err error) {
		if !w.ws.Failed(err) {
			w.app.Clipboard().SetContent(text)
			w.status.announce(what + " is copied")
		}
	})
}

func textWriter(text string) func(io.Writer) error {
	return func(out io.Writer) error {
		_, err := io.WriteString(out, text)
		return err
	}
}

func (w *window) copyMaze() {
	m := w.ws.Snapshot()
	w.copyText("The maze", func(out io.Writer) error { return mazefile.Write(out, m, mazefile.Drawing) })
}

// copyStep copies the step's number and sentence, for a slide or a handout.
func (w *window) copyStep() {
	lines := []string{phrase.Capital(w.position())}
	for lane := range w.ws.Lanes() {
		lines = append(lines, lesson.Name(w.algorithm(lane))+": "+w.ws.Beat(lane).Sentence)
	}
	w.copyText("The step", textWriter(strings.Join(lines, "\n")+"\n"))
}
