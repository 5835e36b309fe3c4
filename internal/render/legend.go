package render

import (
	"image"
	"image/color"

	"findapath/internal/search/metric"
	"findapath/internal/search/replay"
	"findapath/model"
)

// Legend says what a picture shows, and so what its key must explain. Two equal legends look the same.
type Legend struct {
	Store string // "stack" or "queue"

	detail                  detail
	overlay                 Overlay // NoOverlay if none is chosen
	showsOverlay            bool
	hasCosts, hasCoins      bool
	hasWrong, hasLegal      bool
	hasMissedPath, isFarOut bool
}

// detail is how much of a cell there is room for.
type detail uint8

const (
	blended    detail = iota // cells run together
	colourOnly               // each has its colour
	symbols
)

// LegendOf returns the legend of a scene as it looks in a view.
func LegendOf(scene Scene, view View, store string) Legend {
	d := drawing{Scene: scene, view: view}
	legend := Legend{
		Store:         store,
		overlay:       scene.Overlay,
		showsOverlay:  d.showsOverlay(),
		hasWrong:      scene.Wrong != model.Cell{},
		hasLegal:      len(scene.Legal) > 0,
		hasMissedPath: len(scene.MissedPath) > 0,
		isFarOut:      view.Scale < farOutScale,
	}
	switch {
	case view.Scale < detailScale:
		legend.detail = blended
	case d.cellsAreAtLeast(sideForSymbols):
		legend.detail = symbols
	default:
		legend.detail = colourOnly
	}
	legend.noteTiles(scene.Maze, view.visible(scene.Maze))
	return legend
}

// noteTiles looks for costs and coins among the cells in sight, or among a sample of them if they are very many.
func (l *Legend) noteTiles(maze *model.Maze, inSight image.Rectangle) {
	mostAlongASide := 48
	if l.detail == symbols {
		mostAlongASide = 512
	}
	rowStep := inSight.Dy()/mostAlongASide | 1 // odd, as many mazes repeat every two cells
	colStep := inSight.Dx()/mostAlongASide | 1
	for row := inSight.Min.Y; row < inSight.Max.Y; row += rowStep {
		tiles := maze.Row(row)
		for col := inSight.Min.X; col < inSight.Max.X; col += colStep {
			tile := tiles[col-1]
			l.hasCoins = l.hasCoins || tile == model.Coin
			l.hasCosts = l.hasCosts || tile.Cost() > 1
		}
	}
}

type legendItem struct {
	name   string
	floor  color.RGBA
	symbol func(box image.Rectangle) // nil if the colour is all
}

// legendDrawing draws the legend, with the very symbols of the maze's drawing.
type legendDrawing struct{ *drawing }

func (d legendDrawing) stampOf(symbol shape, colour color.RGBA) func(image.Rectangle) {
	return func(box image.Rectangle) { d.stamp(symbol, box, colour) }
}

func (d legendDrawing) letterOf(text string, colour color.RGBA) func(image.Rectangle) {
	return func(box image.Rectangle) { d.write(text, centre(box), box.Dx()*3/4, colour) }
}

func (d legendDrawing) lineOf(colour color.RGBA) func(image.Rectangle) {
	return func(box image.Rectangle) {
		margin := box.Dy() * 4 / 10
		d.fill(image.Rect(box.Min.X, box.Min.Y+margin, box.Max.X, box.Max.Y-margin), colour)
	}
}

func (d legendDrawing) legendItems(legend Legend) []legendItem {
	palette := d.Palette
	items := d.stateItems(legend)
	items = append(items,
		legendItem{name: "start", floor: palette.Open, symbol: d.paintStart},
		legendItem{name: "end", floor: palette.Open, symbol: d.paintEnd},
	)
	items = append(items, d.tileItems(legend)...)
	items = append(items, d.overlayItems(legend)...)
	if legend.hasWrong {
		items = append(items, legendItem{name: "wrong", floor: palette.Open, symbol: d.stampOf(cross, palette.Bad)})
	}
	if legend.hasLegal {
		items = append(items, legendItem{name: "legal", floor: palette.Open, symbol: d.stampOf(ring, palette.Legal)})
	}
	if legend.hasMissedPath {
		items = append(items, legendItem{name: "a real path", floor: palette.Open, symbol: d.lineOf(palette.Legal)})
	}
	return items
}

func (d legendDrawing) stateItems(legend Legend) []legendItem {
	palette := d.Palette
	unvisited := legendItem{name: "unvisited", floor: palette.Open}
	waiting := legendItem{name: "in the " + legend.Store, floor: palette.Waiting}
	done := legendItem{name: "done", floor: palette.Done}
	current := legendItem{name: "current", floor: palette.Open, symbol: d.stampOf(diamond, palette.FarCurrent)}
	path := legendItem{name: "path", floor: palette.Path, symbol: d.lineOf(palette.PathInk)}
	wall := legendItem{name: "wall", floor: palette.Wall}

	switch {
	case legend.detail == blended:
		path = legendItem{name: "path", floor: palette.Open, symbol: d.lineOf(palette.FarPath)}
		if legend.isFarOut {
			done.floor = palette.farDone()
		}
	case legend.showsOverlay:
		waiting.symbol = d.stampOf(frame, palette.WaitingInk)
		current = legendItem{name: "current", floor: palette.Current}
		path.symbol = d.stampOf(frame, palette.PathInk)
	case legend.detail == symbols:
		waiting.symbol = d.stampOf(bead, palette.WaitingInk)
		done.symbol = d.stampOf(dot, palette.DoneInk)
		current = legendItem{name: "current", floor: palette.Current, symbol: d.stampOf(diamond, palette.Ink)}
	}
	if legend.showsOverlay && legend.overlay == Letters {
		unvisited.symbol = d.letterOf(".", palette.Ink)
		wall.symbol = d.letterOf("*", palette.WallInk)
	}
	return []legendItem{unvisited, waiting, done, current, path, wall}
}

func (d legendDrawing) tileItems(legend Legend) []legendItem {
	palette := d.Palette
	var items []legendItem
	if legend.hasCosts {
		cost := legendItem{name: "darker costs more", floor: palette.floorColour(model.Ground(5), replay.Unvisited)}
		if legend.detail == symbols && (legend.overlay == NoOverlay || legend.overlay == Arrows) {
			cost.name = "cost to enter"
			cost.symbol = d.letterOf("5", palette.Ink)
		}
		items = append(items, cost)
	}
	if legend.hasCoins && legend.detail == symbols {
		items = append(items, legendItem{name: "coin", floor: palette.Open, symbol: d.paintCoin})
	}
	return items
}

func (d legendDrawing) overlayItems(legend Legend) []legendItem {
	palette := d.Palette
	item := legendItem{floor: palette.Done}
	switch {
	case legend.overlay == NoOverlay || legend.overlay == "":
		return nil
	case !legend.showsOverlay:
		item = legendItem{name: "zoom in for the overlay", floor: palette.Open, symbol: d.letterOf("+", palette.Ink)}
	case legend.overlay == Arrows:
		item.name = "first accessed from there"
		item.symbol = d.stampOf(arrow.pointing(metric.Left), palette.Ink)
	case legend.overlay == Numbers:
		item.name = "order of visit"
		item.symbol = d.letterOf("7", palette.Ink)
	case legend.overlay == Distances:
		item.name = "distance from the start"
		item.symbol = d.letterOf("7", palette.Ink)
	default:
		item.name = "visited"
		item.symbol = d.letterOf("v", palette.Ink)
	}
	return []legendItem{item}
}
