// Package safefile replaces a file in one step, so that a failed save leaves the old one whole.
package safefile

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
)

// Write fills a new file beside path and renames it into place. It follows a symbolic link,
// keeps the permissions of the file that it replaces, and refuses one that is read-only.
func Write(ctx context.Context, path string, fill func(io.Writer) error) error {
	if err := write(ctx, path, fill); err != nil {
		return notSaved(path, err)
	}
	return nil
}

func notSaved(path string, cause error) error {
	return fmt.Errorf("could not save %s: %w", path, Plain(cause))
}

// WriteBytes is Write for content that is at hand.
func WriteBytes(ctx context.Context, path string, content []byte) error {
	return Write(ctx, path, func(w io.Writer) error {
		_, err := w.Write(content)
		return err
	})
}

var (
	errReadOnly = errors.New("the file is read-only")
	errIsFolder = errors.New("it is a folder")
)

func write(ctx context.Context, path string, fill func(io.Writer) error) error {
	old, err := replaceable(path)
	if err != nil {
		return err
	}
	if old != nil && !old.Mode().IsRegular() {
		return writeThrough(path, fill)
	}
	target := followLinks(path)
	draft, err := writeDraft(ctx, filepath.Dir(target), old, fill)
	if err != nil {
		return err
	}
	defer discard(draft)
	return rename(draft, target)
}

// replaceable returns the file at path, or nil if there is none. It refuses one that may not be written.
func replaceable(path string) (fs.FileInfo, error) {
	old, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, nil
	case err != nil:
		return nil, err
	case old.IsDir():
		return nil, errIsFolder
	case old.Mode().Perm()&0o222 == 0:
		return nil, errReadOnly
	case !old.Mode().IsRegular():
		return old, nil
	}

	// Renaming needs only the folder's permission, so the file's own is tried first.
	err = persevere(func() error {
		file, err := os.OpenFile(path, os.O_WRONLY, 0)
		if err != nil {
			return err
		}
		return file.Close()
	})
	return old, err
}

// writeThrough is for a pipe or a device, which is written to and never replaced.
func writeThrough(path string, fill func(io.Writer) error) error {
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	return errors.Join(fill(file), file.Close())
}

// followLinks returns what path leads to, even if that does not exist yet.
func followLinks(path string) string {
	const mostLinks = 40 // as Linux allows
	for range mostLinks {
		link, err := os.Readlink(path)
		if err != nil {
			break
		}
		folder, err := filepath.EvalSymlinks(filepath.Dir(path))
		if err == nil && !filepath.IsAbs(link) {
			link = filepath.Join(folder, link)
		}
		path = link
	}
	return path
}

// Plain puts a file system's error in everyday words, without the name of the call or the file.
func Plain(err error) error {
	var pathErr *fs.PathError
	var linkErr *os.LinkError
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return errors.New("there is no such file or folder")
	case errors.Is(err, fs.ErrPermission):
		return errors.New("you do not have permission")
	case errors.Is(err, syscall.ENOSPC), errors.Is(err, syscall.EDQUOT):
		return errors.New("the disk is full")
	case errors.Is(err, syscall.EROFS):
		return errors.New("the disk is read-only")
	case errors.Is(err, syscall.EISDIR):
		return errIsFolder
	case isInUse(err):
		return errors.New("it is open in another program")
	case errors.As(err, &pathErr):
		return pathErr.Err
	case errors.As(err, &linkErr):
		return linkErr.Err
	}
	return err
}
