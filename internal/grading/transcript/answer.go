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

// readLists reads an answer that is a list of cells, and any log.
func (r *reader) readLists(ctx context.Context) {
	var heading words
	if r.Convention.After != "" {
		heading.senses = pathWord
	}
	text := r.answerText
	if r.Convention.Form != convention.Numbers {
		text = withoutGrids(ctx, r.maze, text)
	}
	scanned := r.scan(ctx, text, heading)
	if len(scanned.steps) == 0 {
		scanned.steps, scanned.pieces = inferLog(r.maze, scanned.pieces)
	}
	if ctx.Err() != nil {
		return
	}
	if r.Convention.Form != convention.Numbers {
		r.Claim.Log = scanned.steps
		r.Claim.LogSearch = scanned.searchOfVerbs()
	}
	r.lists = blocksOf(r.maze, scanned.pieces)
	r.hasDrawing = scanned.hasDrawing
	r.Claim.MayHidePath = slices.ContainsFunc(r.lists, block.mayBePath)

	pool := r.candidates()
	r.noteWords(ctx, len(pool) > 0)
	if len(pool) > 0 {
		r.takePath(ctx, pool)
	} else if r.endsInLoneCell() {
		r.hasOneCell = true
		r.Obstacle = "If that cell is its path, the path stops short: it needs every cell from the start to the end."
	}
}

// AdviceOnDebugging is for an output whose path cannot be told from its other cells.
const AdviceOnDebugging = "Print any debugging to standard error, which is ignored, or put “Path:” before the path."

// endsInLoneCell reports whether the only list is the start or the end, and nothing is printed after it.
func (r *reader) endsInLoneCell() bool {
	if len(r.lists) != 1 || len(r.lists[0].cells) != 1 || r.lists[0].isTrace() || r.maze.Start() == r.maze.End() {
		return false
	}
	lone := r.lists[0].cells[0]
	rest := r.wholeText.from(r.wholeText.offsetOfLine(lone.Line + 1))
	return isStartOrEnd(r.maze, lone.Cell) && !r.hasDrawing && strings.TrimSpace(rest.text) == ""
}

// candidate is a list that may be the program's path.
type candidate struct {
	block
	shape
}

// joinsEnds reports whether it runs unbroken from the very start to the very end, or back.
func (c candidate) joinsEnds(m *model.Maze) bool {
	isForwards := c.first() == m.Start() && c.last() == m.End()
	isBackwards := c.first() == m.End() && c.last() == m.Start()
	return c.isUnbroken && (isForwards || isBackwards)
}

// candidates leaves out the lists that the program calls something else, and those that go nowhere.
func (r *reader) candidates() []candidate {
	repeats := map[form]int{}
	for _, list := range r.lists {
		if len(list.cells) > 1 {
			repeats[list.form]++
		}
	}
	var pool []candidate
	for _, list := range r.lists {
		if list.isTrace() || list.heading.mention(expectedWord) || r.isMention(list) {
			continue
		}
		c := candidate{block: list, shape: shapeOf(r.maze, list.cells)}
		if list.isNamed() && list.first() == r.maze.Start() && len(list.cells) > 2 {
			c.likeness = max(c.likeness, fragment)
		}
		// A form that comes again and again shows the stack or the queue as it changes.
		isSnapshot := !list.isNamed() && repeats[list.form] > 2 && (c.likeness < whole || list.hasOwnWords)
		mayBeGrid := !list.isNamed() && r.mayBeGrid(c)
		if c.likeness != unlike && !isSnapshot && !mayBeGrid {
			pool = append(pool, c)
		}
	}
	return pool
}

// mayBeGrid reports whether the pairs of a list may be the rows of a picture that is two cells wide.
func (r *reader) mayBeGrid(c candidate) bool {
	hasMazeShape := r.maze.Cols() == 2 && len(c.cells)%r.maze.Rows() == 0 && !c.isUnbroken
	return hasMazeShape || r.isOnlyBits(c.cells) && !c.joinsEnds(r.maze)
}

// isMention reports whether a list is too slight to be an answer, like the two cells of "a path from A to B".
func (r *reader) isMention(list block) bool {
	start, end := r.maze.Start(), r.maze.End()
	switch len(list.cells) {
	case 1:
		isHalfAMove := list.isNamed() && isStartOrEnd(r.maze, list.first()) && isNear(start, end)
		isMiscounted := list.isNamed() && start == end && mayBe(list.first(), start)
		return !isHalfAMove && !isMiscounted && (list.first() != start || start != end)
	case 2:
		isOneMove := isNear(list.first(), list.last()) && (list.isNamed() || isNear(start, end))
		return !isOneMove && (!list.isNamed() || list.heading.mention(fromWord|startWord|lengthWord))
	}
	return false
}

// isBanner reports whether a list only names the ends. Where they touch, that has the very shape of a path.
func (r *reader) isBanner(c candidate) bool {
	if len(c.cells) != 2 || !c.hasOwnWords || c.first() != r.maze.Start() || c.last() != r.maze.End() {
		return false
	}
	if c.first() == c.last() {
		return !c.isNamed() || c.heading.mention(fromWord)
	}
	return !c.isNamed() && c.heading.mention(fromWord|startWord)
}

// takePath puts the path in the claim. It goes by what the program calls each list and where the list runs,
// and if that leaves two different lists, the claim says so.
func (r *reader) takePath(ctx context.Context, pool []candidate) {
	if slices.ContainsFunc(pool, func(c candidate) bool { return c.likeness == whole && !r.isBanner(c) }) {
		pool = slices.DeleteFunc(pool, r.isBanner)
	}
	pool = narrowed(pool, func(c candidate) bool { return !c.heading.mention(r.otherSearch()) })
	likeliest := narrowed(pool, func(c candidate) bool {
		return c.isNamed() && (c.likeness == whole && !c.heading.mention(fromWord) || len(c.cells) > 2)
	})
	likeliest = narrowed(likeliest, func(c candidate) bool { return c.isNamed() })
	likeliest = narrowed(likeliest, func(c candidate) bool { return c.likeness == whole })
	likeliest = narrowed(likeliest, func(c candidate) bool { return c.first() == r.maze.Start() })
	path := likeliest[len(likeliest)-1]

	if r.Claim.SaysNoPath() && !path.joinsEnds(r.maze) && (!path.isNamed() || path.likeness < whole) {
		return // the list is only what it tried
	}
	if !path.isNamed() && r.mayBeTrace(ctx, path) {
		r.Obstacle = "The list may be where the search went. " + AdviceOnDebugging +
			" Or state what comes before the path (in mazecli, --after)."
		return
	}
	if r.isAbridged(path) {
		r.Obstacle = "Its list has dots or a word in place of some cells."
		return
	}
	r.Claim.Path = path.cells
	r.Claim.IsPathUnnamed = !path.isNamed()
	rival := slices.IndexFunc(pool, func(other candidate) bool { return r.isRival(other, path) })
	if rival >= 0 {
		r.Claim.IsAmbiguous = true
		r.rivalLines = []int{pool[rival].cells[0].Line, path.cells[0].Line}
		slices.Sort(r.rivalLines)
	}
}

// isAbridged reports whether a list says that it leaves cells out, as in "(1,1) ... (4,4)" or "(4,3) -> Exit".
func (r *reader) isAbridged(c candidate) bool {
	if c.joinsEnds(r.maze) {
		return false
	}
	text := r.answerText.linesBetween(c.cells[0].Line, c.cells[len(c.cells)-1].Line).text
	from, to := strings.IndexAny(text, digits), strings.LastIndexAny(text, digits)
	if from < 0 {
		return false
	}
	hasDots := strings.Contains(text[from:to], "...") || strings.Contains(text[from:to], "…")
	isAnEnd := func(cell model.Cell) bool { return mayBe(cell, r.maze.Start()) || mayBe(cell, r.maze.End()) }

	before, _, hasArrowBefore := strings.Cut(lowerASCII(text[:from]), "->")
	namesStart := hasArrowBefore && (wordsOf(before).mention(startWord) || strings.HasSuffix(" "+before, " s "))
	_, after, _ := strings.Cut(text[to:], "->")
	namesEnd := strings.ContainsFunc(after, unicode.IsLetter)
	return hasDots && !c.isUnbroken || namesStart && !isAnEnd(c.first()) || namesEnd && !isAnEnd(c.last())
}

// mayBeTrace reports whether a list with no name could as well be where the search went as the path that it found.
func (r *reader) mayBeTrace(ctx context.Context, c candidate) bool {
	if c.likeness == whole && c.isUnbroken {
		return false
	}
	isScrapBesideLog := c.likeness == fragment && len(r.Claim.Log) > 0
	isCutShort := c.likeness == fragment && r.hasFailed()
	if isScrapBesideLog || isCutShort || c.hasOwnWords || r.Claim.SaysPathExists {
		return true
	}
	return r.mayDenyUnheard() && r.hasSentenceAfter(ctx, c.cells[len(c.cells)-1].Line)
}

// isRival reports whether another list is a different answer from the path.
func (r *reader) isRival(other, path candidate) bool {
	isProgress := other.heading == path.heading && other.likeness < whole && beginsWith(path.cells, other.cells)
	switch {
	case isSameWay(other.cells, path.cells), isProgress:
		return false
	case other.isNamed():
		return len(other.cells) > 2 || len(path.cells) <= 2 && len(other.cells) == 2
	case path.isNamed():
		return other.joinsEnds(r.maze)
	}
	return other.likeness == whole || other.first() == r.maze.Start() || path.likeness < whole
}

// narrowed keeps the candidates that have a sign, unless none has.
func narrowed(pool []candidate, hasSign func(candidate) bool) []candidate {
	if !slices.ContainsFunc(pool, hasSign) {
		return pool
	}
	return slices.DeleteFunc(slices.Clone(pool), func(c candidate) bool { return !hasSign(c) })
}

// otherSearch is the name of the search that was not asked for, for a program that prints both paths.
func (r *reader) otherSearch() sense {
	if r.Search == algo.BFS {
		return depthFirstWord
	}
	return breadthFirstWord
}

// readSelection takes every cell of the chosen lines as the path.
func (r *reader) readSelection(ctx context.Context) {
	scanned := r.scan(ctx, r.answerText, words{})
	var path []claim.Printed
	for _, p := range scanned.pieces {
		path = append(path, p.cells...)
	}
	for _, step := range scanned.steps {
		path = append(path, step.Printed)
	}
	slices.SortStableFunc(path, func(a, b claim.Printed) int { return a.Line - b.Line })
	r.Claim.Path = path
	r.hasDrawing = scanned.hasDrawing
	if len(path) == 0 {
		r.noteWords(ctx, false)
	}
}
