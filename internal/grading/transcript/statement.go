package transcript

import (
	"context"
	"regexp"
	"slices"
	"strings"

	"findapath/model"
)

// A statement in English is known by its grammar, and not by a negation that happens to be near a word.
// Each word is given a letter for its role, and a clause must have the letters of a whole phrase.
var roles = rolesOf(map[string]string{
	"N": "no",
	"n": "not cannot can't cant couldn't couldnt doesn't doesnt didn't didnt isn't isnt wasn't unable failed never",
	"0": "false none null",
	"P": "path paths route routes solution solutions way answer escape",
	"X": "exit",
	"G": "end goal destination finish target maze",
	"F": "find found exist exists available",
	"R": "reach reached reachable",
	"S": "solve solved solvable",
	"H": "there has have",
	"U": "unsolvable unsolveable insolvable insoluble nosolution nopath",
	"I": "impossible unreachable",
	"p": "possible",
	"g": "given specified provided", // of a file's path, if they end the clause
	"?": "if whether backtrack backtracking back here yet file invalid line " +
		"blocking block dead implemented argument other more further longer shorter until todo legend continuing",
	"d": "up down left right north south east west", // "no way up" is about one move
	"":  "a an the any is was be been to could can does do did valid such this it shortest",
})

func rolesOf(wordsByRole map[string]string) map[string]string {
	byWord := map[string]string{}
	for role, list := range wordsByRole {
		for _, word := range strings.Fields(list) {
			byWord[word] = role
		}
	}
	return byWord
}

// The phrases. A clause's letters stand between ^ and $.
var (
	denials = strings.Fields(`NP NpP NX nFP nFpP nFX PnF XnF Pnp$ HnP nHP P0$ PF0$ PFN$ S0$ SN$ R0$ nS U ^I$ GI XI PI
		IS IRG IRX IFP nRG nRX npRG npRX npS GnR XnR GxnR`)
	affirmations = strings.Fields(`PF$ PFx FP HP GR XR RG RX GS$`)
)

// statements is what an output says in English about there being a path.
type statements struct {
	noPathLine int // of the last statement that there is none, or 0
	isPathLine int // of the last that there is one, or 0
}

func (r *reader) statementsIn(ctx context.Context, p passage) statements {
	const longest = 300
	var said statements
	var finder cellFinder
	var previous string
	known := knownLines{}
	p.text = lowerASCII(p.text)
	for number, line := range p.lines(ctx) {
		line = strings.TrimSpace(line)
		// A program that never stops often prints one line again and again.
		if len(line) > longest || len(line) < len("no way") || line == previous {
			continue
		}
		previous = line
		meaning := known.meaningOf(line)
		if meaning.denies && r.namesOnlyTheEnds(finder.cellsIn(withoutPrompts(line))) {
			said.noPathLine = number
		} else if meaning.affirms {
			said.isPathLine = number
		}
	}
	said.noPathLine = max(said.noPathLine, denialAfterLastList(p))
	return said
}

// meaning is what one line says about there being a path.
type meaning struct{ denies, affirms bool }

// knownLines remembers lines by their words, as a log has thousands that differ only in their numbers.
type knownLines map[string]meaning

func (known knownLines) meaningOf(line string) meaning {
	const mostKnown = 1000
	key := make([]byte, 0, 128)
	for i := range len(line) {
		if !isDigit(line[i]) {
			key = append(key, line[i])
		} else if !isDigit(byteAt(line, i+1)) {
			key = append(key, '0')
		}
	}
	said, isKnown := known[string(key)]
	if isKnown {
		return said
	}
	denies, affirms := statementIn(line)
	said = meaning{denies: denies && wordsOf(line).verb == noVerb, affirms: affirms && !denies}
	if len(known) < mostKnown {
		known[string(key)] = said
	}
	return said
}

// withoutPrompts drops the requests for input that begin a line. What is typed, and its newline, is not in the output.
func withoutPrompts(line string) string {
	question, afterIt, isAsked := strings.Cut(line, "?")
	if isAsked && strings.Contains(question, "file") {
		line = afterIt
	}
	for {
		prompt, rest, hasColon := strings.Cut(line, ":")
		verb, _, _ := strings.Cut(strings.TrimPrefix(strings.TrimSpace(prompt), "please "), " ")
		if !hasColon || verb != "enter" && verb != "choose" && verb != "select" {
			return line
		}
		line = rest
	}
}

// denialAfterLastList returns the line of a denial that follows the output's last cells with no newline, or 0.
func denialAfterLastList(p passage) int {
	const longest, mostBytesAfter = 300, 4096
	p = p.from(max(len(p.text)-mostBytesAfter, 0))
	end := len(p.text)
	for end > 0 && !closesCell(p.text, end) {
		end--
	}
	if end == 0 {
		return 0
	}
	list := p.text[max(strings.LastIndexByte(p.text[:end], '\n'), end-longest, 0) : end+1]
	rest, _, _ := strings.Cut(p.text[end:], "\n")
	var finder cellFinder
	if len(rest) > longest || len(finder.cellsIn(list)) <= 2 {
		return 0
	}
	if denies, _ := statementIn(rest); !denies {
		return 0
	}
	return p.lineAt(end)
}

func closesCell(text string, i int) bool {
	return isDigit(byteAt(text, i-1)) && strings.IndexByte(")]}", byteAt(text, i)) >= 0
}

// namesOnlyTheEnds tells "no path from (1,1) to (4,4)" from a remark on some cell along the way.
func (r *reader) namesOnlyTheEnds(cells []found) bool {
	start, end := r.maze.Start(), r.maze.End()
	switch len(cells) {
	case 1:
		return r.cellOf(cells[0]) == start || mayBe(r.cellOf(cells[0]), end)
	case 2:
		first, second := r.cellOf(cells[0]), r.cellOf(cells[1])
		return mayBe(first, start) && mayBe(second, end) || mayBe(first, end) && mayBe(second, start)
	}
	return len(cells) == 0
}

// filesPath finds the other kind of path, as in "path does not exist: maze.txt" and "cannot find the path to /tmp".
var filesPath = regexp.MustCompile(`^(error: )?path [a-z' ]+: \S+\.[a-z]{1,4}\W?$` +
	`|\bpath:? (to |of )?(the )?(\S+\.[a-z]{1,4}\b|\S*[/\\][a-z]|input\b|data\b|folder\b|directory\b)`)

// statementIn reports whether a line denies that there is a path, and whether it affirms it.
func statementIn(line string) (bool, bool) {
	line = withoutPrompts(line)
	if filesPath.MatchString(line) {
		return false, false
	}
	denies, affirms := false, false
	endsClause := func(r rune) bool { return r == ',' || r == '.' || r == ';' || r == '!' }
	for clause := range strings.FieldsFuncSeq(line, endsClause) {
		letters := lettersOf(clause)
		isAboutOneCell := strings.Contains(letters, "Pd") || strings.Contains(clause, "this cell")
		if strings.Contains(letters, "?") || strings.HasSuffix(letters, "g$") || isAboutOneCell {
			if strings.Contains(clause, "dead") {
				continue // "Dead end. No solution."
			}
			return false, false
		}
		if !strings.ContainsAny(letters, "PXGRSUI") {
			continue
		}
		hasPhrase := func(phrase string) bool { return strings.Contains(letters, phrase) }
		isEmptyList := hasPhrase("P$") && strings.HasSuffix(strings.TrimSpace(clause), "[]")
		isNegative := strings.ContainsAny(letters, "Nn0UI")
		denies = denies || isEmptyList || isNegative && slices.ContainsFunc(denials, hasPhrase)
		affirms = affirms || !denies && slices.ContainsFunc(affirmations, hasPhrase) && !setsTheTask(clause)
	}
	return denies, affirms
}

// setsTheTask tells "find a path" and "is there a path?" from "found a path".
func setsTheTask(clause string) bool {
	for word := range eachWord(clause) {
		if word == "find" || word == "reach" {
			return true
		}
	}
	return strings.HasSuffix(strings.TrimSpace(clause), "?")
}

func lettersOf(clause string) string {
	// What comes before a prompt's colon is not part of the clause, unless it is all that is asked: "Path: none".
	prompt, rest, hasColon := strings.Cut(clause, ":")
	if hasColon && strings.Contains(prompt, "enter") {
		clause = rest
	}
	letters := make([]byte, 0, 32)
	letters = append(letters, '^')
	for word := range eachWord(clause) {
		role, isKnown := roles[word]
		switch {
		case isKnown:
			letters = append(letters, role...)
		case strings.HasPrefix(word, "neighbo"):
			letters = append(letters, '?')
		case isLikeSolution(word):
			letters = append(letters, 'P')
		default:
			letters = append(letters, 'x')
		}
	}
	return string(append(letters, '$'))
}

// isLikeSolution allows for the commonest word of all being mistyped.
func isLikeSolution(word string) bool {
	if word[0] != 's' || len(word) < 7 || len(word) > 9 {
		return false
	}
	missing := "solution"
	for _, letter := range word {
		missing = strings.Replace(missing, string(letter), "", 1)
	}
	return len(missing) <= 1
}

// recounts gives a cell as it is, and as it would be if it were counted from another base or column first.
func recounts(cell model.Cell) [6]model.Cell {
	row, col := cell.Row, cell.Col
	return [6]model.Cell{
		cell,
		{Row: row + 1, Col: col + 1},
		{Row: col, Col: row},
		{Row: col + 1, Col: row + 1},
		{Row: row - 1, Col: col - 1},
		{Row: col - 1, Col: row - 1},
	}
}

// mayBe reports whether a printed cell is another, however the program counts.
func mayBe(printed, cell model.Cell) bool {
	all := recounts(printed)
	return slices.Contains(all[:], cell)
}
