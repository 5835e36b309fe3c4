package panels

import (
	"image"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"findapath/gui/internal/look"
	"findapath/gui/internal/widgets"
	"findapath/internal/render"
	"findapath/internal/workspace/modes"
	"findapath/model"
)

// GridCallbacks join a grid to what it shows.
type GridCallbacks struct {
	Scene      func() render.Scene // asked for as the grid is drawn, so that a hidden grid holds no run
	IsPanning  func() bool         // the Pan tool is chosen
	OnDrawn    func()
	OnClick    func(cell model.Cell, isInMargin bool) modes.Drag
	OnDragTool func(to model.Cell)
	OnRelease  func()
	OnHover    func(cell model.Cell) // the zero cell if the pointer is on none
	OnMenu     func(cell model.Cell, at fyne.Position)
}

// Grid is a maze: one raster the size of the viewport, and the pointer's gestures on it.
type Grid struct {
	widget.BaseWidget
	callbacks GridCallbacks
	camera    *Camera
	raster    *canvas.Raster
	painter   render.Painter
	frames    int

	drag      modes.Drag
	lastPixel image.Point
	hovered   model.Cell
}

// NewGrid returns a grid that looks through a camera.
func NewGrid(camera *Camera, callbacks GridCallbacks) *Grid {
	g := &Grid{camera: camera, callbacks: callbacks}
	g.raster = widgets.NewRaster(g.paint)
	g.ExtendBaseWidget(g)
	camera.grids = append(camera.grids, g)
	return g
}

// CreateRenderer is for Fyne.
func (g *Grid) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(g.raster) }

// Resize lets the camera count a unit as a pixel until the first frame tells it better.
func (g *Grid) Resize(size fyne.Size) {
	g.BaseWidget.Resize(size)
	if !g.camera.isDrawn {
		g.camera.setRoom(image.Pt(int(size.Width), int(size.Height)), 1)
	}
}

// Redraw asks for a new picture.
func (g *Grid) Redraw() {
	g.painter.Keep(g.camera.maze())
	g.raster.Refresh()
}

// Forget lets go of what was worked out for drawing, which for a big maze is large.
func (g *Grid) Forget() { g.painter.Keep(nil) }

// Frames counts the pictures that have been drawn.
func (g *Grid) Frames() int { return g.frames }

func (g *Grid) paint(pixels *image.RGBA) {
	g.frames++
	g.camera.isDrawn = true
	g.camera.setRoom(pixels.Rect.Max, look.TextUnit(pixels.Rect.Dx(), g.Size().Width))
	g.painter.Paint(pixels, g.callbacks.Scene(), g.camera.View())
	g.callbacks.OnDrawn()
}

// spot is where the pointer is.
type spot struct {
	pixel    image.Point
	cell     model.Cell
	isOnMaze bool // the cell is in the maze, and in sight
}

func (g *Grid) locate(position fyne.Position) spot {
	view := g.camera.View()
	pixelsInAUnit := float32(view.Size.X) / g.Size().Width
	pixel := image.Pt(int(position.X*pixelsInAUnit), int(position.Y*pixelsInAUnit))
	return spot{pixel: pixel, cell: view.CellAt(pixel), isOnMaze: view.Shows(g.camera.maze(), pixel)}
}

// MouseDown begins a gesture.
func (g *Grid) MouseDown(event *desktop.MouseEvent) {
	at := g.locate(event.Position)
	g.lastPixel = at.pixel
	asksToPan := event.Button == desktop.MouseButtonTertiary || event.Modifier&fyne.KeyModifierShift != 0
	grabsTheMargin := !at.isOnMaze && g.camera.isMoved
	switch {
	case event.Button == desktop.MouseButtonSecondary:
		g.drag = modes.DragsNothing
	case asksToPan || grabsTheMargin || g.callbacks.IsPanning():
		g.drag = modes.DragsTheView
	default:
		g.drag = g.callbacks.OnClick(at.cell, !at.isOnMaze)
	}
}

// Dragged carries the gesture on.
func (g *Grid) Dragged(event *fyne.DragEvent) {
	at := g.locate(event.Position)
	switch g.drag {
	case modes.DragsTheView:
		g.camera.Pan(at.pixel.Sub(g.lastPixel))
	case modes.DragsTheTool:
		g.callbacks.OnDragTool(at.cell)
	case modes.DragsNothing:
	}
	g.lastPixel = at.pixel
	g.hover(event.Position)
}

// DragEnd ends the gesture.
func (g *Grid) DragEnd() { g.callbacks.OnRelease() }

// MouseUp ends the gesture.
func (g *Grid) MouseUp(*desktop.MouseEvent) { g.callbacks.OnRelease() }

// Scrolled zooms, or pans if the wheel goes sideways.
func (g *Grid) Scrolled(event *fyne.ScrollEvent) {
	if event.Scrolled.DY == 0 {
		g.camera.Pan(image.Pt(int(event.Scrolled.DX), 0))
		return
	}
	const unitsInANotch, mostNotches, zoomForANotch = 20, 2, 1.25
	notches := min(max(event.Scrolled.DY/unitsInANotch, -mostNotches), mostNotches)
	g.camera.ZoomAt(g.locate(event.Position).pixel, math.Pow(zoomForANotch, float64(notches)))
	g.hover(event.Position)
}

// TappedSecondary opens a cell's menu.
func (g *Grid) TappedSecondary(event *fyne.PointEvent) {
	if at := g.locate(event.Position); at.isOnMaze {
		g.callbacks.OnMenu(at.cell, event.AbsolutePosition)
	}
}

// MouseIn follows the pointer.
func (g *Grid) MouseIn(event *desktop.MouseEvent) { g.hover(event.Position) }

// MouseMoved follows the pointer.
func (g *Grid) MouseMoved(event *desktop.MouseEvent) { g.hover(event.Position) }

// MouseOut follows the pointer.
func (g *Grid) MouseOut() { g.hover(fyne.NewPos(-1, -1)) }

func (g *Grid) hover(position fyne.Position) {
	g.hovered = model.Cell{}
	if at := g.locate(position); at.isOnMaze {
		g.hovered = at.cell
	}
	g.callbacks.OnHover(g.hovered)
}

// Cursor shows that the start and the end can be picked up.
func (g *Grid) Cursor() desktop.Cursor {
	maze := g.camera.maze()
	if g.callbacks.IsPanning() || g.hovered == maze.Start() || g.hovered == maze.End() {
		return desktop.PointerCursor
	}
	return desktop.DefaultCursor
}
