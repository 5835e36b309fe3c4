package download

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"strings"
	"unicode"

	"findapath/internal/grading/unpack"
)

// Limits on one student's work, besides unpack.MaxFiles and unpack.MaxBytes.
const (
	MaxFolderDepth  = 20
	MaxArchiveDepth = 3 // a zip in a zip in a zip
	MaxArchives     = 20

	longestName = 255 // bytes, as on most disks
	longestPath = 700
)

// Refusal is why one student's work is not unpacked. The rest of the class can be.
type Refusal struct{ Reason string }

func (r *Refusal) Error() string { return "The work was not unpacked: " + r.Reason + "." }

func refuse(format string, values ...any) *Refusal {
	return &Refusal{Reason: fmt.Sprintf(format, values...)}
}

// asRefusal leaves alone an error that is no fault of the student's, such as a full disk.
func asRefusal(err error) error {
	var fileErr *unpack.FileError
	if errors.As(err, &fileErr) {
		return refuse("%v", fileErr)
	}
	if errors.Is(err, unpack.ErrTooBig) || errors.Is(err, unpack.ErrTooManyFiles) {
		return refuse("%v", err)
	}
	return err
}

// admit returns the files that are worth unpacking. A link among clutter, as in a Python venv, does no harm.
func admit(files []unpack.File) ([]unpack.File, *Refusal) {
	var kept []unpack.File
	for _, file := range files {
		if file.Escapes() {
			return nil, refuse("%.80q would land outside the student's folder", file.Name)
		}
		if file.Mode.IsDir() || unpack.IsClutter(file.Name) || isLitter(file) {
			continue
		}
		fault := faultOf(file)
		if fault != "" {
			return nil, refuse("%.80q %s", file.Name, fault)
		}
		kept = append(kept, file)
	}
	err := unpack.CheckLimits(kept)
	if err != nil {
		return nil, refuse("%v", err)
	}
	return kept, nil
}

func faultOf(file unpack.File) string {
	switch {
	case file.Mode&fs.ModeSymlink != 0:
		return "is a link"
	case !file.Mode.IsRegular():
		return "is not an ordinary file"
	case strings.Count(file.Name, "/") > MaxFolderDepth:
		return fmt.Sprintf("is more than %d folders deep", MaxFolderDepth)
	case strings.ContainsFunc(file.Name, isControl):
		return "has a control character in its name"
	case isTooLong(file.Name):
		return "has too long a name"
	}
	return ""
}

// isControl spares the carriage return, with which macOS names a folder's icon.
func isControl(letter rune) bool { return unicode.IsControl(letter) && letter != '\r' }

func isTooLong(name string) bool {
	for part := range strings.SplitSeq(name, "/") {
		if len(part) > longestName {
			return true
		}
	}
	return len(name) > longestPath
}

// checkFolders refuses a name that is both a file's and a folder's, which only an archive can hold.
func checkFolders(files []unpack.File) error {
	isFile := map[string]bool{}
	for _, file := range files {
		isFile[file.Name] = true
	}
	for _, file := range files {
		for folder := path.Dir(file.Name); folder != "."; folder = path.Dir(folder) {
			if isFile[folder] {
				return refuse("%.80q is both a file and a folder", folder)
			}
		}
	}
	return nil
}
