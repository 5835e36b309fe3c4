package gui

import (
	"image"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"findapath/internal/lesson"
	"findapath/internal/render"
	"findapath/internal/workspace"
	"findapath/model"
)

// camera is the view that both lanes share. Until the user moves it, it fits the maze to the room.
type camera struct {
	view    render.View
	isMoved bool
	shape   model.Cell // the size of the maze that it was last used for
}

// viewFor returns the view for a picture of this size.
func (c *camera) viewFor(m *model.Maze, size image.Point, unit float64) render.View {
	shape := model.Cell{Row: m.Rows(), Col: m.Cols()}
	c.isMoved = c.isMoved && shape == c.shape && math.Abs(unit-c.view.Unit) < 0.01
	c.view.Size, c.view.Unit, c.shape = size, unit, shape
	if c.isMoved {
		c.view = c.view.Pan(m, image.Point{})
	} else {
		c.view = c.view.Fit(m)
	}
	return c.view
}

func (w *window) moveCamera(move func(render.View, *model.Maze) render.View) {
	maze := w.ws.Maze()
	w.lanes[0].grid.view()
	w.camera.view = move(w.camera.view, maze)
	w.camera.isMoved = w.camera.view != w.camera.view.Fit(maze)
	for _, l := range w.lanes[:w.ws.Lanes()] {
		l.grid.raster.Refresh()
	}
}

func (w *window) zoom(factor float64) {
	w.moveCamera(func(v render.View, m *model.Maze) render.View {
		if w.cursor.Row > 0 {
			return v.Zoom(m, factor, v.Box(w.cursor).Min)
		}
		return v.Zoom(m, factor, v.Size.Div(2))
	})
}

func (w *window) pan(by image.Point) {
	w.moveCamera(func(v render.View, m *model.Maze) render.View { return v.Pan(m, by) })
}

func (w *window) reveal(cell model.Cell) {
	w.moveCamera(func(v render.View, m *model.Maze) render.View { return v.Reveal(m, cell) })
}

// grid is a lane's maze: one raster the size of the viewport, and the pointer's gestures on it.
type grid struct {
	widget.BaseWidget
	w       *window
	lane    int
	raster  *canvas.Raster
	painter render.Painter
	pixels  *image.RGBA
	frames  int // how many have been drawn

	isPanning bool
	last      image.Point
}

func newGrid(w *window, lane int) *grid {
	g := &grid{w: w, lane: lane}
	g.raster = canvas.NewRaster(g.draw)
	g.raster.ScaleMode = canvas.ImageScalePixels
	g.ExtendBaseWidget(g)
	return g
}

func (g *grid) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(g.raster) }

// reuse returns an image of the given size: the same one, if it has that size.
func reuse(img *image.RGBA, width, height int) *image.RGBA {
	if size := image.Pt(max(width, 1), max(height, 1)); img == nil || img.Rect.Max != size {
		return image.NewRGBA(image.Rectangle{Max: size})
	}
	return img
}

// textUnit is the pixels in a point of text, for a raster this many pixels and units wide.
func textUnit(pixels int, units float32) float64 {
	return float64(float32(pixels) / max(units, 1) * theme.TextSize() / baseTextSize)
}

func (g *grid) view() render.View {
	if g.pixels == nil {
		g.pixels = reuse(nil, int(g.Size().Width), int(g.Size().Height))
	}
	return g.w.camera.viewFor(g.w.ws.Maze(), g.pixels.Rect.Max, textUnit(g.pixels.Rect.Dx(), g.Size().Width))
}

func (g *grid) draw(width, height int) image.Image {
	g.pixels = reuse(g.pixels, width, height)
	g.frames++
	scene := g.w.scene(g.lane)
	scene.Selected, scene.Cursor = g.w.selected, g.w.cursor
	g.painter.Paint(g.pixels, scene, g.view())
	return g.pixels
}

func (w *window) scene(lane int) render.Scene {
	scene := w.ws.Scene(lane)
	scene.Palette, scene.Overlay = w.palette(), w.overlay
	return scene
}

// locate returns the pixel and the cell at a position, and whether that cell is in the maze and in sight.
func (g *grid) locate(p fyne.Position) (image.Point, model.Cell, bool) {
	view := g.view()
	perUnit := float32(view.Size.X) / g.Size().Width
	pixel := image.Pt(int(p.X*perUnit), int(p.Y*perUnit))
	return pixel, view.CellAt(pixel), view.Shows(g.w.ws.Maze(), pixel)
}

func (g *grid) MouseDown(e *desktop.MouseEvent) {
	w := g.w
	pixel, cell, isInside := g.locate(e.Position)
	g.last, g.isPanning = pixel, false
	switch {
	case e.Button == desktop.MouseButtonSecondary:
	case e.Button == desktop.MouseButtonTertiary || e.Modifier&fyne.KeyModifierShift != 0 || w.isPanning || w.ws.Review() != nil:
		g.isPanning = true
	case w.ws.Practice() != nil:
		if isInside {
			w.ws.Practise(func(p *lesson.Practice) { p.Choose(cell) })
		}
	case !isInside:
		g.isPanning = w.camera.isMoved
		if !g.isPanning && w.tool.Mark == workspace.NoMark && !w.ws.IsPlacing() {
			w.ws.BeginStroke(cell, w.tool) // a stroke may begin in the margin
		}
	default:
		w.cursor = model.Cell{}
		w.ws.BeginStroke(cell, w.ws.ToolAt(cell, w.tool))
	}
}

func (g *grid) Dragged(e *fyne.DragEvent) {
	pixel, cell, _ := g.locate(e.Position)
	if g.isPanning {
		g.w.pan(pixel.Sub(g.last))
	} else {
		g.w.ws.ExtendStroke(cell)
	}
	g.last = pixel
	g.hover(e.Position)
}

func (g *grid) DragEnd()                    { g.w.ws.EndStroke() }
func (g *grid) MouseUp(*desktop.MouseEvent) { g.w.ws.EndStroke() }

func (g *grid) Scrolled(e *fyne.ScrollEvent) {
	pixel, _, _ := g.locate(e.Position)
	if e.Scrolled.DY == 0 {
		g.w.pan(image.Pt(int(e.Scrolled.DX), 0))
		return
	}
	factor := math.Pow(1.25, float64(min(max(e.Scrolled.DY/20, -2), 2)))
	g.w.moveCamera(func(v render.View, m *model.Maze) render.View { return v.Zoom(m, factor, pixel) })
	g.hover(e.Position)
}

func (g *grid) TappedSecondary(e *fyne.PointEvent) {
	if _, cell, isInside := g.locate(e.Position); isInside {
		g.w.popUp(g.w.cellCommands(g.lane, cell), e.AbsolutePosition)
	}
}

func (g *grid) MouseIn(e *desktop.MouseEvent)    { g.hover(e.Position) }
func (g *grid) MouseMoved(e *desktop.MouseEvent) { g.hover(e.Position) }
func (g *grid) MouseOut()                        { g.hover(fyne.NewPos(-1, -1)) }

func (g *grid) hover(p fyne.Position) {
	_, cell, isInside := g.locate(p)
	if !isInside {
		cell = model.Cell{}
	}
	g.w.hovered, g.w.status.lane = cell, g.lane
	g.w.status.describeCell()
}

// Cursor shows that the start and the end can be picked up.
func (g *grid) Cursor() desktop.Cursor {
	if m := g.w.ws.Maze(); g.w.isPanning || g.w.hovered == m.Start() || g.w.hovered == m.End() {
		return desktop.PointerCursor
	}
	return desktop.DefaultCursor
}
