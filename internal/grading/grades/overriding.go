package grades

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"findapath/internal/grading/gradesheet"
	"findapath/internal/grading/overrides"
	"findapath/internal/grading/report"
	"findapath/internal/platform/safefile"
	"findapath/internal/text/phrase"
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

// noteOutdated finds each score that was set for another result than the student has now, as after they have handed
// in again, or when the folder is used for the next assignment.
func noteOutdated(folder string, class *storedClass) {
	before, _ := store(folder).readClass() // there may be none
	_, match, _ := readOverrides(folder, *class)
	earnedThen := map[string]*float64{}
	for _, student := range before.Students {
		earnedThen[student.ID] = student.Earned
		if student.Outdated != nil && student.Outdated.Override.Equal(match.ByID[student.ID]) {
			earnedThen[student.ID] = student.Outdated.Earned
		}
	}
	for i, student := range class.Students {
		override := match.ByID[student.ID]
		then, wasMarked := earnedThen[student.ID]
		isOutdated := wasMarked && override.Score != nil &&
			!gradesheet.SameScore(student.Earned, then) && !gradesheet.SameScore(student.Earned, override.Score)
		if isOutdated {
			class.Students[i].Outdated = &gradesheet.Outdated{Override: override, Earned: then}
		}
	}
}

// settleOutdated takes a score, even the same again, for the instructor's answer. A note alone is none, since it may
// be for a whole group.
func (c storedClass) settleOutdated(ids []string, change Change) {
	for i, student := range c.Students {
		switch {
		case student.Outdated == nil || !slices.Contains(ids, student.ID):
		case change.SetsScore:
			c.Students[i].Outdated = nil
		case change.SetsNote:
			student.Outdated.Override.Note = overrides.OneLine(change.Note)
		}
	}
}

func outdatedNotices(students []Student) []string {
	const notice = "%s gives %s %s, but %s. Change or remove the score. To keep it, say so in the window, " +
		"or change the row's note."
	var notices []string
	for _, s := range students {
		if s.Outdated != nil {
			notices = append(notices,
				fmt.Sprintf(notice, report.OverridesName, s.Name, s.ScoreText(), s.HowItChanged()))
		}
	}
	return notices
}

// Conflict is a change that was not made, as it would replace a score or a note that the class did not have when it
// was read. To make it all the same, ask it of Now.
type Conflict struct {
	Now      *Class
	Students []Student // those whose override would be lost, as they are now
}

func (c *Conflict) Error() string {
	return report.OverridesName + " has been changed meanwhile for " + phrase.Count(len(c.Students), "student")
}

// checkNothingIsLost returns a *Conflict if a change would replace something in overrides.csv that c does not know of.
func (c *Class) checkNothingIsLost(ctx context.Context, stored storedClass, ids []string, change Change) error {
	_, match, err := readOverrides(c.Folder, stored)
	if err != nil {
		return err
	}
	known := map[string]gradesheet.Override{}
	for _, student := range c.Students {
		known[student.ID] = student.Override
	}
	conflict := &Conflict{}
	for _, student := range stored.students() {
		student.Override = match.ByID[student.ID]
		if change.loses(student.Override, known[student.ID]) && slices.Contains(ids, student.ID) {
			conflict.Students = append(conflict.Students, student)
		}
	}
	if len(conflict.Students) == 0 {
		return nil
	}
	conflict.Now, err = Open(ctx, c.Folder)
	if err != nil {
		return err
	}
	return conflict
}

func (c Change) loses(now, known gradesheet.Override) bool {
	isNewScore := now.Score != nil && !gradesheet.SameScore(now.Score, known.Score)
	isNewNote := now.Note != "" && now.Note != known.Note
	return c.SetsScore && isNewScore && !gradesheet.SameScore(now.Score, c.Score) ||
		c.SetsNote && isNewNote && now.Note != overrides.OneLine(c.Note)
}
