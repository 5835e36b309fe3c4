// Package marking marks a whole class, from folders on a disk to reports on a disk.
//
// It joins three steps: package submission finds the work, marksheet judges it, and report writes it up.
package marking

import (
	"context"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"findapath/internal/grading/check"
	"findapath/internal/grading/marksheet"
	"findapath/internal/grading/report"
	"findapath/internal/grading/submission"
	"findapath/internal/platform/safefile"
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

// Run marks submissions/<student>/<maze's name>.<any extension> for each maze in a folder,
// and writes marks.csv, index.html and a page for each student into out.
// It may call progress from several goroutines at once.
func Run(
	ctx context.Context, mazes, submissions, out string, options check.Options, progress func(float64),
) (*Class, error) {
	if err := options.Validate(); err != nil {
		return nil, err
	}
	set, err := submission.ReadMazes(ctx, submission.OnDisk(mazes))
	if err != nil {
		return nil, err
	}
	// The reports of an earlier run may be among the students' folders.
	reports, _ := os.Stat(out)
	isReports := func(folder fs.FileInfo) bool { return os.SameFile(folder, reports) }
	students, err := submission.Students(submission.OnDisk(submissions), isReports)
	if err != nil {
		return nil, err
	}
	if err := os.MkdirAll(filepath.Join(out, report.PagesFolder), 0o777); err != nil {
		return nil, fmt.Errorf("could not make the folder %s: %w", out, safefile.Plain(err))
	}

	class := &Class{Sheet: marksheet.New(set, students, options), Submissions: submissions, Reports: out}
	if err := class.markEveryStudent(ctx, progress); err != nil {
		return nil, err
	}
	if err := class.save(ctx, "marks.csv", report.WriteCSV); err != nil {
		return nil, err
	}
	return class, class.save(ctx, "index.html", report.WriteSummary)
}

// Output reads again the file that a mark is for.
func (c *Class) Output(mark Mark) (check.Output, error) {
	return marksheet.ReadOutput(submission.StudentFiles(c.Submissions, mark.Student), mark.File, mark.Maze)
}

func (c *Class) markEveryStudent(ctx context.Context, progress func(float64)) error {
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(2 * runtime.GOMAXPROCS(0)) // each spends time waiting for the disk
	var finished atomic.Int64
	for student := range c.Students {
		group.Go(func() error {
			err := c.markStudent(ctx, student)
			count := finished.Add(1)
			progress(float64(count) / float64(len(c.Students)))
			return err
		})
	}
	return group.Wait()
}

// markStudent fills in a student's row of the sheet, and saves their page.
func (c *Class) markStudent(ctx context.Context, student int) error {
	name := c.Students[student]
	work := submission.WorkIn(submission.StudentFiles(c.Submissions, name), name)
	row := c.Row(student)
	page := report.StudentPage{Student: name}
	for i, maze := range c.Mazes {
		evidence, err := marksheet.MarkWork(ctx, work, maze, c.Options)
		if err != nil {
			return err
		}
		row[i] = evidence.Mark
		page.Add(evidence)
	}
	return safefile.Write(ctx, filepath.Join(c.Reports, report.PagesFolder, report.PageName(name)), page.Write)
}

func (c *Class) save(ctx context.Context, name string, write func(io.Writer, *marksheet.Sheet) error) error {
	return safefile.Write(ctx, filepath.Join(c.Reports, name), func(w io.Writer) error { return write(w, c.Sheet) })
}
