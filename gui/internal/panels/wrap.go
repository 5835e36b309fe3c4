package panels

import "strings"

// outputRow is a line of a program's output, or part of one that is too long for the panel.
type outputRow struct {
	line   int
	text   string
	offset int // of the text in its line, in bytes
}

func (r outputRow) isAtOrBefore(line, offset int) bool { return r.line == line && r.offset <= offset }

// wrap breaks long lines into rows of so many letters. A path is often printed all on one line.
func wrap(lines []string, letters int) []outputRow {
	var rows []outputRow
	for i, line := range lines {
		for offset := 0; ; {
			length := firstRowLength(line[offset:], letters)
			rows = append(rows, outputRow{line: i + 1, text: line[offset : offset+length], offset: offset})
			offset += length
			if offset == len(line) {
				break
			}
		}
	}
	return rows
}

// firstRowLength breaks between cells where it can, and otherwise between words.
func firstRowLength(text string, letters int) int {
	fitting := firstLetters(text, letters)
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
