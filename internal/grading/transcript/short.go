package transcript

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"findapath/internal/grading/claim"
	"findapath/internal/grading/convention"
)

// readYesOrNo reads an answer that is only whether there is a path.
func (r *reader) readYesOrNo(ctx context.Context) {
	r.noteWords(ctx, false)
	if r.Claim.SaysNoPath() {
		return
	}
	number := r.wholeText.lineSaying(r.Convention.Found)
	if number == 0 {
		r.Obstacle = "It has neither the words of --found nor word that there is no path, which --no-path can state."
		return
	}
	// "Not found" has the word "found", and may be a denial that nobody has stated.
	line := r.wholeText.linesBetween(number, number)
	for _, found := range r.Convention.Found {
		if line.lineSaying([]string{"not " + found, "no " + found, "não " + found}) > 0 {
			r.Obstacle = fmt.Sprintf("Line %d denies the words of --found. State it with --no-path.", number)
			return
		}
	}
	r.Claim.FoundLine = number
}

// readLength reads the first whole number. A negative one is the usual way to say that there is no path.
func (r *reader) readLength(ctx context.Context) {
	r.noteWords(ctx, false)
	if r.Claim.SaysNoPath() {
		return
	}
	r.Obstacle = "It has no number to read as a length."
	for lineNumber, line := range r.answerText.lines(ctx) {
		n, hasNumber := firstWholeNumber(line)
		switch {
		case !hasNumber:
			continue
		case r.isPartOfMore(line, lineNumber, n):
			const obstacle = "Its first number, on line %d, is part of a cell, a size or a table. " +
				"Say with --after what comes before the length."
			r.Obstacle = fmt.Sprintf(obstacle, lineNumber)
		case n.value < 0:
			r.Claim.NoPathLine = lineNumber
		default:
			countsCells := r.Convention.Counts == convention.CountsCells
			r.Claim.Length = &claim.Length{Number: n.value, CountsCells: countsCells, Line: lineNumber}
		}
		return
	}
}

// firstWholeNumber passes over fractions, dates, and digits in a name. It takes 12.0 for 12.
func firstWholeNumber(line string) (number, bool) {
	for i := 0; i < len(line); i++ {
		if !isDigit(line[i]) {
			continue
		}
		n := number{from: i, to: i}
		for isDigit(byteAt(line, n.to)) || joinsDigits(line, n.to, n.to+1) {
			n.to++
		}
		i = n.to
		digits, fraction, _ := strings.Cut(line[n.from:n.to], ".")
		before := byteAt(line, n.from-1)
		isInName := isLetter(before) || before == '_' || before == '-' && isLetter(byteAt(line, n.from-2))
		value, err := strconv.Atoi(digits)
		if err != nil || isInName || strings.Trim(fraction, "0") != "" {
			continue
		}
		n.value = value
		if before == '-' && byteAt(line, n.from-2) != '-' {
			n.value = -value
		}
		return n, true
	}
	return number{}, false
}

// isPartOfMore reports whether a number plainly belongs with the next, or is the row of a grid.
func (r *reader) isPartOfMore(line string, lineNumber int, n number) bool {
	rest := strings.TrimLeft(line[n.to:], " \t")
	isPaired := isDigit(byteAt(strings.TrimLeft(rest, ",x \t"), 0)) && rest != ""
	isBracketed := strings.HasSuffix(line[:n.from], "(") || strings.HasSuffix(line[:n.from], "[")
	if r.Convention.After != "" && lineNumber == r.answerText.firstLine {
		return isPaired && isBracketed
	}
	isRowOfBits := n.to-n.from >= max(r.maze.Cols(), 3) && strings.Trim(line[n.from:n.to], "01") == ""
	return isPaired || isRowOfBits
}
