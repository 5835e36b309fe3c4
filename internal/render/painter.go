package render

import (
	"image"
	"image/color"
	"strconv"

	"findapath/algo"
	"findapath/internal/search/metric"
	"findapath/internal/search/replay"
	"findapath/model"
)

// Painter draws scenes, and keeps what the next frame can use again. The zero value is ready.
// One goroutine may use it at a time.
type Painter struct {
	masks    maskCache
	overview overview
}

// Paint draws a scene over the whole of img, whose size is the view's.
func (p *Painter) Paint(img *image.RGBA, scene Scene, view View) {
	p.paint(raster{&p.masks, img}, scene, view)
}

// sitting is one scene being painted on one surface.
type sitting struct {
	surface
	Scene
	*Painter
	view  View
	cells image.Rectangle // those in sight: x is the column and y the row
}

func (p *Painter) paint(s surface, scene Scene, view View) {
	f := sitting{s, scene, p, view, view.visible(scene.Maze)}
	f.fill(image.Rectangle{Max: view.Size}, f.Palette.Background)
	edge := image.Rectangle{Min: view.Origin, Max: view.Origin.Add(view.extent(f.Maze))}
	f.fill(edge.Inset(-view.points(2)).Intersect(image.Rectangle{Max: view.Size}), f.Palette.Wall)
	if view.Scale >= detailScale {
		f.paintCells(edge.Intersect(view.field(f.Maze)))
	} else {
		f.pixels(edge.Intersect(view.field(f.Maze)), f.paintFromAfar)
	}
	f.paintMarks()
	f.paintRulers()
}

func (f *sitting) eachCell(visit func(cell model.Cell, index model.Index, box image.Rectangle)) {
	for row := f.cells.Min.Y; row < f.cells.Max.Y; row++ {
		for col := f.cells.Min.X; col < f.cells.Max.X; col++ {
			cell := model.Cell{Row: row, Col: col}
			visit(cell, f.Maze.Index(cell), f.view.Box(cell))
		}
	}
}

// floor returns the part of a cell that the grid's lines leave.
func (f *sitting) floor(box image.Rectangle) image.Rectangle {
	if line := max(1, int(f.view.Unit)); box.Dx() >= 10*line {
		box.Max = box.Max.Sub(image.Pt(line, line))
	}
	return box
}

// floorColour darkens with cost, and more faintly so once the search has coloured the cell.
func (p *Palette) floorColour(tile model.Tile, state replay.State) color.RGBA {
	costliness := uint32(tile.Cost() - 1)
	switch state {
	case replay.Waiting:
		return mix(p.Waiting, p.Costly, 10*costliness)
	case replay.Done:
		return mix(p.Done, p.Costly, 18*costliness)
	default:
		return mix(p.Open, p.Costly, 26*costliness)
	}
}

func (f *sitting) paintCells(area image.Rectangle) {
	tiles, m, colours := f.Maze.Tiles(), f.Moment, f.Palette
	f.fill(area, colours.Grid)
	f.eachCell(func(_ model.Cell, index model.Index, box image.Rectangle) {
		if tiles[index] == model.Wall {
			f.fill(box, colours.Wall)
		} else {
			f.fill(f.floor(box), colours.floorColour(tiles[index], m.State(index)))
		}
	})

	onPath := map[model.Index]bool{}
	if m.Run != nil {
		for i, cell := range m.Run.PathNear(f.cells, m.PathFrom, m.PathTo, 1) {
			onPath[m.Run.Path[i]] = true
			f.fill(f.floor(f.view.Box(cell)), colours.Path)
		}
	}
	if m.Current != 0 {
		f.fill(f.floor(f.view.Box(f.Maze.Cell(m.Current))), colours.Current)
	}
	hasRoom := f.view.Scale >= 13*f.view.Unit
	isPlain := !hasRoom || f.Overlay == "" || f.Overlay == NoOverlay
	if m.Run != nil && isPlain {
		f.paintLinks()
	}
	if f.view.Scale < 9*f.view.Unit {
		return
	}
	f.eachCell(func(cell model.Cell, index model.Index, box image.Rectangle) {
		tile, state := tiles[index], m.State(index)
		isBare := isPlain && tile == model.Open && !onPath[index]
		switch {
		case index == m.Current && isPlain:
			f.stamp(diamond, f.floor(box), colours.Ink)
		case onPath[index] && !isPlain:
			f.stamp(boldFrame, f.floor(box).Inset(box.Dx()/12), colours.PathInk)
		case state == replay.Waiting && isBare:
			f.stamp(coinFace, f.floor(box).Inset(box.Dx()/6), colours.floorColour(tile, state))
			f.stamp(bead, f.floor(box), colours.WaitingInk)
		case state == replay.Waiting && !onPath[index]:
			f.stamp(frame, f.floor(box), colours.WaitingInk)
		case state == replay.Done && isBare:
			f.stamp(dot, f.floor(box), colours.DoneInk)
		}
		if !isPlain && f.paintOverlay(cell, index, box) {
			return
		}
		if tile == model.Coin {
			f.paintCoin(f.floor(box))
		} else if tile != model.Wall && tile.Cost() > 1 && hasRoom && index != m.Current && f.Overlay != Numbers && f.Overlay != Distances {
			f.paintCost(tile, box, onPath[index])
		}
	})
}

func (f *sitting) paintCoin(box image.Rectangle) {
	f.stamp(coinFace, box, f.Palette.Coin)
	f.stamp(coinRim, box, f.Palette.Ink)
}

func (f *sitting) paintCost(tile model.Tile, box image.Rectangle, isOnPath bool) {
	if isOnPath {
		f.stamp(coinFace, f.floor(box), f.Palette.Path) // so that the digit shows on the line
	}
	f.label(strconv.Itoa(tile.Cost()), box, f.Palette.Ink)
}

// linkBox is a whole cell, so that links meet, centred on its floor.
func (f *sitting) linkBox(box image.Rectangle) image.Rectangle {
	return box.Add(f.floor(box).Size().Sub(box.Size()).Div(2))
}

// paintLinks joins up the path with a bold line, and a stack's cells with a thin one.
func (f *sitting) paintLinks() {
	m := f.Moment
	if m.Run.Options.Algorithm == algo.DFS && m.Phase <= replay.Decided && f.view.Scale >= 13*f.view.Unit {
		f.eachCell(func(_ model.Cell, index model.Index, box image.Rectangle) {
			if m.State(index) != replay.Waiting {
				return
			}
			if record, _ := m.Record(index); record.From != 0 {
				f.stamp(firstThinLink+opposite(record.Move), f.linkBox(box), f.Palette.WaitingInk)
			}
		})
	}
	line := func(from, to int, first shape, c color.RGBA) {
		for i, cell := range m.Run.PathNear(f.cells.Inset(-1), from, to, 1) {
			box := f.linkBox(f.view.Box(cell))
			if first == firstLink {
				f.stamp(joint, box, c)
			}
			if i+1 < to {
				if move, touches := metric.Between(cell, f.Maze.Cell(m.Run.Path[i+1])); touches {
					f.stamp(first+shape(move), box, c)
				}
			}
		}
	}
	if m.Phase == replay.Pouring {
		line(0, m.PouredFrom, firstThinLink, f.Palette.WaitingInk)
	}
	line(max(m.PouredFrom, m.PathTo-1), len(m.Run.Path), firstThinLink, f.Palette.PathInk)
	line(m.PathFrom, m.PathTo, firstLink, f.Palette.PathInk)
}

// paintOverlay reports whether it drew anything.
func (f *sitting) paintOverlay(cell model.Cell, index model.Index, box image.Rectangle) bool {
	record, isVisited := f.Moment.Record(index)
	switch {
	case cell == f.Maze.Start() || cell == f.Maze.End():
		return false
	case f.Overlay == Letters && f.Maze.At(cell) == model.Wall:
		f.label("*", box, f.Palette.Open)
	case f.Overlay == Letters:
		f.label(map[bool]string{false: ".", true: "v"}[isVisited], box, f.Palette.Ink)
	case !isVisited:
		return false
	case f.Overlay == Arrows:
		f.stamp(firstArrow+opposite(record.Move), f.floor(box), f.Palette.Ink)
	case f.Overlay == Numbers:
		f.label(strconv.Itoa(record.Number), box, f.Palette.Ink)
	case record.Distance == float64(int(record.Distance)):
		f.label(strconv.Itoa(int(record.Distance)), box, f.Palette.Ink)
	default:
		f.label(strconv.FormatFloat(record.Distance, 'f', 1, 64), box, f.Palette.Ink)
	}
	return true
}

// label writes in a cell, unless the text would be too small to read.
func (f *sitting) label(text string, box image.Rectangle, c color.RGBA) {
	if size := min(box.Dx()*55/100, box.Dx()*125/(100*len(text))); float64(size) >= 6.5*f.view.Unit {
		f.write(text, centre(f.floor(box)), size, c)
	}
}

// badge is a cell's box, made big enough to be seen from afar.
func (f *sitting) badge(cell model.Cell) image.Rectangle {
	box := f.floor(f.view.Box(cell))
	if lack := f.view.points(16) - box.Dx(); lack > 0 {
		return box.Inset(-(lack + 1) / 2)
	}
	return box
}

func (f *sitting) paintMarks() {
	start, end, colours := f.Maze.Start(), f.Maze.End(), f.Palette
	if !f.HideEnd {
		f.paintEnd(f.badge(end))
	}
	if !f.HideStart {
		f.paintStart(f.badge(start))
	}
	highlight := func(s shape, cell model.Cell, c color.RGBA) {
		if cell != (model.Cell{}) {
			f.stamp(s, f.badge(cell), c)
		}
	}
	if current := f.Moment.Current; current != 0 && f.view.Scale < 9*f.view.Unit {
		highlight(diamond, f.Maze.Cell(current), colours.Current)
	}
	for _, cell := range f.Legal {
		highlight(ring, cell, colours.Legal)
	}
	highlight(boldFrame, f.Wrong, colours.Bad)
	highlight(cross, f.Wrong, colours.Bad)
	highlight(boldFrame, f.Selected, colours.Highlight)
	highlight(boldFrame, f.Cursor, colours.Highlight)
}

func (f *sitting) paintStart(box image.Rectangle) { f.paintBadge(disc, "S", box, f.Palette.Start) }

func (f *sitting) paintEnd(box image.Rectangle) { f.paintBadge(square, "E", box, f.Palette.End) }

func (f *sitting) paintBadge(s shape, letter string, box image.Rectangle, c color.RGBA) {
	if f.Overlay == Letters {
		letter = string(letter[0] | 0x20)
	}
	f.stamp(s, box, c)
	f.write(letter, centre(box), box.Dx()*58/100, f.Palette.MarkText)
}

// paintRulers numbers the rows and columns beside the maze, or at the picture's edge once the maze runs past it.
func (f *sitting) paintRulers() {
	v, gutter, size := f.view, f.view.gutter(f.Maze), f.view.points(rulerText)
	edge := image.Pt(max(v.Origin.X, gutter.X), max(v.Origin.Y, gutter.Y))
	if v.Origin.X < gutter.X {
		f.fill(image.Rect(0, 0, gutter.X, v.Size.Y), f.Palette.Background)
	}
	if v.Origin.Y < gutter.Y {
		f.fill(image.Rect(0, 0, v.Size.X, gutter.Y), f.Palette.Background)
	}
	each := func(from, to, room int, draw func(n int, text string)) {
		step := 1
		for i := 0; float64(step)*v.Scale < float64(room); i++ {
			step = step * [3]int{4, 5, 4}[i%3] / 2 // 1, 2, 5, 10, 20, …
		}
		if step > 2 && from == 1 {
			draw(1, "1")
		}
		for n := (from + step - 1) / step * step; n < to; n += step {
			draw(n, strconv.Itoa(n))
		}
	}
	each(f.cells.Min.X, f.cells.Max.X, f.masks.width(strconv.Itoa(f.cells.Max.X), size)+v.points(5), func(col int, text string) {
		if x := centre(v.Box(model.Cell{Col: col})).X; x >= gutter.X && x+f.masks.width(text, size)/2 < v.Size.X {
			f.write(text, image.Pt(x, edge.Y-gutter.Y*6/10), size, f.Palette.Faint)
		}
	})
	each(f.cells.Min.Y, f.cells.Max.Y, size+v.points(3), func(row int, text string) {
		if y := centre(v.Box(model.Cell{Row: row})).Y; y >= gutter.Y && y+size/2 < v.Size.Y {
			f.write(text, image.Pt(edge.X-v.points(7)-f.masks.width(text, size)/2, y), size, f.Palette.Faint)
		}
	})
}
