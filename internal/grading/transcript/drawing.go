package transcript

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"findapath/internal/grading/claim"
	"findapath/internal/grading/convention"
	"findapath/internal/text/textenc"
	"findapath/model"
)

// PictureIn returns the last picture of a maze in an output, whatever marks its path, or nil.
func PictureIn(ctx context.Context, m *model.Maze, output Output, options Options) *Picture {
	r := newReader(ctx, m, output, options)
	fits := newPictureFinder(m, r.answerText, "").last(ctx)
	if len(fits) == 0 {
		return nil
	}
	return fits[0]
}

// MarkAt returns the convention's marks that would take a cell for part of the path, or "" if it is blank.
func (p *Picture) MarkAt(cell model.Cell) string {
	symbol := p.SymbolAt(cell)
	if isWholeNumber(symbol) && p.hasNumberedSteps() {
		return convention.Digits
	}
	// A cell of two characters is often one symbol twice.
	return string(slices.Compact([]rune(symbol)))
}

// hasNumberedSteps reports whether the open cells hold three numbers, one after another.
func (p *Picture) hasNumberedSteps() bool {
	seen := map[string]bool{}
	for _, cell := range p.cellsWhere(isWholeNumber) {
		seen[p.SymbolAt(cell.Cell)] = true
		if seen["2"] && seen["3"] && (seen["1"] || seen["4"]) {
			return true
		}
	}
	return false
}

// cellsWhere lists the cells that have a kind of symbol, leaving out the start and the end.
func (p *Picture) cellsWhere(isWanted func(symbol string) bool) []claim.Printed {
	var cells []claim.Printed
	for row := 1; row <= p.maze.Rows(); row++ {
		for col := 1; col <= p.maze.Cols(); col++ {
			cell := model.Cell{Row: row, Col: col}
			if isWanted(p.SymbolAt(cell)) && !isStartOrEnd(p.maze, cell) {
				cells = append(cells, claim.At(cell, p.LineOf(row)))
			}
		}
	}
	return cells
}

func (m marks) isOnLine(line string) bool {
	if m == convention.Digits {
		return strings.ContainsAny(line, "123456789")
	}
	return strings.ContainsAny(line, string(m))
}

// markedCells lists the cells of the path.
func (p *Picture) markedCells(stated marks) []claim.Printed {
	if stated != convention.Digits {
		return p.cellsWhere(stated.has)
	}
	zerosAreSteps := p.zerosAreSteps()
	cells := p.cellsWhere(func(symbol string) bool { return stated.has(symbol) || zerosAreSteps && symbol == "0" })
	cells = slices.DeleteFunc(cells, func(c claim.Printed) bool {
		return p.maze.At(c.Cell) == model.Wall && p.SymbolAt(c.Cell) == p.wall
	})
	// One number in every cell is how the open cells are drawn.
	isAnother := func(c claim.Printed) bool { return p.SymbolAt(c.Cell) != p.SymbolAt(cells[0].Cell) }
	if len(cells) > 1 && !slices.ContainsFunc(cells, isAnother) {
		return nil
	}
	return cells
}

// zerosAreSteps tells a path that counts from 0, or shows only each step's last digit, from a background of zeros.
func (p *Picture) zerosAreSteps() bool {
	count := func(isWanted func(string) bool) int { return len(p.cellsWhere(isWanted)) }
	zeros := count(func(symbol string) bool { return symbol == "0" })
	if zeros == 0 || p.wall == "0" {
		return false
	}
	hasOtherBackground := count(func(symbol string) bool { return !isWholeNumber(symbol) && symbol != p.wall }) > 0
	isLongNumber := func(symbol string) bool { return len(symbol) > 1 && isWholeNumber(symbol) }
	hasLongNumbers := count(isLongNumber) > 0 || isLongNumber(p.SymbolAt(p.maze.End()))
	nines := count(func(symbol string) bool { return symbol == "9" })
	return hasOtherBackground && zeros <= nines+1 || !hasLongNumbers && zeros <= nines
}

// hasMiscutNumbers reports whether some number is one that no step of a path could have.
func (p *Picture) hasMiscutNumbers() bool {
	isPadded := func(symbol string) bool { return len(symbol) > 1 && symbol[0] == '0' && isWholeNumber(symbol) }
	isOneDigit := func(symbol string) bool { return len(symbol) == 1 && symbol != "0" && isWholeNumber(symbol) }
	isTooBig := func(symbol string) bool {
		number, _ := strconv.Atoi(symbol)
		return symbol != p.wall && number > p.maze.Rows()*p.maze.Cols()+mostSpareSteps
	}
	has := func(isWanted func(string) bool) bool { return len(p.cellsWhere(isWanted)) > 0 }
	return has(isTooBig) || has(isPadded) && has(isOneDigit)
}

// mostSpareSteps allows for a program that keeps its lowest numbers for walls and the like.
const mostSpareSteps = 9

// readDrawing reads the cells that the last picture marks.
func (r *reader) readDrawing(ctx context.Context) {
	stated := marks(strings.Join(strings.Fields(textenc.Fold(r.Convention.Marks)), ""))
	finder := newPictureFinder(r.maze, r.answerText, stated)
	fits := finder.last(ctx)
	drawing, obstacle := r.drawingOf(finder, fits)
	if drawing != nil && r.isAnothersPicture(ctx, fits[0], stated) {
		drawing = nil
		obstacle = "Its last picture is headed as expected, or as another search's, and an earlier one differs. " +
			adviceOnPlace
	}
	r.Obstacle = obstacle
	r.noteWords(ctx, drawing != nil && len(drawing.Marked) > 0)
	if drawing == nil && !r.Claim.SaysNoPath() {
		r.readUnmarked(ctx, finder, fits)
	}

	isDeniedAsStated := r.Claim.SaysNoPath() && len(r.Convention.NoPath) > 0 && r.Convention.After == ""
	if drawing != nil && !isDeniedAsStated {
		drawing.MayBeSearch = r.mayDenyUnheard()
		r.Claim.Drawing = drawing
	}
}

const (
	adviceOnPlace = "State what comes before and after the picture (in mazecli, --after and --until)."
	hasNoMarks    = " has no cell with the path's symbol. State any words for no path (in mazecli, --no-path)."
)

// isAnothersPicture reports whether a picture comes under the name of the other search or of an expected answer,
// when a different path has been drawn above that name.
func (r *reader) isAnothersPicture(ctx context.Context, picture *Picture, stated marks) bool {
	const longestHeading = 300
	headingLine := 0
	for number, line := range r.answerText.linesBetween(0, picture.LineOf(1)).lines(ctx) {
		owners := wordsOf(lowerASCII(line[:min(len(line), longestHeading)])).senses &
			(depthFirstWord | breadthFirstWord | expectedWord)
		if owners == r.otherSearch() || owners&expectedWord != 0 {
			headingLine = number
		} else if owners != 0 {
			headingLine = 0
		}
	}
	if headingLine == 0 {
		return false
	}
	earlier := newPictureFinder(r.maze, r.answerText.linesBetween(0, headingLine-1), stated).last(ctx)
	if len(earlier) == 0 {
		return false
	}
	marked := earlier[0].markedCells(stated)
	return len(marked) > 0 && !slices.EqualFunc(marked, picture.markedCells(stated), isSameCell)
}

func (p *Picture) place() string {
	return fmt.Sprintf("The picture on lines %d to %d", p.LineOf(1), p.LineOf(p.maze.Rows()))
}

// drawingOf returns what a picture marks, or else why that cannot be told.
func (r *reader) drawingOf(finder *pictureFinder, fits []*Picture) (*claim.Drawing, string) {
	if len(fits) == 0 && finder.work <= 0 {
		return nil, "It has too much that is like a picture for the last one to be found. " + adviceOnPlace
	}
	if len(fits) == 0 {
		const obstacle = "It has no picture of this maze: %d rows of %d cells, with its walls or with none."
		return nil, fmt.Sprintf(obstacle, r.maze.Rows(), r.maze.Cols())
	}
	picture := fits[0]
	where := picture.place()
	marked := picture.markedCells(finder.marks)
	differs := func(other *Picture) bool {
		return !slices.EqualFunc(other.markedCells(finder.marks), marked, isSameCell)
	}
	isOpen := func(c claim.Printed) bool { return r.maze.At(c.Cell) != model.Wall }
	needsNoMarks := isNear(r.maze.Start(), r.maze.End()) && r.Failure.Line == 0

	switch {
	case slices.ContainsFunc(fits[1:], differs):
		return nil, where + " can be laid over the maze in more than one way. " + adviceOnPlace
	case finder.marks != convention.Digits && picture.wall != "" && finder.marks.has(picture.wall):
		return nil, where + " draws its walls with the path's symbol. State the right one (in mazecli, --mark)."
	case finder.marks == convention.Digits && picture.hasMiscutNumbers():
		return nil, where + " has numbers that run together, so its cells cannot be told apart."
	case finder.hasRowsBelow(picture):
		return nil, where + " is followed by another, which does not fit this maze. " + adviceOnPlace
	case !slices.ContainsFunc(marked, isOpen) && (len(marked) == 0 && !needsNoMarks || isWholeNumber(picture.wall)):
		return nil, where + hasNoMarks
	}
	return &claim.Drawing{
		Marked:    marked,
		StartLine: picture.LineOf(r.maze.Start().Row),
		EndLine:   picture.LineOf(r.maze.End().Row),
	}, ""
}
