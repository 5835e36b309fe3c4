package dialogs

import (
	"os"
	"path/filepath"
	"strings"

	"findapath/internal/grading/check"
	"findapath/internal/platform/filedialog"
)

// PickKind is what a picker looks for. Its text is the label of the picker's button.
type PickKind string

// The kinds.
const (
	ExistingFile PickKind = "Open"
	NewFile      PickKind = "Save"
	AnyFolder    PickKind = "Choose" // it need not exist yet
)

// Format is a way to save a file.
type Format struct {
	Name           string
	Extension      string
	OtherExtension string // one that a name may keep; may be empty
}

// Picker asks for a file or a folder. Files shows it.
type Picker struct {
	Kind       PickKind
	Title      string
	Folder     string              // where it begins; the home folder if empty
	MazeFolder string              // offered among the places, unless it is empty
	Name       string              // the name that it suggests
	Filters    []filedialog.Filter // offered after "All files"
	Formats    []Format            // to choose among, for a new file; may be empty
	Format     int                 // which of them is chosen
	Picked     func(path string)
}

// filters begins with every file, because a course may call its mazes anything.
func (p *Picker) filters() []filedialog.Filter {
	return append([]filedialog.Filter{{Name: "All files"}}, p.Filters...)
}

// withFormatsExtension changes a name to suit the chosen format.
func (p *Picker) withFormatsExtension(name string) string {
	format := p.Formats[p.Format]
	old := filepath.Ext(name)
	if name == "" || (old != "" && old == format.OtherExtension) {
		return name
	}
	return strings.TrimSuffix(name, old) + format.Extension
}

// completed gives a new file an extension if it has none.
func (p *Picker) completed(path string) string {
	switch {
	case filepath.Ext(path) != "":
		return path
	case len(p.Formats) > 0:
		return path + p.Formats[p.Format].Extension
	}
	return path + filepath.Ext(p.Name)
}

// AskIfTaken calls proceed at once if nothing has this path, and otherwise only if the user agrees to replace it.
func (s *Stack) AskIfTaken(path string, proceed func()) {
	if _, err := os.Lstat(path); err != nil {
		proceed()
		return
	}
	question := check.Printable(filepath.Base(path)) + " already exists. What it holds now will be lost."
	s.Ask("Replace the file?", question, Cancel, Choice{Label: "Replace", Run: proceed, IsRisky: true})
}
