package mazefile

import (
	"bytes"
	"fmt"

	"findapath/model"
)

// thinDrawing is lines of posts and dashes, with lines of bars between them.
type thinDrawing struct {
	post          byte
	indent, width int // of the lines of posts
	period        int // the distance from one post to the next
	lines         []span
	postLines     int
	hasBars       bool
}

// readThinWall reads +--+ and o---o drawings of R×C rooms as a grid of (2R+1)×(2C+1) blocks.
func readThinWall(t *text) (*draft, error) {
	drawing, err := findThinDrawing(t)
	if err != nil {
		return nil, err
	}
	d, err := newDraft(ThinWall, 2*drawing.postLines-1, 2*((drawing.width-1)/drawing.period)+1, int(drawing.lines[0].line))
	if err != nil {
		return nil, err
	}
	var letters [256]mark
	row, next := 0, 0
	for s, line := range t.lines() {
		if next == len(drawing.lines) || s != drawing.lines[next] {
			if len(trim(line)) > 0 {
				d.skipStray(int(s.line))
			}
			continue
		}
		next++
		isPosts := drawing.isPostLine(line)
		if isPosts {
			row = (row + 1) | 1
		} else {
			row += row % 2
		}
		drawing.fillRow(d, &letters, row, isPosts, line[min(drawing.indent, len(line)):], int(s.line))
	}
	start, end := markLetters(func(letter byte) bool { return letters[letter].count > 0 })
	d.start, d.end = letters[start], letters[end]
	for symbol, k := range letters {
		if k.count > 0 && symbol != int(start) && symbol != int(end) {
			d.warn(k.line, fmt.Sprintf("%q is read as an open cell", t.decode(byte(symbol))))
		}
	}
	return d, nil
}

func (w *thinDrawing) fillRow(d *draft, letters *[256]mark, row int, isPosts bool, line []byte, number int) {
	for col := 1; isPosts && col <= d.maze.Cols(); col += 2 {
		d.put(model.Cell{Row: row, Col: col}, model.Wall)
	}
	for x, symbol := range line[:min(len(line), w.width)] {
		cell := model.Cell{Row: row, Col: 2*(x/w.period) + 1 + min(x%w.period, 1)}
		switch {
		case symbol <= ' ', isPosts && symbol == w.post:
		case isPosts && symbol == '-', symbol == '|':
			d.put(cell, model.Wall)
		default:
			letters[lower(symbol)].see(cell, number)
		}
	}
}

// findThinDrawing returns the first drawing with more than one room, so a boxed title is passed over.
func findThinDrawing(t *text) (*thinDrawing, error) {
	var w *thinDrawing
	complete := func() bool {
		return w != nil && w.postLines >= 2 && w.hasBars && w.period >= 2 && (w.postLines > 2 || w.width-1 > w.period)
	}
	for s, line := range t.lines() {
		body := trim(line)
		if len(body) == 0 {
			continue
		}
		if w != nil && !w.accept(t, s, line) {
			if complete() {
				break
			}
			w = nil
		}
		if w == nil {
			if s.line > 200 {
				break
			}
			w = beginThinDrawing(s, line)
		} else if w.postLines*(w.width/max(w.period, 1)) > model.MaxCells {
			return nil, overLimit(int(s.line), tooManyCells)
		}
	}
	if !complete() {
		return nil, errOtherFormat
	}
	for !w.isPostLine(t.at(w.lines[len(w.lines)-1])) {
		w.lines = w.lines[:len(w.lines)-1]
	}
	return w, nil
}

func beginThinDrawing(s span, line []byte) *thinDrawing {
	body := trim(line)
	if len(body) < 3 || !among(body[0], "+oO") || body[len(body)-1] != body[0] {
		return nil
	}
	w := &thinDrawing{post: body[0], indent: len(line) - len(trimLeft(line)), width: len(body)}
	if !w.isPostLine(line) {
		return nil
	}
	w.addPostLine(s, line)
	return w
}

// isPostLine allows a few other characters, as a start or an end may be written in a gap.
func (w *thinDrawing) isPostLine(line []byte) bool {
	if line = trimRight(line); len(line) != w.indent+w.width || !among(line[w.indent], "+oO|") {
		return false
	}
	posts, others := 0, 0
	for _, b := range line[w.indent:] {
		if b == w.post {
			posts++
		} else if b != '-' && b != ' ' && b != '|' {
			others++
		}
	}
	return posts >= 1 && others <= 2+posts && (line[w.indent] == w.post || w.post == '+')
}

func (w *thinDrawing) addPostLine(s span, line []byte) {
	for x, b := range line[w.indent : w.indent+w.width] {
		if b == w.post {
			w.period = gcd(w.period, x)
		}
	}
	w.postLines++
	w.lines = append(w.lines, s)
}

// accept adds a line that belongs to the drawing, passes over a comment, and refuses anything else.
func (w *thinDrawing) accept(t *text, s span, line []byte) bool {
	switch {
	case w.isPostLine(line):
		w.addPostLine(s, line)
	case isComment(line) && t.isProse(line):
	case t.isProse(line) || len(trimRight(line)) > w.indent+w.width+4 || bytes.ContainsAny(line, "-+#"):
		return false
	default:
		w.hasBars = w.hasBars || bytes.IndexByte(line, '|') >= 0
		w.lines = append(w.lines, s)
	}
	return true
}

func gcd(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}
