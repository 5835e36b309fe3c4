package dialogs

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"findapath/internal/platform/safefile"
	"findapath/internal/text/phrase"
	"findapath/internal/workspace/tasks"
)

const noRow = -1

// browser is the app's own picker. Fyne's cannot be given a typed path,
// needs the mouse, and empties a file as soon as it is chosen for saving.
type browser struct {
	picker *Picker
	stack  *Stack
	runner *tasks.Runner
	dialog *Dialog
	view   browserView

	folder  string
	entries []folderEntry // all that the folder holds
	shown   []folderEntry // those that pass the filters
	chosen  int           // which of those, or noRow
	filter  int           // which of the picker's filters is in force
}

func (f *Files) browse(p *Picker) {
	b := &browser{picker: p, stack: f.stack, runner: f.runner, chosen: noRow}
	confirm := Choice{Label: string(p.Kind), MayClose: func() bool {
		b.confirm()
		return false // it closes itself, as it may have to ask first
	}}
	b.dialog = &Dialog{Title: p.Title, Content: b.newContent(), Choices: []Choice{Cancel, confirm}}
	b.dialog.OnArrow = func(rows int) { b.choose(b.chosen + rows) }
	b.stack.Show(b.dialog)
	b.enter(p.Folder)
}

func (b *browser) goUp() {
	parent := filepath.Dir(b.folder)
	if parent != b.folder && b.folder != drives {
		b.enter(parent)
	} else if runtime.GOOS == "windows" {
		b.enter(drives)
	}
}

// enter lists a folder in the background, as a network drive may be slow.
func (b *browser) enter(folder string) {
	if b.picker.Kind != NewFile && b.chosen != noRow {
		b.view.name.SetText(b.picker.Name) // it named something in the last folder
	}
	b.folder = folder
	b.entries = nil
	b.view.search.SetText("")
	b.applyFilters()
	b.view.showFolder(folder)
	b.view.empty.SetText("")
	b.focusName()

	onlyFolders := b.picker.Kind == AnyFolder
	list := func(context.Context, func(float64)) ([]folderEntry, error) { return listFolder(folder, onlyFolders) }
	tasks.Start(b.runner, "Reading the folder", list, func(entries []folderEntry, err error) {
		if b.folder != folder {
			return // the user has moved on
		}
		b.entries = entries
		b.applyFilters()
		if err != nil {
			b.view.empty.SetText("")
			b.complain("this folder cannot be read: " + safefile.Plain(err).Error())
		}
	})
}

func (b *browser) applyFilters() {
	b.shown = filtered(b.entries, b.view.search.Text, b.picker.filters()[b.filter])
	b.chosen = noRow
	b.view.list.SetRows(len(b.shown), b.rowAt)
	b.view.list.ScrollToTop()
	b.view.problem.SetText("")
	b.view.empty.SetText(b.whyEmpty())
}

func (b *browser) whyEmpty() string {
	switch {
	case len(b.shown) > 0:
		return ""
	case len(b.entries) > 0:
		return "Nothing here matches the filter"
	case b.picker.Kind == AnyFolder:
		return "There are no folders in this one"
	}
	return "This folder is empty"
}

func (b *browser) complain(problem string) { b.view.problem.SetText(phrase.Sentence(problem)) }

// focusName selects the name afresh, so that typing replaces it.
func (b *browser) focusName() {
	b.stack.Kit.Canvas.Unfocus()
	b.stack.Kit.Canvas.Focus(b.view.name)
}

// click chooses a row, and opens one that was already chosen. So a double click opens too.
func (b *browser) click(index int) {
	switch {
	case index != b.chosen:
		b.choose(index)
	case b.shown[index].isFolder:
		b.enterChosen()
	default:
		b.focusName()
		b.confirm()
	}
}

func (b *browser) enterChosen() { b.enter(within(b.folder, b.shown[b.chosen].name)) }

func (b *browser) choose(index int) {
	if len(b.shown) == 0 {
		return
	}
	index = min(max(index, 0), len(b.shown)-1)
	entry := b.shown[index]
	isOnTheWay := entry.isFolder && b.picker.Kind == NewFile // the new file keeps its name
	if !isOnTheWay {
		b.view.name.SetText(entry.name)
	}
	b.chosen = index
	b.view.list.ScrollTo(index)
	b.view.list.Refresh()
	b.focusName()
}

// nameChanged lets what is typed overrule the row that was chosen.
func (b *browser) nameChanged() {
	b.view.problem.SetText("")
	if b.chosen != noRow {
		b.chosen = noRow
		b.view.list.Refresh()
	}
}

func (b *browser) formatChanged() {
	b.picker.Name = b.picker.withFormatsExtension(b.picker.Name)
	b.view.name.SetText(b.picker.withFormatsExtension(b.view.name.Text))
}

// confirm is what Enter does.
func (b *browser) confirm() {
	isFiltering := b.stack.Kit.Canvas.Focused() == b.view.search && b.view.search.Text != ""
	switch {
	case isFiltering:
		b.choose(0)
	case b.chosen == noRow:
		b.confirmTyped(strings.Trim(b.view.name.Text, `" `))
	case b.shown[b.chosen].isFolder && b.picker.Kind != AnyFolder:
		b.enterChosen()
	default:
		b.confirmPath(within(b.folder, b.shown[b.chosen].name))
	}
}

func (b *browser) confirmTyped(name string) {
	path := resolve(b.folder, name)
	wantsFolder := b.picker.Kind == AnyFolder
	endsInSlash := name != "" && os.IsPathSeparator(name[len(name)-1])
	leadsOn := !wantsFolder || endsInSlash || name == ".."
	switch {
	case b.folder == drives && !filepath.IsAbs(path):
		b.complain("choose a drive first")
	case name == "" && !wantsFolder:
		b.complain("choose a file, or type its name")
	case leadsOn && IsFolder(path):
		b.view.name.SetText(b.picker.Name)
		b.enter(path)
	case endsInSlash && !wantsFolder:
		b.complain("there is no such folder")
	default:
		b.confirmPath(path)
	}
}

func (b *browser) confirmPath(path string) {
	switch b.picker.Kind {
	case ExistingFile:
		b.confirmExisting(path)
	case NewFile:
		b.confirmNew(b.picker.completed(path))
	case AnyFolder:
		b.finish(path)
	}
}

func (b *browser) confirmExisting(path string) {
	if _, err := os.Stat(path); err != nil {
		b.complain(safefile.Plain(err).Error())
		return
	}
	b.finish(path)
}

func (b *browser) confirmNew(path string) {
	if !IsFolder(filepath.Dir(path)) {
		b.complain("there is no such folder")
		return
	}
	b.stack.AskIfTaken(path, func() { b.finish(path) })
}

func (b *browser) finish(path string) {
	b.dialog.Close()
	b.picker.Picked(path)
}

// askForNewFolder makes a folder, and goes into it.
func (b *browser) askForNewFolder() {
	name := b.stack.Kit.NewEntry("")
	path := func() string { return filepath.Join(b.folder, strings.TrimSpace(name.Text)) }
	create := func() error {
		if filepath.Dir(path()) != b.folder || path() == b.folder {
			return errors.New("type a name for the folder, with no slash in it")
		}
		if err := os.Mkdir(path(), 0o777); err != nil {
			return fmt.Errorf("the folder cannot be made: %w", safefile.Plain(err))
		}
		return nil
	}
	b.stack.ShowForm(Form{
		Title:       "New folder",
		Explanation: "It will be made in " + b.folder,
		Fields:      []Field{{Label: "Name", Control: name}},
		Confirm:     "Create",
		Read:        create,
		Run:         func() { b.enter(path()) },
	})
}
