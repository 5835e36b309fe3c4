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
	detailScale = 5  // from here up, cells are drawn one by one
	wholeScale  = 4  // from here up, a cell is a whole number of pixels, so all are alike
	largestCell = 96 // in points
	rulerText   = 11
)

func (v View) points(n float64) int { return int(math.Round(n * v.Unit)) }

// gutter is the room for the row numbers and the column numbers.
func (v View) gutter(m *model.Maze) image.Point {
	return image.Pt(v.points(float64(10+7*len(strconv.Itoa(m.Rows())))), v.points(rulerText+9))
}

// field is where cells may be drawn.
func (v View) field(m *model.Maze) image.Rectangle {
	return image.Rectangle{Min: v.gutter(m), Max: v.Size}
}

func (v View) extent(m *model.Maze) image.Point {
	return image.Pt(int(math.Ceil(float64(m.Cols())*v.Scale)), int(math.Ceil(float64(m.Rows())*v.Scale)))
}

// Fit shows the whole maze, as large as it can be.
func (v View) Fit(m *model.Maze) View {
	room := v.field(m).Size().Sub(image.Pt(v.points(8), v.points(6)))
	v.Scale = min(float64(max(room.X, 1))/float64(m.Cols()), float64(max(room.Y, 1))/float64(m.Rows()), largestCell*v.Unit)
	if v.Scale >= wholeScale {
		v.Scale = math.Floor(v.Scale)
	}
	v.Origin = v.gutter(m).Add(room.Sub(v.extent(m)).Div(2))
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
	if fitted := v.Fit(m); scale <= fitted.Scale {
		return fitted
	}
	away := func(at, origin int) int { return at - int(math.Round(float64(at-origin)*scale/v.Scale)) }
	v.Origin, v.Scale = image.Pt(away(at.X, v.Origin.X), away(at.Y, v.Origin.Y)), scale
	return v.Pan(m, image.Point{})
}

// Pan moves the maze, but never out of sight.
func (v View) Pan(m *model.Maze, by image.Point) View {
	field, extent, slack := v.field(m), v.extent(m), v.points(40)
	hold := func(origin, from, to, length int) int {
		return min(max(origin, min(from, to-length)-slack), max(from, to-length)+slack)
	}
	v.Origin = image.Pt(
		hold(v.Origin.X+by.X, field.Min.X, field.Max.X, extent.X),
		hold(v.Origin.Y+by.Y, field.Min.Y, field.Max.Y, extent.Y))
	return v
}

// Reveal centres the view on a cell if it is out of sight.
func (v View) Reveal(m *model.Maze, cell model.Cell) View {
	field, box := v.field(m), v.Box(cell)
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
	corner := v.Origin.Add(image.Pt(int(float64(cell.Col-1)*v.Scale), int(float64(cell.Row-1)*v.Scale)))
	side := max(int(v.Scale), 1)
	return image.Rectangle{Min: corner, Max: corner.Add(image.Pt(side, side))}
}

// visible returns the cells in the field, with x the column and y the row.
func (v View) visible(m *model.Maze) image.Rectangle {
	field := v.field(m)
	first, last := v.CellAt(field.Min), v.CellAt(field.Max)
	return image.Rect(first.Col, first.Row, last.Col+1, last.Row+1).Intersect(image.Rect(1, 1, m.Cols()+1, m.Rows()+1))
}

func centre(r image.Rectangle) image.Point { return r.Min.Add(r.Max).Div(2) }
