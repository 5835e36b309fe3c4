package transcript

import (
	"context"
	"slices"
	"strings"

	"findapath/internal/grading/convention"
	"findapath/model"
)

// Alternative is another convention that may read an output.
type Alternative struct {
	Label      string
	Convention convention.Convention
}

// Alternatives lists conventions that are worth trying on an output, by its looks alone, with the likeliest first.
func Alternatives(ctx context.Context, m *model.Maze, output Output, options Options) []Alternative {
	r := newReader(ctx, m, output, options)
	stated := options.Convention
	var all []Alternative
	for _, mark := range r.likelyMarks(ctx) {
		drawing := stated.WithForm(convention.Drawing)
		drawing.Marks = mark
		all = append(all, Alternative{Label: "A drawing, marked with " + Printable(mark), Convention: drawing})
	}
	if stated.Form != convention.Directions {
		all = append(all, Alternative{Label: "Directions", Convention: stated.WithForm(convention.Directions)})
	}
	if stated.Form != convention.Cells && stated.Form != "" {
		all = append(all, Alternative{Label: "A list of cells", Convention: stated.WithForm(convention.Cells)})
	}
	all = append(all, r.numberings(ctx)...)
	if r.Failure.Line == 0 {
		all = append(all, r.alternativesInWords(ctx)...)
	}
	return all
}

// likelyMarks lists the symbols that lie beside both ends in the last picture, from the rarest.
func (r *reader) likelyMarks(ctx context.Context) []string {
	fits := newPictureFinder(r.maze, r.answerText, "").last(ctx)
	if len(fits) == 0 {
		return nil
	}
	picture := fits[0]
	if picture.hasNumberedSteps() {
		return []string{convention.Digits}
	}
	counts := map[string]int{}
	isBesideAnEnd := map[string]bool{}
	for _, c := range picture.cellsWhere(func(symbol string) bool { return symbol != picture.wall || symbol == "" }) {
		mark := string(slices.Compact([]rune(picture.SymbolAt(c.Cell))))
		counts[mark]++
		if isNear(c.Cell, r.maze.Start()) || isNear(c.Cell, r.maze.End()) {
			isBesideAnEnd[mark] = true
		}
	}
	var likely []string
	for mark := range isBesideAnEnd {
		isUsualBackground := mark == "" || mark == "0" || mark == "." && counts[""] == 0 && counts["0"] == 0
		if !isUsualBackground {
			likely = append(likely, mark)
		}
	}
	slices.Sort(likely)
	slices.SortStableFunc(likely, func(a, b string) int { return counts[a] - counts[b] })
	return likely[:min(len(likely), 3)]
}

// numberings offers each base from which a list of numbers would begin or finish at the start.
func (r *reader) numberings(ctx context.Context) []Alternative {
	var all []Alternative
	for _, base := range convention.Bases() {
		other := *r
		other.Convention = r.Convention.WithForm(convention.Numbers)
		other.Convention.Base = base
		other.Reading = Reading{}
		other.readLists(ctx)
		path := other.Claim.Path
		if len(path) > 2 && (path[0].Cell == r.maze.Start() || path[len(path)-1].Cell == r.maze.Start()) {
			all = append(all, Alternative{Label: "Cell numbers, from " + string(base), Convention: other.Convention})
		}
	}
	return all
}

// alternativesInWords offers the headings of lists and of a length, and both meanings of the last sentence.
func (r *reader) alternativesInWords(ctx context.Context) []Alternative {
	const mostHeadings, longest = 3, 60
	var all []Alternative
	var sentence string
	for _, line := range r.wholeText.lines(ctx) {
		beforeNumber := line[:max(strings.IndexAny(line+"0", "0123456789(["), 0)]
		text := strings.TrimSpace(beforeNumber)
		said := wordsOf(lowerASCII(text))
		if len(text) > longest || said.isEmpty() || Printable(text) != text {
			continue
		}
		hasHeading := func(a Alternative) bool { return a.Convention.After == text }
		hasNumber := len(beforeNumber) < len(line)
		switch {
		case !hasNumber && !strings.HasSuffix(text, ":") && (isProse(text) || !strings.ContainsAny(text, "#*.|+")):
			sentence = strings.Trim(text, ".!")
		case len(all) == mostHeadings || slices.ContainsFunc(all, hasHeading):
			continue
		case hasNumber && said.mention(lengthWord) && isDigit(line[len(beforeNumber)]):
			length := r.Convention.WithForm(convention.Length)
			length.After = text
			all = append(all, Alternative{Label: "A length, after “" + text + "”", Convention: length})
		case hasNumber && said.mention(pathWord|depthFirstWord|breadthFirstWord) && !said.mention(expectedWord):
			listed := r.Convention
			listed.After = text
			listed.Until = r.nextHeadingAfter(text)
			all = append(all, Alternative{Label: "The answer after “" + text + "”", Convention: listed})
		}
	}
	return append(all, r.meaningsOf(sentence)...)
}

// nextHeadingAfter returns the words that begin the next line to have any, after a text.
func (r *reader) nextHeadingAfter(text string) string {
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

func (r *reader) meaningsOf(sentence string) []Alternative {
	if sentence == "" {
		return nil
	}
	yes := r.Convention.WithForm(convention.YesNo)
	yes.Found = append(slices.Clone(yes.Found), sentence)
	all := []Alternative{{Label: "“" + sentence + "” means that there is a path", Convention: yes}}
	if _, affirms := statementIn(lowerASCII(sentence)); affirms {
		return all
	}
	no := r.Convention
	no.NoPath = append(slices.Clone(no.NoPath), sentence)
	return append(all, Alternative{Label: "“" + sentence + "” means that there is no path", Convention: no})
}
