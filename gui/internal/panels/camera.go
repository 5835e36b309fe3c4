package panels

import (
	"image"
	"math"

	"findapath/internal/render"
	"findapath/model"
)

// Camera is the view that all grids share. Until the user moves it, it fits the maze to the room.
type Camera struct {
	maze  func() *model.Maze
	grids []*Grid

	view    render.View
	isMoved bool
	shape   image.Point // of the maze that it was last used for
	isDrawn bool        // the room has been measured in real pixels
}

// NewCamera returns a camera on whichever maze is open.
func NewCamera(maze func() *model.Maze) *Camera { return &Camera{maze: maze} }

// setRoom says how many pixels a grid has, and how many make a point of text.
func (c *Camera) setRoom(size image.Point, unit float64) {
	if math.Abs(unit-c.view.Unit) >= 0.01 {
		c.isMoved = false
	}
	c.view.Size = size
	c.view.Unit = unit
}

// View returns the view of the maze as it is now.
func (c *Camera) View() render.View {
	maze := c.maze()
	shape := image.Pt(maze.Cols(), maze.Rows())
	if shape != c.shape {
		c.shape = shape
		c.isMoved = false
	}
	if c.isMoved {
		c.view = c.view.Pan(maze, image.Point{}) // the room may have shrunk
	} else {
		c.view = c.view.Fit(maze)
	}
	return c.view
}

func (c *Camera) moveTo(view render.View) {
	c.view = view
	c.isMoved = view != view.Fit(c.maze())
	for _, grid := range c.grids {
		grid.raster.Refresh()
	}
}

// Fit shows the whole maze.
func (c *Camera) Fit() { c.moveTo(c.View().Fit(c.maze())) }

// ZoomAt scales the view, and keeps what is at a pixel there.
func (c *Camera) ZoomAt(pixel image.Point, factor float64) {
	c.moveTo(c.View().Zoom(c.maze(), factor, pixel))
}

// Pan moves the maze by some pixels.
func (c *Camera) Pan(by image.Point) { c.moveTo(c.View().Pan(c.maze(), by)) }

// Reveal brings a cell into sight.
func (c *Camera) Reveal(cell model.Cell) { c.moveTo(c.View().Reveal(c.maze(), cell)) }
