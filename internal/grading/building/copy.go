package building

import (
	"archive/zip"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"findapath/internal/platform/safefile"
)

// Limits on a program's files.
const (
	MaxFiles = 2000 // folders count too
	MaxBytes = 128 << 20
)

var (
	errTooManyFiles = fmt.Errorf("it has more than %d files; give only the program's own folder", MaxFiles)
	errTooBig       = fmt.Errorf("its files have more than %d MB; give only the program's own folder", MaxBytes>>20)
)

var skippedFolders = []string{"__MACOSX", "__pycache__", "node_modules", "venv", "CMakeFiles"}

func (b *builder) copyFrom(ctx context.Context, source string) error {
	info, err := os.Stat(source)
	switch {
	case err != nil:
	case info.IsDir():
		err = b.copyTree(ctx, os.DirFS(source))
	case !info.Mode().IsRegular():
		err = errors.New("it is not a file or a folder")
	case strings.EqualFold(filepath.Ext(source), ".zip"):
		err = b.copyZip(ctx, source)
	default:
		b.entry = filepath.Base(source)
		files := os.DirFS(filepath.Dir(source))
		err = b.copyFiles(ctx, files, withCompanions(files, b.entry))
	}
	if err != nil {
		return fmt.Errorf("%s: %w", source, safefile.Plain(err))
	}
	return nil
}

func (b *builder) copyZip(ctx context.Context, source string) error {
	archive, err := zip.OpenReader(source)
	if err != nil {
		return err
	}
	defer func() { _ = archive.Close() }()
	for _, file := range archive.File {
		file.Name = strings.ToValidUTF8(file.Name, "_") // old zips have names in other encodings
	}
	return b.copyTree(ctx, archive)
}

// copyTree leaves out any folders that only wrap the program.
func (b *builder) copyTree(ctx context.Context, files fs.FS) error {
	names, err := listFiles(files)
	if err != nil {
		return err
	}
	for len(names) > 0 {
		top, _, isInFolder := strings.Cut(names[0], "/")
		isElsewhere := func(name string) bool { return !strings.HasPrefix(name, top+"/") }
		if !isInFolder || slices.ContainsFunc(names, isElsewhere) {
			break
		}
		files, err = fs.Sub(files, top)
		if err != nil {
			return err
		}
		for i := range names {
			names[i] = strings.TrimPrefix(names[i], top+"/")
		}
	}
	return b.copyFiles(ctx, files, names)
}

// listFiles leaves out links, hidden files, and the folders that tools make.
func listFiles(files fs.FS) ([]string, error) {
	var names []string
	count := 0
	err := fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || name == "." {
			return err
		}
		isSkipped := strings.HasPrefix(entry.Name(), ".") || slices.Contains(skippedFolders, entry.Name())
		count++
		switch {
		case count > MaxFiles:
			return errTooManyFiles
		case isSkipped && entry.IsDir():
			return fs.SkipDir
		case !isSkipped && entry.Type().IsRegular() && filepath.IsLocal(name):
			names = append(names, name)
		}
		return nil
	})
	return names, err
}

func (b *builder) copyFiles(ctx context.Context, files fs.FS, names []string) error {
	room := int64(MaxBytes)
	for _, name := range names {
		if err := ctx.Err(); err != nil {
			return err
		}
		size, err := b.copyFile(files, name, room)
		if err != nil {
			return err
		}
		room -= size
	}
	b.files = names
	return nil
}

func (b *builder) copyFile(files fs.FS, name string, room int64) (int64, error) {
	from, err := files.Open(name)
	if err != nil {
		return 0, err
	}
	defer func() { _ = from.Close() }()
	info, err := from.Stat()
	if err != nil {
		return 0, err
	}
	if info.Size() > room || info.Size() < 0 {
		return 0, errTooBig
	}
	if err := os.MkdirAll(b.pathOf(path.Dir(name)), 0o700); err != nil {
		return 0, err
	}
	to, err := os.OpenFile(b.pathOf(name), os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o600|info.Mode()&0o100)
	if err != nil {
		return 0, err
	}
	size, err := io.Copy(to, io.LimitReader(from, room))
	return size, errors.Join(err, to.Close())
}

// withCompanions lists a file, and the sources beside it that it uses.
func withCompanions(files fs.FS, entry string) []string {
	if languageOf(entry) == nil {
		return []string{entry}
	}
	var names []string
	for _, s := range usedBy(readSource(files, entry), readAll(files, siblingsOf(files, entry))) {
		names = append(names, s.name)
	}
	return names
}

// siblingsOf lists the files of the same language in the same folder.
func siblingsOf(files fs.FS, entry string) []string {
	var names []string
	entries, _ := fs.ReadDir(files, ".") // a folder that cannot be listed has no siblings to offer
	for _, sibling := range entries {
		language := languageOf(sibling.Name())
		if language != nil && language == languageOf(entry) && sibling.Type().IsRegular() {
			names = append(names, sibling.Name())
		}
	}
	return names[:min(len(names), MaxFiles)]
}
