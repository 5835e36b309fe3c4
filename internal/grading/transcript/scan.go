package transcript

import (
	"strings"

	"findapath/internal/grading/claim"
)

const (
	maxCells       = 400_000 // bounds the work on an output that never ends
	longestHeading = 300     // in bytes; a longer line is not a heading or a statement
)

// piece is cells on one line with no words between them.
type piece struct {
	cells   []claim.Printed
	form    string // the text around them, less numbers, spaces and filler
	words   words  // on the line, before and after them
	heading words  // on the lines since the last cell
	follows bool   // nothing, not even a blank line, lies between it and the piece before
}

// scannedText is an output sorted into what it says.
type scannedText struct {
	steps      []claim.Step
	pieces     []piece
	noPathLine int // of the last statement that there is no path, or 0
	isPathLine int // of the last statement that there is one, or 0
	hasDrawing bool
	isCut      bool

	heading       words // for the next piece
	lastPieceLine int
	cellCount     int
}

// scan reads the lines from first to last.
func scan(text string, first, last int) *scannedText {
	s := &scannedText{lastPieceLine: -1}
	number := 0
	for line := range strings.Lines(text) {
		number++
		if s.isCut || number > last {
			break
		}
		if number >= first {
			s.scanLine(line, number)
		}
	}
	return s
}

func (s *scannedText) scanLine(line string, number int) {
	line = withoutTerminalCodes(line)
	line = strings.ReplaceAll(line, "deque([", "([") // Python's name for the queue, not a verb
	cells := cellsIn(line)
	if len(line) < longestHeading && strings.ContainsAny(line, "aeiouAEIOU") {
		s.noteStatement(statementOf(line), number, len(cells))
	}
	if len(cells) == 0 {
		s.noteLineWithoutCells(line)
		return
	}

	piecesBefore := len(s.pieces)
	s.addCells(line, number, cells[:min(len(cells), maxCells+1)])
	if len(s.pieces) > piecesBefore {
		firstOnLine := &s.pieces[piecesBefore]
		firstOnLine.heading = s.heading
		firstOnLine.follows = s.lastPieceLine == number-1
		s.lastPieceLine = number
	}
	s.heading = nil
	s.cellCount += len(cells)
	s.isCut = s.cellCount > maxCells
}

func (s *scannedText) noteStatement(said statement, line, cells int) {
	if said == saysNoPath && cells <= 2 {
		s.noPathLine = line
	} else if said == saysPath {
		s.isPathLine = line
	}
}

func (s *scannedText) noteLineWithoutCells(line string) {
	if isDrawing(line) {
		s.hasDrawing = true
		return
	}
	heading := headingOf(line)
	if len(heading) > 0 {
		s.heading = heading
	}
}

func headingOf(line string) words { return wordsOf(line[:min(len(line), longestHeading)]) }

// isDrawing reports whether a line is walled in at both ends, and is not a heading between stars.
func isDrawing(line string) bool {
	line = strings.TrimSpace(line)
	isWalledIn := len(line) >= 3 && line[0] == line[len(line)-1] && strings.IndexByte("*#xX|+", line[0]) >= 0
	return isWalledIn && !headingOf(line).mention(pathWords)
}
