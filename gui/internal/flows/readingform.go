package flows

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"findapath/gui/internal/dialogs"
	"findapath/gui/internal/look"
	"findapath/gui/internal/panels"
	"findapath/gui/internal/widgets"
	"findapath/internal/text/phrase"
	"findapath/internal/workspace/document"
	"findapath/internal/workspace/tasks"
	"findapath/model/mazefile"
)

// readingForm has a file's text beside a live picture of its maze, and between them what the user says about it.
type readingForm struct {
	*Services
	source      document.Source
	text        document.Excerpt
	statement   document.Statement
	isForFolder bool
	wasOfFolder bool // the form began with the folder's reading

	lines       *panels.FileLines
	first, last *widgets.Entry
	width       *widgets.Button
	meanings    *meaningFields
	preview     *picturePreview
	remark      *widgets.FittedText // what the reading still has to assume
	isFilling   bool                // the entries are being set, and not typed in
}

func newReadingForm(s *Services, source document.Source, text document.Excerpt, stated mazefile.Options) *readingForm {
	f := &readingForm{Services: s, source: source, text: text, preview: newPicturePreview(s)}
	f.statement.Options = stated
	remembered, isOfFolder := s.Prefs.ReadingOf(source.Path)
	f.wasOfFolder = isOfFolder && document.SayTheSame(remembered, stated)
	f.isForFolder = f.wasOfFolder
	kit := s.Dialogs.Kit
	f.remark = widgets.NewFittedText(theme.ColorNameForeground)
	f.lines = panels.NewFileLines(text.Lines, f.pickLines)
	f.first = kit.NewEntry("")
	f.last = kit.NewEntry("")
	f.first.OnChanged = f.typeLines
	f.last.OnChanged = f.typeLines
	f.width = widgets.NewChooser(kit, &f.statement.CellWidth, []int{0, 1, 2, 3, 4}, nameOfWidth, f.changeShape)
	shape := []dialogs.Field{
		{Label: "First line", Control: f.first},
		{Label: "Last line", Control: f.last},
		{Label: "Cell width", Control: f.width},
	}
	f.meanings = newMeaningFields(kit, shape, func(name string, meaning mazefile.Meaning) {
		f.statement.SetMeaning(name, meaning)
		f.update()
	})
	f.fillLines()
	return f
}

func nameOfWidth(width int) string {
	if width == 0 {
		return "Automatic"
	}
	return phrase.Count(width, "character")
}

func (f *readingForm) show(confirmed func()) {
	kit := f.Dialogs.Kit
	buttons := container.NewVBox(
		kit.NewButton("Swap the start and the end", nil, f.swap),
		kit.NewButton("Begin again", nil, f.reset),
	)
	controls := container.NewBorder(nil, buttons, nil, nil, container.NewVScroll(f.meanings.rows))
	explanation := widgets.NewLine(f.explanation(), look.Plain)
	place := func(rest widgets.Area) {
		rest.CutTop(look.Em(2.6)).Put(explanation)
		rest.CutBottom(look.Em(3)).Inset(6, 2).Put(f.remark)
		share := (rest.Width - look.Em(18)) / 2
		if len(f.text.Lines) > 0 {
			rest.CutLeft(share).Put(f.lines.Object())
		}
		rest.CutLeft(look.Em(18)).Inset(8, 0).Put(controls)
		rest.Put(f.preview.panel.Object())
	}
	var footer fyne.CanvasObject
	if f.source.Path != "" {
		footer = newSwitch(kit, "Read the other files in this folder in the same way", &f.isForFolder, nothing)
	}
	parts := []fyne.CanvasObject{explanation, controls, f.preview.panel.Object(), f.remark}
	if len(f.text.Lines) > 0 {
		parts = append(parts, f.lines.Object())
	}
	f.Dialogs.Show(&dialogs.Dialog{
		Title:   "How to read " + f.source.Name,
		Content: widgets.NewBox(place, parts...).Object(),
		Footer:  footer,
		Width:   78,
		Height:  44,
		Choices: []dialogs.Choice{dialogs.Cancel, {Label: "Use this maze", MayClose: f.isReadable, Run: confirmed}},
		OnClose: f.preview.stop,
	})
	f.update()
}

func (f *readingForm) explanation() string {
	if len(f.text.Lines) == 0 {
		return "This file is not text, so only its maze is shown."
	}
	return "Drag over the lines that hold the maze, and say what each symbol means."
}

func (f *readingForm) isReadable() bool { return f.preview.problem == nil }

func (f *readingForm) pickLines(first, last int) {
	f.statement.Lines = mazefile.Lines{First: first, Last: last}
	f.fillLines()
	f.changeShape()
}

// fillLines leaves an entry empty if nothing is stated, and its placeholder then shows what was found.
func (f *readingForm) fillLines() {
	f.isFilling = true
	f.first.SetText(textOfLine(f.statement.Lines.First))
	f.last.SetText(textOfLine(f.statement.Lines.Last))
	f.isFilling = false
}

func textOfLine(line int) string {
	if line == 0 {
		return ""
	}
	return strconv.Itoa(line)
}

func (f *readingForm) typeLines(string) {
	if f.isFilling {
		return
	}
	first, firstErr := strconv.Atoi(cmp.Or(strings.TrimSpace(f.first.Text), "0"))
	last, lastErr := strconv.Atoi(cmp.Or(strings.TrimSpace(f.last.Text), "0"))
	if firstErr != nil || lastErr != nil || first < 0 || last < 0 || (last > 0 && last < first) {
		f.refuse(errors.New("give the lines as whole numbers, with the first no greater than the last"))
		return
	}
	f.statement.Lines = mazefile.Lines{First: first, Last: last}
	f.changeShape()
}

// changeShape lights the lines at once, as a drag goes faster than the readings.
func (f *readingForm) changeShape() {
	lines := f.statement.Lines
	if lines != (mazefile.Lines{}) {
		f.lines.Light(lines.First, cmp.Or(lines.Last, len(f.text.Lines)))
	}
	f.update()
}

func (f *readingForm) swap() {
	f.statement.Swap()
	f.update()
}

func (f *readingForm) reset() {
	f.statement.Options = mazefile.Options{}
	f.fillLines()
	f.width.Update()
	f.update()
}

// attempt is a reading, and its picture.
type attempt struct {
	loaded  document.Loaded
	picture image.Image
}

// update reads the file again in the background.
func (f *readingForm) update() {
	f.meanings.show(f.statement.Shown)
	stated := f.statement.Options
	stated.Symbols = slices.Clone(stated.Symbols)
	palette := look.Palette()
	scale := float64(f.Dialogs.Kit.Canvas.Scale())
	f.preview.whenPaused(func(isCurrent func() bool) *tasks.Task {
		room := f.preview.panel.Room()
		read := func(ctx context.Context, progress func(float64)) (attempt, error) {
			loaded, err := f.source.Read(ctx, stated, progress)
			if err != nil {
				return attempt{}, err
			}
			return attempt{loaded: loaded, picture: paintPreview(loaded, palette, room, scale)}, nil
		}
		return tasks.StartUnseen(f.Workspace.Tasks, read, func(result attempt, err error) {
			if isCurrent() {
				f.showAttempt(result, err)
			}
		})
	})
}

func (f *readingForm) showAttempt(result attempt, err error) {
	f.remark.SetText(result.loaded.SummariseWarnings())
	var refusal *mazefile.Error
	switch {
	case errors.As(err, &refusal):
		f.statement.Show(refusal.Symbols)
		f.refuse(refusal)
	case err != nil:
		f.refuse(err)
	default:
		found := result.loaded.Lines
		f.statement.Take(result.loaded)
		if found == (mazefile.Lines{}) && len(f.text.Lines) == 0 {
			f.meanings.rows.Hide() // a picture has neither lines nor symbols
		}
		f.lines.Light(found.First, found.Last)
		f.first.SetPlaceHolder(textOfLine(found.First))
		f.last.SetPlaceHolder(textOfLine(found.Last))
		f.preview.panel.Show(result.picture, describeReading(result.loaded), look.Note)
	}
	f.meanings.show(f.statement.Shown)
}

// refuse gives the reason below the form, where there is room for it.
func (f *readingForm) refuse(problem error) {
	f.preview.refuse(errors.New("there is no maze to use yet"))
	f.remark.SetText(phrase.Sentence(problem.Error()))
}

func describeReading(loaded document.Loaded) string {
	m := loaded.Maze
	start, end := "starts at "+m.Start().String(), "ends at "+m.End().String()
	if loaded.Missing.Start {
		start = "has no start"
	}
	if loaded.Missing.End {
		end = "has no end"
	}
	return fmt.Sprintf("The maze is %d×%d. It %s and %s.", m.Rows(), m.Cols(), start, end)
}
