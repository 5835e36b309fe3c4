package mazefile

import (
	"bytes"
	"fmt"
	"slices"

	"findapath/model"
)

// gridEvidence is what speaks for a file being a grid, whether or not the grid could be read.
type gridEvidence struct {
	firstLine, rows int
	sizeMatches     bool
}

const noGrid = "found no maze here: neither rows of cells nor the course's pairs of numbers"

// readGrid is the one reader of character grids, drawings, tables and array literals. It splits lines into
// symbols, finds the block of them that is the grid, trims its margins, and works out what the symbols mean.
func readGrid(t *text) (*draft, gridEvidence, error) {
	filled := filledLines(t)
	p, b, others, err := findRows(t)
	if err != nil {
		return nil, gridEvidence{rows: model.MaxCells}, err
	}
	for _, other := range others { // leaving such a row out would move every row below it
		if other.damage != "" && (len(b.rows) == 0 || other.width == len(t.at(b.rows[0]))) {
			return nil, gridEvidence{rows: len(b.rows)}, refuse(other.line, other.damage)
		}
	}
	if len(b.rows) == 0 {
		return nil, gridEvidence{}, refuse(0, noGrid)
	}
	others = append(b.takeSizeLine(t), others...)
	hadLabels := b.trimLabels(t, p.separator != 0)
	b.trimBanners(t)
	h := findHeaders(others, int(b.rows[0].line))
	evidence := gridEvidence{firstLine: int(b.rows[0].line), rows: len(b.rows)}

	g, err := newRectangle(p, b, h.size.value)
	if err != nil {
		return nil, evidence, err
	}
	if hadLabels {
		g.warn(evidence.firstLine, "the numbers of the rows and columns are not read as cells")
	}
	for _, s := range g.rows {
		filled.remove(int(s.line))
	}
	isFramed := g.hasFrame() && !h.describes(len(g.rows), g.cols) && (t.options.Wall == "" || t.options.Wall == "*")
	if isFramed {
		g.removeFrame()
	}
	evidence.sizeMatches = h.describes(len(g.rows), g.cols)

	d, err := g.interpret(&h, isFramed, evidence.sizeMatches)
	if err != nil {
		return nil, evidence, err
	}
	for line := range filled.all() {
		if !h.uses(line) && !b.isLiteral {
			d.skipStray(line)
		}
	}
	if b.isLiteral {
		d.warn(evidence.firstLine, "the maze is read from the array that begins here, and anything around it is ignored")
	}
	h.apply(d)
	return d, evidence, nil
}

func findRows(t *text) (*splitter, block, []otherLine, error) {
	p := &splitter{text: t}
	if rows, areStrings := literalRows(t); rows != nil {
		if !areStrings {
			p.separator = ' '
			if bytes.IndexByte(t.at(rows[0]), ',') >= 0 {
				p.separator = ','
			}
		}
		if !slices.ContainsFunc(rows, func(s span) bool { row, ok := p.split(t.at(s)); return !ok || len(trim(row)) == 0 && !areStrings }) {
			for i, s := range rows {
				row, _ := p.split(t.at(s))
				rows[i] = t.store(s, row)
			}
			return p, block{rows: rows, isLiteral: true}, nil, nil
		}
	}

	var sample [][]byte
	size := 0
	for _, line := range t.lines() {
		if len(line) > 0 {
			line = line[:min(len(line), 1<<16)]
			if sample, size = append(sample, line), size+len(line); size > 1<<18 {
				break
			}
		}
	}
	p = &splitter{text: t, separator: chooseSeparator(t, sample)}
	b, others, err := findBlock(p)
	return p, b, others, err
}

// takeSizeLine removes a lone number from above a grid that is that many cells square.
func (b *block) takeSizeLine(t *text) []otherLine {
	first := trim(t.at(b.rows[0]))
	n, rest, isNumber := parseNumber(first)
	if !isNumber || len(rest) > 0 || len(b.rows) < 2 || first[0] == '0' {
		return nil
	}
	if width := len(trim(t.at(b.rows[1]))); len(first) == width || n != width && n != len(b.rows)-1 {
		return nil
	}
	line := int(b.rows[0].line)
	b.rows = b.rows[1:]
	return []otherLine{{line: line, kind: sizeHeader, value: model.Cell{Row: n, Col: n}}}
}

// interpret works out what the symbols mean, and makes the maze.
func (g *rectangle) interpret(h *headers, isFramed, hasSizeLine bool) (*draft, error) {
	format := Grid
	if g.separator == ',' {
		format = CSV
	}
	d, err := newDraft(format, len(g.rows), g.cols, int(g.rows[0].line))
	if err != nil {
		return nil, err
	}
	d.notes = g.notes
	k := newLegend(g, d, h)
	if err := k.decide(isFramed, hasSizeLine); err != nil {
		return nil, err
	}
	if k.fill(); isDoubled(d.maze) && !isFramed && g.separator == 0 {
		d.warn(0, "each cell seems to be drawn two characters wide, but every character is read as a cell")
	}
	if k.isCornerToCorner() {
		d.start.see(model.Cell{Row: 1, Col: 1}, 0)
		d.end.see(model.Cell{Row: len(g.rows), Col: g.cols}, 0)
		d.warn(0, fmt.Sprintf("a grid of @ and - runs corner to corner: start %v, end %v", d.start.cell, d.end.cell))
	}
	return d, nil
}

// isDoubled reports whether the top row is mostly wall, and every wall is one of a pair.
func isDoubled(m *model.Maze) bool {
	walls := 0
	for row := 1; row <= m.Rows() && m.Cols()%2 == 0; row++ {
		for pair := range slices.Chunk(m.Row(row), 2) {
			if pair[0] != pair[1] {
				return false
			}
			if row == 1 && pair[0] == model.Wall {
				walls += 2
			}
		}
	}
	return m.Cols() >= 10 && m.Rows() >= 3 && 2*walls > m.Cols()
}

// lineSet is a set of line numbers, a bit each.
type lineSet []uint64

// filledLines must be called before any line is rewritten.
func filledLines(t *text) lineSet {
	var set lineSet
	for s, line := range t.lines() {
		if int(s.line/64) == len(set) {
			set = append(set, 0)
		}
		if len(skipPunctuation(trimRight(line))) > 0 {
			set[s.line/64] |= 1 << (s.line % 64)
		}
	}
	return set
}

func (s lineSet) remove(line int) {
	if line/64 < len(s) {
		s[line/64] &^= 1 << (line % 64)
	}
}

func (s lineSet) all() func(yield func(int) bool) {
	return func(yield func(int) bool) {
		for line := range 64 * len(s) {
			if s[line/64]>>(line%64)&1 != 0 && !yield(line) {
				return
			}
		}
	}
}
