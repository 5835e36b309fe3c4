package report

import (
	"fmt"
	"html/template"
	"io"
	"slices"
	"strings"

	"findapath/internal/grading/check"
	"findapath/internal/grading/gradesheet"
	"findapath/internal/grading/scoring"
	"findapath/internal/render"
	"findapath/model"
)

// GradePage is the page of a student whose program was run. It is given nothing of the class but the title and the
// scheme, so it cannot tell of another student or of the seed.
type GradePage struct {
	Title   string
	Scheme  scoring.Scheme
	Student gradesheet.Student
	Work    scoring.Work
	Score   scoring.Score
	Failure *shownFailure // nil unless Show was called
}

type shownFailure struct {
	scoring.Answer
	Picture   template.HTML
	IsTiny    bool // and so is enlarged
	Key       string
	Given     string
	Excerpt   []excerptLine
	Complaint string
}

// NewGradePage returns a page without its smallest failure.
func NewGradePage(title string, scheme scoring.Scheme, student gradesheet.Student, work scoring.Work) *GradePage {
	return &GradePage{Title: title, Scheme: scheme, Student: student, Work: work, Score: scheme.Score(work)}
}

// Show adds the work's smallest failure, given its maze and what to draw on that.
func (p *GradePage) Show(m *model.Maze, report *check.Report, countsFromZero bool) {
	const tinySide = 6
	failure := p.Work.Smallest
	p.Failure = &shownFailure{
		Answer:    failure.Answer,
		Picture:   pictureOf(new(render.Painter), m, report, 0),
		IsTiny:    max(m.Rows(), m.Cols()) <= tinySide,
		Key:       keyOf(report, countsFromZero),
		Given:     printableLines(failure.Input),
		Excerpt:   excerpt(failure.Output, failure.Line),
		Complaint: printableLines(failure.Stderr),
	}
	// How to state the course's convention is no advice for a student.
	withoutFlags := check.Printable(strings.TrimSpace(report.Evidence + " " + report.Advice))
	p.Failure.Message = strings.Replace(failure.Message, check.Printable(report.Message), withoutFlags, 1)
}

// BuildLog is what the compiler printed.
func (p *GradePage) BuildLog() string { return printableLines(p.Work.BuildLog) }

// Write writes the page.
func (p *GradePage) Write(w io.Writer) error { return pages.ExecuteTemplate(w, "grade", p) }

// printableLines is the first lines of a text, fit to be shown.
func printableLines(text string) string {
	const mostLines = 70
	var lines []string
	for line := range strings.Lines(text) {
		if len(lines) == mostLines {
			lines = append(lines, "…")
			break
		}
		lines = append(lines, check.Printable(strings.TrimRight(line, "\r\n")))
	}
	return strings.Join(lines, "\n")
}

// gradeSummary is what the template of the class's page is given.
type gradeSummary struct {
	*gradesheet.Sheet
	ToReview []gradesheet.Student
	Bars     []bar

	pageNames map[string]string
}

type bar struct {
	Label  string
	Count  int
	Pixels int
}

// LinkTo is the address of a student's page.
func (s gradeSummary) LinkTo(id string) string { return linkTo(s.pageNames[id]) }

// WriteGradeSummary writes the page of the whole class.
func WriteGradeSummary(w io.Writer, sheet *gradesheet.Sheet) error {
	const longestBar = 260
	page := gradeSummary{Sheet: sheet, pageNames: GradePageNames(sheet.Students)}
	for _, student := range sheet.Students {
		if !student.IsSettled() {
			page.ToReview = append(page.ToReview, student)
		}
	}
	tenths := sheet.Spread().Tenths
	most := max(slices.Max(tenths[:]), 1)
	for tenth, count := range slices.Backward(tenths[:]) {
		label := fmt.Sprintf("from %d%%", 10*tenth)
		page.Bars = append(page.Bars, bar{Label: label, Count: count, Pixels: max(longestBar*count/most, 2)})
	}
	return pages.ExecuteTemplate(w, "grades", page)
}
