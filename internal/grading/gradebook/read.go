package gradebook

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"unicode/utf8"

	"findapath/internal/platform/safefile"
	"findapath/internal/text/textenc"
)

// Limits on an export.
const (
	MaxBytes = 16 << 20
	maxCells = 4_000_000
)

// Export is a gradebook as a site has exported it. Nothing changes it: Fill writes a copy.
type Export struct {
	headings  row
	rows      []row // all that have anything in them
	separator rune
	isUTF8    bool

	form
}

type row []string

// cell is tidied for reading. It is empty where the row has no such column.
func (r row) cell(column int) string {
	if column < 0 || column >= len(r) {
		return ""
	}
	return strings.TrimSpace(textenc.Fold(r[column]))
}

func (r row) filled() int {
	count := 0
	for _, cell := range r {
		if strings.TrimSpace(cell) != "" {
			count++
		}
	}
	return count
}

// Open reads the export in a file.
func Open(path string) (*Export, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, safefile.Plain(err))
	}
	defer func() { _ = file.Close() }()
	export, err := Read(file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, safefile.Plain(err))
	}
	return export, nil
}

// Read reads Canvas's export, Moodle's grading worksheet, or any other table with a row for each student.
func Read(r io.Reader) (*Export, error) {
	text, err := io.ReadAll(io.LimitReader(textenc.NewReader(r), MaxBytes+1))
	switch {
	case err != nil:
		return nil, err
	case len(text) > MaxBytes:
		return nil, fmt.Errorf("a gradebook may be at most %d MB", MaxBytes>>20)
	case bytes.HasPrefix(text, []byte("PK\x03\x04")) || textenc.LooksBinary(text):
		return nil, errors.New("it is not a CSV file; export the gradebook as CSV, or save it as CSV UTF-8")
	}
	text = textenc.UnifyNewlines(text)

	e := &Export{separator: separatorOf(text), isUTF8: utf8.Valid(text)}
	rows, err := readRows(text, e.separator)
	if err != nil {
		return nil, err
	}
	at := headingsIn(rows)
	if at < 0 || at == len(rows)-1 {
		return nil, errors.New("it needs a row of headings, and a row for each student")
	}
	e.headings = rows[at]
	e.rows = rows[at+1:]
	e.form = formOf(e.headings, e.rows)
	return e, nil
}

func newReader(text []byte, separator rune) *csv.Reader {
	reader := csv.NewReader(bytes.NewReader(text))
	reader.Comma = separator
	reader.FieldsPerRecord = -1
	return reader
}

// separatorOf chooses the one that gives the typical row the most cells.
func separatorOf(text []byte) rune {
	const sample = 50
	best, bestWidth := ',', 0
	for _, separator := range ",;\t|" {
		reader := newReader(text[:min(len(text), 1<<20)], separator)
		reader.LazyQuotes = true
		widths := []int{}
		for len(widths) < sample {
			cells, err := reader.Read()
			if err != nil {
				break
			}
			widths = append(widths, len(cells))
		}
		slices.Sort(widths)
		if len(widths) > 0 && widths[len(widths)/2] > bestWidth {
			best, bestWidth = separator, widths[len(widths)/2]
		}
	}
	return best
}

func readRows(text []byte, separator rune) ([]row, error) {
	tooBig := errors.New("it has too many cells to be a gradebook")
	if bytes.Count(text, []byte(string(separator))) > maxCells {
		return nil, tooBig
	}
	reader := newReader(text, separator)
	var rows []row
	width := 0
	for len(rows)*width <= maxCells {
		cells, err := reader.Read()
		var parseErr *csv.ParseError
		if errors.As(err, &parseErr) {
			return nil, fmt.Errorf("line %d: a quotation mark is missing or out of place", parseErr.StartLine)
		}
		if err != nil { // the end of the text
			return rows, nil //nolint:nilerr // reading from memory has no other error
		}
		if row(cells).filled() > 0 {
			rows = append(rows, cells)
			width = max(width, len(cells))
		}
	}
	return nil, tooBig
}

// headingsIn passes over a title, which has few cells. It returns -1 if no row could be the headings.
func headingsIn(rows []row) int {
	top := rows[:min(len(rows), 20)]
	fullest := 2
	for _, r := range top {
		fullest = max(fullest, r.filled())
	}
	return slices.IndexFunc(top, func(r row) bool { return 3*r.filled() >= 2*fullest })
}
