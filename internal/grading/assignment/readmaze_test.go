package assignment_test

import (
	"errors"
	"strings"
	"testing"

	"findapath/internal/grading/assignment"
	"findapath/internal/grading/testset"
	"findapath/internal/testkit/mazetest"
	"findapath/model/mazefile"
)

var mazeTables = []string{
	"template = '{grid}'\nstart = 'E'\nend = 'S'\nopen = '='",
	"template = \"{cols} {rows}\\n{grid}\"\nwall = '0'\nopen = '1'\nstart = '10'\nend = '9'\nseparator = ' '",
	"template = \"{rows},{cols}\\n{grid}\\n{start_col};{start_row}\\n{end_col};{end_row}\"\n" +
		"open = ' '\n[answer]\nbase = 0",
	"template = \"size({rows}) {cols}\\n{start_row} {start_col} {end_row} {end_col}\\n{walls}\"\n[answer]\nbase = 0",
	"template = '{grid}'\nwall = '1'\nopen = '0'\nseparator = ','\n[tests]\nends = 'corners'",
	"template = '{grid}'\nwall = '[]'\nopen = '  '\n[tests]\nends = 'gaps'",
}

func withMazeTable(t testing.TB, table string) assignment.Assignment {
	a, err := assignment.Read(strings.NewReader("version = 1\n[maze]\n" + table + "\n"))
	if err != nil {
		t.Fatal(table, err)
	}
	return a
}

func TestTheMazeTableReadsWhatItWrites(t *testing.T) {
	for _, table := range mazeTables {
		a := withMazeTable(t, table)
		set, err := testset.Fixed(t.Context(), a, "")
		if err != nil || len(set.Cases) < 10 {
			t.Fatal(table, err)
		}
		for _, c := range set.Cases {
			written := a.MazeText(c.Maze)
			for _, text := range []string{written, "\uFEFF" + strings.ReplaceAll(written, "\n", "\r\n") + "\r\n"} {
				file, err := a.ReadMaze(t.Context(), strings.NewReader(text), mazefile.Options{})
				if err != nil || mazetest.Text(file.Maze) != strings.ReplaceAll(mazetest.Text(c.Maze), "c", ".") {
					t.Fatalf("%s\n%q: %v", table, text, err)
				}
			}
		}
	}
}

func TestAFileOfAnotherShapeIsReadAsUsual(t *testing.T) {
	a := withMazeTable(t, mazeTables[0])
	for text, want := range map[string]string{
		"Labyrinthe 1\nE=#\n#=S\n": "s.#/#.e", // with the table's symbols
		"2 2\n1 1\n2 2\n1 2\n":     "s#/.e",
		"****\n*s.*\n*.e*\n****\n": "s./.e",
	} {
		file, err := a.ReadMaze(t.Context(), strings.NewReader(text), mazefile.Options{})
		if err != nil || mazetest.Text(file.Maze) != want {
			t.Errorf("%q: %v", text, err)
		}
	}
}

func FuzzMaze(f *testing.F) {
	for i, table := range mazeTables {
		f.Add(uint8(i), withMazeTable(f, table).MazeText(mazetest.Draw("####", "s..e", "####")))
	}
	f.Fuzz(func(t *testing.T, table uint8, text string) {
		a := withMazeTable(t, mazeTables[int(table)%len(mazeTables)])
		file, err := a.ReadMaze(t.Context(), strings.NewReader(text), mazefile.Options{})
		var refusal *mazefile.Error
		if err != nil && !errors.As(err, &refusal) {
			t.Errorf("%v is no refusal", err)
		}
		if err == nil && (!file.Maze.SetStart(file.Maze.Start()) || !file.Maze.SetEnd(file.Maze.End())) {
			t.Error("an end is on a wall")
		}
	})
}
