package render

import (
	"bytes"
	"context"
	"encoding/xml"
	"errors"
	"fmt"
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
	options := generate.Options{Kind: generate.Prim, Rows: side, Cols: side, Seed: 1, Loops: 10}
	m, err := generate.New(t.Context(), options)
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
	sides := []int{5, 40, 300}
	algorithms := algo.Algorithms()
	overlays := Overlays()
	for seed := range 150 {
		random := mazetest.Seeded(seed)
		maze := mazetest.Random(random, sides[seed%len(sides)])
		scene := finished(t, maze, algorithms[seed%len(algorithms)])
		scene.Moment = scene.Moment.Run.At(random.IntN(scene.Moment.Step + 1))
		scene.Overlay = overlays[seed%len(overlays)]
		size := image.Pt(1+random.IntN(300), 1+random.IntN(200))
		view := View{Size: size, Unit: float64(1 + random.IntN(2))}.Fit(maze)
		for range 3 {
			if err := checkStartIsDrawnWhereClicksLand(scene, view); err != nil {
				t.Fatalf("seed %d: %v", seed, err)
			}
			view = view.Zoom(maze, 1+4*random.Float64(), image.Pt(random.IntN(300), random.IntN(200)))
			view = view.Pan(maze, image.Pt(random.IntN(400)-200, random.IntN(400)-200))
		}
	}
}

func checkStartIsDrawnWhereClicksLand(scene Scene, view View) error {
	img := painted(scene, view)
	start := scene.Maze.Start()
	box := view.Box(start)
	if view.Scale < 1 || !view.Shows(scene.Maze, centre(box)) {
		return nil
	}
	clicked := view.CellAt(centre(box))
	if view.Scale >= wholeScale && clicked != start {
		return fmt.Errorf("a click on the start lands on %v", clicked)
	}
	isWellInSight := box.Inset(-30).In(view.field(scene.Maze))
	if isWellInSight && !hasColour(img, box.Inset(-8), Light.Start) {
		return errors.New("the start is not drawn in its box")
	}
	return nil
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

func TestZoomedOutThePathShowsAndWallsDoNotShimmer(t *testing.T) {
	m := generated(t, 1001)
	scene := finished(t, m, algo.BFS)
	view := View{Size: image.Pt(300, 300), Unit: 1}.Fit(m)
	img := painted(scene, view)
	path := scene.Moment.Run.Path
	for _, index := range path[100 : len(path)-100] { // the badges cover its ends
		cell := m.Cell(index)
		if !hasColour(img, view.Box(cell).Inset(-2), Light.FarPath) {
			t.Fatalf("the path is lost at %v", cell)
		}
	}

	view = view.Zoom(m, 1.7, image.Pt(150, 150))
	before := painted(scene, view)
	after := painted(scene, view.Pan(m, image.Pt(3, 5)))
	for y := 100; y < 200; y++ {
		for x := 100; x < 200; x++ {
			hasChanged := before.RGBAAt(x, y) != after.RGBAAt(x+3, y+5)
			if hasChanged && !hasColour(before, image.Rect(x-3, y-3, x+4, y+4), Light.FarPath) {
				t.Fatalf("the pixel at %d,%d changes as the view moves", x, y)
			}
		}
	}
}

// greysOf returns the brightness of each pixel of a cell after a step.
func greysOf(scene Scene, step int, cell model.Cell) []float64 {
	scene.Moment = scene.Moment.Run.At(step)
	view := View{Size: image.Pt(140, 140), Unit: 1}.Fit(scene.Maze)
	img := painted(scene, view)
	box := view.Box(cell)
	var greys []float64
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for x := box.Min.X; x < box.Max.X; x++ {
			grey := color.GrayModel.Convert(img.At(x, y)).(color.Gray)
			greys = append(greys, float64(grey.Y))
		}
	}
	return greys
}

func countClearDifferences(greys, others []float64) int {
	count := 0
	for i := range greys {
		if math.Abs(greys[i]-others[i]) > 50 {
			count++
		}
	}
	return count
}

func TestStatesDifferWithoutColour(t *testing.T) {
	scene := finished(t, mazetest.Draw("s...", "....", "...#", "..e."), algo.BFS)
	for _, palette := range []*Palette{Light, Dark} {
		scene.Palette = palette
		looks := map[string][]float64{
			"unvisited": greysOf(scene, 8, model.Cell{Row: 4, Col: 4}),
			"waiting":   greysOf(scene, 8, model.Cell{Row: 3, Col: 1}),
			"done":      greysOf(scene, 8, model.Cell{Row: 2, Col: 1}),
			"current":   greysOf(scene, 8, model.Cell{Row: 1, Col: 2}),
			"wall":      greysOf(scene, 8, model.Cell{Row: 3, Col: 4}),
			"path":      greysOf(scene, scene.Moment.Step, model.Cell{Row: 3, Col: 1}),
		}
		for name, look := range looks {
			for otherName, other := range looks {
				if name != otherName && countClearDifferences(look, other) < 8 {
					t.Errorf("in grey, %s looks like %s", name, otherName)
				}
			}
		}
	}
}

func figureOf(scenes ...Scene) Figure { return Figure{Scenes: scenes} }

func export(t *testing.T, kind Kind, scene Scene) *bytes.Buffer {
	var out bytes.Buffer
	if err := figureOf(scene).Export(t.Context(), &out, kind, nil); err != nil {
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
		if err != nil {
			t.Fatal(err)
		}
		if err := xml.Unmarshal(export(t, SVG, scene).Bytes(), &root); err != nil {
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
	aboveLegend := image.Rect(0, 0, last.Rect.Dx(), 100)
	if !hasColour(last, last.Rect, Light.Path) || hasColour(last, aboveLegend, Light.Current) {
		t.Error("the last frame is not the result")
	}

	const limit = 60_000
	var small bytes.Buffer
	long := finished(t, generated(t, 9), algo.BFS)
	err = writeGIF(t.Context(), &small, figureOf(long), limit, func(float64) {})
	if err != nil || small.Len() > limit {
		t.Error(err, small.Len())
	}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	err = figureOf(long).Export(ctx, io.Discard, GIF, func(float64) { cancel() })
	if !errors.Is(err, context.Canceled) {
		t.Error(err)
	}
}
