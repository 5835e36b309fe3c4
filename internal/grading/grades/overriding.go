package grades

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"findapath/internal/grading/overrides"
	"findapath/internal/grading/report"
	"findapath/internal/grading/scoring"
	"findapath/internal/platform/safefile"
)

func overridesPath(folder string) string { return filepath.Join(folder, report.OverridesName) }

func (c storedClass) students() []Student {
	students := make([]Student, len(c.Students))
	for i, student := range c.Students {
		students[i] = student.Student
	}
	return students
}

// readOverrides takes a missing file for an empty one. Any other fault stops the work, since to go on would be to
// write a gradebook against the instructor's word.
func readOverrides(folder string, class storedClass) (*overrides.File, overrides.Match, error) {
	path := overridesPath(folder)
	file, err := readOverridesFile(path)
	if err != nil {
		return nil, overrides.Match{}, fmt.Errorf("%s: %w", path, safefile.Plain(err))
	}
	match, err := file.Match(class.students(), class.Scheme.Possible)
	if err != nil {
		return nil, overrides.Match{}, fmt.Errorf("%s: %w", path, err)
	}
	return file, match, nil
}

func readOverridesFile(path string) (*overrides.File, error) {
	r, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return overrides.New(), nil
	}
	if err != nil {
		return nil, err
	}
	defer func() { _ = r.Close() }()
	return overrides.Read(r)
}

// offerOverrides makes an empty overrides.csv, if there is none.
func offerOverrides(ctx context.Context, folder string) error {
	_, err := os.Lstat(overridesPath(folder))
	if errors.Is(err, fs.ErrNotExist) {
		return safefile.Write(ctx, overridesPath(folder), overrides.New().Write)
	}
	return err
}

func changeOverrides(ctx context.Context, folder string, class storedClass, ids []string, change Change) error {
	file, match, err := readOverrides(folder, class)
	if err != nil {
		return err
	}
	for _, id := range slices.Compact(slices.Sorted(slices.Values(ids))) {
		if !slices.ContainsFunc(class.Students, func(s storedStudent) bool { return s.ID == id }) {
			return errNoSuchStudent(id)
		}
		override := match.ByID[id]
		if change.SetsScore {
			override.Score = change.Score
		}
		if change.SetsNote {
			override.Note = change.Note
		}
		file.Set(id, match.Lines[id], override)
	}
	if _, err := file.Entries(); err != nil { // what is written must be readable again
		return err
	}
	return safefile.Write(ctx, overridesPath(folder), file.Write)
}

// outdatedOverrides warns of each score that was set for another result than the student has now, as after they have
// handed in again, or when the folder is used for the next assignment.
func outdatedOverrides(folder string, class storedClass) []string {
	before, _ := store(folder).readClass() // there may be none
	_, match, _ := readOverrides(folder, class)
	earned := map[string]*float64{}
	for _, student := range before.Students {
		earned[student.ID] = student.Earned
	}
	var notices []string
	for _, student := range class.Students {
		set := match.ByID[student.ID].Score
		then := earned[student.ID]
		if set != nil && then != nil && student.Earned != nil && *then != *student.Earned {
			notices = append(notices, fmt.Sprintf("overrides.csv gives %s %s, but the tests now give %s and not %s.",
				student.Name, scoring.Text(*set), scoring.Text(*student.Earned), scoring.Text(*then)))
		}
	}
	return notices
}
