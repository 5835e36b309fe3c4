// Package overrides reads overrides.csv, the instructor's word on a score, and changes single cells of it.
// Its other rows and columns, and its separator, stay as the instructor left them.
package overrides

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"findapath/internal/grading/check"
	"findapath/internal/grading/gradesheet"
	"findapath/internal/grading/scoring"
	"findapath/internal/text/celltext"
	"findapath/internal/text/textenc"
)

// File is the whole of the file.
type File struct {
	rows      []row
	separator rune
	heading   int // the index of the row of headings

	idColumn, scoreColumn, noteColumn int
}

type row struct {
	line  int
	cells []string
}

// Entry is a row that gives a score or a note.
type Entry struct {
	gradesheet.Override
	ID   string
	Line int
}

// New returns a file that has only its headings.
func New() *File {
	headings := row{line: 1, cells: []string{"id", "score", "note"}}
	return &File{rows: []row{headings}, separator: ',', scoreColumn: 1, noteColumn: 2}
}

func (r row) cell(column int) string {
	if column < 0 || column >= len(r.cells) {
		return ""
	}
	return strings.TrimSpace(r.cells[column])
}

// Entries lists the rows that say something. The error names each row that cannot be used.
func (f *File) Entries() ([]Entry, error) {
	const mostNamed = 10
	var entries []Entry
	var faults []error
	for _, r := range f.rows[f.heading+1:] {
		entry, err := f.entryOf(r)
		switch {
		case err != nil:
			faults = append(faults, fmt.Errorf("line %d: %w", r.line, err))
		case entry.Score != nil || entry.Note != "":
			entries = append(entries, entry)
		}
	}
	return entries, errors.Join(faults[:min(len(faults), mostNamed)]...)
}

func (f *File) entryOf(r row) (Entry, error) {
	if slices.Equal(r.cells, f.rows[f.heading].cells) { // as where two files have been joined
		return Entry{}, nil
	}
	entry := Entry{ID: f.idOf(r), Line: r.line}
	var err error
	entry.Note, err = f.noteOf(r)
	if err != nil {
		return entry, err
	}
	entry.Score, err = ParseScore(r.cell(f.scoreColumn))
	switch {
	case err != nil:
		return entry, err
	case entry.ID == "" && (entry.Score != nil || entry.Note != ""):
		return entry, errors.New("it has no id")
	case entry.Score == nil && entry.Note == "" && likeAWholeRow.MatchString(entry.ID):
		return entry, fmt.Errorf("part its cells with %q, as the headings are", f.separator)
	}
	return entry, nil
}

var likeAWholeRow = regexp.MustCompile(`^\w+\s*[,;\s]\s*\d+(?:$|[.,;\s])`)

func (f *File) idOf(r row) string { return celltext.Restore(textenc.Fold(r.cell(f.idColumn))) }

var onlyDigits = regexp.MustCompile(`^\d+$`)

// noteOf takes cells beyond the last heading for a note that was typed with commas and without quotes.
func (f *File) noteOf(r row) (string, error) {
	cells := r.cells
	for len(cells) > 0 && strings.TrimSpace(cells[len(cells)-1]) == "" {
		cells = cells[:len(cells)-1]
	}
	note := r.cell(f.noteColumn)
	if len(cells) <= f.width() {
		return OneLine(celltext.Restore(note)), nil
	}
	if f.noteColumn != f.width()-1 || onlyDigits.MatchString(note) { // as in 55,5 for a score
		return "", errors.New("it has more cells than there are headings; put quotes round a cell that has a comma")
	}
	return OneLine(celltext.Restore(strings.Join(cells[f.noteColumn:], string(f.separator)+" "))), nil
}

func (f *File) width() int { return len(f.rows[f.heading].cells) }

// OneLine makes a note fit to be shown.
func OneLine(note string) string {
	var words []string
	for word := range strings.FieldsSeq(note) {
		words = append(words, strings.Fields(check.Printable(word))...)
	}
	return strings.Join(words, " ")
}

var (
	number         = regexp.MustCompile(`^\+?(?:\d{1,9}(?:[.,]\d*)?|[.,]\d+)$`)
	mayBeThousands = regexp.MustCompile(`^\+?[1-9]\d{0,2},\d{3}$`)
)

// ParseScore reads a number of points, with a decimal point or comma, to two places. It gives nil for an empty text.
func ParseScore(text string) (*float64, error) {
	text = strings.TrimPrefix(strings.TrimSpace(textenc.Fold(text)), "'")
	if text == "" {
		return nil, nil
	}
	if !number.MatchString(text) || mayBeThousands.MatchString(text) {
		return nil, fmt.Errorf("the score %.40q must be a number of points from 0 up, such as 55 or 7.5", text)
	}
	score, err := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
	return new(scoring.Round(score)), err
}

// Set gives a student an override, in each of the rows that are theirs or else in a new one.
func (f *File) Set(id string, lines []int, override gradesheet.Override) {
	score := ""
	if override.Score != nil {
		score = scoring.Text(*override.Score)
	}
	if f.separator == ';' { // which spreadsheets use where the comma is for decimals
		score = strings.Replace(score, ".", ",", 1)
	}
	if len(lines) == 0 && score == "" && override.Note == "" {
		return
	}
	if len(lines) == 0 {
		added := row{line: f.rows[len(f.rows)-1].line + 1, cells: make([]string, f.width())}
		added.cells[f.idColumn] = celltext.Protect(id)
		f.rows = append(f.rows, added)
		lines = []int{added.line}
	}
	for _, line := range lines {
		i, _ := slices.BinarySearchFunc(f.rows, line, func(r row, line int) int { return r.line - line })
		f.setCells(&f.rows[i], score, OneLine(override.Note))
	}
}

// setCells leaves a note that is not changed just as it was typed.
func (f *File) setCells(r *row, score, note string) {
	for len(r.cells) < f.width() {
		r.cells = append(r.cells, "")
	}
	r.cells[f.scoreColumn] = score
	old, _ := f.noteOf(*r)
	if note != old {
		r.cells = r.cells[:f.width()]
		r.cells[f.noteColumn] = celltext.Protect(note)
	}
}

// Write writes the file in UTF-8 with a byte-order mark, which has Excel keep to UTF-8.
func (f *File) Write(w io.Writer) error {
	if _, err := io.WriteString(w, "\uFEFF"); err != nil {
		return err
	}
	table := csv.NewWriter(w)
	table.Comma = f.separator
	table.UseCRLF = true
	for _, r := range f.rows {
		_ = table.Write(r.cells) // Error reports it
	}
	table.Flush()
	return table.Error()
}
