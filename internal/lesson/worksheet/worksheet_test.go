package worksheet

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"findapath/algo"
	"findapath/internal/render"
	"findapath/internal/testkit/mazetest"
	"findapath/internal/testkit/pdftest"
)

func made(t *testing.T, options Options) *Set {
	t.Helper()
	set, err := New(t.Context(), options)
	if err != nil {
		t.Fatal(err)
	}
	return set
}

func written(t *testing.T, set *Set, part Part) []byte {
	t.Helper()
	var out bytes.Buffer
	err := set.Write(t.Context(), &out, part, nil)
	if err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

func TestVersionsDifferAndAreFair(t *testing.T) {
	sizes := [][2]int{{3, 3}, {2, 9}, {4, 4}, {5, 7}, {9, 4}, {10, 12}}
	for seed := range 2 * len(sizes) {
		size := sizes[seed/2]
		options := Options{Algorithm: Searches()[seed%2], Rows: size[0], Cols: size[1], Versions: 20}
		options.Seed = uint64(seed)
		options.Order = algo.Orders()[seed*5%len(algo.Orders())]
		set := made(t, options)
		var steps []int
		answers := map[string]bool{}
		for _, version := range set.All {
			steps = append(steps, len(version.Result.Log))
			answers[fmt.Sprint(set.answers(version))] = true
			checkSuits(t, set, version)
		}
		if len(answers) != 20 || slices.Max(steps)*100 > slices.Min(steps)*120 {
			t.Errorf("%+v: %d answers, of %v steps", options, len(answers), steps)
		}
	}
}

func checkSuits(t *testing.T, set *Set, version Version) {
	deep, _ := algo.Solve(t.Context(), version.Maze, algo.Options{Algorithm: algo.DFS, Order: set.Order})
	broad, _ := algo.Solve(t.Context(), version.Maze, algo.Options{Algorithm: algo.BFS, Order: set.Order})
	hasPopped := deep.Visited > len(deep.Path)
	if !broad.Found() || !hasPopped || deep.Moves() <= broad.Moves() {
		t.Errorf("%+v: version %d has paths %v and %v", set.Options, version.Number, deep.Path, broad.Path)
	}
	if len(set.answers(version)) > set.work.mostRows() {
		t.Errorf("%+v: version %d does not fit the table", set.Options, version.Number)
	}
}

func digestOfMazes(versions []Version) string {
	digest := sha256.New()
	for _, version := range versions {
		_, _ = fmt.Fprintf(digest, "%v %v %v\n", version.Maze.Tiles(), version.Maze.Start(), version.Maze.End())
	}
	return fmt.Sprintf("%x", digest.Sum(nil)[:6])
}

func TestASeedKeepsItsSheets(t *testing.T) {
	pinned := []struct {
		options Options
		digest  string
	}{
		{Options{Algorithm: algo.DFS, Rows: 5, Cols: 7, Seed: 4}, "e8f26c6dd765"},
		{Options{Algorithm: algo.BFS, Rows: 5, Cols: 7, Seed: 4, Order: "URDL"}, "c1420026d137"},
		{Options{Algorithm: algo.DFS, Rows: 3, Cols: 3, Seed: 9}, "c869e942c7d3"},
		{Options{Algorithm: algo.BFS, Rows: 10, Cols: 12, Seed: 1}, "e5fe1787f5a5"},
	}
	for i, pin := range pinned {
		for _, versions := range []int{5, 12} { // more versions change none of the first
			pin.options.Versions = versions
			got := digestOfMazes(made(t, pin.options).All[:5])
			if got != pin.digest {
				t.Errorf("case %d has %s", i, got)
			}
		}
	}

	options := Options{Rows: 5, Cols: 7, Seed: 4, Versions: 2}
	file := written(t, made(t, options), Sheets)
	if !bytes.Equal(file, written(t, made(t, options), Sheets)) {
		t.Error("one seed made two files")
	}
	options.Seed++
	if bytes.Equal(file, written(t, made(t, options), Sheets)) {
		t.Error("two seeds made one file")
	}
}

func TestRefusalsNameTheirCause(t *testing.T) {
	refusals := map[string]Options{
		"no 1×30 maze makes":     {Rows: 1, Cols: 30, Versions: 1},
		"no 2×2 maze makes":      {Rows: 2, Cols: 2, Versions: 1},
		"only 123 mazes of 3×3":  {Rows: 3, Cols: 3, Versions: 200},
		"at most 25 rows":        {Rows: 26, Cols: 5, Versions: 1},
		"from 1 to 1,000":        {Rows: 5, Cols: 7},
		"depth-first or breadth": {Rows: 5, Cols: 7, Versions: 1, Algorithm: algo.Dijkstra},
		"can draw the title":     {Rows: 5, Cols: 7, Versions: 1, Title: "\u0378"},
	}
	for reason, options := range refusals {
		_, err := New(t.Context(), options)
		if err == nil || !strings.Contains(err.Error(), reason) {
			t.Errorf("%v, not %q", err, reason)
		}
	}
}

func TestTheKeysTables(t *testing.T) {
	maze := mazetest.Draw("s.e", ".#.")
	tables := map[algo.Algorithm]string{
		algo.DFS: "[[push (1,1) (1,1)] [push (2,1) (1,1) (2,1)] [pop (2,1) (1,1)] [push (1,2) (1,1) (1,2)] " +
			"[push (1,3) (1,1) (1,2) (1,3)]]",
		algo.BFS: "[[– (1,1) (1,1)] [(1,1) (2,1) (1,2) (2,1) (1,2)] [(2,1) – (1,2)] [(1,2) (1,3) (1,3)]]",
	}
	for algorithm, want := range tables {
		result, _ := (&algo.Solver{Record: true}).Solve(t.Context(), maze, algo.Options{Algorithm: algorithm})
		got := fmt.Sprint(Options{Algorithm: algorithm}.answers(Version{Maze: maze, Result: result}))
		if got != want {
			t.Errorf("%s: %s", algorithm, got)
		}
	}
}

func TestASheetGivesNothingAwayAndTheKeyHasThePath(t *testing.T) {
	for i, paper := range render.Papers() {
		set := made(t, Options{Algorithm: Searches()[i], Rows: 5, Cols: 7, Versions: 6, Paper: paper})
		sheets := pdftest.Pages(t, written(t, set, Sheets))
		key := pdftest.Pages(t, written(t, set, Key))
		if len(sheets) != 6 || len(key) != 6 {
			t.Fatalf("%d pages of sheets, and %d of key", len(sheets), len(key))
		}
		for page, version := range set.All {
			start := version.Maze.Start().String()
			hasOtherCells := strings.Count(sheets[page], "(") != strings.Count(sheets[page], start)+1 // (row,column)
			lastRow := " " + strconv.Itoa(set.work.mostRows()+leastSpareRows)
			if hasOtherCells || !strings.HasSuffix(sheets[page], lastRow) {
				t.Errorf("the sheet says %q", sheets[page])
			}
			if !strings.Contains(key[page], cellsText(version.Maze, version.Result.Path)) {
				t.Errorf("the key says %q", key[page])
			}
		}
	}
}

func TestALongSheetCanBePrintedOnBothSides(t *testing.T) {
	for _, size := range [][2]int{{2, MaxCols}, {9, 13}, {MaxRows, 4}, {MaxRows, MaxCols}} {
		set := made(t, Options{Rows: size[0], Cols: size[1], Versions: 2, Paper: render.Letter})
		pages := pdftest.Pages(t, written(t, set, Sheets))
		if len(pages)%4 != 0 || len(pages) > 8 || !strings.Contains(pages[len(pages)/2], "Version 2 Name:") {
			t.Errorf("%v has %d pages", size, len(pages))
		}
	}
}

func TestANameIsPrintedOrWarnedOf(t *testing.T) {
	names := []string{"Zoë (Łącka)", "Иван Παπά", "unassigned \u0378", "\u05d0\u05d1\u05d2", "王小明", "\U00020BB7田"}
	set := made(t, Options{Rows: 5, Cols: 7, Names: names})
	pages := pdftest.Pages(t, written(t, set, Sheets))
	for i, name := range names[:5] {
		isWarnedOf := strings.Contains(strings.Join(set.Warnings, "\n"), name)
		if strings.Contains(pages[i], name) == isWarnedOf || (i < 2 && isWarnedOf) || (i == 2 && !isWarnedOf) {
			t.Errorf("%q: the warnings are %q, and the page is %q", name, set.Warnings, pages[i])
		}
	}
}

func TestTheSheetsAndTheKeyAreSavedTogetherOrNotAtAll(t *testing.T) {
	set := made(t, Options{Rows: 5, Cols: 7, Versions: 1})
	folder := t.TempDir()
	sheets := filepath.Join(folder, "a.pdf")
	for _, key := range []string{filepath.Join(folder, "missing", "key.pdf"), folder + "/./A.pdf"} {
		err := set.Save(t.Context(), sheets, key, nil)
		left, _ := os.ReadDir(folder)
		if err == nil || len(left) > 0 {
			t.Errorf("%s: %v, and %v is left", key, err, left)
		}
	}
}
