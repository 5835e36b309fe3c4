package picture

import (
	"image"
	"slices"
)

// changeCounts has two counts for each place along an axis.
type changeCounts struct {
	changes []int32 // the lines of pixels that change shade just before the place
	slivers []int32 // those that change again just after it
}

func newChangeCounts(length int) changeCounts {
	return changeCounts{changes: make([]int32, length), slivers: make([]int32, length)}
}

func (c changeCounts) add(at int, isSliver bool) {
	c.changes[at]++
	if isSliver {
		c.slivers[at]++
	}
}

// differ counts colour as light, or a dot in a room would add edges of its own.
func differ(a, b shade) bool { return a != b && (a == dark || b == dark) }

func (p *shadeMap) countChanges(box image.Rectangle) (across, down changeCounts) {
	across = newChangeCounts(box.Dx())
	down = newChangeCounts(box.Dy())
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for x := box.Min.X; x < box.Max.X; x++ {
			here := p.at(x, y)
			if x > box.Min.X && differ(here, p.at(x-1, y)) {
				isSliver := x+1 < box.Max.X && differ(here, p.at(x+1, y))
				across.add(x-box.Min.X, isSliver)
			}
			if y > box.Min.Y && differ(here, p.at(x, y-1)) {
				isSliver := y+1 < box.Max.Y && differ(here, p.at(x, y+1))
				down.add(y-box.Min.Y, isSliver)
			}
		}
	}
	return across, down
}

// meanRun is how far a row of pixels goes, on average, without changing shade.
func (c changeCounts) meanRun(box image.Rectangle) float64 {
	runs := box.Dy() + sum(c.changes)
	return float64(box.Dx()*box.Dy()) / float64(runs)
}

// edges lists where the bands of the picture begin, and where the last ends.
func (c changeCounts) edges(origin int, isBlurred bool) []int {
	edges := []int{origin}
	strongest := slices.Max(c.changes)
	for at, count := range c.changes {
		if count == 0 {
			continue
		}
		if isBlurred && (16*count < strongest || c.isEchoOf(at, at-1) || c.isEchoOf(at, at+1)) {
			continue
		}
		edges = append(edges, origin+at)
	}
	return append(edges, origin+len(c.changes))
}

// isEchoOf reports whether an edge is only the wobble of its neighbour in a blurred picture.
// That is so for the weaker of the two, unless a real line one pixel wide lies between them.
func (c changeCounts) isEchoOf(at, neighbour int) bool {
	if neighbour <= 0 || neighbour >= len(c.changes) {
		return false
	}
	count := c.changes[at]
	hasLineBetween := 2*c.slivers[min(at, neighbour)] >= count
	isWeaker := count < c.changes[neighbour] || (count == c.changes[neighbour] && neighbour < at)
	return isWeaker && !hasLineBetween
}

// bandWidths gives the distance from each edge to the next.
func bandWidths(edges []int) []int {
	widths := make([]int, len(edges)-1)
	for i := range widths {
		widths[i] = edges[i+1] - edges[i]
	}
	return widths
}
