package mazefile_test

import (
	"bytes"
	"image"
	"image/color"
	"image/gif"
	"image/jpeg"
	"image/png"
	"math"
	"strings"
	"testing"

	"golang.org/x/image/bmp"
	"golang.org/x/image/draw"

	"findapath/algo/generate"
	"findapath/internal/testkit/mazetest"
	"findapath/model"
	"findapath/model/mazefile"
)

var encoders = map[string]func(image.Image) []byte{
	"png": func(img image.Image) []byte { var b bytes.Buffer; _ = png.Encode(&b, img); return b.Bytes() },
	"gif": func(img image.Image) []byte { var b bytes.Buffer; _ = gif.Encode(&b, img, nil); return b.Bytes() },
	"bmp": func(img image.Image) []byte { var b bytes.Buffer; _ = bmp.Encode(&b, img); return b.Bytes() },
	"jpeg": func(img image.Image) []byte {
		var b bytes.Buffer
		_ = jpeg.Encode(&b, img, &jpeg.Options{Quality: 60})
		return b.Bytes()
	},
}

// paint draws odd rows and columns wall pixels wide, and even ones room pixels wide.
func paint(m *model.Maze, wall, room, margin int) *image.Gray {
	edge := func(n int) int { return margin + (n+1)/2*wall + n/2*room }
	img := image.NewGray(image.Rect(0, 0, edge(m.Cols())+margin, edge(m.Rows())+margin))
	draw.Draw(img, img.Rect, image.White, image.Point{}, draw.Src)
	for row := range m.Rows() {
		for col, tile := range m.Row(row + 1) {
			if tile == model.Wall {
				draw.Draw(img, image.Rect(edge(col), edge(row), edge(col+1), edge(row+1)), image.Black, image.Point{}, draw.Src)
			}
		}
	}
	return img
}

func scaled(img image.Image, factor float64, by draw.Interpolator) image.Image {
	out := image.NewGray(image.Rect(0, 0, int(float64(img.Bounds().Dx())*factor), int(float64(img.Bounds().Dy())*factor)))
	by.Scale(out, out.Rect, img, img.Bounds(), draw.Src, nil)
	return out
}

func fromGreys(greys []byte, width, scale int) image.Image {
	return scaled(&image.Gray{Pix: greys, Stride: width, Rect: image.Rect(0, 0, width, len(greys)/width)}, float64(scale), draw.NearestNeighbor)
}

// walled is a generated maze inside a wall that has a way in at the top and a way out at the bottom.
func walled(t *testing.T, seed int) *model.Maze {
	inner, err := generate.New(t.Context(), generate.Options{Kind: generate.Kinds()[seed%5], Rows: 9 + 2*seed, Cols: 15, Seed: uint64(seed), Loops: 10})
	if err != nil {
		t.Fatal(err)
	}
	rows := strings.Split(strings.NewReplacer("s", ".", "e", ".").Replace(mazetest.Text(inner)), "/")
	wall := strings.Repeat("#", inner.Cols())
	return mazetest.Draw(strings.Split("#s"+wall+"/#"+strings.Join(rows, "#/#")+"#/"+wall+"e#", "/")...)
}

func TestPicturesOfMazes(t *testing.T) {
	for seed := range 4 {
		m := walled(t, seed)
		for name, img := range map[string]image.Image{
			"a pixel a cell":          paint(m, 1, 1, 0),
			"scaled up":               paint(m, 9, 9, 0),
			"with a margin":           paint(m, 6, 6, 17),
			"scaled by a fraction":    scaled(paint(m, 1, 1, 0), 7.3, draw.NearestNeighbor),
			"scaled smoothly":         scaled(paint(m, 4, 4, 0), 2.63, draw.CatmullRom),
			"thin walls":              paint(m, 2, 14, 0),
			"hairlines and a margin":  paint(m, 1, 11, 9),
			"thin walls, made bigger": scaled(paint(m, 2, 10, 5), 1.37, draw.BiLinear),
		} {
			for kind, encode := range encoders {
				if got := outcome(string(encode(img)), mazefile.Options{}); got != mazetest.Text(m) {
					t.Errorf("seed %d, %s, %s: %.150s", seed, name, kind, got)
				}
			}
		}
	}
}

func TestTransparencyIsPaperAndColoursAreMarks(t *testing.T) {
	m := mazetest.Draw(strings.Split(hook, "/")...)
	img := image.NewNRGBA(image.Rect(0, 0, 5, 5))
	for i, symbol := range strings.ReplaceAll(hook, "/", "") {
		img.Set(i%5, i/5, map[rune]color.NRGBA{'#': {B: 90, A: 255}, 's': {G: 160, A: 255}, 'e': {R: 220, A: 255}}[symbol])
	}
	if got := outcome(string(encoders["png"](img)), mazefile.Options{}); got != mazetest.Text(m) {
		t.Error(got)
	}
}

func TestPicturesOfOtherThingsAreRefused(t *testing.T) {
	for name, grey := range map[string]func(x, y float64) float64{
		"a gradient": func(x, y float64) float64 { return (x + y) / 400 },
		"rings":      func(x, y float64) float64 { return 0.5 + 2*math.Sin(math.Hypot(x-100, y-100)/4) },
		"a blank":    func(float64, float64) float64 { return 1 },
	} {
		greys := make([]byte, 200*200)
		for i := range greys {
			greys[i] = uint8(255 * min(max(grey(float64(i%200), float64(i/200)), 0), 1))
		}
		if got := outcome(string(encoders["png"](fromGreys(greys, 200, 1))), mazefile.Options{}); !strings.Contains(got, "does not show a maze") {
			t.Errorf("%s: %.80s", name, got)
		}
	}
}
