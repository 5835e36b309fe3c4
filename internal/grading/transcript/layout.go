package transcript

import (
	"strings"
	"unicode"

	"golang.org/x/text/width"
)

// splitter is a way to cut a line of a picture into units.
type splitter uint8

const (
	byCharacter splitter = iota
	byColumn             // as a terminal shows it, where an emoji takes two
	bySpace
	byPunctuation // as a language prints a list, or a table has bars
	byTab
	splitterCount
)

const punctuation = " \t,'\"[]|│"

// splitLine is a line and where each of its units begins. The last bound is its end.
type splitLine struct {
	text   string
	bounds []int32
}

func (s splitLine) length() int { return len(s.bounds) - 1 }

// units returns the text of some units. What lies past the end is empty, as trailing spaces may have been trimmed.
func (s splitLine) units(from, to int) string {
	return s.text[s.bounds[min(from, s.length())]:s.bounds[min(to, s.length())]]
}

func (how splitter) split(text string, cols int) splitLine {
	if how <= byColumn {
		text = withoutSecondPicture(strings.TrimRight(text, " \t"), cols)
	}
	var bounds []int32
	wasSeparator := true
	for i, r := range text {
		isSeparator := how.separatesBy(r)
		if how <= byColumn || wasSeparator && (!isSeparator || how == byTab) {
			bounds = append(bounds, int32(i))
		}
		if how == byColumn && isWide(r) {
			bounds = append(bounds, int32(i))
		}
		wasSeparator = isSeparator
	}
	return splitLine{text: text, bounds: append(bounds, int32(len(text)))}
}

func (how splitter) separatesBy(r rune) bool {
	switch how {
	case byTab:
		return r == '\t'
	case byPunctuation:
		return strings.ContainsRune(punctuation, r)
	}
	return r == ' ' || r == '\t'
}

// withoutSecondPicture cuts a line at its only tab, if there is room for a whole row before that.
func withoutSecondPicture(text string, cols int) string {
	row := strings.TrimLeft(text, "\t")
	first, second, _ := strings.Cut(row, "\t")
	if len(first) >= max(cols, 3) && !strings.Contains(second, "\t") {
		return first
	}
	return row
}

func isWide(r rune) bool {
	return r > unicode.MaxLatin1 && width.LookupRune(r).Kind() == width.EastAsianWide
}

// layout is how the cells of a picture are set out along its lines.
type layout struct {
	splitter splitter
	offset   int // units before the first cell
	pitch    int // units to a cell
}

// everyLayout allows for an indent, row numbers and a frame, and for cells of up to six characters.
var everyLayout = func() []layout {
	const widestMargin, widestCell, mostUnitsOfFrame = 16, 6, 3
	var all []layout
	for how := range splitterCount {
		offsets, pitches := widestMargin, widestCell
		if how >= bySpace {
			offsets, pitches = mostUnitsOfFrame, 1
		}
		for pitch := 1; pitch <= pitches; pitch++ {
			for offset := range offsets + 1 {
				all = append(all, layout{splitter: how, offset: offset, pitch: pitch})
			}
		}
	}
	return all
}()

// symbolAt returns what is drawn in a column, counted from 0. A blank is empty.
func (l layout) symbolAt(line splitLine, col int) string {
	from := l.offset + col*l.pitch
	symbol := strings.TrimSpace(line.units(from, from+l.pitch))
	if l.splitter == byPunctuation || l.pitch > 2 {
		return strings.Trim(symbol, punctuation)
	}
	return symbol
}

// margins is what stands on each side of a row, less spaces and row numbers. It is the same for every row.
type margins struct{ left, right string }

// marginsOf reports false if they are too much to be a frame.
func (l layout) marginsOf(line splitLine, cols int) (margins, bool) {
	const widest, mostBytes = 16, 12
	end := l.offset + cols*l.pitch
	if line.length() > end+widest {
		return margins{}, false
	}
	m := margins{left: frameIn(line.units(0, l.offset)), right: frameIn(line.units(end, line.length()))}
	isLabel := m.right == "" && strings.Trim(m.left, "|│:)>-.") == ""
	hasBothSides := m.left != "" && m.right != ""
	return m, (isLabel || hasBothSides) && len(m.left) <= mostBytes && len(m.right) <= mostBytes
}

func frameIn(text string) string {
	return strings.Map(func(r rune) rune {
		if r >= '0' && r <= '9' || r == ' ' || r == '\t' || r == ',' || r == '[' || r == ']' || r == '\'' {
			return -1
		}
		return r
	}, text)
}

// isProse reports whether a line has a word or a cell's coordinates in it, and so is not a row.
func isProse(line string) bool {
	const lettersOfAWord = 5 // different ones: a row may well have "xSoov"
	for word := range eachWord(line) {
		different := ""
		for _, letter := range word {
			if !strings.ContainsRune(different, letter) {
				different += string(letter)
			}
			if len(different) == lettersOfAWord {
				return true
			}
		}
	}
	bracket := strings.IndexByte(line, '(')
	return bracket >= 0 && isDigit(byteAt(line, bracket+1))
}

// afterPrompt returns a line without a prompt that had no newline after it.
func afterPrompt(line string) (string, bool) {
	end := strings.LastIndexAny(line, ":?")
	if end < 0 {
		end = strings.Index(line, ">")
	}
	if end < 0 || !isProse(line[:end]) && wordsOf(lowerASCII(line[:end])).senses&^unknownWord == 0 {
		return line, false
	}
	return line[end+1:], true
}
