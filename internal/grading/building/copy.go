package building

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"findapath/internal/grading/unpack"
	"findapath/internal/platform/safefile"
)

func (b *builder) copyFrom(ctx context.Context, source string) error {
	info, err := os.Stat(source)
	switch {
	case err != nil:
	case info.IsDir():
		err = b.copyTree(ctx, os.DirFS(source))
	case !info.Mode().IsRegular():
		err = errors.New("it is not a file or a folder")
	case strings.EqualFold(filepath.Ext(source), ".zip"):
		err = b.copyZip(ctx, source, info.Size())
	default:
		b.entry = filepath.Base(source)
		files := os.DirFS(filepath.Dir(source))
		err = b.copyFiles(ctx, files, withCompanions(files, b.entry))
	}
	if errors.Is(err, unpack.ErrTooManyFiles) || errors.Is(err, unpack.ErrTooBig) {
		return fmt.Errorf("%s: %w; give only the program's own folder", source, err)
	}
	if err != nil {
		return fmt.Errorf("%s: %w", source, safefile.Plain(err))
	}
	return nil
}

func (b *builder) copyZip(ctx context.Context, source string, size int64) error {
	archive, err := os.Open(source)
	if err != nil {
		return err
	}
	defer func() { _ = archive.Close() }()
	files, err := unpack.InZip(archive, size, unpack.MaxIndex)
	if err != nil {
		return err
	}
	files = slices.DeleteFunc(files, func(file unpack.File) bool {
		return !file.Mode.IsRegular() || file.Escapes() || unpack.IsClutter(file.Name)
	})
	slices.SortFunc(files, func(a, b unpack.File) int { return strings.Compare(a.Name, b.Name) })
	return b.write(ctx, files)
}

func (b *builder) copyTree(ctx context.Context, files fs.FS) error {
	names, err := listFiles(files)
	if err != nil {
		return err
	}
	return b.copyFiles(ctx, files, names)
}

// listFiles leaves out links, hidden files, and the folders that tools make.
func listFiles(files fs.FS) ([]string, error) {
	var names []string
	count := 0 // folders count too
	err := fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || name == "." {
			return err
		}
		isSkipped := unpack.IsClutter(entry.Name())
		count++
		switch {
		case count > unpack.MaxFiles:
			return unpack.ErrTooManyFiles
		case isSkipped && entry.IsDir():
			return fs.SkipDir
		case !isSkipped && entry.Type().IsRegular() && filepath.IsLocal(name):
			names = append(names, name)
		}
		return nil
	})
	return names, err
}

func (b *builder) copyFiles(ctx context.Context, folder fs.FS, names []string) error {
	var files []unpack.File
	for _, name := range names {
		file, err := unpack.InFS(folder, name)
		if err != nil {
			return err
		}
		files = append(files, file)
	}
	return b.write(ctx, files)
}

// write leaves out any folders that only wrap the program.
func (b *builder) write(ctx context.Context, files []unpack.File) error {
	unpack.Unwrap(files)
	for _, file := range files {
		b.files = append(b.files, file.Name)
	}
	return unpack.Write(ctx, files, b.folder)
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
	return names[:min(len(names), unpack.MaxFiles)]
}
