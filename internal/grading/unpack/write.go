package unpack

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"

	"findapath/internal/platform/safefile"
)

// Limits on one program's files.
const (
	MaxFiles = 2000
	MaxBytes = 128 << 20
)

// The errors for a program that is past those limits.
var (
	ErrTooManyFiles = fmt.Errorf("it has more than %d files", MaxFiles)
	ErrTooBig       = fmt.Errorf("its files have more than %d MB", MaxBytes>>20)
)

// FileError is a fault in one of the files that were given, and not in the place that they were being copied to.
type FileError struct {
	Name string
	Err  error
}

func (e *FileError) Error() string {
	return fmt.Sprintf("%s cannot be unpacked: %v", e.Name, safefile.Plain(e.Err))
}

// CheckLimits goes by the sizes that were listed, so it reads nothing.
func CheckLimits(files []File) error {
	if len(files) > MaxFiles {
		return ErrTooManyFiles
	}
	room := int64(MaxBytes)
	for _, file := range files {
		if file.Size > room || file.Size < 0 {
			return ErrTooBig
		}
		room -= file.Size
	}
	return nil
}

// Write copies ordinary files into a folder that has no links in it. It replaces nothing.
func Write(ctx context.Context, files []File, folder string) error {
	if err := CheckLimits(files); err != nil {
		return err
	}
	for _, file := range files {
		if err := file.writeIn(ctx, folder); err != nil {
			return err
		}
	}
	return nil
}

func (f File) writeIn(ctx context.Context, folder string) error {
	if f.Escapes() || !filepath.IsLocal(f.Name) {
		return &FileError{Name: f.Name, Err: errors.New("its name is not allowed")}
	}
	if err := os.MkdirAll(filepath.Join(folder, path.Dir(f.Name)), 0o700); err != nil {
		return err
	}
	to, err := os.OpenFile(filepath.Join(folder, f.Name), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600|f.Mode&0o100)
	if errors.Is(err, fs.ErrExist) {
		return &FileError{Name: f.Name, Err: errors.New("another file has the same name")}
	}
	if err != nil {
		return err
	}
	return errors.Join(f.CopyTo(ctx, to), to.Close())
}

// CopyTo copies no more than the size that was listed. A failure to read is a *FileError.
func (f File) CopyTo(ctx context.Context, to io.Writer) error {
	from, err := f.Open()
	if err != nil {
		return &FileError{Name: f.Name, Err: err}
	}
	defer func() { _ = from.Close() }()

	buffer := make([]byte, min(f.Size, 64<<10)+1)
	left := f.Size
	for ctx.Err() == nil {
		count, readErr := from.Read(buffer)
		left -= int64(count)
		if left < 0 {
			return &FileError{Name: f.Name, Err: errors.New("it is longer than it was said to be")}
		}
		if _, err := to.Write(buffer[:count]); err != nil {
			return err
		}
		if errors.Is(readErr, io.EOF) {
			return nil
		}
		if readErr != nil {
			return &FileError{Name: f.Name, Err: readErr}
		}
	}
	return ctx.Err()
}
