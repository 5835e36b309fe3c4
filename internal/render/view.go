package render

import (
	"image"
	"math"
	"strconv"

	"findapath/model"
)

// View says which part of a maze is in a picture, and how large. All its lengths are in pixels.
type View struct {
	Size   image.Point
	Scale  float64     // the side of a cell
	Origin image.Point // the top left corner of (1,1)
	Unit   float64     // the pixels in one point of text
}

const (
	farOutScale = 2  // below this, faint colours are lost
	detailScale = 5  // from here up, cells are drawn one by one
	wholeScale  = 4  // from here up, a cell is a whole number of pixels, so all are alike
	largestCell = 96 // in points
	rulerText   = 11 // in points
)

// points turns a length in points into pixels.
func (v View) points(n float64) int { return int(math.Round(n * v.Unit)) }

// gutter is the room for the row numbers and the column numbers.
func (v View) gutter(m *model.Maze) image.Point {
	digits := len(strconv.Itoa(m.Rows()))
	return image.Pt(v.points(float64(10+7*digits)), v.points(rulerText+9))
}

// field is where cells may be drawn.
func (v View) field(m *model.Maze) image.Rectangle {
	return image.Rectangle{Min: v.gutter(m), Max: v.Size}
}

// extent is the size of the whole maze.
func (v View) extent(m *model.Maze) image.Point {
	width := math.Ceil(float64(m.Cols()) * v.Scale)
	height := math.Ceil(float64(m.Rows()) * v.Scale)
	return image.Pt(int(width), int(height))
}

// Fit shows the whole maze, as large as it can be.
func (v View) Fit(m *model.Maze) View {
	margin := image.Pt(v.points(8), v.points(6))
	room := v.field(m).Size().Sub(margin)
	fitsWidth := float64(max(room.X, 1)) / float64(m.Cols())
	fitsHeight := float64(max(room.Y, 1)) / float64(m.Rows())
	v.Scale = min(fitsWidth, fitsHeight, largestCell*v.Unit)
	if v.Scale >= wholeScale {
		v.Scale = math.Floor(v.Scale)
	}
	spare := room.Sub(v.extent(m))
	v.Origin = v.gutter(m).Add(spare.Div(2))
	return v
}

// Zoom scales the view and keeps what is at a point there. It stops at the fitted view.
func (v View) Zoom(m *model.Maze, factor float64, at image.Point) View {
	scale := min(v.Scale*factor, largestCell*v.Unit)
	if scale >= wholeScale && factor > 1 {
		scale = math.Ceil(scale)
	} else if scale >= wholeScale {
		scale = math.Floor(scale)
	}
	fitted := v.Fit(m)
	if scale <= fitted.Scale {
		return fitted
	}
	rescale := func(length int) int { return int(math.Round(float64(length) * scale / v.Scale)) }
	fromOrigin := at.Sub(v.Origin)
	v.Origin = at.Sub(image.Pt(rescale(fromOrigin.X), rescale(fromOrigin.Y)))
	v.Scale = scale
	return v.Pan(m, image.Point{})
}

// Pan moves the maze, but never out of sight.
func (v View) Pan(m *model.Maze, by image.Point) View {
	field := v.field(m)
	flushWithFarEdges := field.Max.Sub(v.extent(m)) // the origin that puts the maze's last cell in the corner
	slack := v.points(40)
	v.Origin.X = holdBetween(v.Origin.X+by.X, field.Min.X, flushWithFarEdges.X, slack)
	v.Origin.Y = holdBetween(v.Origin.Y+by.Y, field.Min.Y, flushWithFarEdges.Y, slack)
	return v
}

// holdBetween keeps n between a and b, whichever is the greater, give or take some slack.
func holdBetween(n, a, b, slack int) int {
	lowest := min(a, b) - slack
	highest := max(a, b) + slack
	return min(max(n, lowest), highest)
}

// Reveal centres the view on a cell if it is out of sight.
func (v View) Reveal(m *model.Maze, cell model.Cell) View {
	field := v.field(m)
	box := v.Box(cell)
	if box.In(field) {
		return v
	}
	return v.Pan(m, centre(field).Sub(centre(box)))
}

// CellAt returns the cell under a point. It may be outside the maze.
func (v View) CellAt(p image.Point) model.Cell {
	along := func(offset int) int { return int(math.Floor((float64(offset)+0.5)/v.Scale)) + 1 }
	return model.Cell{Row: along(p.Y - v.Origin.Y), Col: along(p.X - v.Origin.X)}
}

// Shows reports whether a point is over a cell of the maze, and not over the rulers.
func (v View) Shows(m *model.Maze, p image.Point) bool {
	return p.In(v.field(m)) && m.Contains(v.CellAt(p))
}

// Box is where a cell is drawn. It is at least a pixel wide.
func (v View) Box(cell model.Cell) image.Rectangle {
	left := v.Origin.X + int(float64(cell.Col-1)*v.Scale)
	top := v.Origin.Y + int(float64(cell.Row-1)*v.Scale)
	side := max(int(v.Scale), 1)
	return image.Rectangle{Min: image.Pt(left, top), Max: image.Pt(left+side, top+side)}
}

// visible returns the cells in the field, with x the column and y the row.
func (v View) visible(m *model.Maze) image.Rectangle {
	field := v.field(m)
	first := v.CellAt(field.Min)
	last := v.CellAt(field.Max)
	wholeMaze := image.Rect(1, 1, m.Cols()+1, m.Rows()+1)
	return image.Rect(first.Col, first.Row, last.Col+1, last.Row+1).Intersect(wholeMaze)
}

func centre(r image.Rectangle) image.Point { return r.Min.Add(r.Max).Div(2) }
