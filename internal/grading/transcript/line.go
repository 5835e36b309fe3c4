package transcript

import (
	"slices"
	"strings"

	"findapath/internal/grading/claim"
)

// part is cells that stand together on a line, and the text on each side of them.
type part struct {
	cells  []found
	before string
	after  string
}

// partsOf splits a line's cells wherever words come between them.
func partsOf(line string, cells []found) []part {
	var parts []part
	from := 0
	for _, cell := range cells {
		gap := line[from:cell.from]
		from = cell.to
		if len(parts) > 0 {
			last := &parts[len(parts)-1]
			if len(wordsOf(gap).without(fillerWords)) == 0 {
				last.cells = append(last.cells, cell)
				continue
			}
			last.after = gap
		}
		parts = append(parts, part{cells: []found{cell}, before: gap})
	}
	parts[len(parts)-1].after = line[from:]
	return parts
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
func (s *scannedText) addCells(text string, number int, cells []found) {
	parts := partsOf(text, cells)
	inside := wordsOf(text[cells[0].from:cells[0].to])
	followsVerb := func(p part) bool { return wordsOf(p.before).verb() != noVerb }
	endsInVerb := wordsOf(parts[len(parts)-1].after).verb() != noVerb
	line := lineOfCells{
		text:           text,
		number:         number,
		parts:          parts,
		inside:         inside,
		aroundFirst:    slices.Concat(wordsOf(parts[0].before), inside, wordsOf(parts[0].after)),
		verbComesFirst: slices.ContainsFunc(parts, followsVerb) && !endsInVerb,
	}
	for i := range parts {
		s.addPart(line, i)
	}
}

func (s *scannedText) addPart(line lineOfCells, index int) {
	p := line.parts[index]
	own, action := line.wordsAndVerb(index)
	cells := make([]claim.Printed, len(p.cells))
	for i, cell := range p.cells {
		cells[i] = claim.At(cell.Cell, line.number)
	}
	isOneMove := len(cells) == 2 && wordsOf(line.text[p.cells[0].to:p.cells[1].to]).mention(vocabulary{"to"})
	isNamedPath := own.mention(pathWords) && len(cells) > 1

	switch {
	case len(cells) <= 2 && line.isRemark(action):
		return
	case action == noVerb || isNamedPath || isContents(action, own, len(cells), isOneMove):
		form := formOf(p.before) + "#" + formOf(p.after)
		s.pieces = append(s.pieces, piece{cells: cells, form: form, words: own, follows: index > 0})
		return
	case action == removes && namesNewTop(wordsOf(p.before)):
		return
	case isOneMove && action == adds:
		cells = cells[1:] // the cell that it goes to
	case isOneMove:
		cells = cells[:1] // the cell that it leaves
	}
	for _, cell := range cells {
		s.steps = append(s.steps, stepOf(action, cell))
	}
}

// wordsAndVerb returns the words that belong to one part of the line, and what they do to its cells.
func (line lineOfCells) wordsAndVerb(index int) (words, verb) {
	p := line.parts[index]
	own := slices.Concat(wordsOf(p.before), line.inside)
	if !line.verbComesFirst || len(line.parts) == 1 {
		own = append(own, wordsOf(p.after)...)
	}
	if !line.verbComesFirst && index > 0 {
		return own, wordsOf(p.after).verb()
	}
	return own, own.verb()
}

// isRemark reports whether the line tells of a cell that was not used. A pop may give a wall as its reason.
func (line lineOfCells) isRemark(action verb) bool {
	said := line.aroundFirst
	if action == removes {
		return said.mention(vocabulary{"invalid", "error*"})
	}
	return said.mention(remarkWords) || said.mention(negations) && said.verb() == adds
}

func stepOf(action verb, cell claim.Printed) claim.Step {
	if action == removes {
		return claim.Remove(cell.Cell, cell.Line)
	}
	return claim.Add(cell.Cell, cell.Line)
}

// isContents reports whether cells beside a verb are what the stack or queue holds, rather than what it is done to.
func isContents(action verb, w words, cells int, isOneMove bool) bool {
	if w.mention(vocabulary{"after", "before", "contents", "contains"}) {
		return true
	}
	return cells > 4 || cells > 1 && action == removes && !isOneMove
}

// namesNewTop reports whether a pop's line gives the cell that it goes back to.
func namesNewTop(before words) bool {
	i := slices.IndexFunc(before, removeWords.has)
	return i >= 0 && before[i:].mention(vocabulary{"to", "now", "new"})
}

func formOf(text string) string {
	const longest = 100
	text = text[:min(len(text), longest)]
	symbols := strings.Map(func(r rune) rune {
		if r < 0x80 && (isLetter(byte(r)) || isDigit(byte(r))) || r <= ' ' || r == ',' {
			return -1
		}
		return r
	}, text)
	return strings.Join(wordsOf(text).without(fillerWords), " ") + symbols
}
