package transcript

import (
	"context"
	"slices"
	"strings"

	"findapath/internal/grading/convention"
	"findapath/model"
)

// Picture is a drawing of the maze in an output.
type Picture struct {
	maze   *model.Maze
	layout layout
	inset  int         // 1 if the maze's own border is left out
	rows   []splitLine // from the top
	lines  []int       // the number of each
	wall   string      // its symbol, or "" if the walls are not shown

	isFaint bool
	rank    []int // of how well it fits, with the weightiest sign first

	// A picture with blanks for its open cells, and none at the ends of its lines, has little to line it up by.
	isLoose   bool
	namedEnds int
}

// SymbolAt returns what is drawn in a cell. It is empty for a blank, and for a cell that is not drawn.
func (p *Picture) SymbolAt(cell model.Cell) string {
	row, col := cell.Row-1-p.inset, cell.Col-1-p.inset
	if row < 0 || row >= len(p.rows) || col < 0 || col >= p.maze.Cols()-2*p.inset {
		return ""
	}
	return p.layout.symbolAt(p.rows[row], col)
}

// LineOf returns the line of the output on which a row is drawn, or the nearest that is.
func (p *Picture) LineOf(row int) int { return p.lines[min(max(row-1-p.inset, 0), len(p.lines)-1)] }

// pictureFinder tries each layout on the lines of a text, from the last. It goes by where the walls,
// the start and the end are drawn, and never by whether the marks make a good path.
type pictureFinder struct {
	maze      *model.Maze
	marks     marks
	lines     []string
	firstLine int
	insets    []int
	split     map[int]*[splitterCount]splitLine // by index, for the lines that have been looked at
	legend    legend
	emptyMask *Picture // the last faint picture that is all one symbol, if the search has passed one
	work      int      // how much more it may do, in cells and bytes, so that no text can make it slow
}

func newPictureFinder(m *model.Maze, p passage, known marks) *pictureFinder {
	const leastWork, workPerCell = 4_000_000, 100
	f := &pictureFinder{
		maze:      m,
		marks:     known,
		lines:     strings.Split(strings.TrimSuffix(p.text, "\n"), "\n"),
		firstLine: p.firstLine,
		insets:    []int{0},
		split:     map[int]*[splitterCount]splitLine{},
		work:      leastWork + workPerCell*m.Rows()*m.Cols(),
	}
	if hasBorder(m) {
		f.insets = append(f.insets, 1)
	}
	return f
}

func hasBorder(m *model.Maze) bool {
	isShut := func(row, col int) bool {
		cell := model.Cell{Row: row, Col: col}
		return m.At(cell) == model.Wall || isStartOrEnd(m, cell)
	}
	for row := 1; row <= m.Rows(); row++ {
		if !isShut(row, 1) || !isShut(row, m.Cols()) {
			return false
		}
	}
	for col := 1; col <= m.Cols(); col++ {
		if !isShut(1, col) || !isShut(m.Rows(), col) {
			return false
		}
	}
	return m.Rows() > 2 && m.Cols() > 2
}

// last returns the ways to read the last picture that fit it best. There are none if there is no picture.
func (f *pictureFinder) last(ctx context.Context) []*Picture {
	var faint []*Picture
	for bottom := len(f.lines) - 1; bottom >= 0 && f.work > 0 && ctx.Err() == nil; bottom-- {
		fits := f.fitsEndingAt(bottom)
		delete(f.split, bottom+1)
		isClear := slices.ContainsFunc(fits, func(p *Picture) bool { return !p.isFaint })
		if isClear {
			return f.bestAbout(bottom, fits)
		}
		if f.emptyMask == nil && faint == nil {
			f.noteEmptyMask(fits)
		}
		if faint == nil && slices.ContainsFunc(fits, f.hasMark) {
			faint = f.bestAbout(bottom, fits)
		}
	}
	if f.work <= 0 {
		return nil
	}
	return faint
}

func (f *pictureFinder) noteEmptyMask(fits []*Picture) {
	for _, p := range fits {
		f.work -= f.maze.Rows() * f.maze.Cols()
		if p.inset == 0 && !f.hasMark(p) && p.isEmptyMask() {
			f.emptyMask = p
			return
		}
	}
}

func (f *pictureFinder) hasMark(p *Picture) bool {
	return slices.ContainsFunc(p.rows, func(row splitLine) bool { return f.marks.isOnLine(row.text) })
}

// window is the lines that may be a picture's rows.
type window struct {
	bottom   int // the index of the last
	lineStep int // 2 if there is a rule or a blank line between rows
	inset    int
}

func (f *pictureFinder) fitsEndingAt(bottom int) []*Picture {
	f.work -= 1 + len(f.lines[bottom])/16
	if !f.mayBeRow(f.lines[bottom]) || f.maze.Rows() > 1 && isNoRow(f.lines[bottom]) {
		return nil
	}
	var fits []*Picture
	for _, inset := range f.insets {
		for lineStep := 1; lineStep <= 2; lineStep++ {
			fits = append(fits, f.fitsIn(window{bottom: bottom, lineStep: lineStep, inset: inset})...)
		}
	}
	return fits
}

func (f *pictureFinder) mayBeRow(line string) bool {
	const mostBytesPerCell, mostBytesOfMargins = 20, 400
	return len(line) <= mostBytesPerCell*f.maze.Cols()+mostBytesOfMargins
}

func (f *pictureFinder) fitsIn(w window) []*Picture {
	rows := f.maze.Rows() - 2*w.inset
	top := w.bottom - (rows-1)*w.lineStep
	if top < 0 || !f.mayBeRow(f.lines[top]) || w.lineStep == 2 && !f.hasRulesBetween(top, w.bottom) {
		return nil
	}
	topLines := []string{f.lines[top]}
	if rest, hasPrompt := afterPrompt(f.lines[top]); hasPrompt {
		topLines = []string{strings.TrimPrefix(rest, " "), rest}
	}

	var fits []*Picture
	for _, topLine := range topLines {
		f.work -= len(topLine)
		splitTop := f.splitEveryWay(topLine)
		if splitTop[0].isNoRow {
			break
		}
		for _, l := range everyLayout {
			if picture := f.fit(w, l, splitTop[l.splitter]); picture != nil {
				fits = append(fits, picture)
			}
		}
		if len(fits) > 0 {
			break
		}
	}
	return fits
}

func (f *pictureFinder) hasRulesBetween(top, bottom int) bool {
	for i := bottom - 1; i > top; i -= 2 {
		line := strings.TrimSpace(f.lines[i])
		f.work -= 1 + len(line)/16
		isRule := strings.Contains(line, "--") || strings.Contains(line, "──") || strings.Contains(line, "-+-")
		if line != "" && !isRule || f.lines[i] != f.lines[bottom-1] {
			return false
		}
	}
	return top < bottom
}

func (f *pictureFinder) splitEveryWay(line string) *[splitterCount]splitLine {
	var ways [splitterCount]splitLine
	isRow := f.mayBeRow(line) && !isNoRow(line)
	for how := range splitterCount {
		ways[how].isNoRow = true
		if isRow {
			f.work -= 1 + len(line)/4
			ways[how] = how.split(line, f.maze.Cols())
		}
	}
	return &ways
}

func (f *pictureFinder) lineAt(index int, how splitter) splitLine {
	if f.split[index] == nil {
		f.split[index] = f.splitEveryWay(f.lines[index])
	}
	return f.split[index][how]
}

// fit returns nil unless the window is a picture of the maze in a layout.
func (f *pictureFinder) fit(w window, l layout, top splitLine) *Picture {
	rows, cols := f.maze.Rows()-2*w.inset, f.maze.Cols()-2*w.inset
	indexOfRow := func(row int) int { return w.bottom - (rows-1-row)*w.lineStep }
	lineOfRow := func(row int) splitLine {
		if row == 0 {
			return top
		}
		return f.lineAt(indexOfRow(row), l.splitter)
	}

	f.legend = legend{marks: f.marks, uses: f.legend.uses[:0], ends: f.legend.ends[:0]}
	var frame margins
	for row := rows - 1; row >= 0; row-- {
		f.work -= 3
		line := lineOfRow(row)
		if f.work <= 0 || !l.mayBeRow(line, cols) {
			return nil
		}
		own, isFrame := l.marginsOf(line, cols)
		if !isFrame || row < rows-1 && !own.mayLieAbove(frame) {
			return nil
		}
		f.legend.hasRowNumbers = row < rows-1 && own != frame
		f.legend.hasBlankRow = f.legend.hasBlankRow || line.length() == 0
		frame = own
		if !f.noteRow(l, line, row+1+w.inset, w.inset) {
			return nil
		}
	}
	wall := f.legend.wallSymbol()
	if rows == 1 && !frame.mayStandAlone() || !f.legend.isPicture(wall, frame) {
		return nil
	}

	p := &Picture{maze: f.maze, layout: l, inset: w.inset, wall: wall, isFaint: f.legend.isFaint(wall)}
	for row := range rows {
		p.rows = append(p.rows, lineOfRow(row))
		p.lines = append(p.lines, f.firstLine+indexOfRow(row))
	}
	p.rank = f.rankOf(w, l, frame, wall)
	p.namedEnds = f.legend.namedEnds()
	p.isLoose = f.legend.hasBlankFloor() && frame.left.frame == "" && !f.isPaddedWithBlanks(w, p)
	return p
}

func (f *pictureFinder) noteRow(l layout, line splitLine, row, inset int) bool {
	tiles := f.maze.Row(row)
	mayTouch := f.marks == convention.Digits && l.offset == 0 // a wide number leaves no room after the cell before it
	for col := 1 + inset; col <= f.maze.Cols()-inset; col++ {
		f.work--
		symbol := l.symbolAt(line, col-1-inset)
		isWhole := !l.cutsSymbol(line, col-1-inset, symbol) || mayTouch && l.isSetRight(line, col-1-inset)
		if !isWhole {
			return false
		}
		if isStartOrEnd(f.maze, model.Cell{Row: row, Col: col}) {
			f.legend.ends = append(f.legend.ends, symbol)
		} else if !f.legend.note(symbol, tiles[col-1] == model.Wall) {
			return false
		}
	}
	return true
}

// hasRowsBelow reports whether lines like a picture's rows, with marks on them, come after the one that was found.
func (f *pictureFinder) hasRowsBelow(p *Picture) bool {
	isDrawnWith := map[rune]bool{' ': true, '\t': true}
	longest := 0
	for _, row := range p.rows {
		longest = max(longest, len(row.text))
		for _, r := range row.text {
			isDrawnWith[r] = true
		}
	}
	isForeign := func(r rune) bool { return !isDrawnWith[r] && !f.marks.has(string(r)) }
	hasWall := func(line string) bool {
		return p.wall != "" && !isWholeNumber(p.wall) && strings.Contains(line, p.wall)
	}

	count := 0
	for _, line := range f.lines[p.LineOf(f.maze.Rows())-f.firstLine+1:] {
		if len(line) < f.maze.Cols() || !f.marks.isOnLine(line) {
			continue
		}
		isAlike := 4*len(line) >= 3*longest && !strings.ContainsFunc(line, isForeign)
		isRule := strings.Trim(line, line[:1]+" -") == "" // of a frame that has the mark in it
		if (isAlike || hasWall(line)) && !isRule && !isProse(line) {
			count++
		}
	}
	return count >= min(2, f.maze.Rows())
}
