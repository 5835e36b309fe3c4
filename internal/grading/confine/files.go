package confine

import (
	"errors"
	"io/fs"
	"os"
	"time"
)

// file is a plain file or a folder, on its way into a cell or out of one.
type file struct {
	Name     string // with slashes
	Mode     fs.FileMode
	Modified time.Time
	Content  []byte
}

// snapshot is all that a folder held at one moment.
type snapshot struct {
	folder string
	files  []file
}

var errTooMuch = errors.New("the program's folder holds too much")

func takeSnapshot(folder string) (*snapshot, error) {
	files, err := readChanges(folder, nil, 2*MaxDiskBytes)
	if err != nil {
		return nil, err
	}
	return &snapshot{folder: folder, files: files}, nil
}

// readChanges reads what is new in a folder, with each folder before what it holds. A link to a file inside the
// folder is read as that file. Other links, pipes and the like are left out.
func readChanges(folder string, before []file, room int64) ([]file, error) {
	root, err := os.OpenRoot(folder)
	if err != nil {
		return nil, err
	}
	defer func() { _ = root.Close() }()
	known := map[string]file{}
	for _, f := range before {
		known[f.Name] = f
	}
	var changes []file
	err = fs.WalkDir(root.FS(), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || name == "." {
			return err
		}
		info, isPlain := plainInfo(root, name, entry)
		if !isPlain || known[name].isSame(info) {
			return nil
		}
		f := file{Name: name, Mode: info.Mode() & (fs.ModeDir | 0o700), Modified: info.ModTime()}
		room -= info.Size()
		if room < 0 || len(changes) == maxEntries {
			return errTooMuch
		}
		if !info.IsDir() {
			f.Content, err = root.ReadFile(name)
		}
		changes = append(changes, f)
		return err
	})
	return changes, err
}

func plainInfo(root *os.Root, name string, entry fs.DirEntry) (fs.FileInfo, bool) {
	info, err := root.Stat(name)
	return info, err == nil && (entry.IsDir() || info.Mode().IsRegular())
}

func (f file) isSame(info fs.FileInfo) bool {
	if info.IsDir() {
		return f.Mode.IsDir()
	}
	isSameMode := f.Mode&0o100 == info.Mode()&0o100
	return isSameMode && f.Modified.Equal(info.ModTime()) && int64(len(f.Content)) == info.Size()
}

// replaceFiles writes files into a folder, in place of whatever has their names.
func replaceFiles(folder string, files []file) error {
	root, err := os.OpenRoot(folder)
	if err != nil {
		return err
	}
	defer func() { _ = root.Close() }()
	for _, f := range files {
		if err := root.RemoveAll(f.Name); err != nil {
			return err
		}
		if err := f.writeIn(root); err != nil {
			return err
		}
	}
	return nil
}

func (f file) writeIn(root *os.Root) error {
	if f.Mode.IsDir() {
		return root.Mkdir(f.Name, 0o700)
	}
	if err := root.WriteFile(f.Name, f.Content, 0o600|f.Mode&0o100); err != nil {
		return err
	}
	return root.Chtimes(f.Name, f.Modified, f.Modified) // make goes by them
}
