package publish

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strconv"

	"findapath/internal/grading/assignment"
	"findapath/internal/grading/unpack"
	"findapath/internal/platform/safefile"
)

// Kit is a students' kit that has been unpacked.
type Kit struct {
	Folder     string
	Assignment string   // the path of its file
	Starters   []string // paths, in order of name; there may be none
}

// ErrNotAKit is a file that is not a zip with an assignment at its root.
var ErrNotAKit = errors.New("it is not a kit: a zip with " + AssignmentName + " in it")

// IsKit reads only a zip's list of names.
func IsKit(zipPath string) bool {
	return withKit(zipPath, func([]unpack.File) error { return nil }) == nil
}

// withKit lists a kit's files, which can be read until use returns.
func withKit(zipPath string, use func([]unpack.File) error) error {
	info, err := os.Stat(zipPath)
	if err != nil {
		return safefile.Plain(err)
	}
	if !info.Mode().IsRegular() {
		return ErrNotAKit
	}
	archive, err := os.Open(zipPath)
	if err != nil {
		return safefile.Plain(err)
	}
	defer func() { _ = archive.Close() }()
	files, err := unpack.InZip(archive, info.Size(), unpack.MaxIndex)
	if err != nil {
		return ErrNotAKit
	}
	files = slices.DeleteFunc(files, func(file unpack.File) bool {
		return !file.Mode.IsRegular() || file.Escapes() || unpack.IsClutter(file.Name)
	})
	unpack.Unwrap(files)
	slices.SortFunc(files, byName)
	if find(files, AssignmentName) < 0 || find(files, runScriptName) >= 0 {
		return ErrNotAKit
	}
	return use(files)
}

func byName(a, b unpack.File) int { return cmp.Compare(a.Name, b.Name) }

func find(files []unpack.File, name string) int {
	return slices.IndexFunc(files, func(file unpack.File) bool { return file.Name == name })
}

func isStarter(file unpack.File) bool { return path.Dir(file.Name) == startersFolder }

// OpenKit unpacks a kit into a folder, and replaces nothing. If the folder holds this kit already, the student's
// changes to its starters are kept. If it holds anything else, folder-2 is used, or folder-3, and so on.
func OpenKit(ctx context.Context, zipPath, folder string) (Kit, error) {
	var kit Kit
	err := withKit(zipPath, func(files []unpack.File) error {
		if err := checkKit(ctx, files); err != nil {
			return err
		}
		chosen, missing, err := chooseFolder(ctx, files, filepath.Clean(folder))
		if err != nil {
			return err
		}
		kit = Kit{Folder: chosen, Assignment: filepath.Join(chosen, AssignmentName)}
		for _, file := range files {
			if isStarter(file) {
				kit.Starters = append(kit.Starters, filepath.Join(chosen, file.Name))
			}
		}
		if err := os.MkdirAll(chosen, 0o777); err != nil {
			return fmt.Errorf("%s cannot be made: %w", chosen, safefile.Plain(err))
		}
		return unpack.Write(ctx, missing, chosen)
	})
	if err != nil {
		return Kit{}, err
	}
	return kit, nil
}

func checkKit(ctx context.Context, files []unpack.File) error {
	if err := unpack.CheckLimits(files); err != nil {
		return err
	}
	var text bytes.Buffer
	if err := files[find(files, AssignmentName)].CopyTo(ctx, &text); err != nil {
		return err
	}
	if _, err := assignment.Read(&text); err != nil {
		return fmt.Errorf("its %s: %w", AssignmentName, err)
	}
	return nil
}

// chooseFolder also returns the files that the folder lacks.
func chooseFolder(ctx context.Context, files []unpack.File, wanted string) (string, []unpack.File, error) {
	const mostTries = 1000
	folder := wanted
	for number := 2; number < mostTries && ctx.Err() == nil; number++ {
		entries, err := os.ReadDir(folder)
		if errors.Is(err, fs.ErrNotExist) || err == nil && len(entries) == 0 {
			return folder, files, nil
		}
		missing, isSameKit := compare(ctx, files, folder)
		if isSameKit {
			return folder, missing, nil
		}
		folder = wanted + "-" + strconv.Itoa(number)
	}
	return "", nil, cmp.Or(ctx.Err(), fmt.Errorf("there is no free folder like %s", wanted))
}

// compare lists the files that a folder lacks, and reports whether those that it has are this kit's.
func compare(ctx context.Context, files []unpack.File, folder string) (missing []unpack.File, isSameKit bool) {
	for _, file := range files {
		there := filepath.Join(folder, file.Name)
		info, err := os.Lstat(there)
		switch {
		case errors.Is(err, fs.ErrNotExist) && file.Name != AssignmentName:
			missing = append(missing, file)
		case err != nil:
			return nil, false
		case isStarter(file):
		case !info.Mode().IsRegular() || info.Size() != file.Size || !hasContent(ctx, there, file):
			return nil, false
		}
	}
	return missing, true
}

func hasContent(ctx context.Context, there string, file unpack.File) bool {
	var wanted bytes.Buffer
	content, err := os.ReadFile(there)
	return err == nil && file.CopyTo(ctx, &wanted) == nil && bytes.Equal(content, wanted.Bytes())
}
