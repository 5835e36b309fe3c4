// Package safefile replaces a file in one step, so that a failed save leaves the old one whole.
package safefile

import (
	"bufio"
	"cmp"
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
	case errors.Is(err, fs.ErrNotExist):
		return replace(ctx, followLinks(path), nil, fill)
	case err != nil:
		return err
	case old.IsDir():
		return errIsFolder
	case old.Mode().Perm()&0o222 == 0:
		return errReadOnly
	}

	// Renaming needs only the folder's permission, so the file's own is tried first.
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	if !old.Mode().IsRegular() { // a pipe or a device is written to, never replaced
		return errors.Join(fill(file), file.Close())
	}
	_ = file.Close()
	return replace(ctx, followLinks(path), old, fill)
}

// replace fills a temporary file and renames it to target. If there is no old file, old is nil.
func replace(ctx context.Context, target string, old fs.FileInfo, fill func(io.Writer) error) error {
	folder := filepath.Dir(target)
	temporaryPath := filepath.Join(folder, ".saving-"+rand.Text()[:10])
	temporary, err := os.OpenFile(temporaryPath, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("the folder %s does not exist", folder)
	}
	if err != nil {
		return err
	}
	if old != nil {
		keepOwner(temporary, old)
		_ = temporary.Chmod(old.Mode().Perm()) // some file systems have no permissions to keep
	}

	fillErr := fillAndSync(ctx, temporary, fill)
	closeErr := temporary.Close()
	err = cmp.Or(fillErr, closeErr)
	if err == nil {
		err = os.Rename(temporaryPath, target)
	}
	if err != nil {
		_ = os.Remove(temporaryPath)
	}
	return err
}

func fillAndSync(ctx context.Context, file *os.File, fill func(io.Writer) error) error {
	buffered := bufio.NewWriterSize(cancellable{ctx: ctx, w: file}, 1<<16)
	if err := fill(buffered); err != nil {
		return err
	}
	if err := buffered.Flush(); err != nil {
		return err
	}
	return file.Sync()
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

// cancellable is a writer that fails once its context is cancelled.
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
