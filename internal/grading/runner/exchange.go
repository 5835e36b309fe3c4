package runner

import (
	"errors"
	"io"
	"os"
	"path/filepath"
)

// Exchange is the files that go into one run and come out of it. Their names are relative to the program's folder.
// Its methods do not follow a link that a program has made out of that folder.
type Exchange struct {
	InputName  string
	Input      string
	OutputName string // empty if the program is to write no file
}

// Prepare writes the input, and removes any earlier output.
func (e Exchange) Prepare(folder string) error {
	if e.InputName == "" {
		return nil
	}
	root, err := os.OpenRoot(folder)
	if err != nil {
		return err
	}
	defer func() { _ = root.Close() }()
	for _, name := range []string{e.OutputName, e.InputName} {
		if name == "" {
			continue
		}
		if err := errors.Join(root.RemoveAll(name), root.MkdirAll(filepath.Dir(name), 0o700)); err != nil {
			return err
		}
	}
	return root.WriteFile(e.InputName, []byte(e.Input), 0o600)
}

// ReadOutput is nil if the program wrote no such file.
func (e Exchange) ReadOutput(folder string, mostBytes int) []byte {
	if e.OutputName == "" {
		return nil
	}
	root, err := os.OpenRoot(folder)
	if err != nil {
		return nil
	}
	defer func() { _ = root.Close() }()
	info, err := root.Lstat(e.OutputName)
	if err != nil || !info.Mode().IsRegular() {
		return nil
	}
	file, err := root.Open(e.OutputName)
	if err != nil {
		return nil
	}
	defer func() { _ = file.Close() }()
	content, _ := io.ReadAll(io.LimitReader(file, int64(mostBytes)))
	return content
}
