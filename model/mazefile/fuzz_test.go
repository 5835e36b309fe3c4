package mazefile_test

import (
	"errors"
	"testing"

	"findapath/model/mazefile"
)

// checkReading demands that whatever is read can be saved and read again, and that anything else is properly refused.
func checkReading(t *testing.T, content string, options mazefile.Options) {
	file, err := read(content, options)
	var refusal *mazefile.Error
	switch {
	case errors.As(err, &refusal):
	case err != nil:
		t.Errorf("%v is not an *Error", err)
	case len(file.Maze.Tiles()) < 1<<13:
		checkRoundTrip(t, file.Maze)
	}
}

// FuzzText reaches every reader of text: it begins from a file of each kind.
func FuzzText(f *testing.F) {
	for _, c := range clean {
		f.Add([]byte(c.text), "")
	}
	for _, c := range undecodable {
		f.Add([]byte(c.text), "")
	}
	f.Add([]byte(habits["UTF-16LE"]("███\nA B\n███\n")), "█")
	f.Fuzz(func(t *testing.T, data []byte, wall string) {
		checkReading(t, string(data), mazefile.Options{Wall: wall})
	})
}

// FuzzStated reads text with all that a user can say about it.
func FuzzStated(f *testing.F) {
	for i, c := range clean {
		f.Add(c.text, uint8(i%3), uint8(i%7), uint8(i%3), "S", "E")
	}
	f.Fuzz(func(t *testing.T, text string, first, last, width uint8, start, end string) {
		lines := mazefile.Lines{First: int(first), Last: int(last)}
		checkReading(t, text, mazefile.Options{Lines: lines, CellWidth: int(width), Symbols: ends(start, end)})
	})
}

func FuzzJSON(f *testing.F) {
	f.Add(`"rows": 2, "cols": 3, "start": [0, 0], "end": {"x": 2, "y": 1}, "maze": [[0,1,0],[0,0,0]]`)
	f.Add(`"a": {"b": [[{"north": true, "east": true, "south": true, "west": true}]]}`)
	f.Fuzz(func(t *testing.T, members string) { checkReading(t, "{"+members+"}", mazefile.Options{}) })
}

// FuzzSheet gets past the zip's checksums, to the rows of the sheet.
func FuzzSheet(f *testing.F) {
	f.Add(`<row r="1"><c r="A1" t="str"><v>S</v></c><c r="B1"><v>1</v></c><c r="C1" t="str"><v>E</v></c></row>`)
	f.Fuzz(func(t *testing.T, rows string) { checkReading(t, withSheetData(t, rows), mazefile.Options{}) })
}

func FuzzPicture(f *testing.F) {
	for kind := range encoders {
		f.Add([]byte(pictureFile(f, paint(drawn(gapped), 1, 3, 0), kind)))
	}
	f.Add([]byte(written(f, drawn("s#/.e"), mazefile.PNG)))
	f.Fuzz(func(t *testing.T, data []byte) { checkReading(t, string(data), mazefile.Options{}) })
}

// FuzzPixels gets past the decoders' checksums, to the code that finds the grid.
func FuzzPixels(f *testing.F) {
	f.Add([]byte{0, 255, 0, 0, 0, 0, 255, 255, 128, 0, 0, 0, 0, 255, 0}, uint8(5), uint8(3))
	f.Fuzz(func(t *testing.T, greys []byte, width, scale uint8) {
		if width == 0 || len(greys) < int(width) || len(greys) >= 2000 {
			return
		}
		img := fromGreys(greys, int(width), 1+int(scale%4))
		checkReading(t, pictureFile(t, img, "bmp"), mazefile.Options{})
	})
}
