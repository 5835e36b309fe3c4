package mazefile_test

import (
	"bytes"
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"

	"findapath/internal/testkit/mazetest"
	"findapath/model"
	"findapath/model/mazefile"
)

func written(t testing.TB, m *model.Maze, format mazefile.Format) string {
	var out strings.Builder
	if err := mazefile.Write(&out, m, format); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

// checkRoundTrip demands the same maze back, or at least the same walls if losses were announced.
func checkRoundTrip(t testing.TB, m *model.Maze) {
	for _, format := range mazefile.Writable() {
		file, err := read(written(t, m, format), mazefile.Options{})
		losses := mazefile.Losses(m, format)
		switch {
		case err != nil && m.Start() == m.End() && len(losses) > 0:
		case err != nil:
			t.Fatalf("%s as %s: %v", mazetest.Text(m), format, err)
		case len(losses) == 0 && (!file.Maze.Equal(m) || file.MissingStart || file.MissingEnd || len(file.Warnings) > 0),
			!slices.EqualFunc(file.Maze.Tiles(), m.Tiles(), func(a, b model.Tile) bool { return (a == model.Wall) == (b == model.Wall) }):
			t.Fatalf("%s as %s came back as %s %v", mazetest.Text(m), format, mazetest.Text(file.Maze), file.Warnings)
		}
	}
}

func TestWhatIsSavedOpensAsTheSameMaze(t *testing.T) {
	for seed := range 600 {
		r := mazetest.Seeded(seed)
		m := mazetest.Random(r, 2+seed%9)
		if seed%2 == 0 {
			mazetest.Decorate(r, m)
		}
		for range seed % 5 / 4 * 200 { // nearly all wall
			m.Set(mazetest.AnyCell(r, m), model.Wall)
		}
		checkRoundTrip(t, m)
	}
}

func TestWrittenText(t *testing.T) {
	for _, c := range []struct {
		maze   *model.Maze
		format mazefile.Format
		want   string
	}{
		{mazetest.Draw("s#", ".e"), mazefile.Course, "2 2\n1 1\n2 2\n1 2\n"},
		{mazetest.Draw("s#", "ce"), mazefile.Course, "2 2\n1 1\n2 2\n1 2 b\n2 1 c\n"},
		{mazetest.Draw("s#5", "c.e"), mazefile.Drawing, "*****\n*s*5*\n*C.e*\n*****\n"},
		{mazetest.Draw("s#", ".e"), mazefile.CSV, "S,X\n.,E\n"},
		{mazetest.Draw("s#", ".e"), mazefile.MovingAI, "type octile\nheight 2\nwidth 2\nmap\n.@\n..\n"},
	} {
		if got := written(t, c.maze, c.format); got != c.want {
			t.Errorf("%s: %q", c.format, got)
		}
	}
}

func TestLossesAreNamed(t *testing.T) {
	m := mazetest.Draw("bc5")
	var got []string
	for _, format := range mazefile.Writable() {
		got = append(got, fmt.Sprint(mazefile.Losses(m, format)))
	}
	want := []string{"[cell costs]", "[]", "[an end that is on the start coins cell costs]", "[the start and the end coins cell costs]", "[an end that is on the start coins cell costs]"}
	if !slices.Equal(got, want) {
		t.Error(got)
	}
}

func fuzzRead(t *testing.T, data []byte, wall string) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	if file, err := mazefile.Read(ctx, bytes.NewReader(data), mazefile.Options{Wall: wall}); err == nil && len(file.Maze.Tiles()) < 1<<13 {
		checkRoundTrip(t, file.Maze)
	}
}

// FuzzText reaches every reader of text: course, grid, table, literal, thin-wall and Moving AI.
func FuzzText(f *testing.F) {
	for _, c := range clean {
		f.Add([]byte(c.text), "")
	}
	f.Add([]byte(habits["UTF-16LE"](clean[7].text)), "█")
	f.Fuzz(fuzzRead)
}

func FuzzPicture(f *testing.F) {
	for _, encode := range encoders {
		f.Add(encode(paint(mazetest.Draw(strings.Split(gapped, "/")...), 1, 3, 0)))
	}
	f.Add([]byte(written(f, mazetest.Draw("s#", ".e"), mazefile.PNG)))
	f.Fuzz(func(t *testing.T, data []byte) { fuzzRead(t, data, "") })
}

// FuzzPixels gets past the decoders' checksums, to the code that finds the grid.
func FuzzPixels(f *testing.F) {
	f.Add([]byte{0, 255, 0, 0, 0, 0, 255, 255, 128, 0, 0, 0, 0, 255, 0}, uint8(5), uint8(3))
	f.Fuzz(func(t *testing.T, greys []byte, width, scale uint8) {
		if width > 0 && len(greys) >= int(width) && len(greys) < 2000 {
			fuzzRead(t, encoders["bmp"](fromGreys(greys, int(width), 1+int(scale%4))), "")
		}
	})
}
