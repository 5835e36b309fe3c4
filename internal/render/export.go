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
)

// KindOf goes by a file's extension.
func KindOf(path string) (Kind, error) {
	kind := Kind(strings.ToLower(filepath.Ext(path)))
	switch kind {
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
	poster := newPoster(scene.Maze, image.Pt(2048, 2048), 40)
	if kind == SVG {
		markup := newSVG("s")
		poster.paint(markup, scene)
		_, err := w.Write(markup.document(poster.size))
		return err
	}
	img := image.NewRGBA(image.Rectangle{Max: poster.size})
	poster.paintImage(img, scene)
	if err := ctx.Err(); err != nil {
		return err
	}
	return png.Encode(w, img)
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
	return markup.document(view.Size)
}
