package grades

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"findapath/internal/grading/assignment"
	"findapath/internal/grading/confine"
	"findapath/internal/grading/download"
	"findapath/internal/grading/marking"
	"findapath/internal/grading/report"
	"findapath/internal/grading/scoring"
	"findapath/internal/grading/trial"
	"findapath/internal/platform/safefile"
	"findapath/internal/text/phrase"
)

// Job is a class to mark.
type Job struct {
	Download       string // a zip or a folder
	Assignment     assignment.Assignment
	AssignmentPath string // its own mazes are looked for beside this file
	Folder         string // for the results; any that are there already are used again

	Gradebook  string // the instructor's own export, to be filled in; if empty, a file for Canvas is written
	Column     string // the export's heading for the scores; if it is needed, the error is a *gradebook.ColumnError
	Unconfined bool   // run the programs with the user's own rights
	Afresh     bool   // run every program, even if its result is kept
}

// Progress is how far a marking has got.
type Progress struct {
	Done, Total int  // students
	IsWriting   bool // all are done, and the reports are being written
}

// Share is from 0 to just below 1.
func (p Progress) Share() float64 { return float64(p.Done) / float64(p.Total+1) }

// Run marks a class on all cores, and writes its reports: all of them, or after an error none. Each result is saved as
// it comes, so a marking that is cancelled or killed goes on from there when it is next run.
//
// It calls progress, if that is not nil, from other goroutines but never from two at once. If programs cannot be
// confined, and the job does not ask for Unconfined, the error is a *confine.Unavailable.
func Run(ctx context.Context, job Job, progress func(Progress)) (*Class, error) {
	m, err := newMarker(ctx, job, progress)
	if err != nil {
		return nil, err
	}
	delivered, err := download.Open(ctx, job.Download, job.OurPaths()...)
	if err != nil {
		return nil, err
	}
	defer delivered.Close()
	stored, err := m.blankClass(delivered)
	if err != nil {
		return nil, err
	}
	if err := os.MkdirAll(m.store.pathOf(workFolder), 0o777); err != nil {
		return nil, fmt.Errorf("could not make the folder %s: %w", job.Folder, safefile.Plain(err))
	}

	if err := m.markAll(ctx, delivered, &stored); err != nil {
		return nil, err
	}
	m.progress(Progress{Done: m.total, Total: m.total, IsWriting: true})
	noteOutdated(job.Folder, &stored)
	p, err := newPublisher(job.Folder, stored)
	if err != nil {
		return nil, err
	}
	if err := p.writeAll(ctx, []string{job.Download, job.AssignmentPath}); err != nil {
		return nil, err
	}
	m.store.forgetOtherWork(stored)
	p.class.Ran = m.ran
	return p.class, nil
}

func (j Job) assignmentFolder() string { return filepath.Dir(j.AssignmentPath) }

// OurPaths may lie in a download that is a folder, and are no student's.
func (j Job) OurPaths() []string {
	paths := []string{j.Folder, j.AssignmentPath, j.Gradebook}
	for _, pattern := range slices.Concat(j.Assignment.Tests.Files, j.Assignment.Tests.Hidden) {
		paths = append(paths, filepath.Join(j.assignmentFolder(), filepath.Dir(pattern)))
	}
	entries, _ := os.ReadDir(j.Folder) // there are none at the first marking
	for _, entry := range entries {
		if report.IsPartName(entry.Name()) {
			paths = append(paths, filepath.Join(j.Folder, entry.Name()))
		}
	}
	return slices.DeleteFunc(paths, func(path string) bool { return path == "" })
}

// marker is a marking that is under way.
type marker struct {
	job        Job
	store      store
	paper      *scoring.Paper
	options    trial.Options
	conditions string
	fullNames  map[string]string // by ID

	mutex    sync.Mutex
	progress func(Progress)
	total    int
	done     int
	ran      int
	turns    map[string]*turn // by the work's key
}

func newMarker(ctx context.Context, job Job, progress func(Progress)) (*marker, error) {
	if job.Folder == "" {
		return nil, errors.New("there is no folder for the results")
	}
	if progress == nil {
		progress = func(Progress) {}
	}
	paper, err := scoring.NewPaper(ctx, job.Assignment, job.assignmentFolder())
	if err != nil {
		return nil, err
	}
	m := &marker{
		job:        job,
		store:      store(job.Folder),
		paper:      paper,
		options:    trial.Options{AssignmentFolder: job.assignmentFolder()},
		conditions: conditionsOf(paper, job.Unconfined),
		progress:   progress,
		turns:      map[string]*turn{},
	}
	if job.Unconfined {
		return m, nil
	}
	m.options.Confine = &confine.Options{Hidden: []string{job.Download, job.Folder}}
	return m, confine.Check(ctx, *m.options.Confine)
}

// blankClass also tries the gradebook and the overrides, so that a fault in them shows before the long wait.
func (m *marker) blankClass(delivered *download.Download) (storedClass, error) {
	a := m.job.Assignment
	stored := storedClass{
		Version:    storeVersion,
		Title:      cmp.Or(marking.Printable(a.Title), "Mazes"),
		Search:     a.Search,
		Order:      a.Order,
		Convention: a.Answer.Convention(),
		Scheme:     m.paper.Scheme,
		Notices:    m.paper.Exam.Notes,
		Source:     sourceOf(m.job),
	}
	var err error
	stored.Gradebook, err = gradebookFor(m.job, stored.Title, delivered)
	if err != nil {
		return stored, err
	}
	_, _, err = readOverrides(m.job.Folder, stored)
	return stored, err
}

func (m *marker) markAll(ctx context.Context, delivered *download.Download, class *storedClass) error {
	m.fullNames = class.Gradebook.fullNames(delivered, m.store)
	m.total = len(delivered.Students)
	m.progress(Progress{Total: m.total})
	class.Students = make([]storedStudent, m.total)
	notices := make([][]string, m.total)

	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0) + 1) // one more, as each spends some time waiting
	for i, student := range delivered.Students {
		group.Go(func() error {
			var err error
			class.Students[i], notices[i], err = m.mark(ctx, student)
			if err == nil {
				m.countOne()
			}
			return err
		})
	}
	if err := group.Wait(); err != nil {
		return err
	}
	class.Notices = slices.Concat(
		untriedNotices(class.Students), class.Notices, delivered.Notices, unclaimedNotices(delivered.Unclaimed),
		slices.Concat(notices...))
	for i, notice := range class.Notices {
		class.Notices[i] = marking.Printable(notice)
	}
	class.Notices = slices.Compact(class.Notices) // as those on namesakes are alike
	return nil
}

func (m *marker) countOne() {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	m.done++
	m.progress(Progress{Done: m.done, Total: m.total})
}

// untriedNotices says each reason once, as a missing compiler is the same for many.
func untriedNotices(students []storedStudent) []string {
	counts := map[string]int{}
	var reasons []string
	for _, student := range students {
		if student.Work != "" {
			continue
		}
		if counts[student.Remark] == 0 {
			reasons = append(reasons, student.Remark)
		}
		counts[student.Remark]++
	}
	for i, reason := range reasons {
		reasons[i] = "No score for " + phrase.Count(counts[reason], "student") + ". " + reason
	}
	return reasons
}

func unclaimedNotices(files []string) []string {
	var notices []string
	for _, file := range files {
		notices = append(notices, "This file is no student's, and was not marked: "+file)
	}
	return notices
}
