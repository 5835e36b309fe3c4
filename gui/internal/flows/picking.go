package flows

import (
	"path/filepath"

	"findapath/gui/internal/dialogs"
)

// pickExisting opens a picker in the folder that was used last, and remembers where it ends up.
func (s *Services) pickExisting(picker dialogs.Picker) {
	picked := picker.Picked
	picker.Folder = s.Prefs.Folder
	picker.Picked = func(path string) {
		s.Prefs.Folder = filepath.Dir(path)
		picked(path)
	}
	s.Dialogs.ShowPicker(&picker, s.Workspace.Tasks)
}

func (s *Services) pickFile(title string, picked func(path string)) {
	s.pickExisting(dialogs.Picker{Kind: dialogs.ExistingFile, Title: title, Picked: picked})
}

func (s *Services) pickFolder(title, name string, picked func(path string)) {
	s.pickExisting(dialogs.Picker{Kind: dialogs.AnyFolder, Title: title, Name: name, Picked: picked})
}

// newFilePicker begins beside the open maze, if that has a file.
func (s *Services) newFilePicker(title, name string) *dialogs.Picker {
	picker := &dialogs.Picker{Kind: dialogs.NewFile, Title: title, Name: name, Extension: filepath.Ext(name)}
	picker.Folder = s.Prefs.Folder
	if path := s.Workspace.Document.Origin().Path; path != "" {
		picker.Folder = filepath.Dir(path)
	}
	return picker
}

func (s *Services) pickNewFile(title, name string, picked func(path string)) {
	picker := s.newFilePicker(title, name)
	picker.Picked = picked
	s.Dialogs.ShowPicker(picker, s.Workspace.Tasks)
}
