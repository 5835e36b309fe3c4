// Package marking marks a whole class, from folders on a disk to reports on a disk.
//
// It joins three steps: package submission finds the work, marksheet judges it, and report writes it up.
package marking

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path/filepath"
	"runtime"
	"slices"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"findapath/internal/grading/assignment"
	"findapath/internal/grading/check"
	"findapath/internal/grading/convention"
	"findapath/internal/grading/marksheet"
	"findapath/internal/grading/report"
	"findapath/internal/grading/submission"
)

// Mark is one student's result on one maze.
type Mark = marksheet.Mark

// Missing is the verdict on a file that was not handed in.
const Missing = marksheet.Missing

// Class is every mark, and the folders that they came from and went to.
type Class struct {
	*marksheet.Sheet
	Submissions string
	Reports     string
}

// Run marks the files in submissions/<student> that are named after each maze in a folder, and writes marks.csv,
// index.html and a page for each student into out: all of them, or after an error none.
// It may call progress from several goroutines at once.
func Run(
	ctx context.Context, mazes, submissions, out string, options check.Options, progress func(float64),
) (*Class, error) {
	return RunFor(ctx, assignment.Assignment{}, mazes, submissions, out, options, progress)
}

// RunFor is Run for mazes that may be written as an assignment's [maze] table says.
func RunFor(
	ctx context.Context, a assignment.Assignment, mazes, submissions, out string,
	options check.Options, progress func(float64),
) (*Class, error) {
	if err := options.Validate(); err != nil {
		return nil, err
	}
	set, err := submission.ReadMazes(ctx, a, submission.OnDisk(mazes))
	if err != nil {
		return nil, err
	}
	given := folders{mazes: mazes, submissions: submissions, reports: out}
	isOurs := func(entry fs.FileInfo) bool { return given.isOurs(entry, set) }
	roll, err := submission.Students(submission.OnDisk(submissions), isOurs)
	if err != nil {
		return nil, err
	}
	draft, err := report.NewDraft(out)
	if err != nil {
		return nil, err
	}
	defer draft.Discard()

	class := &Class{Sheet: marksheet.New(set, roll.Students, options), Submissions: submissions, Reports: out}
	notices, err := class.markEveryStudent(ctx, draft, progress)
	if err != nil {
		return nil, err
	}
	class.Notices = printable(append(roll.Notices(), notices...))
	if err := class.finishReport(ctx, draft); err != nil {
		return nil, err
	}
	return class, nil
}

// Output reads again the file that a mark is for.
func (c *Class) Output(mark Mark) (check.Output, error) {
	if mark.File == "" {
		return check.Output{}, errors.New(mark.Message)
	}
	return submission.ReadOutput(submission.StudentFiles(c.Submissions, mark.Student), mark.File, mark.Maze)
}

// markEveryStudent returns the students' notices, in the students' order.
func (c *Class) markEveryStudent(ctx context.Context, draft *report.Draft, progress func(float64)) ([]string, error) {
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(2 * runtime.GOMAXPROCS(0)) // each spends time waiting for the disk
	pageNames := report.PageNames(c.Students)
	notices := make([][]string, len(c.Students))
	var finished atomic.Int64
	for student, name := range c.Students {
		group.Go(func() error {
			page := &report.StudentPage{Student: name}
			var err error
			notices[student], err = c.markStudent(ctx, student, page)
			if err != nil {
				return err
			}
			err = draft.Add(ctx, pageNames[name], page.Write)
			count := finished.Add(1)
			progress(float64(count) / float64(len(c.Students)))
			return err
		})
	}
	err := group.Wait()
	return slices.Concat(notices...), err
}

// markStudent fills in a student's row of the sheet and their page, and returns their notices.
func (c *Class) markStudent(ctx context.Context, student int, page *report.StudentPage) ([]string, error) {
	name := c.Students[student]
	work := submission.WorkIn(submission.StudentFiles(c.Submissions, name), name, c.MazeSet)
	row := c.Row(student)
	var notices []string
	page.CountsFromZero = c.Options.Convention.Base == convention.FromZero
	for i, maze := range c.Mazes {
		evidence, err := c.markOnPage(ctx, work, maze, page)
		if err != nil {
			return nil, err
		}
		row[i] = evidence.Mark
		if evidence.Notice != "" {
			notices = append(notices, name+", on "+maze.Name+": "+evidence.Notice)
		}
	}
	for _, notice := range work.Notices() {
		notices = append(notices, name+": "+notice)
	}
	return notices, nil
}

// markOnPage lets a fault of ours that one output brings out cost that one mark, and not the whole class's.
func (c *Class) markOnPage(
	ctx context.Context, work submission.Work, maze *submission.Maze, page *report.StudentPage,
) (evidence marksheet.Evidence, err error) {
	defer func() {
		fault := recover()
		if fault != nil {
			message := fmt.Sprintf("This could not be marked, through a fault in the marking program: %v.", fault)
			evidence = marksheet.Evidence{Mark: Mark{Student: work.Student, Maze: maze}, Notice: message}
			evidence.Summary = check.Summary{Verdict: check.Unreadable, Message: message}
			page.Add(evidence)
		}
	}()
	evidence, err = marksheet.MarkWork(ctx, work, maze, c.Options)
	if err == nil {
		page.Add(evidence)
	}
	return evidence, err
}

// finishReport adds the table and the summary, and commits. What it has to say goes before the other notices.
func (c *Class) finishReport(ctx context.Context, draft *report.Draft) error {
	writeTable := func(w io.Writer) error { return report.WriteCSV(w, c.Sheet) }
	if err := draft.Add(ctx, report.TableName, writeTable); err != nil {
		return err
	}
	writeSummary := func(w io.Writer) error { return report.WriteSummary(w, c.Sheet) }
	if err := draft.Add(ctx, report.SummaryName, writeSummary); err != nil {
		return err
	}
	keptCopies, err := draft.Commit(ctx, c.inputs())
	c.Notices = append(keptCopies, c.Notices...)
	return err
}

// inputs lists the files that the marks rest on.
func (c *Class) inputs() []string {
	var paths []string
	for _, maze := range c.Mazes {
		paths = append(paths, maze.Path)
	}
	for _, mark := range c.Marks {
		if mark.File != "" {
			paths = append(paths, filepath.Join(c.Submissions, mark.Student, mark.File))
		}
	}
	return paths
}

// Printable makes a name fit to be shown. Names that differ only in bytes that are not UTF-8 stay different.
func Printable(name string) string { return check.Printable(submission.Legible(name)) }

func printable(sentences []string) []string {
	shown := make([]string, len(sentences))
	for i, sentence := range sentences {
		shown[i] = Printable(sentence)
	}
	return shown
}
