package check

import (
	"regexp"
	"slices"
	"strings"

	"findapath/model"
)

// maxCells bounds the work on an output that never ends.
const maxCells = 400_000

// printed is a cell, and the line that it was printed on.
type printed struct {
	model.Cell
	line int
}

// operation is a line of a log.
type operation struct {
	printed
	verb verb
}

// piece is cells on one line with no words between them.
type piece struct {
	cells   []printed
	form    string // the text around them, less numbers, spaces and filler
	words   words  // on the line, before and after them
	heading words  // on the lines since the last cell
	follows bool   // nothing, not even a blank line, lies between it and the piece before
}

// transcript is an output sorted into what it says.
type transcript struct {
	operations             []operation
	pieces                 []piece
	noPathLine, isPathLine int // of the last such statement, or 0
	hasDrawing, isCut      bool
}

var terminalCodes = regexp.MustCompile("\x1b\\[[0-9;?]*[A-Za-z]")

// scan reads the lines from first to last.
func scan(text string, first, last int) *transcript {
	t := new(transcript)
	var heading words
	number, lastCellLine, cells := 0, -1, 0
	for line := range strings.Lines(text) {
		if number++; number < first {
			continue
		}
		if cells > maxCells || number > last {
			break
		}
		if strings.IndexByte(line, 0x1B) >= 0 {
			line = terminalCodes.ReplaceAllString(line, "")
		}
		line = strings.ReplaceAll(line, "deque([", "([") // Python's name for the queue, not a verb
		onLine := cellsIn(line)
		if len(line) < 300 && strings.ContainsAny(line, "aeiouAEIOU") {
			t.noteStatement(statementOf(line), number, len(onLine))
		}
		if len(onLine) == 0 {
			if isDrawing(line) {
				t.hasDrawing = true
			} else if w := wordsOf(line[:min(len(line), 300)]); len(w) > 0 {
				heading = w
			}
			continue
		}
		before := len(t.pieces)
		t.addLine(line, number, onLine[:min(len(onLine), maxCells+1)])
		if len(t.pieces) > before {
			t.pieces[before].heading, t.pieces[before].follows = heading, lastCellLine == number-1
			lastCellLine = number
		}
		heading, cells = nil, cells+len(onLine)
	}
	t.isCut = cells > maxCells
	return t
}

func (t *transcript) noteStatement(s statement, line, cells int) {
	if s == saysNoPath && cells <= 2 {
		t.noPathLine = line
	} else if s == saysPath {
		t.isPathLine = line
	}
}

// isDrawing reports whether a line is walled in at both ends, and is not a heading between stars.
func isDrawing(line string) bool {
	line = strings.TrimSpace(line)
	return len(line) >= 3 && line[0] == line[len(line)-1] && strings.IndexByte("*#xX|+", line[0]) >= 0 &&
		!wordsOf(line[:min(len(line), 300)]).mention(pathWords)
}

// addLine splits a line's cells wherever words come between them, and gives each part its verb.
func (t *transcript) addLine(line string, number int, cells []found) {
	type part struct {
		cells         []found
		before, after string
	}
	var parts []part
	from := 0
	for _, cell := range cells {
		gap := line[from:cell.from]
		if last := len(parts) - 1; last >= 0 && len(wordsOf(gap).without(fillerWords)) == 0 {
			parts[last].cells = append(parts[last].cells, cell)
		} else {
			if last >= 0 {
				parts[last].after = gap
			}
			parts = append(parts, part{cells: []found{cell}, before: gap})
		}
		from = cell.to
	}
	parts[len(parts)-1].after = line[from:]

	// A verb may come before its cell or after it, and may even stand between the row and the column.
	inside := wordsOf(line[cells[0].from:cells[0].to])
	all := slices.Concat(wordsOf(parts[0].before), inside, wordsOf(parts[0].after))
	isRemark := all.mention(remarkWords) || all.mention(negations) && all.verb() == adds
	verbComesFirst := slices.ContainsFunc(parts, func(p part) bool { return wordsOf(p.before).verb() != noVerb }) && wordsOf(line[from:]).verb() == noVerb
	for i, p := range parts {
		w := slices.Concat(wordsOf(p.before), inside)
		if !verbComesFirst || len(parts) == 1 {
			w = append(w, wordsOf(p.after)...)
		}
		action := w.verb()
		if !verbComesFirst && i > 0 {
			action = wordsOf(p.after).verb()
		}
		list := make([]printed, len(p.cells))
		for j, cell := range p.cells {
			list[j] = printed{cell.Cell, number}
		}
		isOneMove := len(list) == 2 && wordsOf(line[p.cells[0].to:p.cells[1].to]).mention(vocabulary{"to"})
		switch {
		case isRemark && len(list) <= 2 && (action != removes || all.mention(vocabulary{"invalid", "error*"})):
		case action == noVerb || w.mention(pathWords) && len(list) > 1 || isContents(action, w, len(list), isOneMove):
			t.pieces = append(t.pieces, piece{cells: list, form: formOf(p.before) + "#" + formOf(p.after), words: w, follows: i > 0})
		case action == removes && namesNewTop(wordsOf(p.before)):
		default:
			if isOneMove {
				list = [...][]printed{adds: list[1:], removes: list[:1]}[action] // from one cell to another
			}
			for _, cell := range list {
				t.operations = append(t.operations, operation{cell, action})
			}
		}
	}
}

// isContents reports whether cells beside a verb are what the stack or queue holds, rather than what it is done to.
func isContents(action verb, w words, cells int, isOneMove bool) bool {
	return w.mention(vocabulary{"after", "before", "contents", "contains"}) || cells > 4 || cells > 1 && action == removes && !isOneMove
}

// namesNewTop reports whether a pop's line gives the cell that it goes back to.
func namesNewTop(before words) bool {
	i := slices.IndexFunc(before, removeWords.has)
	return i >= 0 && before[i:].mention(vocabulary{"to", "now", "new"})
}

func formOf(text string) string {
	if len(text) > 100 {
		text = text[:100]
	}
	symbols := strings.Map(func(r rune) rune {
		if r < 0x80 && (isLetter(byte(r)) || isDigit(byte(r))) || r <= ' ' || r == ',' {
			return -1
		}
		return r
	}, text)
	return strings.Join(wordsOf(text).without(fillerWords), " ") + symbols
}
