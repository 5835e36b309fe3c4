package transcript

import (
	"context"
	"slices"
	"strings"

	"findapath/internal/grading/claim"
	"findapath/model"
)

// readUnmarked reads a last picture that has no path on it, which is how some programs say that there is none.
// An echo of the maze has no path on it either, so the picture must be one that an echo could not be.
func (r *reader) readUnmarked(ctx context.Context, finder *pictureFinder, fits []*Picture) {
	var picture *Picture
	if len(fits) > 0 {
		picture = fits[0]
	}
	if mask := finder.emptyMask; mask != nil && (picture == nil || mask.LineOf(1) > picture.LineOf(1)) {
		picture = mask
	}
	if picture == nil || len(picture.markedCells(finder.marks)) > 0 {
		return
	}
	r.Obstacle = picture.place() + hasNoMarks
	isLastWord := !r.hasSentenceAfter(ctx, picture.LineOf(r.maze.Rows())) && !finder.hasRowsBelow(picture)
	if !isLastWord || !r.mayDenyUnheard() || r.hasFailed() {
		return
	}
	r.Claim.Unmarked = &claim.Unmarked{
		IsEmptyPath: picture == finder.emptyMask && r.isHeadedAsPath(picture),
		Searched:    picture.searchedCells(),
	}
}

// isEmptyMask reports whether every cell, wall or not, has the same symbol.
func (p *Picture) isEmptyMask() bool {
	symbol := p.SymbolAt(p.maze.Start())
	others := p.cellsWhere(func(other string) bool { return other != symbol })
	return symbol != "" && len(others) == 0 && p.maze.Rows() > 1
}

// isHeadedAsPath reports whether the words just above a picture call it the path.
func (r *reader) isHeadedAsPath(picture *Picture) bool {
	above := strings.TrimSpace(r.wholeText.linesBetween(0, picture.LineOf(1)-1).text)
	heading := above[strings.LastIndexByte(above, '\n')+1:]
	said := wordsOf(lowerASCII(heading))
	isStated := r.Convention.After != "" && strings.Contains(heading, r.Convention.After)
	return isStated || said.mention(pathWord) && !said.mention(traceWord|enterWord|remarkWord)
}

// searchedCells lists the open cells that are drawn like those beside the start, if other open cells are not.
func (p *Picture) searchedCells() []claim.Printed {
	open := p.cellsWhere(func(string) bool { return true })
	open = slices.DeleteFunc(open, func(c claim.Printed) bool { return p.maze.At(c.Cell) == model.Wall })
	beside := slices.IndexFunc(open, func(c claim.Printed) bool { return isNear(c.Cell, p.maze.Start()) })
	if beside < 0 || p.wall == "" {
		return nil
	}
	symbol := p.SymbolAt(open[beside].Cell)
	isOther := func(c claim.Printed) bool { return p.SymbolAt(c.Cell) != symbol }
	// An echo gives its coins a symbol of their own.
	isPlain := func(c claim.Printed) bool { return p.maze.At(c.Cell) != model.Coin }
	hasOtherFloor := slices.ContainsFunc(open, func(c claim.Printed) bool { return isPlain(c) && isOther(c) })
	searched := slices.DeleteFunc(open, isOther)
	if symbol == "" || !hasOtherFloor || !slices.ContainsFunc(searched, isPlain) {
		return nil
	}
	return searched
}
