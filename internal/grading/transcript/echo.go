package transcript

import (
	"context"
	"strings"

	"findapath/internal/grading/claim"
	"findapath/model"
)

// withoutEcho takes away the size, the start, the end and the walls, if the list begins with them.
func withoutEcho(m *model.Maze, cells []claim.Printed) []claim.Printed {
	echoed := echoedHeader(m, cells)
	if echoed == 0 && !beginsWithWalls(m, cells) {
		return cells
	}
	rest := cells[echoed:]
	for len(rest) > 0 {
		// A file may try to block its start or its end, among its other walls.
		isAmongWalls := isStartOrEnd(m, rest[0].Cell) && len(rest) > 1 && m.At(rest[1].Cell) == model.Wall
		if !isWallOrCoin(m, rest[0].Cell) && !isAmongWalls {
			break
		}
		rest = rest[1:]
	}
	return rest
}

// echoedHeader returns how many cells repeat the file's size, start and end, or 0 if they do not.
func echoedHeader(m *model.Maze, cells []claim.Printed) int {
	size := model.Cell{Row: m.Rows(), Col: m.Cols()}
	i := 0
	for _, want := range []model.Cell{size, m.Start(), m.End()} {
		for i < len(cells) && cells[i].Cell != want && !m.Contains(cells[i].Cell) {
			i++ // a line that is not valid
		}
		if i == len(cells) || cells[i].Cell != want {
			return 0
		}
		i++
	}
	return i
}

// beginsWithWalls reports whether the list is all walls, or has several before the start or the end.
func beginsWithWalls(m *model.Maze, cells []claim.Printed) bool {
	for i, printed := range cells {
		if !m.Contains(printed.Cell) {
			return false
		}
		if !isWallOrCoin(m, printed.Cell) {
			return i >= 3 && isStartOrEnd(m, printed.Cell)
		}
	}
	return true
}

// isWallOrCoin leaves out a coin on the start or the end, where every path must go.
func isWallOrCoin(m *model.Maze, cell model.Cell) bool {
	return m.At(cell) == model.Wall || m.At(cell) == model.Coin && !isStartOrEnd(m, cell)
}

// withoutGrids blanks the lines that are a table of the maze's size, whose numbers are not coordinates.
func withoutGrids(ctx context.Context, m *model.Maze, p passage) passage {
	kept := []byte(p.text)
	offset, runFrom, runLength := 0, 0, 0
	endRun := func() {
		extra := runLength - m.Rows() // a border, or the columns' numbers
		isGrid := runLength > 1 && (runLength%m.Rows() == 0 || extra >= 0 && extra <= 3)
		for i := runFrom; isGrid && i < min(offset, len(kept)); i++ {
			if kept[i] != '\n' {
				kept[i] = ' '
			}
		}
	}
	for _, line := range p.lines(ctx) {
		if isRowOfTable(m, line) {
			runLength++
		} else {
			endRun()
			runFrom = offset + len(line) + 1
			runLength = 0
		}
		offset += len(line) + 1
	}
	endRun()
	p.text = string(kept)
	return p
}

// isRowOfTable reports whether a line is short symbols, one for each column and perhaps for a border.
func isRowOfTable(m *model.Maze, line string) bool {
	const fewest, longestSymbol = 3, 3
	line = strings.Trim(line, " \t[],")
	if len(line) < 2*max(m.Cols(), fewest)-1 || strings.ContainsAny(line, "()[]{}<>:;=") {
		return false
	}
	separator := " \t"
	if !strings.ContainsAny(line, separator) || strings.Count(line, ", ") == strings.Count(line, ",") {
		separator = " \t,"
	}
	count := 0
	for symbol := range strings.FieldsFuncSeq(line, func(r rune) bool { return strings.ContainsRune(separator, r) }) {
		isWord := len(symbol) > 1 && isLetter(symbol[0])
		if len(symbol) > longestSymbol || isWord || len(symbol) > 1 && strings.ContainsAny(symbol, ",.") {
			return false
		}
		count++
	}
	mayBeOneCell := count == fewest && (m.Cols() != fewest || line[0] == '+' || line[0] == '-')
	return count >= max(m.Cols(), fewest) && count <= m.Cols()+3 && !mayBeOneCell
}
