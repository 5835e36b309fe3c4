package render

import (
	"image"
	"strings"

	"findapath/internal/lesson"
	"findapath/internal/search/catalogue"
	"findapath/model"
)

// poster is a maze with its legend and the step's sentence below it.
type poster struct {
	painter Painter
	view    View
	size    image.Point
}

// A poster's measures, in pixels.
const (
	leastPosterWidth = 640
	legendHeight     = 40
	captionTextSize  = 14
	captionLineStep  = captionTextSize + 5
	captionMargin    = 12
	captionHeight    = 52
)

func newPoster(maze *model.Maze, largestSize image.Point, largestCell int) *poster {
	view := View{Unit: 1, Size: largestSize}.Fit(maze)
	view.Scale = min(view.Scale, float64(largestCell))

	gutter := view.gutter(maze)
	extent := view.extent(maze)
	margin := image.Pt(20, 12)
	view.Size = gutter.Add(extent).Add(margin)
	view.Size.X = max(view.Size.X, leastPosterWidth)
	view.Origin.X = max(gutter.X, (view.Size.X-extent.X)/2)
	view.Origin.Y = gutter.Y + margin.Y/2
	return &poster{view: view, size: view.Size.Add(image.Pt(0, legendHeight+captionHeight))}
}

func (p *poster) paintImage(img *image.RGBA, scene Scene) { p.paint(p.painter.rasterOn(img), scene) }

func (p *poster) paint(target surface, scene Scene) {
	p.painter.paint(target, scene, p.view)
	legend := image.Rect(0, p.view.Size.Y, p.size.X, p.view.Size.Y+legendHeight)
	target.fill(image.Rectangle{Min: legend.Min, Max: p.size}, scene.Palette.Background)

	run := scene.Moment.Run
	if run == nil {
		p.painter.paintLegend(target, legend, scene.Palette, LegendOf(scene, p.view, catalogue.Stack.Noun()), 1)
		return
	}
	p.painter.paintLegend(target, legend, scene.Palette, LegendOf(scene, p.view, run.Search.Frontier.Noun()), 1)

	middle := image.Pt(p.size.X/2, legend.Max.Y+captionTextSize)
	for _, line := range p.captionLines(run.Search.Name+":", lesson.Sentence(run, scene.Moment.Step)) {
		target.write(line, middle, captionTextSize, scene.Palette.Text)
		middle.Y += captionLineStep
	}
}

// captionLines wraps a sentence, which follows a heading, to the poster's width.
func (p *poster) captionLines(heading, sentence string) []string {
	var lines []string
	line := heading
	for word := range strings.FieldsSeq(sentence) {
		longer := line + " " + word
		if p.painter.masks.width(longer, captionTextSize) < p.size.X-2*captionMargin {
			line = longer
		} else {
			lines = append(lines, line)
			line = word
		}
	}
	return append(lines, line)
}
