package render

import (
	"image"

	"findapath/model"
)

// Painter draws scenes, and keeps what the next frame can use again. The zero value is ready.
// One goroutine may use it at a time.
type Painter struct {
	masks      maskCache
	wallShares wallShares
}

// Paint draws a scene over the whole of img, whose size is the view's.
func (p *Painter) Paint(img *image.RGBA, scene Scene, view View) {
	p.paint(p.rasterOn(img), scene, view)
}

// Keep lets go of any maze but this one, which may be nil.
func (p *Painter) Keep(maze *model.Maze) {
	if p.wallShares.maze != maze {
		p.wallShares = wallShares{}
	}
}

func (p *Painter) rasterOn(img *image.RGBA) raster { return raster{masks: &p.masks, img: img} }

// drawing is one scene being drawn on one surface.
type drawing struct {
	surface
	Scene
	painter *Painter
	view    View
	inSight image.Rectangle // cells: x is the column and y the row
}

func (p *Painter) paint(target surface, scene Scene, view View) {
	d := drawing{surface: target, Scene: scene, painter: p, view: view, inSight: view.visible(scene.Maze)}
	whole := image.Rectangle{Max: view.Size}
	mazeArea := image.Rectangle{Min: view.Origin, Max: view.Origin.Add(view.extent(scene.Maze))}
	withBorder := mazeArea.Inset(-view.points(2))
	cellArea := mazeArea.Intersect(view.field(scene.Maze))

	d.fill(whole, scene.Palette.Background)
	d.fill(withBorder.Intersect(whole), scene.Palette.Wall)
	if view.Scale >= detailScale {
		d.paintCells(cellArea)
	} else {
		d.pixels(cellArea, d.paintZoomedOut)
	}
	d.paintMissedPath()
	d.paintEnds()
	d.paintHighlights()
	d.paintRulers()
}

// The sides, in points, from which a cell has room for more than its colour.
const (
	sideForSymbols = 9
	sideForText    = 13
)

func (d *drawing) cellsAreAtLeast(points float64) bool { return d.view.Scale >= points*d.view.Unit }

// floor returns the part of a cell's box that the grid's lines leave.
func (d *drawing) floor(box image.Rectangle) image.Rectangle {
	line := max(1, int(d.view.Unit))
	if box.Dx() >= 10*line {
		box.Max = box.Max.Sub(image.Pt(line, line))
	}
	return box
}

func (d *drawing) floorOf(cell model.Cell) image.Rectangle { return d.floor(d.view.Box(cell)) }

func (d *drawing) eachCellInSight(visit func(cell model.Cell, index model.Index, box image.Rectangle)) {
	for row := d.inSight.Min.Y; row < d.inSight.Max.Y; row++ {
		for col := d.inSight.Min.X; col < d.inSight.Max.X; col++ {
			cell := model.Cell{Row: row, Col: col}
			visit(cell, d.Maze.Index(cell), d.view.Box(cell))
		}
	}
}
