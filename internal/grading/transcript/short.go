package transcript

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"findapath/internal/grading/claim"
	"findapath/internal/grading/convention"
)

// readYesOrNo reads an answer that is only whether there is a path.
func (r *reader) readYesOrNo(ctx context.Context) {
	r.noteWords(ctx, false)
	if r.Claim.SaysNoPath() && len(r.Convention.NoPath) > 0 {
		return
	}
	number := r.wholeText.lineSaying(r.Convention.Found)
	switch {
	case number == 0:
		r.Obstacle = "It has neither the words for yes nor word that there is no path. " +
			"State the words that it uses (in mazecli, --found and --no-path)."
	case number == r.Claim.NoPathLine || r.deniesFound(r.wholeText.linesBetween(number, number)):
		const obstacle = "Line %d denies the words for yes. State it as the words for no path (in mazecli, --no-path)."
		r.Obstacle = fmt.Sprintf(obstacle, number)
	case r.Claim.SaysNoPath():
		// Only words that the course has stated win over --found.
		r.Claim.IsAmbiguous = true
		r.rivalLines = []int{min(number, r.Claim.NoPathLine), max(number, r.Claim.NoPathLine)}
	default:
		r.Claim.FoundLine = number
	}
}

// deniesFound reports whether a line with the words of --found takes them back, or only asks about them.
func (r *reader) deniesFound(line passage) bool {
	const longest = 300
	text := strings.ToLower(line.text[:min(len(line.text), longest)])
	for _, found := range r.Convention.Found {
		before, after, isThere := strings.Cut(text, strings.ToLower(found))
		if !isThere {
			continue
		}
		wordsBefore := append([]string{""}, strings.Fields(before)...)
		justBefore := wordsBefore[len(wordsBefore)-1]
		value := strings.Trim(after, " \t\n:=?.")
		isQuestion := strings.TrimSpace(after) == "?"
		isNegated := justBefore == "no" || slices.Contains(negations, justBefore)
		if isNegated || isQuestion || value == "0" || value == "false" {
			return true
		}
		text = before + " " + after
	}
	// If the course's words for no path are known and are not there, a negation further off is about something else.
	hasNegation := passage{text: text, firstLine: 1}.lineSaying(negations) > 0 || strings.HasPrefix(text, "no ")
	return hasNegation && len(r.Convention.NoPath) == 0
}

// negations only raise a doubt, or choose what to suggest. No verdict rests on them.
var negations = strings.Fields("not never cannot não nao sem nenhum nenhuma sin ningún ningun pas aucun " +
	"kein keine keinen nicht non nessun")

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
				"State what comes before the length (in mazecli, --after)."
			r.Obstacle = fmt.Sprintf(obstacle, lineNumber)
		case r.isSomethingElse(line, lineNumber, n):
			const obstacle = "Its first number, on line %d, seems not to be the length. " +
				"State what comes before that (in mazecli, --after)."
			r.Obstacle = fmt.Sprintf(obstacle, lineNumber)
		case n.value < 0:
			r.Claim.NoPathLine = lineNumber
		default:
			countsCells := r.Convention.Counts == convention.CountsCells
			r.Claim.Length = &claim.Length{Number: n.value, CountsCells: countsCells, Line: lineNumber}
			r.Claim.Length.MayBeOther = r.mayDenyUnheard() && r.mayCountSomethingElse(ctx, line, lineNumber)
		}
		return
	}
}

// isSomethingElse reports whether a number is in a prompt, counts visits, or is a label, as in "Case 1: 12".
func (r *reader) isSomethingElse(line string, lineNumber int, n number) bool {
	if r.Convention.After != "" && lineNumber == r.answerText.firstLine {
		return false
	}
	const mostBytesAfter = 40
	said := wordsOf(lowerASCII(line[:min(len(line), n.to+mostBytesAfter)]))
	isLabel := strings.IndexByte(":.)", byteAt(line, n.to)) >= 0 && strings.ContainsFunc(line[n.to:], isInWord)
	isInPrompt := said.mention(enterWord) && strings.Contains(line[n.to:], ":")
	isAboutVisits := said.mention(traceWord) && !said.mention(lengthWord|pathWord)
	return isLabel && !said.mention(lengthWord|pathWord) || isInPrompt || isAboutVisits
}

// mayCountSomethingElse reports whether a number has words of its own or after it, which do not call it a length.
func (r *reader) mayCountSomethingElse(ctx context.Context, line string, lineNumber int) bool {
	said := wordsOf(lowerASCII(line))
	isNamed := r.Convention.After != "" || said.mention(lengthWord|pathWord) && !said.mention(traceWord)
	return !isNamed && strings.ContainsFunc(line, unicode.IsLetter) || r.hasSentenceAfter(ctx, lineNumber)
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
