package transcript

import (
	"context"
	"slices"
	"strings"
	"unicode"

	"findapath/algo"
	"findapath/internal/grading/claim"
	"findapath/internal/grading/convention"
	"findapath/model"
)

// An alternative is taken with one click, and then remembered. So one is offered only if the output plainly has
// that form: a missing offer costs a little typing, and a bad one costs a false verdict.

// Alternative is another convention that may read an output.
type Alternative struct {
	Label      string
	Convention convention.Convention
}

// Alternatives lists conventions that are worth trying on an output, by its looks alone, with the likeliest first.
func Alternatives(ctx context.Context, m *model.Maze, output Output, options Options) []Alternative {
	r := suggester{newReader(ctx, m, output, options)}
	var cellsOf map[string][]claim.Printed
	if fits := newPictureFinder(m, r.answerText, "").last(ctx); len(fits) > 0 {
		cellsOf = fits[0].cellsByMark()
	}
	all := r.drawings(cellsOf)
	for _, list := range r.otherLists(ctx) {
		if r.findsPathWith(ctx, list.Convention) {
			all = append(all, list)
		}
	}
	if r.Failure.Line > 0 {
		return all
	}
	// A length or a yes would pass a program whose path is wrong, so they are for outputs that show no path.
	mayShowPath := len(all) > 0 || len(cellsOf) > 0
	if !mayShowPath {
		all = r.lengths(ctx)
	}
	return append(all, r.meaningOfLastSentence(ctx, mayShowPath || len(all) > 0)...)
}

// suggester looks for other conventions that would read an output. No verdict rests on it.
type suggester struct{ *reader }

// drawings offers the rarest symbol that runs between the ends in the last picture.
func (r suggester) drawings(cellsOf map[string][]claim.Printed) []Alternative {
	var best string
	for mark, cells := range cellsOf {
		isRarer := best == "" || len(cells) < len(cellsOf[best]) || len(cells) == len(cellsOf[best]) && mark < best
		if isRarer && r.isDrawnLikePath(cells) {
			best = mark
		}
	}
	if best == "" {
		return nil
	}
	drawing := r.Convention.WithForm(convention.Drawing)
	drawing.Marks = best
	return []Alternative{{Label: "A drawing, marked with " + Printable(best), Convention: drawing}}
}

// cellsByMark groups the cells by the mark that would take them, leaving out the walls and the background.
func (p *Picture) cellsByMark() map[string][]claim.Printed {
	if p.hasNumberedSteps() {
		return map[string][]claim.Printed{convention.Digits: p.markedCells(convention.Digits)}
	}
	groups := map[string][]claim.Printed{}
	for _, c := range p.cellsWhere(func(symbol string) bool { return symbol != p.wall || symbol == "" }) {
		mark := string(slices.Compact([]rune(p.SymbolAt(c.Cell))))
		groups[mark] = append(groups[mark], c)
	}
	if len(groups) == 1 {
		return nil // it is how the open cells are drawn
	}
	if groups[""] == nil && groups["0"] == nil {
		delete(groups, ".")
	}
	delete(groups, "")
	delete(groups, "0")
	return groups
}

// isDrawnLikePath tells a path, right or wrong, from the cells that a search visited, which fork and then stop.
func (r suggester) isDrawnLikePath(cells []claim.Printed) bool {
	isMarked := map[model.Cell]bool{r.maze.Start(): true, r.maze.End(): true}
	for _, c := range cells {
		isMarked[c.Cell] = true
	}
	markedBeside := func(c model.Cell) int {
		return oneIf(isMarked[model.Cell{Row: c.Row + 1, Col: c.Col}]) +
			oneIf(isMarked[model.Cell{Row: c.Row - 1, Col: c.Col}]) +
			oneIf(isMarked[model.Cell{Row: c.Row, Col: c.Col + 1}]) +
			oneIf(isMarked[model.Cell{Row: c.Row, Col: c.Col - 1}])
	}
	forks := slices.ContainsFunc(cells, func(c claim.Printed) bool { return markedBeside(c.Cell) > 2 })
	stops := slices.ContainsFunc(cells, func(c claim.Printed) bool { return markedBeside(c.Cell) < 2 })
	atStart, atEnd := markedBeside(r.maze.Start()), markedBeside(r.maze.End())
	if atStart == 0 || atEnd == 0 || len(cells) == 0 {
		return false
	}
	isOneLine := !forks && atStart == 1 && atEnd == 1
	// A depth-first path may run alongside itself.
	return isOneLine || !stops && r.Search != algo.BFS
}

// otherLists lists the ways in which a path might be spelled out.
func (r suggester) otherLists(ctx context.Context) []Alternative {
	all := []Alternative{
		{Label: "Directions", Convention: r.Convention.WithForm(convention.Directions)},
		{Label: "A list of cells", Convention: r.Convention.WithForm(convention.Cells)},
	}
	for _, base := range convention.Bases() {
		numbers := r.Convention.WithForm(convention.Numbers)
		numbers.Base = base
		all = append(all, Alternative{Label: "Cell numbers, from " + string(base), Convention: numbers})
	}
	for _, heading := range r.headings(ctx, pathWord|depthFirstWord|breadthFirstWord) {
		listed := r.Convention
		listed.After = heading
		listed.Until = r.nextHeadingAfter(heading)
		all = append(all, Alternative{Label: "The answer after “" + heading + "”", Convention: listed})
	}
	return all
}

// findsPathWith reports whether a convention reads something that has the shape of a path. Walls play no part.
func (r suggester) findsPathWith(ctx context.Context, course convention.Convention) bool {
	other := *r.reader
	other.Convention = course
	other.Reading = Reading{Failure: r.Failure}
	if r.FirstLine == 0 {
		other.answerText, _ = r.wholeText.between(course.After, course.Until)
	}
	other.readAnswer(ctx)
	path := other.Claim.Path
	if len(path) < 2 {
		return false
	}
	if course.Form == convention.Numbers && other.Claim.IsPathUnnamed && r.hasOtherFiguresAmong(path) {
		return false
	}
	seen := map[model.Cell]bool{}
	for _, c := range path {
		seen[c.Cell] = true
	}
	first, last := path[0].Cell, path[len(path)-1].Cell
	joinsEnds := first == r.maze.Start() && last == r.maze.End() || first == r.maze.End() && last == r.maze.Start()
	isCalledPath := !other.Claim.IsPathUnnamed && course.After == r.Convention.After
	return joinsEnds && len(seen) == len(path) && (isUnbroken(path) || isCalledPath)
}

// hasOtherFiguresAmong reports whether numbers that would be a path stand among words, as in "top=0 r=1 c=2",
// or are a cell's row and column. On a small maze, such numbers often join the ends by chance.
func (r suggester) hasOtherFiguresAmong(path []claim.Printed) bool {
	text := r.wholeText.linesBetween(path[0].Line, path[len(path)-1].Line).text
	from, to := strings.IndexAny(text, digits), strings.LastIndexAny(text, digits)
	isPair := len(path) == 2 && byteAt(text, from-1) == '('
	return isPair || from < to && strings.ContainsFunc(text[from:to], unicode.IsLetter)
}

// headings returns the first few texts that stand before a number, have one of some senses, and may head the answer.
func (r suggester) headings(ctx context.Context, wanted sense) []string {
	const most, longest = 3, 60
	var all []string
	for _, line := range r.wholeText.lines(ctx) {
		text := strings.TrimSpace(line[:max(strings.IndexAny(line, "0123456789(["), 0)])
		if len(text) > longest || Printable(text) != text || slices.Contains(all, text) {
			continue
		}
		said := wordsOf(lowerASCII(text))
		if said.mention(wanted) && !said.mention(expectedWord|traceWord|enterWord|r.otherSearch()) {
			all = append(all, text)
		}
		if len(all) == most {
			break
		}
	}
	return all
}

// nextHeadingAfter returns the words that begin the next line to have any, after a text.
func (r suggester) nextHeadingAfter(text string) string {
	rest, _ := r.wholeText.between(text, "")
	_, laterLines, _ := strings.Cut(rest.text, "\n")
	for line := range strings.Lines(laterLines) {
		heading := strings.TrimSpace(line[:strings.IndexAny(line+"0", "0123456789([")])
		if wordsOf(lowerASCII(heading)).telling > 0 {
			return heading
		}
	}
	return ""
}

// lengths offers a length in both its units, as only the course can say which it counts.
func (r suggester) lengths(ctx context.Context) []Alternative {
	var all []Alternative
	for _, heading := range r.headings(ctx, lengthWord) {
		for _, counts := range convention.AllCounts() {
			length := r.Convention.WithForm(convention.Length)
			length.After = heading
			length.Counts = counts
			label := "A length in " + string(counts) + ", after “" + heading + "”"
			all = append(all, Alternative{Label: label, Convention: length})
		}
	}
	return all
}

// waysOut are other languages' names for what is looked for. Like negations, they only choose what to suggest.
var waysOut = strings.Fields("caminho caminhos solução solucao saída saida camino solución solucion salida ruta " +
	"chemin sortie weg pfad lösung ausgang percorso soluzione uscita")

// meaningOfLastSentence offers a sentence only with the meaning that it plainly has.
func (r suggester) meaningOfLastSentence(ctx context.Context, showsMore bool) []Alternative {
	const longest = 80
	var all []Alternative
	for _, line := range r.wholeText.lines(ctx) {
		sentence := strings.Trim(line, " \t.!")
		isPrompt := strings.HasSuffix(sentence, ":") || strings.HasSuffix(sentence, "?")
		if len(sentence) > longest || isPrompt || !isSentence(sentence) || Printable(sentence) != sentence {
			continue
		}
		denies, affirms := statementIn(lowerASCII(sentence))
		said := passage{text: sentence, firstLine: 1}
		isNegative := said.lineSaying(negations) > 0 || strings.HasPrefix(lowerASCII(sentence), "no ")
		switch {
		case denies || isNegative && said.lineSaying(waysOut) > 0:
			no := r.Convention
			no.NoPath = append(slices.Clone(no.NoPath), sentence)
			all = []Alternative{{Label: "“" + sentence + "” means that there is no path", Convention: no}}
		case affirms && !showsMore && (r.Convention.Form == "" || r.Convention.Form == convention.YesNo):
			yes := r.Convention.WithForm(convention.YesNo)
			yes.Found = append(slices.Clone(yes.Found), sentence)
			all = []Alternative{{Label: "“" + sentence + "” means that there is a path", Convention: yes}}
		}
	}
	return all
}
