package dialogs

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// drives stands for the list of drives above a Windows root.
const drives = "This computer"

type folderEntry struct {
	name     string
	isFolder bool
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
	for _, entry := range all {
		isHidden := strings.HasPrefix(entry.Name(), ".")
		switch {
		case isHidden:
		case !entry.Type().IsRegular() && IsFolder(filepath.Join(folder, entry.Name())):
			folders = append(folders, folderEntry{name: entry.Name(), isFolder: true})
		case !onlyFolders:
			files = append(files, folderEntry{name: entry.Name()})
		}
	}
	return append(folders, files...), err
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
	if filepath.IsAbs(name) {
		return filepath.Clean(name)
	}
	return filepath.Join(folder, name)
}
