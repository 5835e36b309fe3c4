package picture

import (
	"image"
	"slices"
)

// mazeBounds leaves out a light margin, if what is inside it is walled all round.
func (p *shadeMap) mazeBounds() image.Rectangle {
	darkInRow := make([]int32, p.height)
	darkInColumn := make([]int32, p.width)
	for y := range p.height {
		for x, s := range p.row(y) {
			if s == dark {
				darkInRow[y]++
				darkInColumn[x]++
			}
		}
	}
	top, bottom := outerWalls(darkInRow)
	left, right := outerWalls(darkInColumn)
	box := image.Rect(left, top, right, bottom)
	whole := image.Rect(0, 0, p.width, p.height)
	if box.Dx() < 3 || box.Dy() < 3 {
		return whole
	}
	// Each side must be three fifths dark, and nine tenths of all that is dark must lie from the top to the bottom.
	topAndBottomAreWalls := 5*int(min(darkInRow[top], darkInRow[bottom-1])) >= 3*box.Dx()
	sidesAreWalls := 5*int(min(darkInColumn[left], darkInColumn[right-1])) >= 3*box.Dy()
	holdsNearlyAll := 10*sum(darkInRow[top:bottom]) >= 9*sum(darkInRow)
	if topAndBottomAreWalls && sidesAreWalls && holdsNearlyAll {
		return box
	}
	return whole
}

// outerWalls finds the first line of pixels that is a wall, and the line after the last.
// An outer wall is at least half as long as the longest; a caption or an arrow is not.
func outerWalls(darkPixels []int32) (from, to int) {
	longest := slices.Max(darkPixels)
	for 2*darkPixels[from] < longest {
		from++
	}
	to = len(darkPixels)
	for 2*darkPixels[to-1] < longest {
		to--
	}
	return from, to
}

func sum(counts []int32) int {
	total := 0
	for _, count := range counts {
		total += int(count)
	}
	return total
}
