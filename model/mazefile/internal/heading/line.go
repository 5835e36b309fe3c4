package heading

import (
	"strings"

	"findapath/model/mazefile/internal/chars"
	"findapath/model/mazefile/internal/pair"
	"findapath/model/mazefile/internal/source"
)

// Label is what some numbers are said to be.
type Label uint8

// The labels.
const (
	Bare Label = iota
	Size
	Rows
	Cols
	Height
	Width
	Start
	End
)

var labelOfWord = map[string]Label{
	"size": Size, "dimensions": Size,
	"rows": Rows, "cols": Cols, "columns": Cols, "height": Height, "width": Width,
	"start": Start, "entry": Start, "entrance": Start, "source": Start,
	"end": End, "exit": End, "goal": End, "finish": End, "target": End,
}

// LabelOf gives the label for a word such as "Start", or Bare if it is none.
func LabelOf(word string) Label { return labelOfWord[strings.ToLower(word)] }

const (
	maxNumbers    = 6 // a size, a start and an end
	maxLineLength = 100
)

// Line is a line that has only a few whole numbers, with or without labels.
type Line struct {
	Number int

	count  int
	values [maxNumbers]int
	labels [maxNumbers]Label
}

// Add puts one more number on the line, and reports whether there was room.
func (l *Line) Add(label Label, value int) bool {
	if l.count == maxNumbers {
		return false
	}
	l.labels[l.count] = label
	l.values[l.count] = value
	l.count++
	return true
}

// IsBare reports whether the line has no label, and so could also be a row of digits.
func (l *Line) IsBare() bool { return l.labels[0] == Bare }

// Count is how many numbers the line has.
func (l *Line) Count() int { return l.count }

// Parse accepts "9 10", "(0, 0) (8, 9)", "start: 1, 1", "width=7 height=5", and any line that begins like "9x10".
func Parse(text *source.Text, number int, line []byte) (Line, bool) {
	parsed := Line{Number: number}
	if len(line) > maxLineLength {
		return parsed, false
	}
	label := Bare
	for rest := skipPunctuation(line); len(rest) > 0; rest = skipPunctuation(rest) {
		if parsed.count >= 2 && pair.BeginsWithComment(rest) {
			break
		}
		if chars.IsLetter(rest[0]) {
			label, rest = cutLabel(rest)
			if label == Bare {
				return parsed, false
			}
			continue
		}
		value, after, isNumber := pair.Number(rest)
		if !isNumber || !parsed.Add(label, value) {
			return parsed, false
		}
		if parsed.count == 1 && parsed.endAsProduct(text, after) {
			break
		}
		rest = after
	}
	return parsed, parsed.count > 0
}

func skipPunctuation(text []byte) []byte {
	for len(text) > 0 && (chars.IsSpace(text[0]) || chars.Among(text[0], `,;:="'()[]{}`)) {
		text = text[1:]
	}
	return text
}

func cutLabel(text []byte) (Label, []byte) {
	length := 0
	for length < len(text) && chars.IsLetter(text[length]) {
		length++
	}
	return LabelOf(string(text[:length])), text[length:]
}

// endAsProduct reads the "x10" of 9x10. Both numbers must be over 1, or it could be a row in which x is the wall.
func (l *Line) endAsProduct(text *source.Text, rest []byte) bool {
	rest = chars.TrimLeft(rest)
	if len(rest) == 0 || (chars.Lower(rest[0]) != 'x' && !text.MayBeTimesSign(rest[0])) {
		return false
	}
	hasSpace := len(rest) > 1 && rest[1] == ' '
	second, rest, isNumber := pair.Number(chars.TrimLeft(rest[1:]))
	rest = chars.Trim(rest)
	goesOnAsRow := len(rest) > 0 && (hasSpace && !text.IsProse(rest) || chars.Lower(rest[0]) == 'x')
	if !isNumber || l.values[0] <= 1 || second <= 1 || goesOnAsRow {
		return false
	}
	l.labels[0] = Size
	return l.Add(Size, second)
}
