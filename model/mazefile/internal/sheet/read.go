// Package sheet reads a maze from an .xlsx spreadsheet, by its values or by its filled cells.
// It turns the sheet into a table with a line for each row, and leaves the rest to package grid.
package sheet

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/xuri/excelize/v2"

	"findapath/model/mazefile/internal/draft"
	"findapath/model/mazefile/internal/grid"
	"findapath/model/mazefile/internal/source"
)

// Format is the format's name.
const Format = "xlsx"

// The library holds every cell up to the last that is used, so a tiny file could otherwise fill the memory.
const (
	maxUnpackedBytes = 32 << 20
	maxRows          = 2000
	maxCols          = 702 // as far as ZZ
)

var (
	errTooManyCells = draft.Refusef(0, "the sheet is over the limit of 2,000 rows and 702 columns; save it as CSV")
	beyondLastCell  = regexp.MustCompile(`[\s:]r\s*=\s*["']\$?([A-Za-z]{3}\$?\d|[A-Za-z]*\$?\d{5})`)
)

// Read reads the first visible sheet that has anything in it.
func Read(file *source.File) (*draft.Draft, error) {
	isZip := bytes.HasPrefix(file.Data, []byte("PK\x03\x04"))
	if !isZip || !bytes.Contains(file.Data, []byte("xl/workbook.xml")) {
		return nil, draft.ErrOtherFormat
	}
	return readWorkbook(file)
}

func readWorkbook(file *source.File) (d *draft.Draft, err error) {
	defer func() {
		if fault := recover(); fault != nil { // the library trusts some of the numbers in a file
			d, err = nil, unreadable(fmt.Errorf("%v", fault))
		}
	}()
	book, err := excelize.OpenReader(bytes.NewReader(file.Data), excelize.Options{
		UnzipSizeLimit:    maxUnpackedBytes,
		UnzipXMLSizeLimit: maxUnpackedBytes, // so that nothing goes to a temporary file
		RawCellValue:      true,
	})
	if err != nil {
		return nil, unreadable(err)
	}
	defer func() { _ = book.Close() }()
	if hasCellsBeyondLimit(book) {
		return nil, errTooManyCells
	}
	for _, name := range book.GetSheetList() {
		if isVisible, _ := book.GetSheetVisible(name); !isVisible {
			continue
		}
		s := &sheet{file: file, book: book, name: name}
		if err := s.load(); err != nil {
			return nil, unreadable(err)
		}
		if s.valueCount > 0 || len(s.cellsOfColour) > 0 {
			return s.readMaze()
		}
	}
	return nil, draft.Refusef(0, "the spreadsheet has no values and no filled cells; borders of cells are not read")
}

func unreadable(cause error) error {
	var refusal *draft.Refusal
	switch {
	case errors.As(cause, &refusal):
		return refusal
	case strings.Contains(cause.Error(), "unzip size exceeds"):
		return draft.Refusef(0, "the spreadsheet unpacks to over the limit of 32 MB; save its sheet as CSV")
	}
	return draft.Refusef(0, "this spreadsheet is damaged (%v); try saving it again, or as CSV", cause)
}

func hasCellsBeyondLimit(book *excelize.File) bool {
	for path, part := range book.Pkg.Range {
		name, _ := path.(string)
		content, _ := part.([]byte)
		if strings.Contains(name, "worksheets/") && beyondLastCell.Match(content) {
			return true
		}
	}
	return false
}

func (s *sheet) readMaze() (*draft.Draft, error) {
	rows := s.values
	wall, isDrawnWithFills := s.wallColour()
	if isDrawnWithFills {
		rows = s.symbolsOfFills(wall)
	}
	s.file.Data = tableOf(rows)
	text, err := s.file.Text()
	if err != nil {
		return nil, err
	}
	d, _, err := grid.Read(text)
	if err != nil {
		return nil, err
	}
	d.Format = Format
	if isDrawnWithFills {
		d.Warnf(0, "the cells that are filled with the colour #%s are read as walls%s", wall, s.remarkOnEnds)
	}
	if s.book.SheetCount > 1 {
		d.Warnf(0, "only the sheet %q is read", s.name)
	}
	return d, nil
}

// tableOf gives every line the same number of cells, as a spreadsheet does when it saves CSV.
func tableOf(rows [][]string) []byte {
	width := 0
	for _, row := range rows {
		width = max(width, len(row))
	}
	plain := strings.NewReplacer(",", " ", "\n", " ", "\r", " ")
	var table bytes.Buffer
	for _, row := range rows {
		cells := make([]string, width)
		for i, value := range row {
			cells[i] = plain.Replace(value)
		}
		table.WriteString(strings.Join(cells, ",") + "\n")
	}
	return table.Bytes()
}
