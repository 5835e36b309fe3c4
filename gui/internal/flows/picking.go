package flows

import (
	"cmp"
	"os"
	"path/filepath"

	"findapath/gui/internal/dialogs"
	"findapath/internal/lesson/lessonfile"
	"findapath/internal/platform/filedialog"
)

var mazeFiles = filedialog.Filter{
	Name: "Mazes",
	Extensions: []string{
		ourExtension, lessonfile.Extension, ".txt", ".csv", ".map", ".png", ".gif", ".jpg", ".jpeg", ".bmp",
	},
}

func (s *Services) showPicker(picker *dialogs.Picker) {
	if s.files == nil {
		s.files = dialogs.NewFiles(s.Dialogs, s.Workspace.Loop, s.Workspace.Tasks)
	}
	picker.MazeFolder = s.mazeFolder()
	s.files.Pick(picker)
}

// mazeFolder is empty if the open maze has no file.
func (s *Services) mazeFolder() string {
	path := s.Workspace.Document.Origin().Path
	if path == "" {
		return ""
	}
	return filepath.Dir(path)
}

// pickExisting opens a picker in the folder that was used last, and remembers where it ends up.
func (s *Services) pickExisting(picker dialogs.Picker) {
	picked := picker.Picked
	picker.Folder = s.Prefs.Folder
	picker.Picked = func(path string) {
		s.Prefs.Folder = folderAround(path)
		picked(path)
	}
	s.showPicker(&picker)
}

// folderAround is where the next thing to be picked is likely to be. That is never among other people's homes.
func folderAround(path string) string {
	home, _ := os.UserHomeDir()
	if path == home {
		return home
	}
	return filepath.Dir(path)
}

func (s *Services) pickFile(title string, picked func(path string)) {
	s.pickExisting(dialogs.Picker{Kind: dialogs.ExistingFile, Title: title, Picked: picked})
}

func (s *Services) pickMaze(title string, picked func(path string)) {
	filters := []filedialog.Filter{mazeFiles}
	s.pickExisting(dialogs.Picker{Kind: dialogs.ExistingFile, Title: title, Filters: filters, Picked: picked})
}

func (s *Services) pickFolder(title, name string, picked func(path string)) {
	s.pickExisting(dialogs.Picker{Kind: dialogs.AnyFolder, Title: title, Name: name, Picked: picked})
}

// newFilePicker begins beside the open maze, if that has a file.
func (s *Services) newFilePicker(title, name string) *dialogs.Picker {
	folder := cmp.Or(s.mazeFolder(), s.Prefs.Folder)
	return &dialogs.Picker{Kind: dialogs.NewFile, Title: title, Folder: folder, Name: name}
}

func (s *Services) pickNewFile(title, name string, picked func(path string)) {
	picker := s.newFilePicker(title, name)
	picker.Picked = picked
	s.showPicker(picker)
}
