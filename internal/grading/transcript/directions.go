package transcript

import (
	"context"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"findapath/internal/grading/claim"
	"findapath/internal/search/metric"
)

// Every way to name a move is put into the letters D, R, U and L.
var (
	moveWords = map[string]string{
		"down": "D", "right": "R", "up": "U", "left": "L",
		"south": "D", "east": "R", "north": "U", "west": "L",
	}
	moveAlphabets = [][]rune{
		[]rune("drul"), []rune("senw"), []rune("v>^<"), []rune("↓→↑←"), []rune("⬇➡⬆⬅"), []rune("⇓⇒⇑⇐"), []rune("▼▶▲◀"),
	}
	wordsAmongMoves = strings.Fields("then and go move moves moved moving step steps to at start end")
)

// moveList is moves on lines that follow one another.
type moveList struct {
	letters  []byte
	lines    []int // of each move
	lastLine int
	heading  words
}

// goesOnWith reports whether a line comes next, and has no label but the one that each single move has.
func (list moveList) goesOnWith(line int, label words, moves int) bool {
	isHeadedAlike := label.isEmpty() || label == list.heading && moves == 1
	return isHeadedAlike && line <= list.lastLine+2
}

// readDirections reads moves from the start.
func (r *reader) readDirections(ctx context.Context) {
	lists := r.moveLists(ctx)
	r.noteWords(ctx, len(lists) > 0)
	if len(lists) == 0 {
		r.readNoMoves()
		return
	}
	list := lists[0]
	path := []claim.Printed{claim.At(r.maze.Start(), list.lines[0])}
	for i, letter := range list.letters {
		next := metric.Lettered(rune(letter)).From(path[i].Cell)
		path = append(path, claim.At(next, list.lines[i]))
	}
	reachesEnd := path[len(path)-1].Cell == r.maze.End()
	isStray := len(list.letters) <= 2 && !reachesEnd && !list.heading.mention(pathWord|lengthWord)
	if r.Claim.SaysNoPath() && !reachesEnd || isStray {
		r.Obstacle = "It has too few moves to be sure of. State what comes before them (in mazecli, --after)."
		return
	}
	isNamed := list.heading.mention(pathWord | lengthWord)
	isLikePath := reachesEnd && isUnbroken(path)
	if !isNamed && !isLikePath && r.mayDenyUnheard() && r.hasSentenceAfter(ctx, list.lastLine) {
		r.Obstacle = "The moves may be where the search went. If not, state what precedes them (in mazecli, --after)."
		return
	}
	r.Claim.Path = path
	r.Claim.IsMoves = true
	r.Claim.IsPathUnnamed = !isNamed
	for _, other := range lists[1:] {
		if !slices.Equal(other.letters, list.letters) {
			r.Claim.IsAmbiguous = true
			r.rivalLines = []int{list.lines[0], other.lines[0]}
			return
		}
	}
}

// readNoMoves allows that a path from a cell to itself is a heading with nothing after it.
func (r *reader) readNoMoves() {
	r.Obstacle = "It has no directions: N E S W, U D L R, their English words, or arrows."
	restOfLine, _, _ := strings.Cut(r.answerText.text, "\n")
	isBareHeading := r.Convention.After != "" && !r.lacksAfter && !strings.ContainsFunc(restOfLine, isInWord)
	if isBareHeading && r.maze.Start() == r.maze.End() && !r.Claim.SaysNoPath() && r.Failure.Line == 0 {
		r.Claim.Path = []claim.Printed{claim.At(r.maze.Start(), r.answerText.firstLine)}
	}
}

// moveLists returns the lists of moves that may be the answer.
func (r *reader) moveLists(ctx context.Context) []moveList {
	var lists []moveList
	moveCount := 0
	var heading words
	if r.Convention.After != "" {
		heading.senses = pathWord
	}
	text := passage{text: lowerASCII(r.answerText.text), firstLine: r.answerText.firstLine}
	for number, line := range text.lines(ctx) {
		if !strings.ContainsFunc(line, mayNameMove) {
			continue
		}
		letters, label := movesIn(line)
		moveCount += len(letters)
		if moveCount > r.maxCells() {
			r.Claim.IsCut = true
			return nil
		}
		if !label.isEmpty() {
			heading = label
		}
		if len(letters) == 0 {
			continue
		}
		if len(lists) == 0 || !lists[len(lists)-1].goesOnWith(number, label, len(letters)) {
			lists = append(lists, moveList{heading: heading})
		}
		list := &lists[len(lists)-1]
		list.letters = append(list.letters, letters...)
		for range letters {
			list.lines = append(list.lines, number)
		}
		list.lastLine = number
	}

	return likeliestMoveLists(lists)
}

func mayNameMove(r rune) bool { return r >= '<' }

// likeliestMoveLists leaves out traces and, if the program names its path, any stray letters.
func likeliestMoveLists(lists []moveList) []moveList {
	lists = slices.DeleteFunc(lists, func(list moveList) bool {
		return list.heading.mention(traceWord | expectedWord | remarkWord)
	})
	isNamed := func(list moveList) bool { return list.heading.mention(pathWord | lengthWord) }
	if slices.ContainsFunc(lists, isNamed) {
		return slices.DeleteFunc(lists, func(list moveList) bool { return !isNamed(list) && len(list.letters) <= 2 })
	}
	return lists
}

// movesIn returns the moves that end a line in lower case, and the words before them.
func movesIn(line string) ([]byte, words) {
	colon := strings.LastIndexAny(line, ":=")
	if strings.HasPrefix(line[colon+1:], ">") && colon > 0 && line[colon] == '=' {
		colon = strings.LastIndexByte(line, ':') // "=>" joins moves
	}
	label, rest := line[:colon+1], strings.TrimSpace(line[colon+1:])
	// A row of a picture may have an S or an E in it.
	if strings.ContainsAny(rest, "#*@+|█") || strings.Contains(rest, "..") || strings.Contains(rest, ". .") {
		return nil, wordsOf(label)
	}
	letters := spelledMoves(strings.Map(withoutPunctuation, rest))
	if len(letters) > 0 {
		return letters, wordsOf(label)
	}
	letters, hasOtherWords := lastRunOfMoves(withoutAsides(rest))
	switch {
	case len(letters) == 0, hasOtherWords && len(letters) < 3:
		return nil, wordsOf(line)
	case hasOtherWords:
		return letters, wordsOf(line)
	}
	return letters, wordsOf(label)
}

func withoutPunctuation(r rune) rune {
	if r <= ' ' || strings.ContainsRune(`,;'"[]`, r) {
		return -1
	}
	return r
}

// withoutAsides takes away a counter such as "3.", and anything in round brackets that has a number in it.
func withoutAsides(text string) string {
	if !strings.ContainsAny(text, ".)") {
		return text
	}
	afterDigits := strings.TrimLeft(text, "0123456789")
	if strings.HasPrefix(afterDigits, ".") || strings.HasPrefix(afterDigits, ")") {
		text = afterDigits[1:]
	}
	var kept strings.Builder
	for part := range strings.SplitAfterSeq(text, ")") {
		before, aside, _ := strings.Cut(part, "(")
		if strings.ContainsFunc(aside, unicode.IsDigit) {
			part = before + " "
		}
		kept.WriteString(part)
	}
	return kept.String()
}

// lastRunOfMoves returns the moves after the last word that is not one, and whether there is such a word.
// A number counts as such a word, so "down 3" is not read as one move.
func lastRunOfMoves(text string) ([]byte, bool) {
	var letters []byte
	hasOtherWords := false
	isSeparator := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	for word := range strings.FieldsFuncSeq(text, isSeparator) {
		spelled := spelledMoves(word)
		switch {
		case moveWords[word] != "":
			letters = append(letters, moveWords[word]...)
		case len(spelled) > 0 && word != "v":
			letters = append(letters, spelled...)
		case !slices.Contains(wordsAmongMoves, word):
			letters = nil
			hasOtherWords = true
		}
	}
	return letters, hasOtherWords
}

// spelledMoves returns nil unless the text is all in one alphabet of moves.
func spelledMoves(text string) []byte {
	first, _ := utf8.DecodeRuneInString(text)
	for _, alphabet := range moveAlphabets {
		if !slices.Contains(alphabet, first) {
			continue
		}
		isForeign := func(r rune) bool { return !slices.Contains(alphabet, r) }
		if strings.ContainsFunc(text, isForeign) {
			continue
		}
		var letters []byte
		for _, r := range text {
			letters = append(letters, "DRUL"[slices.Index(alphabet, r)])
		}
		return letters
	}
	return nil
}
