package render

import (
	"context"
	"fmt"
	"image"
	"image/png"
	"io"
	"path/filepath"
	"strings"

	"findapath/model"
)

// Kind is a kind of exported file, named by its extension.
type Kind string

// The kinds.
const (
	PNG Kind = ".png"
	SVG Kind = ".svg"
	GIF Kind = ".gif"
	PDF Kind = ".pdf"
)

// KindOf goes by a file's extension.
func KindOf(path string) (Kind, error) {
	kind := Kind(strings.ToLower(filepath.Ext(path)))
	switch kind {
	case PNG, SVG, GIF, PDF:
		return kind, nil
	default:
		return "", fmt.Errorf("the name %q must end in .pdf, .png, .svg or .gif", filepath.Base(path))
	}
}

// Export writes the figure's moment as a PNG, an SVG or a PDF, or its steps up to that moment as a GIF or as slides.
// progress may be nil.
func (f Figure) Export(ctx context.Context, w io.Writer, kind Kind, progress func(done float64)) error {
	err := f.Check(kind)
	if err != nil {
		return err
	}
	if progress == nil {
		progress = func(float64) {}
	}
	switch kind {
	case GIF:
		return writeGIF(ctx, w, f, MaxGIFBytes, progress)
	case PDF:
		return f.writePDF(ctx, w, progress)
	case SVG:
		poster := inPoints(f, stillRoom)
		markup := newSVG("s")
		poster.paint(markup, f.Scenes)
		_, err = w.Write(markup.document(poster.size, poster.ownWidth()))
		return err
	}
	img := newPoster(f, stillRoom).image(f.Scenes)
	if ctx.Err() != nil {
		return ctx.Err()
	}
	return png.Encode(w, img)
}

func (f Figure) writePDF(ctx context.Context, w io.Writer, progress func(float64)) error {
	steps := []int{f.LastStep()}
	if f.EveryStep {
		steps = spreadSteps(f.LastStep(), f.LastStep()+1)
	}
	poster := inPoints(f, stillRoom)
	width := poster.ownWidth()
	poster = poster.atWidth(poster.size.X * poster.unitForPDF())
	poster.makeRoomForSteps(steps)
	pages := newPDF("", poster.size, float64(width)/float64(poster.size.X))
	for i, step := range steps {
		if ctx.Err() != nil {
			return ctx.Err()
		}
		progress(float64(i) / float64(len(steps)))
		pages.addPage()
		poster.paint(pages, f.scenesAt(step))
	}
	return pages.writeTo(w)
}

// unitForPDF is coarser for a maze of tiny cells, which would otherwise take a million shapes or a huge picture.
func (p *poster) unitForPDF() int {
	if p.view.Scale >= detailScale {
		return pdfUnit
	}
	return min(max(stillRoom.size.X/max(p.view.Size.X, p.view.Size.Y), 1), pdfUnit)
}

// Preview draws the figure as it would be in a kind of file, at a size that suits a screen. It also returns the size
// of the real one.
func (f Figure) Preview(kind Kind) (*image.RGBA, image.Point) {
	const longestSide = 1600
	most := stillRoom
	if kind == GIF {
		most = gifRoom
	}
	poster := newPoster(f, most)
	width := poster.size.X * longestSide / max(poster.size.X, poster.size.Y)
	return poster.atWidth(max(width, LeastWidth)).image(f.Scenes), poster.size
}

// InlineSVG returns a small picture for a web page. A big maze is cut down to the cells around a focus.
// id must differ from that of every other picture on the page.
func (p *Painter) InlineSVG(scene Scene, focus model.Cell, id string) []byte {
	const (
		cellPixels = 18
		mostCells  = 30 // each way
	)
	rows := min(scene.Maze.Rows(), mostCells)
	cols := min(scene.Maze.Cols(), mostCells)
	view := View{Unit: 1, Scale: cellPixels}
	view.Origin = view.gutter(scene.Maze)
	view.Size = view.Origin.Add(image.Pt(cols+1, rows+1).Mul(cellPixels)) // with a margin of one cell
	view = view.Reveal(scene.Maze, focus)

	markup := newSVG(id)
	p.paint(markup, scene, view)
	return markup.document(view.Size, view.Size.X)
}
