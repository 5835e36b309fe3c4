package render

import (
	"context"
	"fmt"
	"image"
	"image/png"
	"io"
	"path/filepath"
	"strings"

	"findapath/algo"
	"findapath/internal/lesson"
	"findapath/model"
)

// Kind is a kind of exported file, named by its extension.
type Kind string

// The kinds.
const (
	PNG Kind = ".png"
	SVG Kind = ".svg"
	GIF Kind = ".gif"
)

// KindOf goes by a file's extension.
func KindOf(path string) (Kind, error) {
	switch kind := Kind(strings.ToLower(filepath.Ext(path))); kind {
	case PNG, SVG, GIF:
		return kind, nil
	default:
		return "", fmt.Errorf("the name %q must end in .png, .svg or .gif", filepath.Base(path))
	}
}

// Export writes a scene's moment as a PNG or an SVG, or its run up to that moment as a GIF.
func Export(ctx context.Context, w io.Writer, kind Kind, scene Scene, progress func(done float64)) error {
	if kind == GIF {
		return writeGIF(ctx, w, scene, MaxGIFBytes, progress)
	}
	p := newPoster(scene.Maze, image.Pt(2048, 2048), 40)
	if kind == SVG {
		s := &svg{prefix: "s", defined: map[shape]bool{}}
		p.paint(s, scene)
		_, err := w.Write(s.document(p.size))
		return err
	}
	img := image.NewRGBA(image.Rectangle{Max: p.size})
	p.paint(raster{&p.painter.masks, img}, scene)
	if err := ctx.Err(); err != nil {
		return err
	}
	return png.Encode(w, img)
}

// InlineSVG returns a small picture for a web page. A big maze is cut down to the cells around a focus.
// id must differ from that of every other picture on the page.
func (p *Painter) InlineSVG(scene Scene, focus model.Cell, id string) []byte {
	const scale, most = 18, 30
	view := View{Unit: 1, Scale: scale}
	view.Origin = view.gutter(scene.Maze)
	view.Size = view.Origin.Add(image.Pt(min(scene.Maze.Cols(), most), min(scene.Maze.Rows(), most)).Mul(scale)).Add(image.Pt(scale, scale))
	view = view.Reveal(scene.Maze, focus)
	s := &svg{prefix: id, defined: map[shape]bool{}}
	p.paint(s, scene, view)
	return s.document(view.Size)
}

// poster is a maze with its legend and the step's sentence below it.
type poster struct {
	painter Painter
	view    View
	size    image.Point
}

const (
	posterWidth   = 640 // at the least
	legendHeight  = 30
	captionSize   = 14
	captionHeight = 52
)

func newPoster(m *model.Maze, most image.Point, largestCell int) *poster {
	view := View{Unit: 1, Size: most}.Fit(m)
	view.Scale = min(view.Scale, float64(largestCell))
	view.Size = view.gutter(m).Add(view.extent(m)).Add(image.Pt(20, 12))
	view.Size.X = max(view.Size.X, posterWidth)
	view.Origin = image.Pt(max(view.gutter(m).X, (view.Size.X-view.extent(m).X)/2), view.gutter(m).Y+6)
	return &poster{view: view, size: view.Size.Add(image.Pt(0, legendHeight+captionHeight))}
}

func (p *poster) paint(s surface, scene Scene) {
	p.painter.paint(s, scene, p.view)
	legend := image.Rect(0, p.view.Size.Y, p.size.X, p.view.Size.Y+legendHeight)
	s.fill(image.Rectangle{Min: legend.Min, Max: p.size}, scene.Palette.Background)
	run := scene.Moment.Run
	if run == nil {
		p.painter.paintLegend(s, legend, scene.Palette, lesson.StoreName(algo.DFS), 1)
		return
	}
	p.painter.paintLegend(s, legend, scene.Palette, lesson.StoreName(run.Options.Algorithm), 1)

	lines := []string{lesson.Name(run.Options.Algorithm) + ":"}
	for word := range strings.FieldsSeq(lesson.Sentence(run, scene.Moment.Step)) {
		if last := &lines[len(lines)-1]; p.painter.masks.width(*last+" "+word, captionSize) < p.size.X-24 {
			*last += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	for i, line := range lines {
		s.write(line, image.Pt(p.size.X/2, legend.Max.Y+captionSize+i*(captionSize+5)), captionSize, scene.Palette.Text)
	}
}
