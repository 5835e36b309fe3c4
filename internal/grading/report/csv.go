// Package report writes a class's marks for people to read: a table, a summary, and a page for each student.
package report

import (
	"encoding/csv"
	"io"
	"strconv"

	"findapath/internal/grading/check"
	"findapath/internal/grading/gradesheet"
	"findapath/internal/grading/marksheet"
	"findapath/internal/grading/scoring"
	"findapath/internal/grading/submission"
	"findapath/internal/text/celltext"
)

// Without a byte-order mark, Excel takes UTF-8 for a local code page and garbles accents.
const byteOrderMark = "\uFEFF"

// WriteCSV writes a row for each mark, in UTF-8 with a byte-order mark.
func WriteCSV(w io.Writer, sheet *marksheet.Sheet) error {
	table := NewMarksTable(w)
	for _, mark := range sheet.Marks {
		table.AddMark(submission.Legible(mark.Student), submission.Legible(mark.Maze.Name), mark.Summary)
	}
	return table.Finish()
}

// Table is a CSV file that is written a row at a time, so that a class of any size takes little memory.
type Table struct{ rows *csv.Writer }

func newTable(w io.Writer, headings ...string) Table {
	t := Table{rows: csv.NewWriter(w)}
	t.rows.UseCRLF = true
	headings[0] = byteOrderMark + headings[0]
	t.add(headings...)
	return t
}

func (t Table) add(cells ...string) {
	for i, cell := range cells {
		cells[i] = celltext.Protect(cell)
	}
	_ = t.rows.Write(cells) // Finish reports any error
}

// Finish writes what is left, and returns the first error.
func (t Table) Finish() error {
	t.rows.Flush()
	return t.rows.Error()
}

// NewMarksTable begins marks.csv.
func NewMarksTable(w io.Writer) Table {
	return newTable(w, "student", "maze", "verdict", "mistake", "line", "message")
}

// AddMark adds a row to marks.csv.
func (t Table) AddMark(student, maze string, mark check.Summary) {
	line := ""
	if mark.Line > 0 {
		line = strconv.Itoa(mark.Line)
	}
	t.add(student, maze, string(mark.Verdict), string(mark.Mistake), line, mark.Message)
}

// WriteGrades writes a row for each student.
func WriteGrades(w io.Writer, sheet *gradesheet.Sheet) error {
	table := newTable(w, "student", "id", "late", "score", "possible", "status", "note")
	possible := scoring.Text(sheet.Scheme.Possible)
	for _, s := range sheet.Students {
		late := ""
		if s.IsLate {
			late = "yes"
		}
		table.add(s.Name, s.ID, late, s.ScoreText(), possible, string(s.Status()), s.Note())
	}
	return table.Finish()
}
