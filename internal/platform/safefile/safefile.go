// Package safefile replaces a file in one step, so that a failed save leaves the old one whole.
package safefile

import (
	"bufio"
	"context"
	"crypto/rand"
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
		return fmt.Errorf("could not save %s: %w", path, Plain(err))
	}
	return nil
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
	old, err := os.Stat(path)
	switch {
	case err != nil && !errors.Is(err, fs.ErrNotExist):
		return err
	case err != nil:
	case old.IsDir():
		return errIsFolder
	case old.Mode().Perm()&0o222 == 0:
		return errReadOnly
	default:
		// Renaming needs only the folder's permission, so the file's own is tried first.
		file, err := os.OpenFile(path, os.O_WRONLY, 0)
		if err != nil {
			return err
		}
		if !old.Mode().IsRegular() { // a pipe or a device is written to, never replaced
			return errors.Join(fill(file), file.Close())
		}
		_ = file.Close()
	}

	target := followLinks(path)
	temporary, err := os.OpenFile(filepath.Join(filepath.Dir(target), ".saving-"+rand.Text()[:10]), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("the folder %s does not exist", filepath.Dir(target))
	} else if err != nil {
		return err
	}
	if old != nil {
		keepOwner(temporary, old)
		_ = temporary.Chmod(old.Mode().Perm()) // some file systems have no permissions to keep
	}
	buffered := bufio.NewWriterSize(cancellable{ctx, temporary}, 1<<16)
	if err = fill(buffered); err == nil {
		err = buffered.Flush()
	}
	if err == nil {
		err = temporary.Sync()
	}
	if closeErr := temporary.Close(); err == nil {
		err = closeErr
	}
	if err == nil {
		err = os.Rename(temporary.Name(), target)
	}
	if err != nil {
		_ = os.Remove(temporary.Name())
	}
	return err
}

// followLinks returns what path leads to, even if that does not exist yet.
func followLinks(path string) string {
	for range 40 {
		link, err := os.Readlink(path)
		if err != nil {
			break
		}
		if folder, err := filepath.EvalSymlinks(filepath.Dir(path)); err == nil && !filepath.IsAbs(link) {
			link = filepath.Join(folder, link)
		}
		path = link
	}
	return path
}

type cancellable struct {
	ctx context.Context
	w   io.Writer
}

func (c cancellable) Write(p []byte) (int, error) {
	if err := c.ctx.Err(); err != nil {
		return 0, err
	}
	return c.w.Write(p)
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
	case errors.As(err, &pathErr):
		return pathErr.Err
	case errors.As(err, &linkErr):
		return linkErr.Err
	}
	return err
}
