package overrides

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"findapath/internal/text/textenc"
)

// MaxBytes is the size of the largest file that is read.
const MaxBytes = 4 << 20

// Read reads the file as a spreadsheet or an editor saves it. The row of headings shows which separator it has.
func Read(r io.Reader) (*File, error) {
	data, err := io.ReadAll(io.LimitReader(r, MaxBytes+1))
	if err != nil {
		return nil, err
	}
	if len(data) > MaxBytes {
		return nil, fmt.Errorf("it may be at most %d MB", MaxBytes>>20)
	}
	text := string(textenc.UnifyNewlines([]byte(textenc.String(data))))
	garbled := strings.IndexAny(text, "\x00\uFFFD")
	if garbled >= 0 {
		line := 1 + strings.Count(text[:garbled], "\n")
		return nil, fmt.Errorf("line %d: this is not UTF-8 text; save the file as CSV UTF-8", line)
	}
	if strings.Trim(text, " \t\n,;") == "" {
		return New(), nil
	}
	for _, separator := range ",;\t|" {
		f := &File{separator: separator}
		err := f.readRows(text)
		if f.findHeadings() {
			return f, errors.Join(err, f.checkHeadings())
		}
	}
	return nil, errors.New("it has no row of headings; begin it with id,score,note")
}

// readRows keeps the rows before any fault.
func (f *File) readRows(text string) error {
	table := csv.NewReader(strings.NewReader(text))
	table.Comma = f.separator
	table.FieldsPerRecord = -1
	table.TrimLeadingSpace = f.separator != '\t'
	for {
		cells, err := table.Read()
		var fault *csv.ParseError
		if errors.As(err, &fault) {
			const advice = `put quotes round the whole cell, and write each quote inside it as ""`
			return fmt.Errorf("line %d: a quote is out of place; %s", fault.StartLine, advice)
		}
		if errors.Is(err, io.EOF) {
			return nil
		}
		line, _ := table.FieldPos(0)
		f.rows = append(f.rows, row{line: line, cells: cells})
	}
}

func isHeading(name string) func(string) bool {
	return func(cell string) bool {
		cell = strings.ToLower(strings.TrimSpace(textenc.Fold(cell)))
		return cell == name || cell == name+"s"
	}
}

func (f *File) findHeadings() bool {
	for i, r := range f.rows {
		f.idColumn = slices.IndexFunc(r.cells, isHeading("id"))
		f.scoreColumn = slices.IndexFunc(r.cells, isHeading("score"))
		f.noteColumn = slices.IndexFunc(r.cells, isHeading("note"))
		if f.idColumn >= 0 && (f.scoreColumn >= 0 || f.noteColumn >= 0) {
			f.heading = i
			return true
		}
	}
	return false
}

// checkHeadings also adds the heading of notes, if that is missing.
func (f *File) checkHeadings() error {
	headings := &f.rows[f.heading]
	if f.scoreColumn < 0 {
		return fmt.Errorf("line %d: no column has the heading score", headings.line)
	}
	for name, column := range map[string]int{"id": f.idColumn, "score": f.scoreColumn, "note": f.noteColumn} {
		if slices.ContainsFunc(headings.cells[column+1:], isHeading(name)) {
			return fmt.Errorf("line %d: two columns have the heading %s", headings.line, name)
		}
	}
	for _, r := range f.rows[:f.heading] {
		if r.cell(f.idColumn) != "" && number.MatchString(r.cell(f.scoreColumn)) {
			return fmt.Errorf("line %d: this row is above the headings; move it below them", r.line)
		}
	}
	if f.noteColumn >= 0 {
		return nil
	}
	isTooWide := func(r row) bool { return r.cell(f.width()) != "" }
	wide := slices.IndexFunc(f.rows[f.heading:], isTooWide)
	if wide >= 0 {
		return fmt.Errorf("line %d: it has more cells than there are headings", f.rows[f.heading+wide].line)
	}
	f.noteColumn = f.width()
	headings.cells = append(headings.cells, "note")
	return nil
}
