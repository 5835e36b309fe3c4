package transcript

import (
	"context"
	"slices"
	"strings"

	"findapath/algo"
	"findapath/internal/grading/claim"
	"findapath/internal/grading/convention"
	"findapath/model"
)

// piece is cells on one line with no words between them.
type piece struct {
	cells   []claim.Printed
	form    form  // of the text around them
	noun    form  // of the word just before them, or 0
	words   words // on the line, before and after them
	heading words // on the lines since the last cell
	follows bool  // nothing, not even a blank line, lies between it and the piece before
}

// scanner sorts the cells of a passage into steps of a log and pieces of lists.
type scanner struct {
	*reader
	steps      []claim.Step
	stepWords  words // all that is said beside the steps
	pieces     []piece
	hasDrawing bool

	finder        cellFinder
	parts         []part          // of the line in hand
	printed       []claim.Printed // room for the pieces' cells
	heading       words           // for the next piece
	lastPieceLine int
	cellCount     int
}

// maxCells bounds the cells or moves that are read from a program that never stops. A log that pushes and pops each
// cell from every side, and then a path through them all, needs fewer.
func (r *reader) maxCells() int {
	const least, perCell = 400_000, 16
	return least + perCell*r.maze.Rows()*r.maze.Cols()
}

// scan reads a passage. The heading is what is known of its first list.
func (r *reader) scan(ctx context.Context, p passage, heading words) *scanner {
	s := &scanner{reader: r, heading: heading, lastPieceLine: -1}
	p.text = strings.ReplaceAll(lowerASCII(p.text), "deque([", "([") // Python's name for the queue, not a verb
	for number, line := range p.lines(ctx) {
		s.scanLine(ctx, line, number)
		if s.Claim.IsCut {
			break
		}
	}
	return s
}

func (s *scanner) scanLine(ctx context.Context, line string, number int) {
	var cells []found
	if s.Convention.Form == convention.Numbers {
		cells = s.finder.numbersAsCells(line)
	} else {
		cells = s.finder.cellsIn(line)
	}
	room := s.maxCells() - s.cellCount
	if len(cells) > room {
		cells = cells[:room]
		s.Claim.IsCut = true
	}
	s.cellCount += len(cells)
	s.hasCells = s.hasCells || len(cells) > 0
	if len(cells) == 0 {
		s.noteLineWithoutCells(line)
		return
	}

	piecesBefore := len(s.pieces)
	s.addCells(ctx, line, number, cells)
	if len(s.pieces) > piecesBefore {
		firstOnLine := &s.pieces[piecesBefore]
		firstOnLine.heading = s.heading
		firstOnLine.follows = s.lastPieceLine == number-1
		s.lastPieceLine = number
	}
	s.heading = words{}
}

func (s *scanner) noteLineWithoutCells(line string) {
	const longestHeading = 300
	line = strings.TrimSpace(line)
	heading := wordsOf(line[:min(len(line), longestHeading)])
	isWalledIn := len(line) >= 3 && line[0] == line[len(line)-1] && strings.IndexByte("*#x|+", line[0]) >= 0
	if isWalledIn && !heading.mention(pathWord) {
		s.hasDrawing = true
	} else if !heading.isEmpty() {
		s.heading = heading
	}
}

// searchOfVerbs returns the search whose verbs the steps use, or "" if they use both kinds or neither.
func (s *scanner) searchOfVerbs() algo.Algorithm {
	switch s.stepWords.senses & (stackWord | queueWord) {
	case stackWord:
		return algo.DFS
	case queueWord:
		return algo.BFS
	}
	return ""
}

// cellOf returns the maze's cell that the course means.
func (r *reader) cellOf(f found) model.Cell {
	switch {
	case r.Convention.Form == convention.Numbers:
		return r.Convention.CellNumbered(r.maze, f.Row)
	case f.namesAxes && r.Convention.Axes == convention.XY:
		return r.Convention.CellAt(f.Col, f.Row)
	}
	return r.Convention.CellAt(f.Row, f.Col)
}

// printedCells takes its room from one large slice, as an output may have millions of pieces.
func (s *scanner) printedCells(cells []found, line int) []claim.Printed {
	if cap(s.printed)-len(s.printed) < len(cells) {
		room := min(2*cap(s.printed), 1024) // most outputs are short
		s.printed = make([]claim.Printed, 0, max(len(cells), room))
	}
	from := len(s.printed)
	for _, cell := range cells {
		s.printed = append(s.printed, claim.At(s.cellOf(cell), line))
	}
	return s.printed[from:len(s.printed):len(s.printed)]
}

// withRoom doubles a full list. Left to append, a long one grows by a quarter, and most of the time goes on copying.
func withRoom[T any](list []T) []T {
	if len(list) < cap(list) {
		return list
	}
	return slices.Grow(list, len(list))
}
