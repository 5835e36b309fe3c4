package assignment

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"findapath/model"
)

// maxParsedBytes is more than the largest maze needs as a grid. Matching a template is slow on more.
const maxParsedBytes = 64 << 20

// parsedMaze is a text that fits the template. An end that it does not give is the zero Cell.
type parsedMaze struct {
	maze       *model.Maze
	start, end model.Cell
}

var templateParts = regexp.MustCompile(`\{(?:rows|cols|start_row|start_col|end_row|end_col|grid|walls)\}|[ \t]+|\n`)

// pattern matches what the template writes, with any spacing between its numbers.
func (a Assignment) pattern() (*regexp.Regexp, error) {
	template := strings.TrimRight(a.template(), "\n")
	var pattern strings.Builder
	done := 0
	for _, place := range templateParts.FindAllStringIndex(template, -1) {
		pattern.WriteString(regexp.QuoteMeta(template[done:place[0]]))
		done = place[1]
		switch part := template[place[0]:place[1]]; {
		case part == "{grid}":
			pattern.WriteString(`(?P<grid>(?s:.+?))`)
		case part == "{walls}":
			pattern.WriteString(`(?P<walls>[\d\s]*?)`)
		case part == "\n":
			pattern.WriteString(`[ \t]*\n`)
		case part[0] == '{':
			pattern.WriteString(`(?P<` + strings.Trim(part, "{}") + `>\d+)`)
		default:
			pattern.WriteString(`[ \t]+`)
		}
	}
	return regexp.Compile(`^` + pattern.String() + regexp.QuoteMeta(template[done:]) + `\n?$`)
}

// parseMaze is the inverse of MazeText. It returns nil if the text is not one that MazeText could have written.
func (a Assignment) parseMaze(content []byte) *parsedMaze {
	pattern, err := a.pattern()
	if err != nil || a.Maze.Template == "" || len(content) > maxParsedBytes {
		return nil
	}
	match := pattern.FindStringSubmatch(decoded(content))
	if match == nil {
		return nil
	}
	values := map[string]string{}
	for i, name := range pattern.SubexpNames() {
		values[name] = match[i]
	}
	rows, _ := strconv.Atoi(values["rows"])
	cols, _ := strconv.Atoi(values["cols"])
	var p *parsedMaze
	if a.hasGrid() {
		p = a.parseGrid(values["grid"], rows, cols)
	} else {
		p = a.parseWalls(values["walls"], rows, cols)
	}
	if p == nil {
		return nil
	}
	p.start = cmp.Or(p.start, a.cellOf(values["start_row"], values["start_col"]))
	p.end = cmp.Or(p.end, a.cellOf(values["end_row"], values["end_col"]))
	p.placeFixedEnds(a.Rules())
	isWall := func(end model.Cell) bool { return end != model.Cell{} && p.maze.At(end) == model.Wall }
	if isWall(p.start) || isWall(p.end) || p.firstOpenCell().Row == 0 {
		return nil
	}
	return p
}

// cellOf is the inverse of counted. It gives the zero Cell if a number is missing.
func (a Assignment) cellOf(row, col string) model.Cell {
	rowNumber, rowErr := strconv.Atoi(row)
	colNumber, colErr := strconv.Atoi(col)
	if rowErr != nil || colErr != nil {
		return model.Cell{}
	}
	return model.Cell{Row: rowNumber + 1 - a.counted(1), Col: colNumber + 1 - a.counted(1)}
}

func (a Assignment) parseWalls(list string, rows, cols int) *parsedMaze {
	m, err := model.New(rows, cols)
	numbers := strings.Fields(list)
	if err != nil || len(numbers)%2 != 0 {
		return nil
	}
	for two := range slices.Chunk(numbers, 2) {
		cell := a.cellOf(two[0], two[1])
		if !m.Contains(cell) {
			return nil
		}
		m.Row(cell.Row)[cell.Col-1] = model.Wall
	}
	return &parsedMaze{maze: m}
}

// parseGrid takes a size of 0 from the grid itself. Where open cells are blanks, a row may have lost its last ones.
func (a Assignment) parseGrid(grid string, rows, cols int) *parsedMaze {
	symbols := a.symbols()
	lines := strings.Split(grid, "\n")
	widest := 0
	for _, line := range lines {
		widest = max(widest, len(symbols.split(line)))
	}
	mayBeTrimmed := strings.TrimSpace(symbols.Open) == ""
	m, err := model.New(cmp.Or(rows, len(lines)), cmp.Or(cols, widest))
	if err != nil || len(lines) > m.Rows() || widest > m.Cols() || (len(lines) < m.Rows() && !mayBeTrimmed) {
		return nil
	}
	p := &parsedMaze{maze: m}
	for row, line := range lines {
		cells := symbols.split(line)
		if cells == nil || (len(cells) < m.Cols() && !mayBeTrimmed) || !p.putRow(row+1, cells, symbols) {
			return nil
		}
	}
	return p
}

// split returns nil if a line has anything but the table's symbols, its separator, and blanks at the end.
func (s Maze) split(line string) []string {
	known := []string{s.Wall, s.Open, s.Start, s.End}
	slices.SortStableFunc(known, func(a, b string) int { return len(b) - len(a) }) // so that 10 is not taken for 1
	cells := []string{}
	for line != "" {
		i := slices.IndexFunc(known, func(symbol string) bool { return strings.HasPrefix(line, symbol) })
		if i < 0 && strings.TrimSpace(line) == "" {
			break
		}
		if i < 0 {
			return nil
		}
		cells = append(cells, known[i])
		rest, isSeparated := strings.CutPrefix(line[len(known[i]):], s.Separator)
		if !isSeparated && strings.TrimSpace(rest) != "" {
			return nil
		}
		line = rest
	}
	return cells
}

// putRow reports false if the row has a second start or end.
func (p *parsedMaze) putRow(row int, cells []string, symbols Maze) bool {
	for i, symbol := range cells {
		end := &p.end
		switch symbol {
		case symbols.Open:
			continue
		case symbols.Wall:
			p.maze.Row(row)[i] = model.Wall
			continue
		case symbols.Start:
			end = &p.start
		}
		if end.Row > 0 {
			return false
		}
		*end = model.Cell{Row: row, Col: i + 1}
	}
	return true
}

// placeFixedEnds gives the text the ends that a program is meant to know without being told.
func (p *parsedMaze) placeFixedEnds(rules Rules) {
	start, end := rules.Corners(p.maze)
	if rules.Gaps {
		start, end = p.gapIn(1), p.gapIn(p.maze.Cols())
	}
	if rules.FixedStart {
		p.start = cmp.Or(p.start, start)
	}
	if rules.FixedEnd {
		p.end = cmp.Or(p.end, end)
	}
}

// gapIn gives the first open cell of a column, or the zero Cell.
func (p *parsedMaze) gapIn(col int) model.Cell {
	for row := 1; row <= p.maze.Rows(); row++ {
		if cell := (model.Cell{Row: row, Col: col}); p.maze.At(cell) != model.Wall {
			return cell
		}
	}
	return model.Cell{}
}

func (p *parsedMaze) firstOpenCell() model.Cell {
	for col := 1; col <= p.maze.Cols(); col++ {
		if cell := p.gapIn(col); cell.Row > 0 {
			return cell
		}
	}
	return model.Cell{}
}
