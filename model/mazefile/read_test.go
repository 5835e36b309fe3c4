package mazefile_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"findapath/internal/testkit/mazetest"
	"findapath/model"
	"findapath/model/mazefile"
)

func read(text string, options mazefile.Options) (*mazefile.File, error) {
	return mazefile.Read(context.Background(), strings.NewReader(text), options)
}

// outcome is the maze in mazetest's notation, or the refusal.
func outcome(text string, options mazefile.Options) string {
	file, err := read(text, options)
	switch {
	case err != nil:
		return "error: " + err.Error()
	case file.MissingStart || file.MissingEnd:
		return "unmarked " + mazetest.Text(file.Maze)
	}
	return mazetest.Text(file.Maze)
}

const (
	hook   = "#####/#s..#/###.#/#e..#/#####"
	gapped = "#s###/#...#/###.#/#...#/#e###"
	field  = "s.#./.##./...e"
)

// example is a file and the maze in it.
type example struct{ name, text, want string }

// clean has a file of each kind. The tests of typing and saving start from these.
var clean = []example{
	{"course", "3 4\n1 1\n3 4\n1 3\n2 2\n2 3\n", field},
	{"course with coins", "3 4\n1 1\n3 4\n1 3 b\n2 2 c\n2 2 b\n2 3 b\n3 1 b\n3 1 c\n", "s.#./.##./c..e"},
	{"drawing", "******\n*s.*.*\n*.**.*\n*...e*\n******\n", field},
	{"drawing with spaces, coins and costs", "******\n*S *C*\n* **7*\n*   E*\n******\n", "s.#c/.##7/...e"},
	{"drawing with a heading", "size: 1, 2\nstart: 1, 2\nend: 1, 2\n****\n*.s*\n****\n", ".b"},
	{"stars with a gap have no frame", "*S***\n*   *\n*** *\n*   *\n*E***\n", gapped},
	{"hashes", "#####\n#S  #\n### #\n#G  #\n#####\n", hook},
	{"blocks", "█████\n█A  █\n███ █\n█B  █\n█████\n", hook},
	{"crosses and noughts", "XXXXX\nXSOOX\nXXXOX\nXTOOX\nXXXXX\n", hook},
	{"Pacman", "%%%%%\n%P  %\n%%% %\n%.  %\n%%%%%\n", hook},
	{"Stanford", "--@-\n-@@-\n----\n", field},
	{"two gaps", "# ###\n#   #\n### #\n#   #\n# ###\n", gapped},
	{"a size line", "3 4\nS.#.\n.##.\n...F\n", field},
	{"a square's size line", "3\nS.#\n.#.\n..G\n", "s.#/.#./..e"},
	{"spaced out", "# # # # #\n# S     #\n# # #   #\n# E     #\n# # # # #\n", hook},
	{"spaced dots", "S . # .\n. # # .\n. . . E\n", field},
	{"bare digits", "10111\n10001\n11101\n10001\n10111\n", gapped},
	{"digits with 0 the wall", "0 1 0 0 0\n0 1 1 1 0\n0 0 0 1 0\n0 1 1 1 0\n0 1 0 0 0\n", gapped},
	{"digits with 2 and 3", "2 0 1 0\n0 1 1 0\n0 0 0 3\n", field},
	{"minus one", " 1  0 -1  0\n 0 -1 -1  0\n 0  0  0  2\n", field},
	{"commas", "S,0,1,0\n0,1,1,0\n0,0,0,E\n", field},
	{"semicolons and a last one", "S;0;1;0;\n0;1;1;0;\n0;0;0;E;\n", field},
	{"tabs and empty cells", "X\tX\tX\tX\tX\nX\tS\t\t\tX\nX\tX\tX\t\tX\nX\tE\t\t\tX\nX\tX\tX\tX\tX\n", hook},
	{"quotes", "\"S\",\".\",\"#\",\".\"\n\".\",\"#\",\"#\",\".\"\n\".\",\".\",\".\",\"E\"\n", field},
	{"words", "start,open,wall,open\nopen,wall,wall,open\nopen,open,open,end\n", field},
	{"headings", ",0,1,2,3\n0,S,0,1,0\n1,0,1,1,0\n2,0,0,0,E\n", field},
	{"a C array", "int maze[3][4] = {\n  {2, 0, 1, 0}, // top\n  {0, 1, 1, 0},\n  {0, 0, 0, 3}\n};\n", field},
	{"JSON on one line", "[[2,0,1,0],[0,1,1,0],[0,0,0,3]]\n", field},
	{"an array of characters", "[['S','.','#','.'],\n ['.','#','#','.'],\n ['.','.','.','E']]\n", field},
	{
		"an array of strings",
		"maze = [\n  \"#####\",\n  \"#S  #\",\n  \"### #\",\n  \"#E  #\",\n  \"#####\",\n]\n",
		hook,
	},
	{"USC", "3 4\n0010\n0110\n0000\n0 0\n2 3\n", field},
	{"thin walls", "+  +--+\n|     |\n+--+  +\n|     |\n+  +--+\n", gapped},
	{"micromouse", "o---o---o\n| S     |\no---o   o\n| G     |\no---o---o\n", hook},
	{"box drawing", "┌──┬──┐\n│S    │\n├──┘  ┤\n│E    │\n└──┴──┘\n", hook},
	{"blank corners", " - - \n|S .|\n -   \n|E .|\n - - \n", hook},
	{"blank corners and a size", "2 2\n --- ---\n| S     |\n ---\n| G     |\n --- ---\n", hook},
	{"underscores", "   _\n|_  |\n|  _|\n", gapped},
	{"underscores that join", "._____.\n|S__  |\n|E____|\n", hook},
	{"hex digits", "D3\nD6\n\n0,0\n0,1\n", hook},
	{
		"pyamaze",
		"  cell  ,E,W,N,S\n\"(1, 1)\",1,0,1,0\n\"(2, 1)\",1,0,0,1\n\"(1, 2)\",0,1,0,1\n\"(2, 2)\",0,1,1,0\n",
		gapped,
	},
	{"Moving AI", "type octile\nheight 3\nwidth 4\nmap\n..@.\n.TT.\n....\n", "unmarked " + field},
}

func TestEachKindOfFile(t *testing.T) {
	for _, c := range clean {
		if got := outcome(c.text, mazefile.Options{}); got != c.want {
			t.Errorf("%s: %s", c.name, got)
		}
	}
}

func TestOddFiles(t *testing.T) {
	for _, c := range []example{
		{"typed pairs", "(3, 4)\n1,1\n3;4\n[1 3]\n\"2\",\"2\",\n2.0\t3.0 # last\n", field},
		{"spaces beside an open edge are cells", "  S *  \n    * E\n       \n", "..s.#../....#.e/......."},
		{"trailing spaces were trimmed", "#####\n#S\n# ###\n#E  #\n#####\n", "#####/#s.../#.###/#e..#/#####"},
		{
			"a maze and its solution",
			"Maze:\n#####\n#S..#\n###.#\n#E..#\n#####\n\n#####\n#Soo#\n###o#\n#Eoo#\n#####\n",
			hook,
		},
		{"a maze and its path", "S.#.\n.##.\n...E\n1 1\n2 1\n3 1\n3 2\n3 3\n3 4\n", field},
		{"an empty cell at a table's edge", ",S,1,0\n0,1,1,0\n0,0,0,E\n", ".s#./.##./...e"},
		{"a named corner", "row,1,2,3,4\n1,S,0,1,0\n2,0,1,1,0\n3,0,0,0,E\n", field},
		{"full-width digits", "３ ４\n１ １\n３ ４\n１ ３\n２ ２\n２ ３\n", field},
		{"a legend", "#####\n#S..#\n###.#\n#E..#\n#####\n\nS = start\nE: exit\n# wall\n", hook},
		{"rulers", "  12345\n1 #####\n2 #S  #\n3 ### #\n4 #E  #\n5 #####\n", hook},
		{"marks of its own", "#####\n#o..#\n###.#\n#*..#\n#####\n", hook},
		{"one row", "s.#e", "s.#e"},
		{"no marks", "####\n#..#\n####\n", "unmarked ####/#se#/####"},
	} {
		if got := outcome(c.text, mazefile.Options{}); got != c.want {
			t.Errorf("%s: %s", c.name, got)
		}
	}
}

func TestOptionsSettleWhatAFileLeavesOpen(t *testing.T) {
	at := func(row, col int) model.Cell { return model.Cell{Row: row, Col: col} }
	for _, c := range []struct {
		name, text string
		options    mazefile.Options
		want       string
	}{
		{
			name:    "a frozen lake",
			text:    "SFHF\nFHHF\nFFFG\n",
			options: mazefile.Options{Wall: "H"},
			want:    field,
		},
		{
			name:    "the wall is named",
			text:    "**X*\n*XX*\n****\n",
			options: mazefile.Options{Wall: "x", Start: at(1, 1), End: at(3, 4)},
			want:    field,
		},
		{
			name:    "the ends lie on zeros",
			text:    "0 0 1 0\n0 1 1 0\n0 0 0 0\n",
			options: mazefile.Options{Start: at(1, 1), End: at(3, 4)},
			want:    field,
		},
		{
			name:    "marks are replaced",
			text:    "s.#\n..e\n",
			options: mazefile.Options{Start: at(1, 3), End: at(2, 1)},
			want:    "..s/e..",
		},
	} {
		if got := outcome(c.text, c.options); got != c.want {
			t.Errorf("%s: %s", c.name, got)
		}
	}
}

func TestWarningsGiveTheLineAndTheReason(t *testing.T) {
	for _, c := range []struct{ text, want string }{
		{
			"0 4\n3 4\n\n1 1\nwalls\n3 4\n2 9\n4 1\n1 1\n3 4 b\n2 2 z\n2 2\n2 2\n1 2 3\n",
			"[{1 a size needs at least one row and one column, not 0×4} " +
				"{5 this line is not a pair of whole numbers} " +
				"{7 column 9 is outside 1 to 4} {8 row 4 is outside 1 to 3} " +
				"{9 (1,1) would block the start} {10 (3,4) would block the end} " +
				`{11 "z" is neither b (blocked) nor c (coin)} ` +
				"{14 this line is not a pair of whole numbers}]",
		},
		{"S.E\n#.E\n", "[{1 2 cells are marked as the end; the first, (1,3), is used}]"},
		{"2 3\n100\n010\n0 0\n1 2\n", "[{4 the numbers for the start and end are read as row and column, " +
			"counted from 0} " +
			"{4 the start (1,1) is on a wall, which was opened}]"},
		{"     \n# ###\n#S E#\n#####\n", "[{1 the blanks round the grid are read as a margin, not as cells}]"},
		{"cell,E,W,N,S,item\n\"(1, 1)\",0,0,0,0,key\n", "[{1 the columns after the four sides are not read}]"},
		{"My maze\nS#\n.E\n", "[{1 this line is not part of the maze}]"},
		{
			"##########\n##S     E \n##########\n",
			"[{1 each cell is read as two characters wide}]",
		},
		{"S#?\n??E\n", `[{0 "?" is read as an open cell} {0 "S" is read as the start and "E" as the end}]`},
		{"E#\n.S\n", `[{0 "S" is read as the start and "E" as the end}]`},
		{"A#\n.B\n", `[{0 "A" is read as the start and "B" as the end}]`},
		{"+-+-+\n|P T|\n+-+-+\n", `[{0 "P" is read as the start and "T" as the end}]`},
	} {
		file, err := read(c.text, mazefile.Options{})
		if err != nil {
			t.Fatalf("%q: %v", c.text, err)
		}
		if got := fmt.Sprint(file.Warnings); got != c.want {
			t.Errorf("%q: %s", c.text, got)
		}
	}
}

func TestRefusalsGiveTheReason(t *testing.T) {
	for text, want := range map[string]string{
		"":                               "empty",
		"3 4\n1 1\n9 9\n":                "three valid lines",
		"Dear all,\nsee you.\n":          "no maze",
		"PK\x03\x04\x00\x00\x00\x01":     "this is a zip",
		"0 1 0\n0 0 1\n1 0 1\n":          "not clear which symbol is the wall",
		"S.#\n.#..#\n..E\n":              "line 2: this row has 5 cells",
		"S,0,1,0\n0,#N/A,1,0\n0,0,0,E\n": "line 2: the cell \"#N/A\"",
		"###\n###\n":                     "every cell is a wall",
		"1,12,7\n4,19,23\n31,2,8\n":      "lists of walls, rectangles or edges cannot be read",
		"5000 5000\n1 1\n2 2\n":          "line 1: 5000×5000 is over the limit",
		"\x89PNG\r\n\x1a\nbroken":        "damaged",
		"type octile\nheight 2\nwidth 2\nmap\n..\n.?\n":   "line 6: '?' in column 2",
		"type octile\nheight 3\nwidth 2\nmap\n..\n..\n":   "has 2 rows",
		"type octile\nheight 9000\nwidth 9000\nmap\n..\n": "over the limit",
	} {
		got := outcome(text, mazefile.Options{})
		if !strings.HasPrefix(got, "error") || !strings.Contains(got, want) {
			t.Errorf("%q: %s", text, got)
		}
	}
}

func TestAnArrayOfBlankStringsIsAnOpenField(t *testing.T) {
	const text = "maze = [\n'     ',\n'     ',\n'     ',\n]\n"
	got := outcome(text, mazefile.Options{Start: model.Cell{Row: 1, Col: 1}})
	if got != "unmarked s..../...../....e" {
		t.Error(got)
	}
}

func TestAnUnclearWallListsTheChoices(t *testing.T) {
	_, err := read("S*X\nX*X\n**E\n", mazefile.Options{})
	var refusal *mazefile.Error
	if !errors.As(err, &refusal) || fmt.Sprint(refusal.WallChoices) != "[* X]" {
		t.Fatal(err)
	}
}

func TestAMillionBadLinesGiveASummary(t *testing.T) {
	file, err := read("2 2\n1 1\n2 2\n"+strings.Repeat("9 9\n", 1_000_000), mazefile.Options{})
	if err != nil {
		t.Fatal(err)
	}
	if file.Skipped != 1_000_000 || len(file.Warnings) != 11 {
		t.Fatal(file.Skipped, len(file.Warnings))
	}
	if !strings.Contains(file.Warnings[10].Message, "1000000 in all") {
		t.Error(file.Warnings[10])
	}
}

func isOverTheLimit(err error) bool {
	return err != nil && strings.Contains(err.Error(), "over the limit")
}

func TestLimitsAreCheckedBeforeAllocating(t *testing.T) {
	sparse, err := os.Create(filepath.Join(t.TempDir(), "big"))
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = sparse.Close() }()
	if err := sparse.Truncate(mazefile.MaxFileBytes + 1); err != nil {
		t.Fatal(err)
	}
	hugeGIF := []byte("GIF89a\xff\xff\xff\xff\x00\x00\x00")
	for _, r := range []io.Reader{sparse, bytes.NewReader(hugeGIF), strings.NewReader("4097 4096\n1 1\n1 2\n")} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := mazefile.Read(t.Context(), r, mazefile.Options{})
		runtime.ReadMemStats(&after)
		used := after.TotalAlloc - before.TotalAlloc
		if !isOverTheLimit(err) || used > 1<<20 {
			t.Errorf("%v, after allocating %d bytes", err, used)
		}
	}
}

func TestAGridOverTheLimitIsRefused(t *testing.T) {
	row := strings.Repeat("#.", 2048) + "\n"
	for _, rows := range []int{4097, 5000} {
		_, err := read(strings.Repeat(row, rows), mazefile.Options{})
		if !isOverTheLimit(err) {
			t.Error(rows, err)
		}
	}
}

func TestReadingCanBeCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	text := strings.Repeat(strings.Repeat("#.", 1000)+"\n", 2000)
	cancelAtFirstReport := mazefile.Options{Progress: func(float64) { cancel() }}
	_, err := mazefile.Read(ctx, strings.NewReader(text), cancelAtFirstReport)
	if !errors.Is(err, context.Canceled) {
		t.Error(err)
	}
}
