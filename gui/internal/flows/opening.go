package flows

import (
	"context"
	"slices"
	"strconv"

	"findapath/gui/internal/dialogs"
	"findapath/gui/internal/widgets"
	"findapath/internal/platform/recovery"
	"findapath/internal/workspace"
	"findapath/internal/workspace/document"
	"findapath/internal/workspace/modes"
	"findapath/internal/workspace/tasks"
	"findapath/samples"
)

// Opening brings a maze in from a file, the clipboard, the samples or an earlier run of the app.
type Opening struct {
	*Services
	checking *Checking
	programs *Programs
	lessons  *Lessons
	classes  *Classes
}

// ChooseFile asks which file to open.
func (o *Opening) ChooseFile() { o.pickMaze("Open a maze", o.openChosen) }

// OpenFile asks about unsaved work only once the file has been read, so a failed open disturbs nothing.
func (o *Opening) OpenFile(path string) { o.readAsBefore(o.requestFor(document.FileSource(path))) }

// open explores a maze, unless outputs are being checked or a program tested, which goes on with the new maze.
func (o *Opening) open(loaded document.Loaded, then func()) {
	move := workspace.Move{Open: &loaded, Then: then}
	switch {
	case o.checking.IsCurrent() && loaded.Missing == (document.Missing{}):
		move.Mode = modes.NewAwaiting(loaded.Maze)
	case o.programs.IsCurrent() && o.Workspace.Program.Trial() != nil:
		move.Mode = o.Workspace.Program
		move.Then = func() {
			then()
			o.programs.showOwnMaze()
		}
	}
	o.Workspace.Enter(move)
}

// OpenLastSample opens the sample that was open last, or else the first.
func (o *Opening) OpenLastSample() {
	all := slices.Concat(samples.Lessons(), samples.BugCatchers())
	index := slices.IndexFunc(all, func(sample samples.Sample) bool { return sample.Name == o.Prefs.LastSample })
	if loaded, err := document.Sample(all[max(index, 0)]); err == nil {
		o.Workspace.Open(loaded)
	}
}

// OpenLastFile opens the file that was open last. Nobody has asked for it, so it gives way
// to whatever the user has done meanwhile, and says nothing if it cannot be read.
func (o *Opening) OpenLastFile() {
	if o.Prefs.LastFile == "" {
		return
	}
	ws := o.Workspace
	source := document.FileSource(o.Prefs.LastFile)
	revision := ws.Document.Revision()
	stated, _ := o.Prefs.ReadingOf(source.Path)
	read := func(ctx context.Context, progress func(float64)) (document.Loaded, error) {
		return source.ReadAsBefore(ctx, stated, progress)
	}
	tasks.Start(ws.Tasks, "Opening "+source.Name, read, func(loaded document.Loaded, err error) {
		if err == nil && ws.Document.Revision() == revision && ws.IsExploring() {
			ws.Open(loaded)
		}
	})
}

// Reload opens the open file again, as it is now.
func (o *Opening) Reload() { o.OpenFile(o.Workspace.Document.Origin().Path) }

// Paste reads a maze from the clipboard.
func (o *Opening) Paste() { o.readAsBefore(o.requestFor(document.TextSource(o.Clipboard.Content()))) }

// OpenSample opens one of the app's own mazes.
func (o *Opening) OpenSample(sample samples.Sample) {
	loaded, err := document.Sample(sample)
	if !o.Workspace.Tasks.Failed("Opening "+sample.Name, err) {
		o.open(loaded, func() { o.Prefs.UsedSample(sample.Name) })
	}
}

// ShowWarnings lists what was skipped or assumed in the open file.
func (o *Opening) ShowWarnings() {
	origin := o.Workspace.Document.Origin()
	warnings := origin.Warnings
	list := o.Dialogs.Kit.NewList(7)
	list.SetRows(len(warnings), func(index int) widgets.ListRow {
		where := ""
		if line := warnings[index].Line; line > 0 {
			where = "line " + strconv.Itoa(line)
		}
		return widgets.ListRow{Cells: []string{where, warnings[index].Message}}
	})
	choices := []dialogs.Choice{{Label: "Close"}}
	if o.CanReadDifferently() {
		choices = append(choices, dialogs.Choice{Label: ReadDifferentlyLabel, Run: o.ReadDifferently})
	}
	o.Dialogs.Show(&dialogs.Dialog{
		Title:   "Notes on " + origin.Name,
		Content: list,
		Width:   66,
		Height:  min(2*float32(len(warnings))+9, 36),
		Choices: choices,
		OnArrow: list.ScrollBy,
	})
}

// OfferRecovery offers a maze that was left unsaved.
func (o *Opening) OfferRecovery() {
	o.offerAbandoned(o.Workspace.Document.Abandoned(), func(file *recovery.File) {
		read := func(ctx context.Context, _ func(float64)) (document.Loaded, error) {
			return document.Recovered(ctx, file)
		}
		tasks.Try(o.Workspace.Tasks, "Restoring "+file.Name, read, o.Workspace.Open)
	})
}
