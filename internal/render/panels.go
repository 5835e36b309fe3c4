package render

import (
	"image"
	"image/color"

	"findapath/internal/lesson"
	"findapath/internal/search/replay"
	"findapath/internal/text/phrase"
	"findapath/model"
)

// The panels' measures, in points. The pseudocode stands above the path, and the store beside both.
const (
	panelGap       = 6 // round each panel
	panelPadding   = 10
	panelTitle     = 32
	panelTextSize  = 15
	panelRow       = 21
	codeIndent     = 16
	codeWidth      = 350
	pathWidth      = 270
	leastPathRows  = 5
	leastStoreRows = 8
)

// panelsSize is the least room that the figure's panels need. It is the same at every step.
func (p *poster) panelsSize() image.Point {
	var size image.Point
	if p.has(PathPanel) {
		size = image.Pt(p.points(pathWidth), p.heightOfPanel(leastPathRows))
	}
	if p.has(CodePanel) {
		size = image.Pt(p.points(codeWidth), size.Y+p.codeHeight())
	}
	if p.has(StorePanel) {
		size = image.Pt(size.X+p.storeWidth(), max(size.Y, p.heightOfPanel(leastStoreRows)))
	}
	return size
}

func (p *poster) heightOfPanel(rows int) int {
	return rows*p.points(panelRow) + p.points(panelTitle) + 3*p.points(panelGap)
}

func (p *poster) codeHeight() int {
	lines := 0
	for _, scene := range p.Scenes {
		lines = max(lines, len(scene.Moment.Run.Search.Pseudocode.Lines))
	}
	return p.heightOfPanel(lines)
}

func (p *poster) paintPanels(lane surface, scene Scene) {
	rest := p.panelArea
	if p.has(StorePanel) {
		area := rest
		if p.has(CodePanel) || p.has(PathPanel) {
			area.Min.X = rest.Max.X - p.storeWidth()
		}
		rest.Max.X = area.Min.X
		p.paintStores(lane, scene, area)
	}
	if p.has(CodePanel) {
		area := rest
		area.Max.Y = rest.Min.Y + p.codeHeight()
		rest.Min.Y = area.Max.Y
		p.newCard(lane, scene, area).paintCode()
	}
	if p.has(PathPanel) {
		p.newCard(lane, scene, rest).paintPath()
	}
}

// card is one panel being drawn: a framed title, above rows of text.
type card struct {
	*poster
	target surface
	scene  Scene
	box    image.Rectangle // inside the frame
}

func (p *poster) newCard(target surface, scene Scene, area image.Rectangle) card {
	frame := area.Inset(p.points(panelGap))
	c := card{poster: p, target: target, scene: scene, box: frame.Inset(max(1, p.points(1)))}
	target.fill(c.box, scene.Palette.Open)
	paintFrame(target, frame, c.box, scene.Palette.Grid)
	return c
}

func (p *poster) panelStyle(weight weight, colour color.RGBA) textStyle {
	return textStyle{size: p.points(panelTextSize), weight: weight, colour: colour}
}

func (c card) plain() textStyle { return c.panelStyle(regular, c.scene.Palette.Ink) }

func (c card) faint() textStyle { return c.panelStyle(regular, c.scene.Palette.Faint) }

func (c card) left() int { return c.box.Min.X + c.points(panelPadding) }

func (c card) right() int { return c.box.Max.X - c.points(panelPadding) }

func (c card) rowCount() int { return (c.box.Dy() - c.points(panelTitle)) / max(c.points(panelRow), 1) }

func (c card) rowBox(row int) image.Rectangle {
	top := c.box.Min.Y + c.points(panelTitle) + row*c.points(panelRow)
	return image.Rect(c.box.Min.X, top, c.box.Max.X, top+c.points(panelRow))
}

func (c card) writeInRow(text string, row, left int, style textStyle) {
	c.target.writeFrom(text, image.Pt(left, centre(c.rowBox(row)).Y), style)
}

// writeTitle leaves the remark out if there is no room for it.
func (c card) writeTitle(title, remark string) {
	style := c.panelStyle(bold, c.scene.Palette.Ink)
	middle := c.box.Min.Y + c.points(panelTitle)/2
	c.target.writeFrom(title, image.Pt(c.left(), middle), style)
	remarkLeft := c.right() - c.painter.textWidth(remark, c.faint())
	if remark != "" && remarkLeft > c.left()+c.painter.textWidth(title+" ", style) {
		c.target.writeFrom(remark, image.Pt(remarkLeft, middle), c.faint())
	}
}

func (c card) light(box image.Rectangle) {
	c.target.fill(box, mix(c.scene.Palette.Open, c.scene.Palette.Current, 96))
}

func (c card) paintCode() {
	moment := c.scene.Moment
	beats := lesson.Beats(moment.Run, moment.Step)
	beat := beats[len(beats)-1]
	c.writeTitle(beat.Listing.Title, "")
	for row, line := range beat.Listing.Lines {
		if row == beat.Line || (beat.AlsoNext && row == beat.Line+1) {
			box := c.rowBox(row)
			c.light(box)
			box.Max.X = box.Min.X + c.points(4)
			c.target.fill(box, c.scene.Palette.FarCurrent) // a printer may lose the tint
		}
		left := c.left() + line.Indent*c.points(codeIndent)
		style := c.plain()
		for style.size > 1 && left+c.painter.textWidth(line.Text, style) > c.right() {
			style.size--
		}
		c.writeInRow(line.Text, row, left, style)
	}
}

func (p *poster) nameOf(maze *model.Maze, cell model.Index) string {
	return p.reworded(maze.Cell(cell).String())
}

// cellNameWidth is the room for any cell's name, and a gap after it.
func (p *poster) cellNameWidth() int {
	maze := p.Scenes[0].Maze
	widest := model.Cell{Row: maze.Rows(), Col: maze.Cols()}.String()
	return p.painter.textWidth(widest, textStyle{size: p.points(panelTextSize), weight: regular}) + p.points(7)
}

// paintPath lists the path like text. A long one loses the rows in its middle.
func (c card) paintPath() {
	moment := c.scene.Moment
	known := moment.Run.Path[moment.PathFrom:moment.PathTo]
	if len(known) == 0 {
		c.writeTitle("Path", "")
		c.writeInRow(whyNoPathIsListed(moment), 0, c.left(), c.faint())
		return
	}
	remark := "so far"
	if len(known) == len(moment.Run.Path) {
		remark = phrase.Count(len(known)-1, "move")
	}
	c.writeTitle("Path", remark)

	across := max((c.right()-c.left()+c.points(7))/max(c.cellNameWidth(), 1), 1)
	rows := c.rowCount()
	if len(known) <= rows*across || rows < 3 {
		c.writeCells(known[:min(len(known), rows*across)], 0, across)
		return
	}
	rowsAbove := rows / 2
	above := known[:rowsAbove*across]
	below := known[len(known)-(rows-rowsAbove-1)*across:]
	c.writeCells(above, 0, across)
	c.writeInRow(elision(len(known)-len(above)-len(below)), rowsAbove, c.left(), c.faint())
	c.writeCells(below, rowsAbove+1, across)
}

func elision(count int) string { return "… " + phrase.Number(count) + " more" }

func whyNoPathIsListed(moment replay.Moment) string {
	if moment.Phase >= replay.Decided && !moment.Run.Found() && !moment.Run.ByHand {
		return "There is none."
	}
	return "Not known yet."
}

func (c card) writeCells(cells []model.Index, firstRow, across int) {
	for i, cell := range cells {
		left := c.left() + i%across*c.cellNameWidth()
		c.writeInRow(c.nameOf(c.scene.Maze, cell), firstRow+i/across, left, c.plain())
	}
}
