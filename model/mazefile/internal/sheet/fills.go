package sheet

import (
	"encoding/hex"
	"image"
	"maps"
	"slices"
	"strings"

	"findapath/model"
	"findapath/model/mazefile/internal/chars"
)

func (c colour) channels() (r, g, b int) {
	values, _ := hex.DecodeString(string(c))
	if len(values) < 3 {
		return 0, 0, 0
	}
	return int(values[0]), int(values[1]), int(values[2])
}

func (c colour) brightness() int {
	r, g, b := c.channels()
	return 3*r + 6*g + b
}

// endOf gives the symbol for a colour that marks an end: green is the start and red the end, as in a picture.
func (c colour) endOf() string {
	r, g, b := c.channels()
	switch {
	case g > r+30 && g > b+30:
		return "S"
	case r > g+80 && r > b+80 && g < 140:
		return "E"
	}
	return ""
}

// wallColour is the darkest colour that fills several cells. It reports false if the values draw the maze.
func (s *sheet) wallColour() (colour, bool) {
	wall := white
	for _, fill := range slices.Sorted(maps.Keys(s.cellsOfColour)) {
		isEnd := len(s.cellsOfColour[fill]) == 1 && fill.endOf() != ""
		if !isEnd && fill.brightness() < wall.brightness() {
			wall = fill
		}
	}
	walls := s.cellsOfColour[wall]
	withValues := 0
	for _, cell := range walls {
		if s.valueAt(cell) != "" {
			withValues++
		}
	}
	return wall, wall != white && 2*withValues < len(walls) && s.valuesAmong(s.filledArea()) < s.filledCount()
}

func (s *sheet) valueAt(cell model.Cell) string {
	row := s.values[cell.Row-1]
	if cell.Col > len(row) {
		return ""
	}
	return strings.TrimSpace(row[cell.Col-1])
}

func (s *sheet) filledCount() int {
	count := 0
	for _, cells := range s.cellsOfColour {
		count += len(cells)
	}
	return count
}

func squareOf(cell model.Cell) image.Rectangle {
	return image.Rect(cell.Col, cell.Row, cell.Col+1, cell.Row+1)
}

// filledArea holds every cell that has a colour, and every letter for a start or an end.
func (s *sheet) filledArea() image.Rectangle {
	var area image.Rectangle
	for fill, cells := range s.cellsOfColour {
		for _, cell := range cells {
			if fill != white {
				area = area.Union(squareOf(cell))
			}
		}
	}
	for row, values := range s.values {
		for col, value := range values {
			if len(value) == 1 && chars.IsStartOrEnd(value[0]) && !chars.Among(chars.Lower(value[0]), "abfg") {
				area = area.Union(squareOf(model.Cell{Row: row + 1, Col: col + 1}))
			}
		}
	}
	return area
}

func (s *sheet) valuesAmong(area image.Rectangle) int {
	count := 0
	for row := area.Min.Y; row < area.Max.Y; row++ {
		for col := area.Min.X; col < area.Max.X; col++ {
			if s.valueAt(model.Cell{Row: row, Col: col}) != "" {
				count++
			}
		}
	}
	return count
}

// symbolsOfFills draws the filled area with # and dots. A cell that is no wall keeps its value, if that is a symbol.
func (s *sheet) symbolsOfFills(wall colour) [][]string {
	area := s.filledArea()
	rows := make([][]string, area.Max.Y-1)
	for row := area.Min.Y; row < area.Max.Y; row++ {
		for col := area.Min.X; col < area.Max.X; col++ {
			value := s.valueAt(model.Cell{Row: row, Col: col})
			if _, isWord := chars.SymbolOfWord(value); !isWord && len([]rune(value)) != 1 {
				value = "."
			}
			rows[row-1] = append(rows[row-1], value)
		}
	}
	at := func(cell model.Cell) *string { return &rows[cell.Row-1][cell.Col-area.Min.X] }
	for fill, cells := range s.cellsOfColour {
		if len(cells) == 1 && fill.endOf() != "" && *at(cells[0]) == "." {
			*at(cells[0]) = fill.endOf()
			s.remarkOnEnds = ", a green one as the start and a red one as the end"
		}
	}
	for _, cell := range s.cellsOfColour[wall] {
		*at(cell) = "#"
	}
	return rows
}
