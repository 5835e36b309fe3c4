package transcript

import (
	"strconv"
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
	text    string
	bounds  []int32
	isNoRow bool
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

// mayBeRow allows a row of characters to be short, as its blanks may have been trimmed.
func (l layout) mayBeRow(line splitLine, cols int) bool {
	lacksCells := l.splitter >= bySpace && line.length() < l.offset+cols
	return !line.isNoRow && !lacksCells
}

// symbolAt returns what is drawn in a column, counted from 0. A blank is empty.
func (l layout) symbolAt(line splitLine, col int) string {
	from := l.offset + col*l.pitch
	symbol := strings.TrimSpace(line.units(from, from+l.pitch))
	if (l.splitter == byPunctuation || l.pitch > 2) && !strings.Contains(symbol, "[]") {
		return strings.Trim(symbol, punctuation)
	}
	return symbol
}

// cutsSymbol reports whether a wide cell with room to spare ends in the middle of what is drawn.
func (l layout) cutsSymbol(line splitLine, col int, symbol string) bool {
	if l.pitch == 1 || symbol == "" || len(symbol) >= l.pitch || isWholeNumber(symbol) {
		return false
	}
	end := l.offset + (col+1)*l.pitch
	isDrawn := func(unit string) bool { return strings.Trim(unit, " \t,'\"|│") != "" }
	return isDrawn(line.units(end-1, end)) && isDrawn(line.units(end, end+1)) && !strings.HasPrefix(line.text, "[")
}

// isSetRight reports whether a cell's spare room comes before what is drawn in it.
func (l layout) isSetRight(line splitLine, col int) bool {
	from := l.offset + col*l.pitch
	return line.units(from, from+1) == " "
}

// margin is what stands on one side of a row, without its spaces.
type margin struct {
	frame  string
	digits string // the row's number, or a border that is drawn in digits
}

type margins struct{ left, right margin }

// marginsOf reports false if they are too much to be a frame.
func (l layout) marginsOf(line splitLine, cols int) (margins, bool) {
	const widest, mostBytes = 16, 12
	end := l.offset + cols*l.pitch
	if line.length() > end+widest {
		return margins{}, false
	}
	m := margins{left: marginIn(line.units(0, l.offset)), right: marginIn(line.units(end, line.length()))}
	left, right := m.left.frame, m.right.frame
	isLabel := right == "" && strings.Trim(left, "|│:)>") == ""
	hasBothSides := left != "" && len(left) <= mostBytes && len(left) == len(right)
	if left != right && strings.ContainsFunc(left+right, unicode.IsLetter) {
		return m, false
	}
	return m, (isLabel || hasBothSides) && len(m.left.digits) <= 5 && len(m.right.digits) <= 5
}

func marginIn(text string) margin {
	var m margin
	if strings.Contains(text, "[]") {
		m.frame = "[]"
	}
	for _, r := range strings.TrimSpace(text) {
		if r >= '0' && r <= '9' {
			m.digits += string(r)
		} else if !strings.ContainsRune(" \t,[]'\"", r) {
			m.frame += string(r)
		}
	}
	return m
}

// mayStandAlone reports whether the digits are those of a first row's number, or of a border.
func (m margins) mayStandAlone() bool {
	isFirstRow := m.right.digits == "" && (m.left.digits == "0" || m.left.digits == "1")
	return isFirstRow || m.left.digits == m.right.digits
}

// mayLieAbove reports whether the rows have one frame, and either the same digits or numbers that count.
func (m margins) mayLieAbove(below margins) bool {
	if m.left.frame != below.left.frame || m.right.frame != below.right.frame {
		return false
	}
	isBorder := m == below && m.left.digits == m.right.digits
	counts := areConsecutive(m.left.digits, below.left.digits)
	return isBorder || counts && (m.right.digits == m.left.digits || m.right.digits+below.right.digits == "")
}

func areConsecutive(a, b string) bool {
	if a == "" || b == "" {
		return false
	}
	first, _ := strconv.Atoi(a)
	second, _ := strconv.Atoi(b)
	const wrapsRound = 9 // only the last digit is shown
	return second-first == 1 || first-second == 1 || first == wrapsRound && second == 0
}

// isNoRow reports whether a line is prose, or the top or bottom of a frame.
func isNoRow(line string) bool {
	line = strings.TrimSpace(line)
	isRule := strings.Contains(line, "---") || strings.Contains(line, "+-+")
	if isRule && strings.HasPrefix(line, "+-") && strings.HasSuffix(line, "-+") && strings.Trim(line, "+-") == "" {
		return true
	}
	return isProse(line)
}

// isProse reports whether a line has a word, a fraction or a cell's coordinates in it.
func isProse(line string) bool {
	for word := range eachWord(line) {
		if isWord(word) {
			return true
		}
	}
	bracket := strings.IndexByte(line, '(')
	hasTiming := strings.Contains(line, " 0.0") && strings.HasSuffix(line, "s")
	return hasTiming || bracket >= 0 && isDigit(byteAt(line, bracket+1))
}

// isWord goes by how many different letters there are, since a row may well have "xSoov".
func isWord(letters string) bool {
	enough := 5
	isCapitalised := letters[0] <= 'Z' && len(letters) > 3 && letters[1:] == strings.ToLower(letters[1:])
	if isCapitalised && (letters[0] != 'S' || letters == "Step") {
		enough = 4
	}
	var seen [256]bool
	different := 0
	for i := 0; i < len(letters) && different < enough; i++ {
		if !seen[letters[i]] {
			seen[letters[i]] = true
			different++
		}
	}
	return different == enough
}

// afterPrompt returns a line without a prompt that had no newline after it.
func afterPrompt(line string) (string, bool) {
	end := strings.LastIndexAny(line, ":?")
	if end < 0 {
		end = strings.Index(line, ">")
	}
	if end < 0 || end == len(line)-1 {
		return line, false
	}
	hasKnownWord := wordsOf(lowerASCII(line[:end])).mention(^unknownWord)
	return line[end+1:], hasKnownWord || isProse(line[:end])
}
