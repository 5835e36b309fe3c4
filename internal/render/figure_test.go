package render

import (
	"bytes"
	"context"
	"encoding/xml"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/gif"
	"image/png"
	"io"
	"slices"
	"strings"
	"testing"

	"findapath/algo"
	"findapath/internal/testkit/mazetest"
	"findapath/internal/testkit/pdftest"
	"findapath/model"
)

func exported(t *testing.T, figure Figure, kind Kind) []byte {
	t.Helper()
	var out bytes.Buffer
	err := figure.Export(t.Context(), &out, kind, nil)
	if err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

func atStep(scene Scene, step int) Scene { return scene.Unremarked(scene.Moment.Run.At(step)) }

// inkSurface notes where each piece of text is.
type inkSurface struct {
	raster
	painter *Painter
	texts   []string
	boxes   []image.Rectangle
}

func (s *inkSurface) write(text string, middle image.Point, size int, _ color.RGBA) {
	style := textStyle{size: size}
	s.writeFrom(text, middle.Sub(image.Pt(s.painter.textWidth(text, style)/2, 0)), style)
}

func (s *inkSurface) writeFrom(text string, left image.Point, style textStyle) {
	box := image.Rect(0, -style.size/3, s.painter.textWidth(text, style), style.size/3)
	s.texts = append(s.texts, text)
	s.boxes = append(s.boxes, box.Add(left))
}

func inkOf(figure Figure) (*inkSurface, image.Point) {
	poster := newPoster(figure, stillRoom)
	ink := &inkSurface{raster: poster.painter.rasterOn(new(image.RGBA)), painter: &poster.painter}
	poster.paint(ink, figure.Scenes)
	return ink, poster.size
}

func randomFigure(t *testing.T, seed int) Figure {
	random := mazetest.Seeded(seed)
	maze := mazetest.Random(random, []int{4, 12, 120}[seed%3])
	figure := Figure{HideLegend: random.IntN(3) == 0, HideCaption: random.IntN(3) == 0}
	for range 1 + random.IntN(2) {
		scene := finished(t, maze, algo.Algorithms()[random.IntN(len(algo.Algorithms()))])
		figure.Scenes = append(figure.Scenes, atStep(scene, random.IntN(scene.Moment.Step+1)))
	}
	figure.Panels = slices.DeleteFunc(Panels(), func(Panel) bool { return random.IntN(3) == 0 })
	if random.IntN(2) == 0 {
		figure.Width = 900 + random.IntN(2000)
	}
	return figure
}

func TestNoWordsOfAnyFigureOverlapOrLeaveIt(t *testing.T) {
	for seed := range 120 {
		figure := randomFigure(t, seed)
		ink, size := inkOf(figure)
		if figure.Width != 0 && size.X != figure.Width {
			t.Fatalf("seed %d: %d wide, not %d", seed, size.X, figure.Width)
		}
		for i, box := range ink.boxes {
			if !box.In(image.Rectangle{Max: size}) {
				t.Fatalf("seed %d: %q is at %v, outside %v", seed, ink.texts[i], box, size)
			}
			other := slices.IndexFunc(ink.boxes[:i], box.Overlaps)
			isBadge := ink.texts[i] == "S" || ink.texts[i] == "E" // which may share a cell
			if other >= 0 && !isBadge {
				t.Fatalf("seed %d: %q overlaps %q", seed, ink.texts[i], ink.texts[other])
			}
		}
	}
}

func TestEveryKindHasTheWidthThatIsAskedFor(t *testing.T) {
	for _, width := range []int{LeastWidth, 333, 1500} {
		figure := figureOf(atStep(finished(t, generated(t, 9), algo.DFS), 2))
		figure.Panels = Panels()
		figure.Width = width
		still, _ := png.DecodeConfig(bytes.NewReader(exported(t, figure, PNG)))
		moving, _ := gif.DecodeConfig(bytes.NewReader(exported(t, figure, GIF)))
		var vector struct {
			Width int `xml:"width,attr"`
		}
		err := xml.Unmarshal(exported(t, figure, SVG), &vector)
		if err != nil || still.Width != width || moving.Width != width || vector.Width != width {
			t.Errorf("%d: %v, %d, %d, %d", width, err, still.Width, moving.Width, vector.Width)
		}
		if !bytes.Contains(exported(t, figure, PDF), fmt.Appendf(nil, "/MediaBox [0 0 %d.00 ", width)) {
			t.Errorf("the PDF is not %d wide", width)
		}
	}
}

func TestALongStackAndPathKeepTheirEndsAndCountTheRest(t *testing.T) {
	corridor, _ := model.New(1, 200)
	scene := finished(t, corridor, algo.DFS)
	for panel, step := range map[Panel]int{StorePanel: 200, PathPanel: scene.Moment.Step} {
		ink, _ := inkOf(Figure{Scenes: []Scene{atStep(scene, step)}, Panels: []Panel{panel}, HideCaption: true})
		cells := 0
		for _, text := range ink.texts {
			more := 0
			_, _ = fmt.Sscanf(text, "… %d more", &more)
			cells += more + strings.Count(text, "(1,")
		}
		if cells != 200 || !slices.Contains(ink.texts, "(1,1)") || !slices.Contains(ink.texts, "(1,200)") {
			t.Errorf("the %s has %d cells: %q", panel, cells, ink.texts)
		}
	}
}

func TestSlidesHaveAPageOfTextForEachStep(t *testing.T) {
	maze := mazetest.Draw("s.e", ".#.")
	figure := figureOf(finished(t, maze, algo.DFS), finished(t, maze, algo.BFS))
	figure.Panels = Panels()
	figure.EveryStep = true
	file := exported(t, figure, PDF)
	pages := pdftest.Pages(t, file)
	if len(pages) != figure.LastStep()+1 || bytes.Contains(file, []byte("/Subtype /Image")) {
		t.Fatalf("%d pages for %d steps, or they are pictures", len(pages), figure.LastStep())
	}
	for _, text := range []string{"Step 3: (2,1) has no open", "else: pop the top", "Queue", "in the stack or queue"} {
		if !strings.Contains(pages[3], text) {
			t.Errorf("no %q in %q", text, pages[3])
		}
	}
	if !bytes.Equal(file, exported(t, figure, PDF)) {
		t.Error("the same figure made another file")
	}

	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	err := figure.Export(ctx, io.Discard, PDF, func(float64) { cancel() })
	if !errors.Is(err, context.Canceled) {
		t.Error(err)
	}
}

func TestFiguresPastALimitAreRefused(t *testing.T) {
	scenes := []Scene{finished(t, generated(t, 61), algo.BFS)}
	refusals := []struct {
		figure Figure
		kind   Kind
		reason string
	}{
		{Figure{Scenes: scenes, EveryStep: true}, PDF, "the most for a maze of this size is 268"},
		{Figure{Scenes: scenes, EveryStep: true}, PNG, "only a PDF"},
		{Figure{Scenes: scenes, Width: LeastWidth - 1}, SVG, "from 100 to 14,400"},
		{Figure{Scenes: scenes, Width: MostWidth}, PNG, "100 million"},
		{Figure{Scenes: scenes, Width: 4000}, GIF, "4 million"},
	}
	for _, refusal := range refusals {
		err := refusal.figure.Export(t.Context(), io.Discard, refusal.kind, nil)
		if err == nil || !strings.Contains(err.Error(), refusal.reason) {
			t.Errorf("%v, not %q", err, refusal.reason)
		}
	}
}

func TestThePrintPaletteNeedsNoGreys(t *testing.T) {
	scene := finished(t, mazetest.Draw("s...", "....", "...#", "..e."), algo.BFS)
	scene.Palette = Print
	inBlackAndWhite := func(step, row, col int) []float64 {
		greys := greysOf(scene, step, model.Cell{Row: row, Col: col})
		for i, grey := range greys {
			if grey > 100 {
				greys[i] = 255
			}
		}
		return greys
	}
	looks := [][]float64{
		inBlackAndWhite(0, 2, 2),                 // unvisited
		inBlackAndWhite(4, 2, 1),                 // waiting
		inBlackAndWhite(5, 2, 1),                 // current
		inBlackAndWhite(9, 2, 1),                 // done
		inBlackAndWhite(scene.Moment.Step, 3, 1), // path
		inBlackAndWhite(0, 3, 4),                 // wall
	}
	for i, look := range looks {
		for j, other := range looks[:i] {
			if countClearDifferences(look, other) < 8 {
				t.Errorf("state %d looks like state %d", i, j)
			}
		}
	}
}

func TestTheLegendOfAnSVGDoesNotCountOnItsViewer(t *testing.T) {
	markup := export(t, SVG, finished(t, generated(t, 9), algo.DFS)).String()
	root, _, _ := strings.Cut(markup, "\n")
	for line := range strings.Lines(markup) {
		if strings.Contains(line, ">unvisited<") && strings.Contains(line+root, "text-anchor") {
			t.Errorf("the text does not begin at its swatch: %s", line)
		}
	}
	if !strings.Contains(markup, ">unvisited<") {
		t.Error("there is no legend")
	}
}

func TestWrappingLosesNothingAndKeepsToTheWidth(t *testing.T) {
	painter := new(Painter)
	style := textStyle{size: 12}
	text := "a few words,  then " + strings.Repeat("unbroken", 40) + " and (1,2) (1,3)"
	lines := painter.wrap(text, style, 90)
	for _, line := range lines {
		if painter.textWidth(line, style) > 90 {
			t.Errorf("%q is too wide", line)
		}
	}
	if strings.ReplaceAll(strings.Join(lines, ""), " ", "") != strings.ReplaceAll(text, " ", "") {
		t.Errorf("%q", lines)
	}
}
