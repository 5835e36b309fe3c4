package transcript

import (
	"context"
	"hash/maphash"
	"slices"

	"findapath/internal/grading/claim"
)

// part is cells that stand together on a line, and the text on each side of them.
type part struct {
	cells         []found
	before, after gap
}

// gap is text between cells.
type gap struct {
	text string
	words
}

func gapOf(text string) gap { return gap{text: text, words: wordsOf(text)} }

// partsOf splits a line's cells wherever words come between them.
func (s *scanner) partsOf(line string, cells []found) []part {
	parts := s.parts[:0]
	before := gapOf(line[:cells[0].from])
	first := 0
	for i, cell := range cells {
		isLast := i == len(cells)-1
		to := len(line)
		if !isLast {
			to = cells[i+1].from
		}
		after := gapOf(line[cell.to:to])
		if !isLast && after.telling == 0 {
			continue
		}
		p := part{cells: cells[first : i+1], before: before, after: after}
		if s.runsIntoLog(p) {
			parts = append(parts, part{cells: cells[first:i], before: before})
			p = part{cells: cells[i : i+1], after: after}
		}
		parts = append(withRoom(parts), p)
		before = after
		first = i + 1
	}
	s.parts = parts
	return parts
}

// runsIntoLog reports whether a list lacks its newline, so that its last cell belongs to the step that follows.
func (s *scanner) runsIntoLog(p part) bool {
	count := len(p.cells)
	if count < 2 || p.after.verb == noVerb || p.before.verb != noVerb {
		return false
	}
	last, previous := p.cells[count-1], p.cells[count-2]
	isPastEnd := count > 2 && s.cellOf(previous) == s.maze.End()
	return last.Cell == previous.Cell || last.Cell == p.cells[0].Cell || isPastEnd
}

// lineOfCells is a line that has at least one cell. A verb may come before its cell or after it,
// and may even stand between the row and the column.
type lineOfCells struct {
	text           string
	number         int
	parts          []part
	inside         words // between the first cell's row and column
	aroundFirst    words // before, inside and after the first part
	verbComesFirst bool
}

// addCells gives each part of a line its verb, and keeps it as steps of the log or as a piece of a list.
func (s *scanner) addCells(ctx context.Context, text string, number int, cells []found) {
	parts := s.partsOf(text, cells)
	inside := wordsOf(text[cells[0].from:cells[0].to])
	followsVerb := func(p part) bool { return p.before.verb != noVerb }
	endsInVerb := parts[len(parts)-1].after.verb != noVerb
	line := &lineOfCells{
		text:           text,
		number:         number,
		parts:          parts,
		inside:         inside,
		aroundFirst:    parts[0].before.then(inside).then(parts[0].after.words),
		verbComesFirst: slices.ContainsFunc(parts, followsVerb) && !endsInVerb,
	}
	for i := range parts {
		if isCancelled(ctx, i+1) {
			return
		}
		s.addPart(line, i)
	}
}

func (s *scanner) addPart(line *lineOfCells, index int) {
	p := line.parts[index]
	own, action := line.wordsAndVerb(index)
	cells := s.printedCells(p.cells, line.number)
	isOneMove := len(cells) == 2 && wordsOf(line.text[p.cells[0].to:p.cells[1].to]).mention(toWord)
	isNamedPath := own.mention(pathWord) && len(cells) > 1

	switch {
	case len(cells) <= 2 && line.isRemark(action):
		return
	case action == noVerb || isNamedPath || isContents(action, own, len(cells), isOneMove):
		made := piece{cells: cells, form: p.form(), noun: p.noun(), words: own, follows: index > 0}
		s.pieces = append(withRoom(s.pieces), made)
		return
	case action == removes && p.before.namesNewTop:
		return
	case isOneMove && action == adds:
		cells = cells[1:] // the cell that it goes to
	case isOneMove:
		cells = cells[:1] // the cell that it leaves
	}
	s.stepWords = s.stepWords.then(own)
	for _, cell := range cells {
		s.steps = append(withRoom(s.steps), stepOf(action, cell))
	}
}

// wordsAndVerb returns the words that belong to one part of the line, and what they do to its cells.
func (line *lineOfCells) wordsAndVerb(index int) (words, verb) {
	p := line.parts[index]
	own := p.before.then(line.inside)
	if !line.verbComesFirst || len(line.parts) == 1 {
		own = own.then(p.after.words)
	}
	if !line.verbComesFirst && index > 0 {
		return own, p.after.verb
	}
	return own, own.verb
}

// isRemark reports whether the line tells of a cell that was not used. A pop may give a wall as its reason.
func (line *lineOfCells) isRemark(action verb) bool {
	said := line.aroundFirst
	if action == removes {
		return said.mention(errorWord)
	}
	return said.mention(remarkWord) || said.mention(negation) && said.verb == adds
}

func stepOf(action verb, cell claim.Printed) claim.Step {
	if action == removes {
		return claim.Remove(cell.Cell, cell.Line)
	}
	return claim.Add(cell.Cell, cell.Line)
}

// isContents reports whether cells beside a verb are what the stack or queue holds, rather than what it is done to.
func isContents(action verb, w words, cells int, isOneMove bool) bool {
	return w.mention(contentsWord) || cells > 4 || cells > 1 && action == removes && !isOneMove
}

// form is a hash of some text, less its numbers, spaces and filler. Lines from one print statement share it.
type form uint64

var formSeed = maphash.MakeSeed()

func (p part) form() form {
	var room [128]byte
	kept := appendForm(room[:0], p.before.text)
	kept = appendForm(append(kept, '#'), p.after.text)
	return form(maphash.Bytes(formSeed, kept))
}

func appendForm(kept []byte, text string) []byte {
	const longest = 100
	text = text[:min(len(text), longest)]
	for word := range eachWord(text) {
		if senseOf(word)&fillerWord == 0 {
			kept = append(kept, word...)
		}
	}
	for _, b := range []byte(text) {
		if b > ' ' && b != ',' && !isLetter(b) && !isDigit(b) {
			kept = append(kept, b)
		}
	}
	return kept
}

func (p part) noun() form {
	if p.before.telling == 0 {
		return 0
	}
	var last string
	for word := range eachWord(p.before.text) {
		last = word
	}
	return form(maphash.String(formSeed, last))
}
