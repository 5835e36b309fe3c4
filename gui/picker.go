package gui

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"findapath/internal/grading/check"
	"findapath/internal/platform/safefile"
	"findapath/internal/text/phrase"
	"findapath/internal/workspace"
)

type pickKind uint8

const (
	pickExisting pickKind = iota
	pickNew
	pickFolder // it need not exist yet
)

// picker chooses a file or a folder. Fyne's own cannot be given a typed path,
// needs the mouse, and empties a file as soon as it is chosen for saving.
type picker struct {
	w        *window
	kind     pickKind
	title    string
	name     string
	extra    fyne.CanvasObject        // shown below the name, if not nil
	complete func(name string) string // may add an extension to a name for saving
	picked   func(path string)

	folder  string
	entries []folderEntry
	chosen  int
	where   *widget.Label
	problem *widget.Label
	list    *rowList
	typed   *entry
	modal   *modal
}

type folderEntry struct {
	name     string
	isFolder bool
}

func (p *picker) show() {
	w := p.w
	p.where, p.problem, p.typed = newLine("", fyne.TextStyle{}), newLine("", fyne.TextStyle{}), w.newEntry(p.name)
	p.problem.Importance = widget.DangerImportance
	p.typed.PlaceHolder = map[pickKind]string{pickExisting: "a name or a whole path", pickNew: "a name or a whole path", pickFolder: "this folder, or type another"}[p.kind]
	p.list = newRowList(func(_, index int) { p.click(index) })
	home, _ := os.UserHomeDir()
	places := container.NewHBox(
		w.newButton("Up", theme.MoveUpIcon(), p.goUp), w.newButton("Home", theme.HomeIcon(), func() { p.enter(home) }))
	below := container.NewVBox(container.NewBorder(nil, nil, widget.NewLabel("Name"), nil, p.typed))
	if p.extra != nil {
		below.Add(p.extra)
	}
	below.Add(p.problem)
	listing := container.NewStack(newFill(theme.ColorNameBackground), sized(p.list, 46, 18))
	action := map[pickKind]string{pickExisting: "Open", pickNew: "Save", pickFolder: "Choose"}[p.kind]
	p.modal = w.showModal(p.title, container.NewBorder(container.NewBorder(nil, nil, places, nil, p.where), below, nil, nil, listing), 0,
		cancel, choice{label: action, check: func() bool { p.confirm(); return false }})
	p.modal.onArrow = func(by int) { p.choose(min(max(p.chosen+by, 0), len(p.entries)-1)) }

	working, _ := os.Getwd()
	if path := w.ws.Origin().Path; path != "" && p.kind == pickNew {
		p.enter(filepath.Dir(path))
	} else {
		p.enter(cmp.Or(w.prefs.Folder, home, working))
	}
}

// drives stands for the list of drives above a Windows root.
const drives = "This computer"

func (p *picker) goUp() {
	if parent := filepath.Dir(p.folder); parent != p.folder && p.folder != drives {
		p.enter(parent)
	} else if runtime.GOOS == "windows" {
		p.enter(drives)
	}
}

// enter lists a folder in the background, as a network drive may be slow.
func (p *picker) enter(folder string) {
	p.folder, p.entries, p.chosen, p.list.first = folder, nil, -1, 0
	p.where.SetText(folder)
	p.problem.SetText("")
	p.refresh()
	p.w.win.Canvas().Focus(p.typed)
	workspace.Start(p.w.ws, "Reading the folder", func(context.Context, func(float64)) ([]folderEntry, error) {
		return listFolder(folder, p.kind == pickFolder)
	}, func(entries []folderEntry, err error) {
		if p.folder != folder {
			return
		}
		if p.entries = entries; err != nil {
			p.problem.SetText(phrase.Sentence("this folder cannot be read: " + safefile.Plain(err).Error()))
		}
		p.refresh()
	})
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

func listFolder(folder string, onlyFolders bool) (entries []folderEntry, err error) {
	if folder == drives {
		for letter := 'A'; letter <= 'Z'; letter++ {
			if root := string(letter) + `:\`; isFolder(root) {
				entries = append(entries, folderEntry{root, true})
			}
		}
		return entries, nil
	}
	all, err := os.ReadDir(folder)
	var files []folderEntry
	for _, e := range all {
		switch {
		case strings.HasPrefix(e.Name(), "."):
		case e.IsDir() || !e.Type().IsRegular() && isFolder(filepath.Join(folder, e.Name())):
			entries = append(entries, folderEntry{e.Name(), true})
		case !onlyFolders:
			files = append(files, folderEntry{name: e.Name()})
		}
	}
	for _, list := range [][]folderEntry{entries, files} {
		slices.SortStableFunc(list, func(a, b folderEntry) int { return strings.Compare(strings.ToLower(a.name), strings.ToLower(b.name)) })
	}
	return append(entries, files...), err
}

func (p *picker) refresh() {
	entries := p.entries
	p.list.show(len(entries), len("folder"), func(from, count int) (rows []row) {
		for i, e := range entries[from : from+count] {
			r := row{text: check.Printable(e.name)}
			if e.isFolder {
				r.label = "folder"
			}
			if from+i == p.chosen {
				r.fill = colorChosen
			}
			rows = append(rows, r)
		}
		return rows
	})
}

// click enters a folder, chooses a file, and confirms one that was already chosen.
func (p *picker) click(index int) {
	switch e := p.entries[index]; {
	case p.list.drag != noDrag:
	case e.isFolder:
		p.enter(p.resolve(e.name))
	case index == p.chosen && p.typed.Text == e.name:
		p.confirm()
	default:
		p.choose(index)
	}
}

func (p *picker) choose(index int) {
	if index >= 0 {
		p.chosen = index
		p.list.reveal(index)
		p.typed.SetText(p.entries[index].name)
		p.w.win.Canvas().Focus(p.typed)
		p.refresh()
	}
}

func (p *picker) resolve(name string) string {
	if home, err := os.UserHomeDir(); err == nil && (name == "~" || strings.HasPrefix(name, "~/")) {
		name = home + name[1:]
	}
	if filepath.IsAbs(name) {
		return filepath.Clean(name)
	}
	return filepath.Join(p.folder, name)
}

func (p *picker) confirm() {
	name := strings.Trim(p.typed.Text, `" `)
	path := p.resolve(name)
	finish := func() {
		p.modal.close()
		p.picked(path)
	}
	switch {
	case p.kind == pickFolder && p.folder != drives:
		p.w.prefs.Folder = filepath.Dir(path)
		finish()
	case name == "":
		p.problem.SetText("Choose a file, or type its name.")
	case isFolder(path):
		p.typed.SetText(p.name)
		p.enter(path)
	case p.kind == pickExisting:
		if _, err := os.Stat(path); err != nil {
			p.problem.SetText(phrase.Sentence(safefile.Plain(err).Error()))
			return
		}
		p.w.prefs.Folder = filepath.Dir(path)
		finish()
	default:
		path = p.complete(path)
		if _, err := os.Lstat(path); err != nil {
			finish()
			return
		}
		p.w.ask("Replace the file?", fmt.Sprintf("%s already exists. What it holds now will be lost.", filepath.Base(path)), cancel, choice{label: "Replace", run: finish, isRisky: true})
	}
}

// withExtension adds an extension to a name that has none.
func withExtension(extension string) func(string) string {
	return func(name string) string {
		if filepath.Ext(name) == "" {
			return name + extension
		}
		return name
	}
}

func (w *window) pickFile(title string, picked func(path string)) {
	(&picker{w: w, kind: pickExisting, title: title, picked: picked}).show()
}

func (w *window) pickFolder(title, name string, picked func(path string)) {
	(&picker{w: w, kind: pickFolder, title: title, name: name, picked: picked}).show()
}

func (w *window) pickNewFile(title, name string, picked func(path string)) {
	(&picker{w: w, kind: pickNew, title: title, name: name, complete: withExtension(filepath.Ext(name)), picked: picked}).show()
}
