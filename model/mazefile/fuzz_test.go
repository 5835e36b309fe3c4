package mazefile_test

import (
	"errors"
	"testing"

	"findapath/model/mazefile"
)

// checkReading demands that whatever is read can be saved and read again, and that anything else is properly refused.
func checkReading(t *testing.T, content, wall string) {
	file, err := read(content, mazefile.Options{Wall: wall})
	var refusal *mazefile.Error
	switch {
	case errors.As(err, &refusal):
	case err != nil:
		t.Errorf("%v is not an *Error", err)
	case len(file.Maze.Tiles()) < 1<<13:
		checkRoundTrip(t, file.Maze)
	}
}

// FuzzText reaches every reader of text: course, grid, table, literal, thin-wall and Moving AI.
func FuzzText(f *testing.F) {
	for _, c := range clean {
		f.Add([]byte(c.text), "")
	}
	for _, c := range undecodable {
		f.Add([]byte(c.text), "")
	}
	f.Add([]byte(habits["UTF-16LE"]("███\nA B\n███\n")), "█")
	f.Fuzz(func(t *testing.T, data []byte, wall string) { checkReading(t, string(data), wall) })
}

func FuzzPicture(f *testing.F) {
	for kind := range encoders {
		f.Add([]byte(pictureFile(f, paint(drawn(gapped), 1, 3, 0), kind)))
	}
	f.Add([]byte(written(f, drawn("s#/.e"), mazefile.PNG)))
	f.Fuzz(func(t *testing.T, data []byte) { checkReading(t, string(data), "") })
}

// FuzzPixels gets past the decoders' checksums, to the code that finds the grid.
func FuzzPixels(f *testing.F) {
	f.Add([]byte{0, 255, 0, 0, 0, 0, 255, 255, 128, 0, 0, 0, 0, 255, 0}, uint8(5), uint8(3))
	f.Fuzz(func(t *testing.T, greys []byte, width, scale uint8) {
		if width == 0 || len(greys) < int(width) || len(greys) >= 2000 {
			return
		}
		img := fromGreys(greys, int(width), 1+int(scale%4))
		checkReading(t, pictureFile(t, img, "bmp"), "")
	})
}
