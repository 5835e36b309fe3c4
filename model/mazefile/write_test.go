package mazefile_test

import (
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

func haveSameWalls(a, b *model.Maze) bool {
	return slices.EqualFunc(a.Tiles(), b.Tiles(), func(inA, inB model.Tile) bool {
		return (inA == model.Wall) == (inB == model.Wall)
	})
}

// checkRoundTrip demands the same maze back, or at least the same walls if losses were announced.
func checkRoundTrip(t testing.TB, m *model.Maze) {
	for _, format := range mazefile.Writable() {
		file, err := read(written(t, m, format), mazefile.Options{})
		hasLosses := len(mazefile.Losses(m, format)) > 0
		if err != nil && hasLosses && m.Start() == m.End() {
			continue // without its end, too little may be left to recognise
		}
		if err != nil {
			t.Fatalf("%s as %s: %v", mazetest.Text(m), format, err)
		}
		isExact := file.Maze.Equal(m) && !file.MissingStart && !file.MissingEnd && len(file.Warnings) == 0
		if !haveSameWalls(file.Maze, m) || (!hasLosses && !isExact) {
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
		if seed%5 == 4 { // nearly all wall
			for range 200 {
				m.Set(mazetest.AnyCell(r, m), model.Wall)
			}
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
	want := []string{
		"[cell costs]",
		"[]",
		"[an end that is on the start coins cell costs]",
		"[the start and the end coins cell costs]",
		"[an end that is on the start coins cell costs]",
	}
	if !slices.Equal(got, want) {
		t.Error(got)
	}
}
