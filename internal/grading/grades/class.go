// Package grades marks a class's programs, from a course site's download to a gradebook. docs/marking.md describes it.
//
// Run marks and Open reopens. Both give a Class, which never changes, so any goroutine may read it.
package grades

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"findapath/internal/grading/check"
	"findapath/internal/grading/download"
	"findapath/internal/grading/gradesheet"
	"findapath/internal/grading/report"
	"findapath/internal/grading/scoring"
	"findapath/model"
	"findapath/model/mazefile"
)

type (
	// Student is one student's result.
	Student = gradesheet.Student
	// Group is the students who share a main mistake.
	Group = gradesheet.Group
)

// Class is the results in a folder. What each program did stays on the disk until it is asked for.
type Class struct {
	*gradesheet.Sheet
	Folder string
	Ran    int // how many programs this marking ran; the others' results were kept from before

	stored storedClass
}

// Open reads the results in a folder, and needs neither the download nor the assignment.
// If overrides.csv has been changed since the reports were written, it brings them up to date.
func Open(ctx context.Context, folder string) (*Class, error) {
	stored, err := store(folder).readClass()
	if err != nil {
		return nil, err
	}
	p, err := newPublisher(folder, stored)
	if err != nil {
		return nil, err
	}
	changed := p.overriddenSince(stored)
	if len(changed) == 0 {
		return p.class, nil
	}
	err = p.update(ctx, changed)
	if err != nil {
		p.tell(fmt.Sprintf("The reports do not have the latest overrides: %v.", err))
	}
	return p.class, ctx.Err()
}

// Change is what to do to some students' overrides. The student's page shows the note.
type Change struct {
	SetsScore bool
	Score     *float64 // nil goes back to what was earned; overrides.ParseScore reads one as it is typed
	SetsNote  bool
	Note      string
}

// Override changes overrides.csv for some students, and rewrites the reports without running anything.
// It returns the class as it is then. If the file has gained something that would be lost, the error is a *Conflict.
func (c *Class) Override(ctx context.Context, ids []string, change Change) (*Class, error) {
	stored, err := store(c.Folder).readClass() // it may have been marked again since it was opened
	if err != nil {
		return nil, err
	}
	if err := c.checkNothingIsLost(ctx, stored, ids, change); err != nil {
		return nil, err
	}
	stored.settleOutdated(ids, change)
	if err := changeOverrides(ctx, c.Folder, stored, ids, change); err != nil {
		return nil, err
	}
	p, err := newPublisher(c.Folder, stored)
	if err != nil {
		return nil, err
	}
	if err := p.update(ctx, p.overriddenSince(stored)); err != nil {
		return nil, fmt.Errorf("the override is saved, but the reports are not up to date: %w", err)
	}
	return p.class, nil
}

// PageOf is the path of a student's page.
func (c *Class) PageOf(id string) string {
	return filepath.Join(c.Folder, report.GradePageNames(c.Students)[id])
}

// Details is all that is known of one student's program.
type Details struct {
	Work  scoring.Work  // with the compiler's log, the likely bug and the smallest failure
	Score scoring.Score // with a line for each maze

	// These are for replaying Work.Smallest, and are zero if there is none.
	Maze    *model.Maze
	Output  check.Output
	Options check.Options
	Report  *check.Report // what check.Check says of the three; Work.Smallest has the verdict that counts
}

// Details reads a student's details from the disk.
func (c *Class) Details(ctx context.Context, id string) (*Details, error) {
	i := slices.IndexFunc(c.Students, func(s Student) bool { return s.ID == id })
	if i < 0 {
		return nil, errNoSuchStudent(id)
	}
	return c.detailsOf(ctx, i)
}

func errNoSuchStudent(id string) error { return fmt.Errorf("no student has the id %q", id) }

func (c *Class) workOf(student int) (scoring.Work, error) {
	key := c.stored.Students[student].Work
	if key == "" {
		return scoring.Work{Status: scoring.NeedsReview, Remark: "The work could not be tried."}, nil
	}
	kept, isKept := store(c.Folder).readWork(key, c.Scheme)
	if !isKept {
		return scoring.Work{}, fmt.Errorf("the results of %s are gone; mark the class again", c.Students[student].Name)
	}
	return kept.Work, nil
}

func (c *Class) detailsOf(ctx context.Context, student int) (*Details, error) {
	work, err := c.workOf(student)
	if err != nil {
		return nil, err
	}
	d := &Details{Work: work, Score: c.Scheme.Score(work)}
	if work.Smallest == nil {
		return d, nil
	}
	file, err := mazefile.Read(ctx, strings.NewReader(work.Smallest.MazeText), mazefile.Options{})
	if err != nil {
		return nil, err
	}
	d.Maze = file.Maze
	d.Output = check.Output{Text: work.Smallest.Output, IsCut: work.Smallest.IsCut}
	d.Options = check.Options{Algorithm: c.stored.Search, Order: c.stored.Order, Convention: c.stored.Convention}
	d.Report, err = check.Check(ctx, d.Maze, d.Output, d.Options)
	return d, err
}

// Earlier is a marking that a new download may be a later copy of.
type Earlier struct {
	Folder, Title string
	Shared        int // how many of the download's students it has
}

// EarlierOf returns the marking in a folder if it has most of a download's students, or the download most of its.
// Otherwise it returns nil. It writes nothing.
func EarlierOf(folder string, delivered *download.Download) *Earlier {
	stored, err := store(folder).readClass()
	if err != nil {
		return nil
	}
	isMarked := map[string]bool{}
	for _, student := range stored.Students {
		isMarked[student.ID] = true
	}
	earlier := &Earlier{Folder: folder, Title: stored.Title}
	for _, from := range delivered.Students {
		if isMarked[unmarked(from).ID] {
			earlier.Shared++
		}
	}
	if 2*earlier.Shared <= min(len(stored.Students), len(delivered.Students)) {
		return nil
	}
	return earlier
}
