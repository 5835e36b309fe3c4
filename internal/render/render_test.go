package render

import (
	"bytes"
	"context"
	"encoding/xml"
	"errors"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"image/png"
	"io"
	"math"
	"strings"
	"testing"

	"findapath/algo"
	"findapath/algo/generate"
	"findapath/internal/search/replay"
	"findapath/internal/testkit/mazetest"
	"findapath/model"
)

func finished(t *testing.T, m *model.Maze, algorithm algo.Algorithm) Scene {
	run, err := replay.Record(t.Context(), m, algo.Options{Algorithm: algorithm}, nil)
	if err != nil {
		t.Fatal(err)
	}
	return Scene{Maze: m, Moment: run.At(run.Len()), Palette: Light}
}

func generated(t *testing.T, side int) *model.Maze {
	m, err := generate.New(t.Context(), generate.Options{Kind: generate.Prim, Rows: side, Cols: side, Seed: 1, Loops: 10})
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func painted(scene Scene, view View) *image.RGBA {
	img := image.NewRGBA(image.Rectangle{Max: view.Size})
	new(Painter).Paint(img, scene, view)
	return img
}

func TestAnyViewOfAnyMomentIsDrawnWhereClicksLand(t *testing.T) {
	for seed := range 150 {
		r := mazetest.Seeded(seed)
		m := mazetest.Random(r, []int{5, 40, 300}[seed%3])
		scene := finished(t, m, algo.Algorithms()[seed%6])
		scene.Moment, scene.Overlay = scene.Moment.Run.At(r.IntN(scene.Moment.Step+1)), Overlays()[seed%5]
		view := View{Size: image.Pt(1+r.IntN(300), 1+r.IntN(200)), Unit: float64(1 + r.IntN(2))}.Fit(m)
		for range 3 {
			img := painted(scene, view)
			if box := view.Box(m.Start()); view.Scale >= 1 && view.Shows(m, centre(box)) {
				if cell := view.CellAt(centre(box)); view.Scale >= wholeScale && cell != m.Start() {
					t.Fatalf("seed %d: a click on the start lands on %v", seed, cell)
				}
				if !hasColour(img, box.Inset(-8), Light.Start) && box.Inset(-30).In(view.field(m)) {
					t.Fatalf("seed %d: the start is not drawn in its box", seed)
				}
			}
			view = view.Zoom(m, 1+4*r.Float64(), image.Pt(r.IntN(300), r.IntN(200))).Pan(m, image.Pt(r.IntN(400)-200, r.IntN(400)-200))
		}
	}
}

func hasColour(img *image.RGBA, area image.Rectangle, c color.RGBA) bool {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if img.RGBAAt(x, y) == c {
				return true
			}
		}
	}
	return false
}

func TestFromAfarThePathShowsAndWallsDoNotShimmer(t *testing.T) {
	m := generated(t, 1001)
	scene := finished(t, m, algo.BFS)
	view := View{Size: image.Pt(300, 300), Unit: 1}.Fit(m)
	img := painted(scene, view)
	for _, index := range scene.Moment.Run.Path[100 : len(scene.Moment.Run.Path)-100] {
		if cell := m.Cell(index); !hasColour(img, view.Box(cell).Inset(-2), Light.FarPath) {
			t.Fatalf("the path is lost at %v", cell)
		}
	}
	view = view.Zoom(m, 1.7, image.Pt(150, 150))
	before, after := painted(scene, view), painted(scene, view.Pan(m, image.Pt(3, 5)))
	for i := range 100 * 100 {
		if x, y := 100+i%100, 100+i/100; before.RGBAAt(x, y) != after.RGBAAt(x+3, y+5) && !hasColour(before, image.Rect(x-3, y-3, x+4, y+4), Light.FarPath) {
			t.Fatalf("the pixel at %d,%d changes as the view moves", x, y)
		}
	}
}

func TestStatesDifferWithoutColour(t *testing.T) {
	m := mazetest.Draw("s...", "....", "...#", "..e.")
	for _, palette := range []*Palette{Light, Dark} {
		scene := finished(t, m, algo.BFS)
		scene.Palette = palette
		view := View{Size: image.Pt(140, 140), Unit: 1}.Fit(m)
		grey := func(step, row, col int) (pixels []float64) {
			scene.Moment = scene.Moment.Run.At(step)
			img, box := painted(scene, view), view.Box(model.Cell{Row: row, Col: col})
			for i := range box.Dx() * box.Dy() {
				pixels = append(pixels, float64(color.GrayModel.Convert(img.At(box.Min.X+i%box.Dx(), box.Min.Y+i/box.Dx())).(color.Gray).Y))
			}
			return pixels
		}
		looks := map[string][]float64{"unvisited": grey(8, 4, 4), "waiting": grey(8, 3, 1), "done": grey(8, 2, 1), "current": grey(8, 1, 2), "wall": grey(8, 3, 4), "path": grey(999, 3, 1)}
		for name, look := range looks {
			for otherName, other := range looks {
				marked := 0
				for i := range look {
					if math.Abs(look[i]-other[i]) > 50 {
						marked++
					}
				}
				if name != otherName && marked < 8 {
					t.Errorf("in grey, %s looks like %s", name, otherName)
				}
			}
		}
	}
}

func export(t *testing.T, kind Kind, scene Scene) *bytes.Buffer {
	var out bytes.Buffer
	if err := Export(t.Context(), &out, kind, scene, nil); err != nil {
		t.Fatal(err)
	}
	return &out
}

func TestSVGIsWellFormedAndTheSizeOfThePNG(t *testing.T) {
	for _, side := range []int{9, 401} {
		scene := finished(t, generated(t, side), algo.DFS)
		var root struct {
			Width int      `xml:"width,attr"`
			Texts []string `xml:"text"`
		}
		config, err := png.DecodeConfig(export(t, PNG, scene))
		if err = errors.Join(err, xml.Unmarshal(export(t, SVG, scene).Bytes(), &root)); err != nil {
			t.Fatal(err)
		}
		if root.Width != config.Width || !strings.Contains(strings.Join(root.Texts, " "), "the path is complete") {
			t.Errorf("%d wide, not %d, with %q", root.Width, config.Width, root.Texts)
		}
	}
}

func TestAGIFEndsOnTheResultAndKeepsToItsLimits(t *testing.T) {
	scene := finished(t, mazetest.Draw("s.e", ".#."), algo.DFS)
	animation, err := gif.DecodeAll(export(t, GIF, scene))
	if err != nil || len(animation.Image) != scene.Moment.Step+1 {
		t.Fatal(err, len(animation.Image))
	}
	last := image.NewRGBA(animation.Image[0].Rect)
	for _, frame := range animation.Image {
		draw.Draw(last, frame.Rect, frame, frame.Rect.Min, draw.Over)
	}
	if !hasColour(last, last.Rect, Light.Path) || hasColour(last, image.Rect(0, 0, last.Rect.Dx(), 100), Light.Current) {
		t.Error("the last frame is not the result")
	}

	const limit = 60_000
	var small bytes.Buffer
	long := finished(t, generated(t, 9), algo.BFS)
	if err := writeGIF(t.Context(), &small, long, limit, nil); err != nil || small.Len() > limit {
		t.Error(err, small.Len())
	}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	if err := Export(ctx, io.Discard, GIF, long, func(float64) { cancel() }); !errors.Is(err, context.Canceled) {
		t.Error(err)
	}
}
