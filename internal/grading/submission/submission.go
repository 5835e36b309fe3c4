// Package submission finds the work to be marked: the mazes that were set, the students, and each one's outputs.
package submission

import (
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"findapath/internal/platform/safefile"
	"findapath/internal/text/phrase"
)

// Folder is some files, and what to call them in a message.
type Folder struct {
	Files fs.FS
	Path  string
}

// visibleEntries leaves out what an editor or an archiver adds.
func (f Folder) visibleEntries() ([]fs.DirEntry, error) {
	entries, err := fs.ReadDir(f.Files, ".")
	if err != nil {
		return nil, fmt.Errorf("could not read the folder %s: %w", f.Path, safefile.Plain(err))
	}
	return slices.DeleteFunc(entries, isHidden), nil
}

func isHidden(entry fs.DirEntry) bool {
	return strings.HasPrefix(entry.Name(), ".") || entry.Name() == "__MACOSX"
}

// Roll is who is in a class.
type Roll struct {
	Students []string
	Loose    []string // files that are in no student's folder
}

// Students lists a class's folder, except what isOurs picks out, such as the folder for reports.
func Students(class Folder, isOurs func(fs.FileInfo) bool) (Roll, error) {
	entries, err := class.visibleEntries()
	if err != nil {
		return Roll{}, err
	}
	var roll Roll
	for _, entry := range entries {
		info, err := fs.Stat(class.Files, entry.Name()) // unlike the entry, this follows a link
		if err == nil && isOurs(info) {
			continue
		}
		if entry.IsDir() || (err == nil && info.IsDir()) {
			roll.Students = append(roll.Students, entry.Name())
		} else {
			roll.Loose = append(roll.Loose, entry.Name())
		}
	}
	if len(roll.Students) == 0 {
		return Roll{}, fmt.Errorf("%s has no folders; it needs one for each student", class.Path)
	}
	return roll, nil
}

// Notices tells of the loose files, and of students whom a spreadsheet's look-up would confuse.
func (r Roll) Notices() []string {
	var notices []string
	if len(r.Loose) > 0 {
		notices = append(notices, "Not marked, as they are in no student's folder: "+phrase.List(r.Loose, "and")+".")
	}
	firstWithKey := map[string]string{}
	for _, student := range r.Students {
		first, isTaken := firstWithKey[NameKey(student)]
		if isTaken {
			notices = append(notices, first+" and "+student+" have almost the same name, and are marked apart.")
		} else {
			firstWithKey[NameKey(student)] = student
		}
	}
	return notices
}
