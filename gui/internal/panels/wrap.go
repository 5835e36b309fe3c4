package panels

import "strings"

const lettersInOutputRow = 36

// outputRow is a line of a program's output, or part of one that is too long for the panel.
type outputRow struct {
	line    int
	text    string
	isFirst bool
}

// wrap breaks long lines into rows. A path is often printed all on one line.
func wrap(lines []string) []outputRow {
	var rows []outputRow
	for i, rest := range lines {
		for isFirst := true; isFirst || rest != ""; isFirst = false {
			length := firstRowLength(rest)
			rows = append(rows, outputRow{line: i + 1, text: rest[:length], isFirst: isFirst})
			rest = rest[length:]
		}
	}
	return rows
}

// firstRowLength breaks between cells where it can, and otherwise between words.
func firstRowLength(text string) int {
	fitting := firstLetters(text, lettersInOutputRow)
	if len(fitting) == len(text) {
		return len(text)
	}
	afterLastCell := strings.LastIndexAny(fitting, ")]") + 1
	afterLastSpace := strings.LastIndexByte(fitting, ' ') + 1
	switch {
	case afterLastCell >= len(fitting)/2:
		return afterLastCell
	case afterLastSpace > 0:
		return afterLastSpace
	}
	return len(fitting)
}

func firstLetters(text string, count int) string {
	for offset := range text {
		if count == 0 {
			return text[:offset]
		}
		count--
	}
	return text
}
