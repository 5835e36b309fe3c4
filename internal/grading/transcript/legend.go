package transcript

import (
	"slices"
	"strings"
	"unicode/utf8"

	"findapath/internal/grading/convention"
)

// marks is the symbols that mark a path, or the word "digits". It is empty while they are not known.
type marks string

func (m marks) has(symbol string) bool {
	switch {
	case m == convention.Digits:
		return isWholeNumber(symbol) && symbol != "0" // a zero is more often the background
	case len(symbol) > 1 && isWholeNumber(strings.TrimPrefix(symbol, "-")):
		return strings.Count(symbol, symbol[:1]) == len(symbol) && strings.Contains(string(m), symbol[:1])
	}
	return strings.ContainsAny(symbol, string(m))
}

// mayBeOneCell reports whether text is one symbol, and not parts of several cells.
func (m marks) mayBeOneCell(text string) bool {
	const longest = 3
	first, _ := utf8.DecodeRuneInString(text)
	switch {
	case text == "" || isWholeNumber(strings.TrimPrefix(text, "-")):
		return true
	case utf8.RuneCountInString(text) > longest:
		return false
	}
	isPair := slices.Contains([]string{"[]", "()", "<>", "{}"}, text)
	isAllMarks := m != convention.Digits && strings.Trim(text, string(m)) == ""
	return isPair || isAllMarks || strings.Trim(text, string(first)) == ""
}

func isWholeNumber(symbol string) bool {
	for i := range len(symbol) {
		if !isDigit(symbol[i]) {
			return false
		}
	}
	return symbol != ""
}

// use is where one symbol is drawn, leaving out the start and the end.
type use struct {
	symbol       string
	isMark       bool
	walls, opens int
}

// legend is what the symbols stand for, if a stretch of text is taken for a picture of the maze.
type legend struct {
	marks         marks
	uses          []use
	ends          []string // the symbols on the start and the end
	walls         int
	hasRowNumbers bool
	hasBlankRow   bool
	onBothSets    int // symbols other than marks that are on both walls and open cells
}

// anyLongNumber stands for them all, so that a numbered path does not make a legend without end.
const anyLongNumber = "10"

// note adds a cell, and reports false as soon as the text cannot be a picture.
func (l *legend) note(symbol string, isWall bool) bool {
	const mostSymbols = 32
	isDigitTwice := len(symbol) == 2 && symbol[0] == symbol[1] && l.marks != convention.Digits
	if len(symbol) > 1 && isWholeNumber(symbol) && !isDigitTwice {
		symbol = anyLongNumber
	}
	u := l.useOf(symbol)
	if u == nil {
		if len(l.uses) == mostSymbols || !l.marks.mayBeOneCell(symbol) {
			return false
		}
		isMark := l.marks.has(symbol) && (symbol != anyLongNumber || l.marks == convention.Digits)
		l.uses = append(l.uses, use{symbol: symbol, isMark: isMark})
		u = &l.uses[len(l.uses)-1]
	}
	wasOnBoth := u.walls > 0 && u.opens > 0
	if isWall {
		u.walls++
		l.walls++
	} else {
		u.opens++
	}
	if !wasOnBoth && u.walls > 0 && u.opens > 0 && !u.isMark {
		l.onBothSets++
	}
	return l.onBothSets <= 1 || l.marks == "" && l.onBothSets == 2 && len(l.uses) == 2
}

func (l *legend) useOf(symbol string) *use {
	for i := range l.uses {
		if l.uses[i].symbol == symbol {
			return &l.uses[i]
		}
	}
	return nil
}

// commonest returns the use with the greatest count, or an empty use if every count is 0.
func (l *legend) commonest(count func(use) int) use {
	var best use
	for _, u := range l.uses {
		if count(u) > count(best) {
			best = u
		}
	}
	return best
}

func unlessMark(u use, count int) int {
	if u.isMark {
		return 0
	}
	return count
}

// wallSymbol returns the symbol that sets the walls apart from the open cells, or "".
func (l *legend) wallSymbol() string {
	// A 1 may be both the wall and the first step.
	top := l.commonest(func(u use) int { return u.walls })
	if top.isMark && top.walls > 1 && l.marks == convention.Digits && top.opens <= 1 && top.symbol != anyLongNumber {
		return top.symbol
	}
	const fewestToBeSure = 4 // a path may well cross every wall of a maze that has fewer
	if top.isMark && top.walls == l.walls && (top.walls >= fewestToBeSure || top.opens == 0) {
		return top.symbol
	}

	wall := l.commonest(func(u use) int { return unlessMark(u, u.walls) })
	floor := l.commonest(func(u use) int { return unlessMark(u, u.opens) })
	if wall.opens > 0 || floor.walls > 0 && l.marks != "" || floor.walls >= wall.walls {
		return ""
	}
	return wall.symbol
}

// plainSymbols counts the symbols that are neither marks nor, while the marks are not known, numbers of steps.
func (l *legend) plainSymbols() int {
	count := 0
	for _, u := range l.uses {
		isStep := l.marks == "" && marks(convention.Digits).has(u.symbol)
		if !u.isMark && !isStep {
			count++
		}
	}
	return count
}

// namedEnds counts the ends that have a symbol of their own.
func (l *legend) namedEnds() int {
	count := 0
	for _, symbol := range l.ends {
		if symbol != "" && !l.marks.has(symbol) && !isWholeNumber(symbol) && l.useOf(symbol) == nil {
			count++
		}
	}
	return count
}

// hasFloor reports whether most open cells have a symbol, so that a blank line is not a row of them.
func (l *legend) hasFloor() bool {
	return l.commonest(func(u use) int { return unlessMark(u, u.opens) }).symbol != ""
}

// hasBlankFloor reports whether no symbol is on more open cells than the blank is.
func (l *legend) hasBlankFloor() bool {
	floor := l.commonest(func(u use) int { return unlessMark(u, u.opens) })
	blank := l.useOf("")
	return floor.symbol == "" || blank != nil && blank.opens == floor.opens
}

// isEvenlyWide reports whether every symbol that is drawn has the same number of characters.
func (l *legend) isEvenlyWide() bool {
	widths := map[int]bool{}
	for _, u := range l.uses {
		if u.symbol != "" {
			widths[utf8.RuneCountInString(u.symbol)] = true
		}
	}
	return len(widths) <= 1
}

func (l *legend) hasMark() bool {
	return slices.ContainsFunc(l.uses, func(u use) bool { return u.isMark })
}

// hasStrayEnd reports whether a lone S or E is drawn where the maze has neither its start nor its end.
func (l *legend) hasStrayEnd() bool {
	for _, u := range l.uses {
		if u.walls+u.opens == 1 && !u.isMark && (u.symbol == "S" || u.symbol == "E" || u.symbol == "s") {
			return true
		}
	}
	return false
}

// isPicture reports whether the symbols show the maze's walls, or else are a plain mask: one background and the marks.
func (l *legend) isPicture(wall string, frame margins) bool {
	// Where most open cells are drawn as visited, only the walls can show that a blank line is a row.
	wallsHoldIt := wall != "" && !isWholeNumber(wall)
	hasStrayRow := l.hasBlankRow && l.hasFloor() && !wallsHoldIt
	if !l.fitsInside(frame.right) || l.hasStrayEnd() || hasStrayRow {
		return false
	}
	if wall != "" {
		const mostPlainSymbols = 16
		hasWallForEnd := len(l.ends) > 0 && (l.ends[0] == wall || l.ends[len(l.ends)-1] == wall)
		return l.plainSymbols() <= mostPlainSymbols && (!hasWallForEnd || l.marks.has(wall) || isWholeNumber(wall))
	}
	backgrounds := 1
	if l.marks == "" {
		backgrounds++
	}
	if l.onBothSets == 0 && l.namedEnds() == len(l.ends) {
		backgrounds++ // there are no walls to be seen, and visited cells may have a symbol too
	}
	return l.plainSymbols() <= backgrounds
}

// isFaint reports whether so little is drawn that it may be a rule or a stray sign, and no picture at all.
func (l *legend) isFaint(wall string) bool {
	drawn := 0
	for _, u := range l.uses {
		if u.symbol != "" {
			drawn++
		}
	}
	return wall == "" && l.namedEnds() < len(l.ends) && drawn <= 1
}

// fitsInside is false if the margin has an open cell's symbol or an end has the frame's, so the rows are misplaced.
func (l *legend) fitsInside(side margin) bool {
	frame := side.frame
	if !l.hasRowNumbers {
		frame += side.digits
	}
	isInFrame := func(symbol string) bool {
		return symbol != "" && !l.marks.has(symbol) && strings.Contains(frame, symbol)
	}
	isOpenInFrame := func(u use) bool { return u.opens > 0 && isInFrame(u.symbol) }
	isBadEnd := func(symbol string) bool { return isInFrame(symbol) || !l.marks.mayBeOneCell(symbol) }
	return !slices.ContainsFunc(l.uses, isOpenInFrame) && !slices.ContainsFunc(l.ends, isBadEnd)
}
