package render

import (
	"math"

	"findapath/internal/search/metric"
)

// shape is a symbol drawn in a cell. It is an index into outlines.
type shape uint8

const (
	dot shape = iota
	cornerDot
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

	// Each of these has a shape for every move: see pointing.
	arrow
	boldLink = arrow + metric.MoveCount
	thinLink = boldLink + metric.MoveCount

	shapeCount = thinLink + metric.MoveCount
)

// pointing turns an arrow or a link to point the way of a move.
func (s shape) pointing(move metric.Move) shape { return s + shape(move) }

// point is in cells, from the middle of a cell.
type point struct{ x, y float64 }

// outline is filled by the non-zero rule, so a polygon that runs the other way is a hole.
type outline [][]point

var outlines = makeOutlines()

func makeOutlines() [shapeCount]outline {
	bar := []point{{-0.42, -0.07}, {0.42, -0.07}, {0.42, 0.07}, {-0.42, 0.07}}
	all := [shapeCount]outline{
		dot:       {circle(0.085)},
		cornerDot: {moved(circle(0.085), 0.33, 0.33)},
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
	arrowToRight := []point{
		{-0.26, -0.05}, {0.02, -0.05}, // the top of the shaft
		{0.02, -0.17}, {0.3, 0}, {0.02, 0.17}, // the head
		{0.02, 0.05}, {-0.26, 0.05},
	}
	for move := range metric.Move(metric.MoveCount) {
		rows, cols := move.Offset()
		x := float64(cols)
		y := float64(rows)
		length := math.Hypot(x, y)
		all[arrow.pointing(move)] = outline{turned(arrowToRight, x, y)}
		all[boldLink.pointing(move)] = outline{turned(lineToRight(length, 0.1), x, y)}
		all[thinLink.pointing(move)] = outline{turned(lineToRight(length, 0.035), x, y)}
	}
	return all
}

func lineToRight(length, halfWidth float64) []point {
	return []point{{0, -halfWidth}, {length, -halfWidth}, {length, halfWidth}, {0, halfWidth}}
}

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

func moved(polygon []point, x, y float64) []point {
	points := make([]point, len(polygon))
	for i, p := range polygon {
		points[i] = point{p.x + x, p.y + y}
	}
	return points
}

// turned points a polygon that points right towards (x, y).
func turned(polygon []point, x, y float64) []point {
	cos := x / math.Hypot(x, y)
	sin := y / math.Hypot(x, y)
	points := make([]point, len(polygon))
	for i, p := range polygon {
		points[i] = point{p.x*cos - p.y*sin, p.x*sin + p.y*cos}
	}
	return points
}
