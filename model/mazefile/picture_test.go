package mazefile_test

import (
	"image"
	"image/color"
	"image/gif"
	"image/jpeg"
	"image/png"
	"io"
	"math"
	"strings"
	"testing"

	"golang.org/x/image/bmp"
	"golang.org/x/image/draw"
	"golang.org/x/image/tiff"

	"findapath/algo/generate"
	"findapath/internal/testkit/mazetest"
	"findapath/model"
	"findapath/model/mazefile"
)

var encoders = map[string]func(io.Writer, image.Image) error{
	"png":  png.Encode,
	"bmp":  bmp.Encode,
	"gif":  func(w io.Writer, img image.Image) error { return gif.Encode(w, img, nil) },
	"jpeg": func(w io.Writer, img image.Image) error { return jpeg.Encode(w, img, &jpeg.Options{Quality: 60}) },
}

func pictureFile(t testing.TB, img image.Image, kind string) string {
	var file strings.Builder
	if err := encoders[kind](&file, img); err != nil {
		t.Fatal(err)
	}
	return file.String()
}

// drawn builds the maze that mazetest.Text describes.
func drawn(text string) *model.Maze { return mazetest.Draw(strings.Split(text, "/")...) }

// paint draws odd rows and columns wall pixels wide, and even ones room pixels wide.
func paint(m *model.Maze, wall, room, margin int) *image.Gray {
	edge := func(n int) int { return margin + (n+1)/2*wall + n/2*room }
	img := image.NewGray(image.Rect(0, 0, edge(m.Cols())+margin, edge(m.Rows())+margin))
	draw.Draw(img, img.Rect, image.White, image.Point{}, draw.Src)
	for row := range m.Rows() {
		for col, tile := range m.Row(row + 1) {
			if tile == model.Wall {
				cell := image.Rect(edge(col), edge(row), edge(col+1), edge(row+1))
				draw.Draw(img, cell, image.Black, image.Point{}, draw.Src)
			}
		}
	}
	return img
}

func scaled(img image.Image, factor float64, by draw.Interpolator) image.Image {
	width := int(float64(img.Bounds().Dx()) * factor)
	height := int(float64(img.Bounds().Dy()) * factor)
	out := image.NewGray(image.Rect(0, 0, width, height))
	by.Scale(out, out.Rect, img, img.Bounds(), draw.Src, nil)
	return out
}

func fromGreys(greys []byte, width, scale int) image.Image {
	img := &image.Gray{Pix: greys, Stride: width, Rect: image.Rect(0, 0, width, len(greys)/width)}
	return scaled(img, float64(scale), draw.NearestNeighbor)
}

// walled is a generated maze inside a wall that has a way in at the top and a way out at the bottom.
func walled(t *testing.T, seed int) *model.Maze {
	inner, err := generate.New(t.Context(), generate.Options{
		Kind: generate.Kinds()[seed%5], Rows: 9 + 2*seed, Cols: 15, Seed: uint64(seed), Loops: 10,
	})
	if err != nil {
		t.Fatal(err)
	}
	withoutEnds := strings.NewReplacer("s", ".", "e", ".").Replace(mazetest.Text(inner))
	wall := strings.Repeat("#", inner.Cols())
	rows := []string{"#s" + wall}
	for row := range strings.SplitSeq(withoutEnds, "/") {
		rows = append(rows, "#"+row+"#")
	}
	rows = append(rows, wall+"e#")
	return mazetest.Draw(rows...)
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
			for kind := range encoders {
				if got := outcome(pictureFile(t, img, kind), mazefile.Options{}); got != mazetest.Text(m) {
					t.Errorf("seed %d, %s, %s: %.150s", seed, name, kind, got)
				}
			}
		}
	}
}

func TestTransparencyIsPaperAndColoursAreMarks(t *testing.T) {
	colourOf := map[rune]color.NRGBA{'#': {B: 90, A: 255}, 's': {G: 160, A: 255}, 'e': {R: 220, A: 255}}
	img := image.NewNRGBA(image.Rect(0, 0, 5, 5))
	for i, symbol := range strings.ReplaceAll(hook, "/", "") {
		img.Set(i%5, i/5, colourOf[symbol])
	}
	if got := outcome(pictureFile(t, img, "png"), mazefile.Options{}); got != hook {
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
		got := outcome(pictureFile(t, fromGreys(greys, 200, 1), "png"), mazefile.Options{})
		if !strings.Contains(got, "does not show a maze") {
			t.Errorf("%s: %.80s", name, got)
		}
	}
}

// Importing package tiff registers it with package image, as the window's toolkit does.
func TestOtherRegisteredKindsAreNotRead(t *testing.T) {
	var file strings.Builder
	if err := tiff.Encode(&file, paint(drawn(gapped), 3, 3, 0), nil); err != nil {
		t.Fatal(err)
	}
	if got := outcome(file.String(), mazefile.Options{}); !strings.Contains(got, "a TIFF picture") {
		t.Error(got)
	}
}

func TestTextMayBeginLikeAPicture(t *testing.T) {
	for _, title := range []string{"BMP of the maze\n", "GIF8 of the maze\n"} {
		if got := outcome(title+"S.#.\n.##.\n...E\n", mazefile.Options{}); got != field {
			t.Errorf("%q: %s", title, got)
		}
	}
}

// ruled draws a line of some colour round every cell.
func ruled(m *model.Maze, pitch, line int, ink color.Color, colourOf map[byte]color.RGBA) image.Image {
	img := image.NewRGBA(image.Rect(0, 0, m.Cols()*pitch+line, m.Rows()*pitch+line))
	draw.Draw(img, img.Rect, image.NewUniform(ink), image.Point{}, draw.Src)
	for row, symbols := range strings.Split(mazetest.Text(m), "/") {
		for col := range symbols {
			cell := image.Rect(col*pitch+line, row*pitch+line, (col+1)*pitch, (row+1)*pitch)
			draw.Draw(img, cell, image.NewUniform(colourOf[symbols[col]]), image.Point{}, draw.Src)
		}
	}
	return img
}

func TestLinesBetweenCellsAreNotWalls(t *testing.T) {
	red, green := color.RGBA{R: 255, A: 255}, color.RGBA{G: 171, B: 28, A: 255}
	ours := map[byte]color.RGBA{'#': {40, 40, 40, 255}, '.': {240, 240, 250, 255}, 's': {G: 190, A: 255}, 'e': red}
	inCS50 := map[byte]color.RGBA{'#': ours['#'], '.': ours['.'], 's': red, 'e': green}
	for _, m := range []*model.Maze{walled(t, 0), walled(t, 3), drawn(hook), drawn("s.#../.##.#/...#e/#....")} {
		for name, file := range map[string]string{
			"CS50's":          pictureFile(t, ruled(m, 50, 3, color.Black, inCS50), "png"),
			"dark hairlines":  pictureFile(t, ruled(m, 12, 1, color.Black, ours), "png"),
			"light hairlines": pictureFile(t, ruled(m, 20, 1, color.Gray{Y: 200}, ours), "png"),
			"a JPEG":          pictureFile(t, ruled(m, 30, 2, color.Black, ours), "jpeg"),
		} {
			if got := outcome(file, mazefile.Options{}); got != mazetest.Text(m) {
				t.Errorf("%s of %s: %.150s", name, mazetest.Text(m), got)
			}
		}
	}
}

func TestAJPEGIsTurnedAsItsCameraSays(t *testing.T) {
	const turnClockwise = "\xFF\xE1\x00\x22Exif\x00\x00MM\x00\x2A\x00\x00\x00\x08\x00\x01" +
		"\x01\x12\x00\x03\x00\x00\x00\x01\x00\x06\x00\x00\x00\x00\x00\x00"
	file := pictureFile(t, paint(drawn("#s#####/#.....#/#####e#"), 16, 16, 0), "jpeg")
	got := outcome(file[:2]+turnClockwise+file[2:], mazefile.Options{})
	if got != "###/#.s/#.#/#.#/#.#/e.#/###" {
		t.Error(got)
	}
}
