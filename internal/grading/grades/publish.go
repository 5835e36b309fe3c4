package grades

import (
	"context"
	"io"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"findapath/internal/grading/check"
	"findapath/internal/grading/convention"
	"findapath/internal/grading/gradesheet"
	"findapath/internal/grading/marking"
	"findapath/internal/grading/referee"
	"findapath/internal/grading/report"
)

// publisher writes the reports of a class, with the overrides as they are now.
type publisher struct {
	class     *Class
	gradebook []byte
}

func newPublisher(folder string, stored storedClass) (*publisher, error) {
	_, match, err := readOverrides(folder, stored)
	if err != nil {
		return nil, err
	}
	stored.Students = slices.Clone(stored.Students)
	for i, student := range stored.Students {
		stored.Students[i].Override = match.ByID[student.ID]
		if student.Outdated != nil && !student.Outdated.Override.Equal(match.ByID[student.ID]) {
			stored.Students[i].Outdated = nil
		}
	}
	sheet := &gradesheet.Sheet{Title: stored.Title, Scheme: stored.Scheme, Students: stored.students()}
	for _, notice := range match.Notices {
		sheet.Notices = append(sheet.Notices, report.OverridesName+", "+notice+".")
	}
	gradebook, notices, err := stored.Gradebook.content(sheet)
	sheet.Notices = slices.Concat(outdatedNotices(sheet.Students), sheet.Notices, notices, stored.Notices)
	return &publisher{class: &Class{Sheet: sheet, Folder: folder, stored: stored}, gradebook: gradebook}, err
}

// tell puts a notice first.
func (p *publisher) tell(notice string) {
	p.class.Notices = slices.Insert(p.class.Notices, 0, marking.Printable(notice))
}

// overriddenSince lists the students whose override is not the one with which their page was written.
func (p *publisher) overriddenSince(written storedClass) []int {
	var changed []int
	for i, student := range p.class.Students {
		if !student.Override.Equal(written.Students[i].Override) {
			changed = append(changed, i)
		}
	}
	return changed
}

// writeAll replaces the whole report, but refuses to replace any of the inputs.
func (p *publisher) writeAll(ctx context.Context, inputs []string) error {
	draft, err := report.NewDraft(p.class.Folder)
	if err != nil {
		return err
	}
	defer draft.Discard()
	if err := draft.Add(ctx, report.TableName, p.writeMarks); err != nil {
		return err
	}
	everyone := make([]int, len(p.class.Students))
	for i := range everyone {
		everyone[i] = i
	}
	if err := p.finish(ctx, draft, everyone, inputs); err != nil {
		return err
	}
	return offerOverrides(ctx, p.class.Folder)
}

// update rewrites what an override changes.
func (p *publisher) update(ctx context.Context, students []int) error {
	draft, err := report.NewDraft(p.class.Folder)
	if err != nil {
		return err
	}
	defer draft.Discard()
	draft.KeepTheRest()
	return p.finish(ctx, draft, students, nil)
}

// finish adds some students' pages and the files of the whole class, and commits.
func (p *publisher) finish(ctx context.Context, draft *report.Draft, students []int, inputs []string) error {
	sheet := p.class.Sheet
	group, adding := errgroup.WithContext(ctx)
	group.SetLimit(2 * runtime.GOMAXPROCS(0)) // each spends time waiting for the disk
	add := func(name string, fill func(io.Writer) error) {
		group.Go(func() error { return draft.Add(adding, name, fill) })
	}
	pageNames := report.GradePageNames(sheet.Students)
	for _, student := range students {
		add(pageNames[sheet.Students[student].ID], func(w io.Writer) error { return p.writePage(adding, w, student) })
	}
	add(report.GradesName, func(w io.Writer) error { return report.WriteGrades(w, sheet) })
	add(report.SummaryName, func(w io.Writer) error { return report.WriteGradeSummary(w, sheet) })
	add(report.GradebookName, p.writeGradebook)
	add(className, p.class.stored.write)
	if err := group.Wait(); err != nil {
		return err
	}
	keptCopies, err := draft.Commit(ctx, inputs)
	for _, notice := range keptCopies {
		p.tell(notice)
	}
	return err
}

func (p *publisher) writeGradebook(w io.Writer) error {
	_, err := w.Write(p.gradebook)
	return err
}

func (p *publisher) writeMarks(w io.Writer) error {
	namesakes := map[string]int{}
	for _, student := range p.class.Students {
		namesakes[student.Name]++
	}
	table := report.NewMarksTable(w)
	for i, student := range p.class.Students {
		work, err := p.class.workOf(i)
		if err != nil {
			return err
		}
		name := student.Name
		if namesakes[name] > 1 {
			name += " (" + student.ID + ")"
		}
		for _, line := range p.class.Scheme.Score(work).Lines {
			table.AddMark(name, line.Name, check.Summary{
				Verdict: line.Verdict,
				Mistake: referee.Mistake(line.Mistake),
				Line:    line.Line,
				Message: line.Message,
			})
		}
	}
	return table.Finish()
}

func (p *publisher) writePage(ctx context.Context, w io.Writer, student int) error {
	d, err := p.class.detailsOf(ctx, student)
	if err != nil {
		return err
	}
	page := report.NewGradePage(p.class.Title, p.class.Scheme, p.class.Students[student], d.Work)
	failure := d.Work.Smallest
	if failure == nil || failure.IsHidden {
		return page.Write(w)
	}
	// A picture of some other mistake than the one that is named would mislead, so the bare maze is drawn.
	if failure.Verdict == check.Wrong && string(d.Report.Mistake) != failure.Mistake {
		d.Report, err = check.Check(ctx, d.Maze, check.Output{}, d.Options)
		if err != nil {
			return err
		}
	}
	page.Show(d.Maze, d.Report, d.Options.Convention.Base == convention.FromZero)
	return page.Write(w)
}
