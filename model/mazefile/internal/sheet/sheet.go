package sheet

import (
	"strings"

	"github.com/xuri/excelize/v2"

	"findapath/model"
	"findapath/model/mazefile/internal/source"
)

// colour is six hex digits in upper case. It is empty for a cell that is not filled.
type colour string

const white colour = "FFFFFF"

// sheet is the values and the fills of one sheet.
type sheet struct {
	file *source.File
	book *excelize.File
	name string

	values        [][]string
	valueCount    int
	cellsOfColour map[colour][]model.Cell
	colourOfStyle map[int]colour
	remarkOnEnds  string
}

func (s *sheet) load() error {
	if err := s.loadValues(); err != nil {
		return err
	}
	return s.loadFills()
}

// loadValues has a row even for one that has fills and no values.
func (s *sheet) loadValues() error {
	rows, err := s.book.Rows(s.name)
	if err != nil {
		return err
	}
	defer func() { _ = rows.Close() }()
	for rows.Next() {
		values, err := rows.Columns()
		if err != nil {
			return err
		}
		if len(s.values) == maxRows || len(values) > maxCols {
			return errTooManyCells
		}
		for _, value := range values {
			if strings.TrimSpace(value) != "" {
				s.valueCount++
			}
		}
		s.values = append(s.values, values)
	}
	return rows.Error()
}

// loadFills looks along each row until it has passed the last fill by some way, as a sheet need not say its width.
func (s *sheet) loadFills() error {
	const lookAhead = 64
	s.cellsOfColour = map[colour][]model.Cell{}
	s.colourOfStyle = map[int]colour{}
	lastCol := 0
	for row := 1; row <= len(s.values); row++ {
		if err := s.file.Report(float64(row) / float64(len(s.values))); err != nil {
			return err
		}
		for col := 1; col <= min(lastCol+lookAhead, maxCols); col++ {
			cell := model.Cell{Row: row, Col: col}
			fill, err := s.fillOf(cell)
			if err != nil {
				return err
			}
			if fill != "" {
				s.cellsOfColour[fill] = append(s.cellsOfColour[fill], cell)
				lastCol = max(lastCol, col)
			}
		}
	}
	return nil
}

func (s *sheet) fillOf(cell model.Cell) (colour, error) {
	name, err := excelize.CoordinatesToCellName(cell.Col, cell.Row)
	if err != nil {
		return "", err
	}
	id, err := s.book.GetCellStyle(s.name, name)
	if fill, isKnown := s.colourOfStyle[id]; isKnown || err != nil {
		return fill, err
	}
	s.colourOfStyle[id] = ""
	style, _ := s.book.GetStyle(id) // a workbook need not have styles
	if style != nil && style.Fill.Pattern > 0 {
		s.colourOfStyle[id] = "000000" // the library gives no colour for some spellings of black
		if len(style.Fill.Color) > 0 && len(style.Fill.Color[0]) >= 6 {
			digits := style.Fill.Color[0]
			s.colourOfStyle[id] = colour(strings.ToUpper(digits[len(digits)-6:]))
		}
	}
	return s.colourOfStyle[id], nil
}
