package render

import (
	"math"

	"findapath/internal/search/metric"
)

// shape is a symbol drawn in a cell. It is an index into outlines.
type shape uint8

const (
	dot shape = iota
	bead
	disc
	coinFace
	coinRim
	square
	frame
	boldFrame
	diamond
	cross
	ring
	joint
	firstArrow    // these three are followed by one for each other metric.Move
	firstLink     = firstArrow + 8
	firstThinLink = firstLink + 8
)

// point is in cells, from the middle of a cell.
type point struct{ x, y float64 }

// outline is filled by the non-zero rule, so a polygon that runs the other way is a hole.
type outline [][]point

var outlines = func() []outline {
	bar := []point{{-0.42, -0.07}, {0.42, -0.07}, {0.42, 0.07}, {-0.42, 0.07}}
	all := []outline{
		dot:       {circle(0.085)},
		bead:      {circle(0.24), circle(-0.15)},
		disc:      {circle(0.42)},
		coinFace:  {circle(0.27)},
		coinRim:   {circle(0.29), circle(-0.23), box(0.03, 0.12)},
		square:    {box(0.38, 0.38)},
		frame:     {box(0.42, 0.42), box(-0.36, 0.36)},
		boldFrame: {box(0.56, 0.56), box(-0.43, 0.43)},
		diamond:   {{{0, -0.26}, {0.26, 0}, {0, 0.26}, {-0.26, 0}}},
		cross:     {turned(bar, 1, 1), turned(bar, 1, -1)},
		ring:      {circle(0.36), circle(-0.24)},
		joint:     {circle(0.1)},
	}
	arrow := func(float64) []point {
		return []point{{-0.26, -0.05}, {0.02, -0.05}, {0.02, -0.17}, {0.3, 0}, {0.02, 0.17}, {0.02, 0.05}, {-0.26, 0.05}}
	}
	link := func(halfWidth float64) func(float64) []point {
		return func(length float64) []point {
			return []point{{0, -halfWidth}, {length, -halfWidth}, {length, halfWidth}, {0, halfWidth}}
		}
	}
	for _, pointingRight := range []func(length float64) []point{arrow, link(0.1), link(0.035)} {
		for move := range metric.Move(8) {
			rows, cols := move.Offset()
			x, y := float64(cols), float64(rows)
			all = append(all, outline{turned(pointingRight(math.Hypot(x, y)), x, y)})
		}
	}
	return all
}()

// circle runs the other way if its radius is negative.
func circle(radius float64) []point {
	points := make([]point, 40)
	for i := range points {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(len(points)))
		points[i] = point{radius * cos, math.Abs(radius) * sin}
	}
	return points
}

// box runs the other way if x is negative.
func box(x, y float64) []point { return []point{{-x, -y}, {x, -y}, {x, y}, {-x, y}} }

// turned points a polygon that points right towards (x, y).
func turned(polygon []point, x, y float64) []point {
	cos, sin := x/math.Hypot(x, y), y/math.Hypot(x, y)
	points := make([]point, len(polygon))
	for i, p := range polygon {
		points[i] = point{p.x*cos - p.y*sin, p.x*sin + p.y*cos}
	}
	return points
}

func opposite(move metric.Move) shape { return shape(move ^ 2) }
