// Package marking checks a whole class's outputs, and writes the marks and the reports.
package marking

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"findapath/internal/grading/check"
	"findapath/internal/platform/safefile"
	"findapath/model"
	"findapath/model/mazefile"
)

// Missing is the verdict on a file that was not handed in.
const Missing check.Verdict = "missing"

// Maze is one of the mazes that were set.
type Maze struct {
	Name, Path string
	*model.Maze
}

// Mark is one student's result on one maze.
type Mark struct {
	Student string
	Maze    *Maze
	File    string // the output's name in the student's folder, or empty if it is missing
	check.Summary
}

// Class is every mark, by student and then by maze.
type Class struct {
	Options     check.Options
	Submissions string
	Reports     string
	Mazes       []*Maze
	Students    []string
	Marks       []Mark
	Warnings    []string
}

// Run marks submissions/<student>/<maze's name>.<any extension> for each maze in a folder,
// and writes marks.csv, index.html and a page for each student into out.
func Run(ctx context.Context, mazes, submissions, out string, options check.Options, progress func(float64)) (*Class, error) {
	c := &Class{Options: options, Submissions: submissions, Reports: out}
	if err := c.readMazes(ctx, mazes); err != nil {
		return nil, err
	}
	if err := c.listStudents(out); err != nil {
		return nil, err
	}
	if err := os.MkdirAll(filepath.Join(out, pagesFolder), 0o777); err != nil {
		return nil, fmt.Errorf("could not make the folder %s: %w", out, safefile.Plain(err))
	}
	c.Marks = make([]Mark, len(c.Students)*len(c.Mazes))
	group, groupCtx := errgroup.WithContext(ctx)
	group.SetLimit(2 * runtime.GOMAXPROCS(0)) // each spends time waiting for the disk
	var done atomic.Int64
	for i := range c.Students {
		group.Go(func() error {
			defer func() { progress(float64(done.Add(1)) / float64(len(c.Students))) }()
			return c.markStudent(groupCtx, i, out)
		})
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	if err := c.writeCSV(ctx, filepath.Join(out, "marks.csv")); err != nil {
		return nil, err
	}
	return c, c.writeSummary(ctx, filepath.Join(out, "index.html"))
}

func stem(name string) string { return strings.TrimSuffix(name, filepath.Ext(name)) }

func visibleEntries(folder string) ([]os.DirEntry, error) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return nil, fmt.Errorf("could not read the folder %s: %w", folder, safefile.Plain(err))
	}
	return slices.DeleteFunc(entries, func(e os.DirEntry) bool { return strings.HasPrefix(e.Name(), ".") || e.Name() == "__MACOSX" }), nil
}

func (c *Class) readMazes(ctx context.Context, folder string) error {
	entries, err := visibleEntries(folder)
	if err != nil {
		return err
	}
	for _, entry := range entries {
		path := filepath.Join(folder, entry.Name())
		if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
			continue
		}
		file, err := readMaze(ctx, path)
		if err == nil && slices.ContainsFunc(c.Mazes, func(m *Maze) bool { return strings.EqualFold(m.Name, stem(entry.Name())) }) {
			err = errors.New("another maze has the same name")
		}
		if err != nil {
			c.Warnings = append(c.Warnings, fmt.Sprintf("%s: left out: %v", path, safefile.Plain(err)))
			continue
		}
		if file.Skipped > 0 {
			c.Warnings = append(c.Warnings, fmt.Sprintf("%s: lines that are not valid were skipped: %d", path, file.Skipped))
		}
		c.Mazes = append(c.Mazes, &Maze{stem(entry.Name()), path, file.Maze})
	}
	if len(c.Mazes) == 0 {
		return cmp.Or(ctx.Err(), fmt.Errorf("there is no maze in the folder %s", folder))
	}
	return nil
}

func readMaze(ctx context.Context, path string) (*mazefile.File, error) {
	r, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = r.Close() }()
	file, err := mazefile.Read(ctx, r, mazefile.Options{})
	if err == nil && (file.MissingStart || file.MissingEnd) {
		return nil, errors.New("it marks no start or no end")
	}
	return file, err
}

// listStudents passes over the folder of reports, in case that is among theirs.
func (c *Class) listStudents(out string) error {
	entries, err := visibleEntries(c.Submissions)
	if err != nil {
		return err
	}
	reports, _ := os.Stat(out)
	for _, entry := range entries {
		if info, err := os.Stat(filepath.Join(c.Submissions, entry.Name())); err == nil && info.IsDir() && !os.SameFile(info, reports) {
			c.Students = append(c.Students, entry.Name())
		}
	}
	if len(c.Students) == 0 {
		return fmt.Errorf("%s has no folders; it needs one for each student", c.Submissions)
	}
	return nil
}

// outputExtensions settle which file is meant if several have a maze's name.
var outputExtensions = []string{".log", ".txt", ".output", ".out"}

func findOutput(entries []os.DirEntry, m *Maze) (name string) {
	rank := func(name string) int { return slices.Index(outputExtensions, strings.ToLower(filepath.Ext(name))) }
	for _, entry := range entries {
		other := entry.Name()
		matches := strings.EqualFold(stem(other), m.Name) || strings.EqualFold(other, m.Name) || strings.EqualFold(stem(other), filepath.Base(m.Path))
		if matches && !entry.IsDir() && (name == "" || rank(other) > rank(name)) {
			name = other
		}
	}
	return name
}

// Output reads the file that a mark is for. A link that leads out of the student's folder is refused,
// or the report could quote any file on the marker's machine.
func (c *Class) Output(mark Mark) (check.Output, error) {
	root, err := os.OpenRoot(filepath.Join(c.Submissions, mark.Student))
	if err != nil {
		return check.Output{}, err
	}
	defer func() { _ = root.Close() }()
	if info, err := root.Stat(mark.File); err == nil && !info.Mode().IsRegular() {
		return check.Output{}, errors.New("it is not an ordinary file")
	}
	file, err := root.Open(mark.File)
	if err != nil {
		return check.Output{}, err
	}
	defer func() { _ = file.Close() }()
	return check.ReadOutput(file)
}

func (c *Class) markStudent(ctx context.Context, student int, out string) error {
	name := c.Students[student]
	entries, listErr := visibleEntries(filepath.Join(c.Submissions, name))
	page := studentPage{Student: name}
	for i, maze := range c.Mazes {
		mark := &c.Marks[student*len(c.Mazes)+i]
		*mark = Mark{Student: name, Maze: maze, File: findOutput(entries, maze)}
		if mark.File == "" && listErr == nil {
			mark.Verdict, mark.Message = Missing, "No file with this maze's name was handed in."
			page.add(*mark, nil, "")
			continue
		}
		output, err := c.Output(*mark)
		if err != nil {
			mark.Verdict, mark.Message = check.Unreadable, fmt.Sprintf("The file could not be read: %v.", safefile.Plain(err))
			page.add(*mark, nil, "")
			continue
		}
		report, err := check.Check(ctx, maze.Maze, output, c.Options)
		if err != nil {
			return err
		}
		mark.Summary = report.Summary
		page.add(*mark, report, output.Text)
	}
	return page.write(ctx, out)
}
