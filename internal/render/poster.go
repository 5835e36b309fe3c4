package render

import (
	"cmp"
	"fmt"
	"image"
	"math"

	"findapath/internal/lesson"
	"findapath/internal/search/catalogue"
	"findapath/internal/text/phrase"
)

// poster is a figure laid out in pixels. Each scene has a lane: a heading if there are two, the maze, and the panels.
// The legend and the captions are below. Nothing moves from one step to another.
type poster struct {
	Figure
	painter Painter
	view    View // of the maze, in each lane
	size    image.Point

	mazeRoom    room
	laneWidth   int
	mazeTop     int
	panelArea   image.Rectangle // in the first lane
	legendArea  image.Rectangle
	captionsTop int
}

// A poster's measures, in points.
const (
	leastPosterWidth = 640 // for a legend and a caption
	leastMazeRoom    = 400
	headingHeight    = 30
	legendHeight     = 40
	captionTextSize  = 14
	captionLineStep  = captionTextSize + 5
	posterMargin     = 12
)

// room is the most that a maze may take, in points.
type room struct {
	size image.Point
	cell int
}

var (
	stillRoom    = room{size: image.Pt(2048, 2048), cell: 40}
	gifRoom      = room{size: image.Pt(960, 640), cell: 36}
	besidePanels = room{size: image.Pt(580, 520), cell: 60} // or their text would be lost beside a big maze
)

// inPoints lays a figure out with a pixel for each point. Its width then only limits the maze.
func inPoints(figure Figure, most room) *poster {
	p := &poster{Figure: figure, view: View{Unit: 1}}
	p.mazeRoom = p.roomForMaze(most)
	p.layOut(0)
	return p
}

// newPoster lays a figure out in pixels, at its width.
func newPoster(figure Figure, most room) *poster {
	p := inPoints(figure, most)
	return p.atWidth(p.ownWidth())
}

// ownWidth is the figure's width, for a poster that is still in points.
func (p *poster) ownWidth() int { return cmp.Or(p.Width, p.size.X) }

// atWidth lays the same picture out with more pixels, or fewer.
func (p *poster) atWidth(width int) *poster {
	unit := p.view.Unit * float64(width) / float64(p.size.X)
	scaled := &poster{Figure: p.Figure, mazeRoom: p.mazeRoom, view: View{Unit: unit}}
	scaled.layOut(width)
	return scaled
}

func (p *poster) points(n int) int { return p.view.points(float64(n)) }

func (p *poster) isComparison() bool { return len(p.Scenes) > 1 }

// roomForMaze shrinks a big maze for a narrow figure, rather than the words round it.
func (p *poster) roomForMaze(most room) room {
	panelsWidth := p.panelsSize().X
	if panelsWidth > 0 {
		most = besidePanels
	}
	if p.Width == 0 {
		return most
	}
	spare := p.Width / len(p.Scenes)
	if !p.isComparison() {
		spare -= panelsWidth
	}
	most.size.X = min(most.size.X, max(spare, leastMazeRoom))
	most.size.Y = min(most.size.Y, 2*most.size.X)
	return most
}

// layOut places everything at the view's unit. width is 0 if the poster may be as wide as it needs.
func (p *poster) layOut(width int) {
	mazeSize := p.fitMaze()
	panels := p.panelsSize()
	besideMaze := panels.X
	if p.isComparison() {
		besideMaze = 0
		p.mazeTop = p.points(headingHeight)
	}
	if width == 0 {
		width = len(p.Scenes) * max(mazeSize.X+besideMaze, panels.X)
		width = max(width, p.leastWidth())
	}
	p.laneWidth = width / len(p.Scenes)

	p.view.Size = image.Pt(p.laneWidth-besideMaze, mazeSize.Y)
	if p.isComparison() {
		p.panelArea = image.Rect(0, 0, p.laneWidth, panels.Y).Add(image.Pt(0, p.mazeTop+mazeSize.Y))
	} else {
		p.view.Size.Y = max(mazeSize.Y, panels.Y)
		p.panelArea = image.Rect(p.view.Size.X, 0, width, p.view.Size.Y)
	}
	p.centreMaze(mazeSize)

	bottom := p.panelArea.Max.Y
	p.legendArea = image.Rect(0, bottom, width, bottom)
	if !p.HideLegend {
		p.legendArea.Max.Y += p.points(legendHeight)
	}
	p.captionsTop = p.legendArea.Max.Y
	p.size = image.Pt(width, p.captionsTop)
	p.makeRoomForCaptions(p.Scenes)
}

// leastWidth leaves room for the words above and below a small maze.
func (p *poster) leastWidth() int {
	if p.HideLegend && p.HideCaption && !p.isComparison() {
		return 0
	}
	return p.points(leastPosterWidth)
}

// fitMaze sets the view's scale, and returns the size of the maze with its rulers and a margin.
func (p *poster) fitMaze() image.Point {
	maze := p.Scenes[0].Maze
	fitted := View{Unit: 1, Size: p.mazeRoom.size}.Fit(maze)
	p.view.Scale = min(fitted.Scale, float64(p.mazeRoom.cell)) * p.view.Unit
	if p.view.Scale >= wholeScale {
		p.view.Scale = math.Floor(p.view.Scale)
	}
	margin := image.Pt(p.points(20), p.points(posterMargin))
	return p.view.gutter(maze).Add(p.view.extent(maze)).Add(margin)
}

func (p *poster) centreMaze(mazeSize image.Point) {
	maze := p.Scenes[0].Maze
	gutter := p.view.gutter(maze)
	p.view.Origin.X = max(gutter.X, (p.view.Size.X-p.view.extent(maze).X)/2)
	p.view.Origin.Y = gutter.Y + p.points(posterMargin)/2 + (p.view.Size.Y-mazeSize.Y)/2
}

// makeRoomForCaptions makes the poster taller if the captions of these scenes need that.
func (p *poster) makeRoomForCaptions(scenes []Scene) {
	const leastLines = 2
	if p.HideCaption {
		return
	}
	lines := leastLines
	for _, scene := range scenes {
		lines = max(lines, len(p.captionLines(scene)))
	}
	p.size.Y = max(p.size.Y, p.captionsTop+p.points(lines*captionLineStep+captionTextSize))
}

// makeRoomForSteps is for a poster that will be painted at each of some steps.
func (p *poster) makeRoomForSteps(steps []int) {
	for _, step := range steps {
		p.makeRoomForCaptions(p.scenesAt(step))
	}
}

func (p *poster) checkPixels(kind string, most int) error {
	if p.size.X*p.size.Y > most {
		return fmt.Errorf("that would be %s×%s pixels, and %s may have %d million: choose a smaller width",
			phrase.Number(p.size.X), phrase.Number(p.size.Y), kind, most/1_000_000)
	}
	return nil
}

func (p *poster) image(scenes []Scene) *image.RGBA {
	img := image.NewRGBA(image.Rectangle{Max: p.size})
	p.paint(p.painter.rasterOn(img), scenes)
	return img
}

func (p *poster) paint(target surface, scenes []Scene) {
	palette := scenes[0].Palette
	target.fill(image.Rectangle{Max: p.size}, palette.Background)
	for i, scene := range scenes {
		lane := shifted{beneath: target, origin: image.Pt(i*p.laneWidth, 0)}
		p.painter.paint(shifted{beneath: lane, origin: image.Pt(0, p.mazeTop)}, scene, p.view)
		if p.isComparison() && p.hasRuns() {
			middle := image.Pt(p.laneWidth/2, p.mazeTop*6/10)
			lane.write(p.headingOf(scene), middle, p.points(captionTextSize), palette.Text)
		}
		p.paintPanels(lane, scene)
		p.paintCaption(lane, scene)
	}
	if !p.HideLegend {
		p.painter.paintLegend(target, p.legendArea, palette, LegendOf(scenes[0], p.view, p.storeNoun()), p.view.Unit)
	}
}

// headingOf names a side of a comparison. One search on both sides is told apart by its order.
func (p *poster) headingOf(scene Scene) string {
	run := scene.Moment.Run
	left := p.Scenes[0].Moment.Run
	right := p.Scenes[1].Moment.Run
	if left.Options.Order == right.Options.Order {
		return run.Search.Name
	}
	return run.Search.Name + ": " + lesson.OrderName(run.Options.Order)
}

func (p *poster) storeNoun() string {
	if !p.hasRuns() {
		return catalogue.Stack.Noun()
	}
	first := p.Scenes[0].Moment.Run.Search.Frontier.Noun()
	last := p.Scenes[len(p.Scenes)-1].Moment.Run.Search.Frontier.Noun()
	if first == last {
		return first
	}
	return first + " or " + last
}

func (p *poster) paintCaption(lane surface, scene Scene) {
	middle := image.Pt(p.laneWidth/2, p.captionsTop+p.points(captionTextSize))
	for _, line := range p.captionLines(scene) {
		lane.write(line, middle, p.points(captionTextSize), scene.Palette.Text)
		middle.Y += p.points(captionLineStep)
	}
}

func (p *poster) captionLines(scene Scene) []string {
	run := scene.Moment.Run
	if p.HideCaption || run == nil {
		return nil
	}
	caption := p.reworded(lesson.Sentence(run, scene.Moment.Step))
	step := phrase.Number(scene.Moment.Step)
	switch {
	case p.EveryStep && p.isComparison():
		caption = "Step " + step + ": " + caption
	case p.EveryStep:
		caption = run.Search.Name + ", step " + step + ": " + caption
	case !p.isComparison():
		caption = run.Search.Name + ": " + caption
	}
	style := textStyle{size: p.points(captionTextSize)}
	return p.painter.wrap(caption, style, p.laneWidth-2*p.points(posterMargin))
}
