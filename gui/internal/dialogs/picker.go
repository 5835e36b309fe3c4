package dialogs

import (
	"cmp"
	"context"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"findapath/gui/internal/look"
	"findapath/gui/internal/widgets"
	"findapath/internal/grading/check"
	"findapath/internal/platform/safefile"
	"findapath/internal/text/phrase"
	"findapath/internal/workspace/tasks"
)

// PickKind is what a picker looks for. Its text is the label of the picker's button.
type PickKind string

// The kinds.
const (
	ExistingFile PickKind = "Open"
	NewFile      PickKind = "Save"
	AnyFolder    PickKind = "Choose" // it need not exist yet
)

// Picker chooses a file or a folder. Fyne's own cannot be given a typed path,
// needs the mouse, and empties a file as soon as it is chosen for saving.
type Picker struct {
	Kind      PickKind
	Title     string
	Folder    string            // where it begins; the home folder if empty
	Name      string            // the name that it suggests
	Extension string            // added to a new file's name that has none
	Extra     fyne.CanvasObject // shown below the name, if not nil
	Picked    func(path string)

	stack   *Stack
	runner  *tasks.Runner
	dialog  *Dialog
	entries []folderEntry
	chosen  int
	where   *widget.Label
	problem *widget.Label
	list    *widgets.List
	typed   *widgets.Entry
}

// ShowPicker opens a picker. It lists folders in the background, as a network drive may be slow.
func (s *Stack) ShowPicker(p *Picker, runner *tasks.Runner) {
	p.stack = s
	p.runner = runner
	confirm := Choice{Label: string(p.Kind), MayClose: func() bool {
		p.confirm()
		return false // it closes itself, as it may have to ask first
	}}
	p.dialog = &Dialog{Title: p.Title, Content: p.newContent(), Choices: []Choice{Cancel, confirm}}
	p.dialog.OnArrow = func(rows int) { p.choose(min(max(p.chosen+rows, 0), len(p.entries)-1)) }
	s.Show(p.dialog)

	home, _ := os.UserHomeDir()
	working, _ := os.Getwd()
	p.enter(cmp.Or(p.Folder, home, working))
}

func (p *Picker) newContent() fyne.CanvasObject {
	kit := p.stack.Kit
	p.where = widgets.NewLine("", look.Plain)
	places := container.NewHBox(
		kit.NewButton("Up", theme.MoveUpIcon(), p.goUp),
		kit.NewButton("Home", theme.HomeIcon(), p.goHome),
	)
	above := container.NewBorder(nil, nil, places, nil, p.where)

	p.list = kit.NewList(4.5)
	p.list.OnClick = p.click
	listing := container.NewStack(widgets.NewFill(theme.ColorNameBackground), widgets.Sized(p.list, 46, 18))

	p.typed = kit.NewEntry(p.Name)
	p.typed.PlaceHolder = "a name or a whole path"
	if p.Kind == AnyFolder {
		p.typed.PlaceHolder = "this folder, or type another"
	}
	p.problem = widgets.NewLine("", look.Plain)
	p.problem.Importance = widget.DangerImportance
	below := container.NewVBox(container.NewBorder(nil, nil, widget.NewLabel("Name"), nil, p.typed))
	if p.Extra != nil {
		below.Add(p.Extra)
	}
	below.Add(p.problem)
	return container.NewBorder(above, below, nil, nil, listing)
}

// TypedName is what the name field holds.
func (p *Picker) TypedName() string { return p.typed.Text }

// SetTypedName changes what the name field holds.
func (p *Picker) SetTypedName(name string) { p.typed.SetText(name) }

func (p *Picker) goHome() {
	home, _ := os.UserHomeDir()
	p.enter(home)
}

func (p *Picker) goUp() {
	parent := filepath.Dir(p.Folder)
	if parent != p.Folder && p.Folder != drives {
		p.enter(parent)
	} else if runtime.GOOS == "windows" {
		p.enter(drives)
	}
}

func (p *Picker) enter(folder string) {
	p.Folder = folder
	p.where.SetText(folder)
	p.problem.SetText("")
	p.showEntries(nil)
	p.stack.Kit.Canvas.Focus(p.typed)

	list := func(context.Context, func(float64)) ([]folderEntry, error) {
		return listFolder(folder, p.Kind == AnyFolder)
	}
	tasks.Start(p.runner, "Reading the folder", list, func(entries []folderEntry, err error) {
		if p.Folder != folder {
			return // the user has moved on
		}
		if err != nil {
			p.problem.SetText(phrase.Sentence("this folder cannot be read: " + safefile.Plain(err).Error()))
		}
		p.showEntries(entries)
	})
}

func (p *Picker) showEntries(entries []folderEntry) {
	p.entries = entries
	p.chosen = -1
	p.list.SetRows(len(entries), p.rowAt)
	p.list.ScrollToTop()
}

func (p *Picker) rowAt(index int) widgets.ListRow {
	entry := p.entries[index]
	row := widgets.ListRow{Cells: []string{"", check.Printable(entry.name)}}
	if entry.isFolder {
		row.Cells[0] = "folder"
	}
	if index == p.chosen {
		row.Fill = look.Chosen
	}
	return row
}

// click enters a folder, chooses a file, and confirms one that was already chosen.
func (p *Picker) click(index int) {
	entry := p.entries[index]
	switch {
	case entry.isFolder:
		p.enter(resolve(p.Folder, entry.name))
	case index == p.chosen && p.typed.Text == entry.name:
		p.confirm()
	default:
		p.choose(index)
	}
}

func (p *Picker) choose(index int) {
	if index < 0 {
		return
	}
	p.chosen = index
	p.list.ScrollTo(index)
	p.typed.SetText(p.entries[index].name)
	p.stack.Kit.Canvas.Focus(p.typed)
}

func (p *Picker) confirm() {
	name := strings.Trim(p.typed.Text, `" `)
	path := resolve(p.Folder, name)
	switch {
	case p.Kind == AnyFolder && p.Folder != drives:
		p.finish(path)
	case name == "":
		p.problem.SetText("Choose a file, or type its name.")
	case IsFolder(path):
		p.typed.SetText(p.Name)
		p.enter(path)
	case p.Kind == ExistingFile:
		p.confirmExisting(path)
	default:
		p.confirmNew(path)
	}
}

func (p *Picker) confirmExisting(path string) {
	if _, err := os.Stat(path); err != nil {
		p.problem.SetText(phrase.Sentence(safefile.Plain(err).Error()))
		return
	}
	p.finish(path)
}

func (p *Picker) confirmNew(path string) {
	if filepath.Ext(path) == "" {
		path += p.Extension
	}
	if _, err := os.Lstat(path); err != nil {
		p.finish(path)
		return
	}
	question := filepath.Base(path) + " already exists. What it holds now will be lost."
	replace := Choice{Label: "Replace", Run: func() { p.finish(path) }, IsRisky: true}
	p.stack.Ask("Replace the file?", question, Cancel, replace)
}

func (p *Picker) finish(path string) {
	p.dialog.Close()
	p.Picked(path)
}
