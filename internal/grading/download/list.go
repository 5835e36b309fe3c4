package download

import (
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

	"golang.org/x/text/unicode/norm"

	"findapath/internal/grading/submission"
	"findapath/internal/grading/unpack"
	"findapath/internal/text/phrase"
)

// Limits on a whole download.
const (
	MaxEntries   = 500_000
	maxIndex     = 128 << 20 // the bytes of a zip's list of names
	maxZipInAZip = 2 << 30
)

var errTooManyEntries = fmt.Errorf("it has more than %s files", phrase.Number(MaxEntries))

func (d *Download) list(ctx context.Context, source string, ours []string) ([]unpack.File, error) {
	info, err := os.Stat(source)
	if err != nil {
		return nil, err
	}
	var files []unpack.File
	switch {
	case info.IsDir():
		files, err = listFolder(ctx, source, ours)
	case info.Mode().IsRegular():
		files, err = d.listZip(source, info.Size())
	default:
		err = errors.New("it is not a zip or a folder")
	}
	if err != nil {
		return nil, err
	}
	files, err = d.openIfZippedAgain(ctx, slices.DeleteFunc(files, isLitter))
	if len(files) > MaxEntries {
		return nil, errTooManyEntries
	}
	slices.SortStableFunc(files, byName)
	return files, err
}

func byName(a, b unpack.File) int { return strings.Compare(a.Name, b.Name) }

func (d *Download) listZip(source string, size int64) ([]unpack.File, error) {
	var err error
	d.zip, err = os.Open(source)
	if err != nil {
		return nil, err
	}
	return unpack.InZip(d.zip, size, maxIndex)
}

// openIfZippedAgain looks inside a download that holds nothing but a site's zip.
func (d *Download) openIfZippedAgain(ctx context.Context, files []unpack.File) ([]unpack.File, error) {
	if len(files) != 1 || archiveEnding(files[0].Name) != ".zip" || !files[0].Mode.IsRegular() {
		return files, nil
	}
	_, isOneStudents := recognise(ctx, newLevel(files))
	if isOneStudents || files[0].Size > maxZipInAZip {
		return files, nil
	}
	content, err := d.spool.keep(ctx, files[0])
	if err != nil {
		return nil, err
	}
	inner, err := unpack.InZip(content, files[0].Size, maxIndex)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", files[0].Name, err)
	}
	inner = slices.DeleteFunc(inner, isLitter)
	found, err := findLayout(ctx, inner)
	if err == nil && found.site == Folders {
		return files, nil // these may be the folders of one student
	}
	return inner, err
}

// isLitter picks out what a file manager leaves behind, which is nobody's work.
func isLitter(file unpack.File) bool {
	name := path.Base(file.Name)
	isMacs := name == ".DS_Store" || strings.HasPrefix(name, "._") || strings.Contains("/"+file.Name+"/", "/__MACOSX/")
	isWindows := strings.EqualFold(name, "Thumbs.db") || strings.EqualFold(name, "desktop.ini")
	return (isMacs || isWindows) && !file.Escapes()
}

// walker lists a folder on a disk. Unlike fs.WalkDir, it takes names that are not UTF-8.
type walker struct {
	root  string
	ours  []fs.FileInfo
	files []unpack.File
}

func listFolder(ctx context.Context, root string, ours []string) ([]unpack.File, error) {
	w := walker{root: root}
	for _, path := range ours {
		info, err := os.Stat(path)
		if err == nil {
			w.ours = append(w.ours, info)
		}
	}
	entries, err := os.ReadDir(root)
	if err != nil {
		return nil, err
	}
	err = w.walk(ctx, ".", entries)
	return w.files, err
}

func (w *walker) walk(ctx context.Context, folder string, entries []fs.DirEntry) error {
	for _, entry := range entries {
		if len(w.files) > MaxEntries {
			return errTooManyEntries
		}
		if err := w.visit(ctx, path.Join(folder, entry.Name()), entry); err != nil {
			return err
		}
	}
	return ctx.Err()
}

func (w *walker) visit(ctx context.Context, name string, entry fs.DirEntry) error {
	file := unpack.File{Name: norm.NFC.String(submission.Legible(name))}
	info, err := entry.Info()
	if err != nil {
		w.addUnreadable(file.Name, err)
		return nil //nolint:nilerr // only this student suffers, when the file is opened
	}
	if slices.ContainsFunc(w.ours, func(our fs.FileInfo) bool { return os.SameFile(our, info) }) {
		return nil
	}
	root := w.root
	file.Size = info.Size()
	file.Mode = info.Mode()
	file.Open = func() (io.ReadCloser, error) { return os.OpenInRoot(root, name) }
	w.files = append(w.files, file)
	if !entry.IsDir() || unpack.IsClutter(entry.Name()) {
		return nil
	}
	entries, err := os.ReadDir(filepath.Join(root, name))
	if err != nil {
		w.addUnreadable(file.Name+"/…", err)
	}
	return w.walk(ctx, name, entries)
}

func (w *walker) addUnreadable(name string, err error) {
	w.files = append(w.files, unpack.File{Name: name, Open: func() (io.ReadCloser, error) { return nil, err }})
}
