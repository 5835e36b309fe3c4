package dialogs

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"findapath/internal/platform/filedialog"
)

// drives stands for the list of drives above a Windows root.
const drives = "This computer"

type folderEntry struct {
	name     string
	isFolder bool
	changed  time.Time // zero if it is not known
}

// IsFolder reports whether a path leads to a folder.
func IsFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// listFolder returns the folders in a folder and then its files, each in alphabetical order.
func listFolder(folder string, onlyFolders bool) ([]folderEntry, error) {
	if folder == drives {
		return listDrives(), nil
	}
	all, err := os.ReadDir(folder)
	slices.SortStableFunc(all, func(a, b os.DirEntry) int {
		return strings.Compare(strings.ToLower(a.Name()), strings.ToLower(b.Name()))
	})
	var folders, files []folderEntry
	for _, found := range all {
		entry := describe(folder, found.Name())
		isHidden := strings.HasPrefix(entry.name, ".")
		switch {
		case isHidden:
		case entry.isFolder:
			folders = append(folders, entry)
		case !onlyFolders:
			files = append(files, entry)
		}
	}
	return append(folders, files...), err
}

// describe follows a link, so that one to a folder can be entered.
func describe(folder, name string) folderEntry {
	info, err := os.Stat(filepath.Join(folder, name))
	if err != nil {
		return folderEntry{name: name}
	}
	return folderEntry{name: name, isFolder: info.IsDir(), changed: info.ModTime()}
}

// filtered keeps the entries that have some text in their names. Files must also be of the filter's kind.
func filtered(entries []folderEntry, text string, filter filedialog.Filter) []folderEntry {
	text = strings.ToLower(text)
	var kept []folderEntry
	for _, entry := range entries {
		name := strings.ToLower(entry.name)
		isOfKind := len(filter.Extensions) == 0 || slices.Contains(filter.Extensions, filepath.Ext(name))
		if strings.Contains(name, text) && (entry.isFolder || isOfKind) {
			kept = append(kept, entry)
		}
	}
	return kept
}

func listDrives() []folderEntry {
	var entries []folderEntry
	for letter := 'A'; letter <= 'Z'; letter++ {
		root := string(letter) + `:\`
		if IsFolder(root) {
			entries = append(entries, folderEntry{name: root, isFolder: true})
		}
	}
	return entries
}

// resolve turns a typed name into a path. It may be whole, begin with ~, or be within the folder.
func resolve(folder, name string) string {
	home, err := os.UserHomeDir()
	if err == nil && (name == "~" || strings.HasPrefix(name, "~/")) {
		name = home + name[1:]
	}
	return within(folder, name)
}

// within is the path of a name in a folder, unless the name is a whole path already.
func within(folder, name string) string {
	if filepath.IsAbs(name) {
		return filepath.Clean(name)
	}
	return filepath.Join(folder, name)
}
