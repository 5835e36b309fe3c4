// Package prefs keeps what the app remembers from one start to the next.
package prefs

import (
	"context"
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"slices"

	"findapath/internal/grading/convention"
	"findapath/internal/platform/safefile"
	"findapath/internal/platform/storedpath"
)

const (
	fileName   = "preferences.json"
	version    = 1
	mostRecent = 10
	maxBytes   = 1 << 20
)

// Prefs are a user's preferences. Fields may be added, but never renamed or given a new meaning.
type Prefs struct {
	Version      int      `json:"version"`
	Width        float32  `json:"width"`
	Height       float32  `json:"height"`
	Speed        int      `json:"steps_per_second"` // 0 is instant
	Folder       string   `json:"last_folder"`
	Recent       []string `json:"recent_files"`
	Theme        string   `json:"theme"` // "light", "dark", or empty to follow the system
	MoreSearches bool     `json:"more_searches"`

	// The maze that was open last is a file or a sample. Both are empty until there has been one.
	LastFile   string `json:"last_file,omitempty"`
	LastSample string `json:"last_sample,omitempty"`
	Search     Search `json:"search,omitzero"`
	Overlay    string `json:"overlay,omitempty"`

	SideWidth    float32  `json:"side_width,omitempty"`  // in ems; 0 until the user has dragged it
	LowerShare   float32  `json:"lower_share,omitempty"` // of the side's width, for the left of its lower panels
	FoldedPanels []string `json:"folded_panels,omitempty"`

	Convention convention.Convention `json:"convention,omitzero"` // how the user's program answers
	Program    Program               `json:"my_program,omitzero"`
	Class      Class                 `json:"class,omitzero"`
	Lessons    Lessons               `json:"lessons,omitzero"`

	Readings []Reading `json:"readings,omitempty"` // the latest first

	// ShownCommands are those that assignments have brought, and that the user has agreed to run.
	ShownCommands []string `json:"shown_commands,omitempty"`
}

// Program is the user's own program, and what it is held to.
type Program struct {
	Path string `json:"path,omitempty"`
	KeptAssignment
	Smallest string `json:"smallest_failure,omitempty"` // a maze in the course's format

	KnowsOfRights bool `json:"knows_of_rights,omitempty"`
}

// Class is the class that is set up to be marked, and the results that were on show last.
type Class struct {
	Download string `json:"download,omitempty"`
	KeptAssignment
	Gradebook string `json:"gradebook,omitempty"`
	Column    string `json:"column,omitempty"`
	Folder    string `json:"folder,omitempty"`    // for its results
	IsMarked  bool   `json:"is_marked,omitempty"` // the results in that folder are this download's
	Shown     string `json:"shown_folder,omitempty"`
}

// KeptAssignment is the name of an assignment's file or, once it has been changed in the window, its whole text.
type KeptAssignment struct {
	AssignmentFile string `json:"assignment_file,omitempty"`
	// Assignment is the TOML of one that was changed in the window. It takes the place of the file's content.
	Assignment string `json:"assignment,omitempty"`
	IsUnsaved  bool   `json:"assignment_is_unsaved,omitempty"` // it was filled in on the form, and is in no file
}

// Search is the search that was chosen last, by the names that mazecli's flags take.
type Search struct {
	Algorithm string `json:"algorithm"`
	Order     string `json:"order"`
	Diagonal  bool   `json:"diagonal"`
	Heuristic string `json:"heuristic"`
}

// Defaults are the preferences of a first start. The window fits a 1280×720 screen with its title bar,
// and is light because projectors wash out a dark one.
func Defaults() Prefs {
	return Prefs{Version: version, Width: 1200, Height: 660, Speed: 8, Theme: "light"}
}

// Load never fails: whatever is missing or broken keeps its default.
func Load(dir string) Prefs {
	p := Defaults()
	if dir != "" {
		p.readFrom(filepath.Join(dir, fileName))
	}
	p.repair()
	return p.withPaths(storedpath.Decode)
}

// readFrom replaces each field that it can read.
func (p *Prefs) readFrom(path string) {
	file, err := os.Open(path)
	if err != nil {
		return
	}
	defer func() { _ = file.Close() }()
	_ = json.NewDecoder(io.LimitReader(file, maxBytes)).Decode(p)
}

// repair puts the default in place of any value that makes no sense.
func (p *Prefs) repair() {
	defaults := Defaults()
	p.Version = version
	if p.Width < 400 || p.Width > 8000 || p.Height < 300 || p.Height > 8000 {
		p.Width, p.Height = defaults.Width, defaults.Height
	}
	if p.SideWidth < 0 || p.LowerShare < 0 || p.LowerShare >= 1 {
		p.SideWidth, p.LowerShare = 0, 0
	}
	if p.Speed < 0 {
		p.Speed = defaults.Speed
	}
	p.Recent = slices.DeleteFunc(p.Recent, func(path string) bool { return path == "" })
	p.Recent = p.Recent[:min(len(p.Recent), mostRecent)]
}

// Save writes the preferences into dir, unless that is empty.
func (p *Prefs) Save(dir string) error {
	if dir == "" {
		return nil
	}
	content, err := json.MarshalIndent(p.withPaths(storedpath.Encode), "", "  ")
	if err != nil {
		return err
	}
	return safefile.WriteBytes(context.Background(), filepath.Join(dir, fileName), append(content, '\n'))
}

// withPaths returns a copy with each path converted.
func (p *Prefs) withPaths(convert func(string) string) Prefs {
	converted := *p
	converted.Folder = convert(p.Folder)
	converted.LastFile = convert(p.LastFile)
	converted.Program.Path = convert(p.Program.Path)
	converted.Program.AssignmentFile = convert(p.Program.AssignmentFile)
	class := &converted.Class
	for _, path := range []*string{&class.Download, &class.AssignmentFile, &class.Gradebook, &class.Folder,
		&class.Shown} {
		*path = convert(*path)
	}
	converted.Lessons.File = convert(p.Lessons.File)
	converted.Recent = slices.Clone(p.Recent)
	for i, path := range p.Recent {
		converted.Recent[i] = convert(path)
	}
	converted.Readings = slices.Clone(p.Readings)
	for i, reading := range p.Readings {
		converted.Readings[i].Path = convert(reading.Path)
	}
	return converted
}

// Used puts a file first among the recent ones, and remembers its folder.
func (p *Prefs) Used(path string) {
	others := slices.DeleteFunc(slices.Clone(p.Recent), func(other string) bool { return other == path })
	p.Recent = append([]string{path}, others[:min(len(others), mostRecent-1)]...)
	p.Folder = filepath.Dir(path)
	p.LastFile = path
	p.LastSample = ""
}

// UsedSample remembers that a sample is the maze that was opened last.
func (p *Prefs) UsedSample(name string) {
	p.LastFile = ""
	p.LastSample = name
}

// ToggleFolded folds a panel, or opens it.
func (p *Prefs) ToggleFolded(panel string) {
	if index := slices.Index(p.FoldedPanels, panel); index >= 0 {
		p.FoldedPanels = slices.Delete(p.FoldedPanels, index, index+1)
	} else {
		p.FoldedPanels = append(p.FoldedPanels, panel)
	}
}
