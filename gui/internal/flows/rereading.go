package flows

import (
	"context"
	"errors"
	"path/filepath"

	"findapath/gui/internal/dialogs"
	"findapath/internal/text/phrase"
	"findapath/internal/workspace/document"
	"findapath/internal/workspace/tasks"
	"findapath/model/mazefile"
)

// ReadDifferentlyLabel is on everything that leads to the form.
const ReadDifferentlyLabel = "Read it differently…"

// request is a source that is being opened, and what is to be done with its maze.
type request struct {
	source document.Source
	use    func(document.Loaded)
}

func (o *Opening) requestFor(source document.Source) request {
	if source.Path == "" {
		return request{source: source, use: o.Workspace.Replace}
	}
	return request{source: source, use: func(loaded document.Loaded) {
		o.open(loaded, func() { o.remember(loaded.Path) })
	}}
}

// CanReadDifferently reports whether the open maze came from a file or the clipboard, and has not been saved since.
func (o *Opening) CanReadDifferently() bool {
	return o.Workspace.ShowsDocument() && o.Workspace.Document.Origin().Source != nil
}

// ReadDifferently lets the user say how the open maze's file is to be read.
func (o *Opening) ReadDifferently() {
	origin := o.Workspace.Document.Origin()
	o.askHowToRead(o.requestFor(*origin.Source), origin.Stated)
}

// readAsBefore opens a source in the way that was last chosen for it or for its folder, if there is one.
func (o *Opening) readAsBefore(asked request) {
	stated, _ := o.Prefs.ReadingOf(asked.source.Path)
	o.start(asked, func(ctx context.Context, progress func(float64)) (document.Loaded, error) {
		return asked.source.ReadAsBefore(ctx, stated, progress)
	})
}

func (o *Opening) readAs(asked request, stated mazefile.Options) {
	o.start(asked, func(ctx context.Context, progress func(float64)) (document.Loaded, error) {
		return asked.source.Read(ctx, stated, progress)
	})
}

func (o *Opening) start(asked request, read tasks.Work[document.Loaded]) {
	doing := "Opening " + asked.source.Name
	tasks.Start(o.Workspace.Tasks, doing, read, func(loaded document.Loaded, err error) {
		var refusal *mazefile.Error
		switch {
		case errors.As(err, &refusal) && len(refusal.WallChoices) > 0:
			o.askForWall(asked, refusal.WallChoices)
		case refusal != nil:
			o.showRefusal(asked, refusal)
		case !o.Workspace.Tasks.Failed(doing, err):
			asked.use(loaded)
		}
	})
}

func (o *Opening) showRefusal(asked request, refusal *mazefile.Error) {
	stated := mazefile.Options{Lines: refusal.Lines}
	title := "Could not open " + asked.source.Name
	if refusal.Lines != (mazefile.Lines{}) {
		title = "Which maze in " + asked.source.Name + "?"
	}
	o.Dialogs.Ask(title, phrase.Sentence(refusal.Error()),
		dialogs.Choice{Label: "Close"},
		dialogs.Choice{Label: ReadDifferentlyLabel, Run: func() { o.askHowToRead(asked, stated) }},
	)
}

func (o *Opening) askHowToRead(asked request, stated mazefile.Options) {
	load := func(context.Context, func(float64)) (document.Excerpt, error) { return asked.source.Excerpt() }
	tasks.Try(o.Workspace.Tasks, "Opening "+asked.source.Name, load, func(text document.Excerpt) {
		form := newReadingForm(o.Services, asked.source, text, stated)
		form.show(func() {
			o.rememberReading(form)
			o.readAs(asked, form.statement.Options)
		})
	})
}

func (o *Opening) rememberReading(form *readingForm) {
	path := form.source.Path
	if path == "" {
		return
	}
	o.Prefs.ForgetReading(path)
	if form.isForFolder {
		o.Prefs.SetReading(filepath.Dir(path), form.statement.ForFolder(form.text))
	} else if form.wasOfFolder {
		o.Prefs.ForgetReading(filepath.Dir(path))
	}
	if !form.isForFolder && document.IsStated(form.statement.Options) {
		o.Prefs.SetReading(path, form.statement.Options)
	}
	o.SavePrefs()
}
