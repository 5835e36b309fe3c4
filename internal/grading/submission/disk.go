package submission

import (
	"io/fs"
	"os"
	"path/filepath"
)

// os.DirFS and os.Root.FS refuse a name that is not UTF-8, which an old zip file can leave on a disk.
// These two take any name, so that no student's work is passed over.

// OnDisk returns a folder of the marker's own, where links are followed.
func OnDisk(path string) Folder { return Folder{Files: trustedFolder(path), Path: path} }

type trustedFolder string

func (f trustedFolder) Open(name string) (fs.File, error) {
	return os.Open(filepath.Join(string(f), name))
}

func (f trustedFolder) Stat(name string) (fs.FileInfo, error) {
	return os.Stat(filepath.Join(string(f), name))
}

func (f trustedFolder) ReadDir(name string) ([]fs.DirEntry, error) {
	if name == "." {
		return os.ReadDir(string(f)) // joined, an empty path would become the current folder
	}
	return os.ReadDir(filepath.Join(string(f), name))
}

// StudentFiles returns one student's folder on a disk. A link that leads out of it is refused,
// or a report could quote any file on the marker's machine.
func StudentFiles(class, student string) fs.FS { return confinedFolder(filepath.Join(class, student)) }

type confinedFolder string

func (f confinedFolder) Open(name string) (fs.File, error) { return os.OpenInRoot(string(f), name) }

func (f confinedFolder) Stat(name string) (fs.FileInfo, error) {
	root, err := os.OpenRoot(string(f))
	if err != nil {
		return nil, err
	}
	defer func() { _ = root.Close() }()
	return root.Stat(name)
}
