package mazefile_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"findapath/internal/testkit/mazetest"
	"findapath/model"
	"findapath/model/mazefile"
)

// form is a way to write a grid with a symbol for each cell.
type form struct {
	name                   string
	wall, open, start, end string
	between                string // the cells
	before, after          string // each row
	hasSizeLine            bool
	trimsRows              bool
	mayNeedWarning         bool // its blanks could be a margin
}

var forms = []form{
	{name: "dots", wall: "#", open: ".", start: "S", end: "E"},
	{name: "spaces", wall: "#", open: " ", start: "S", end: "E", mayNeedWarning: true},
	{name: "spaces and a size", wall: "X", open: " ", start: "S", end: "G", hasSizeLine: true},
	{name: "trimmed spaces and a size", wall: "#", open: " ", start: "S", end: "E", hasSizeLine: true, trimsRows: true},
	{name: "bare digits", wall: "1", open: "0", start: "2", end: "3"},
	{name: "spaced digits", wall: "1", open: "0", start: "2", end: "3", between: " "},
	{name: "spaced digits and a size", wall: "1", open: "0", start: "S", end: "E", between: " ", hasSizeLine: true},
	{name: "spaced dots", wall: "#", open: ".", start: "S", end: "E", between: " "},
	{name: "commas", wall: "1", open: "0", start: "S", end: "E", between: ","},
	{name: "commas and empty cells", wall: "X", start: "s", end: "e", between: ","},
	{name: "semicolons and empty cells", wall: "#", start: "S", end: "E", between: ";"},
	{name: "tabs and empty cells", wall: "X", start: "S", end: "E", between: "\t"},
	{name: "ones and empty cells", wall: "1", start: "S", end: "E", between: ","},
	{name: "quoted spaces", wall: "X", open: `" "`, start: "S", end: "E", between: ","},
	{name: "words", wall: "wall", start: "start", end: "end", between: ","},
	{name: "an array", wall: "1", open: "0", start: "2", end: "3", between: ", ", before: "[", after: "],"},
	{name: "strings", wall: "#", open: " ", start: "S", end: "E", before: `"`, after: `",`},
	{name: "doubled", wall: "##", open: "..", start: "SS", end: "EE"},
}

func (f form) write(m *model.Maze) string {
	var text strings.Builder
	if f.hasSizeLine {
		fmt.Fprintln(&text, m.Rows(), m.Cols())
	}
	symbolOf := map[rune]string{'#': f.wall, '.': f.open, 's': f.start, 'e': f.end}
	for row := range strings.SplitSeq(mazetest.Text(m), "/") {
		var cells []string
		for _, symbol := range row {
			cells = append(cells, symbolOf[symbol])
		}
		line := f.before + strings.Join(cells, f.between) + f.after
		if f.trimsRows {
			line = strings.TrimRight(line, " ")
		}
		text.WriteString(line + "\n")
	}
	return text.String()
}

func mazeOfDensity(r *rand.Rand, density float64) *model.Maze {
	rows, cols := 3+r.IntN(9), 3+r.IntN(9)
	cells := make([]byte, rows*cols)
	for i := range cells {
		cells[i] = '.'
		if r.Float64() < density {
			cells[i] = '#'
		}
	}
	places := r.Perm(len(cells))
	cells[places[0]], cells[places[1]] = 's', 'e'
	var lines []string
	for row := range rows {
		lines = append(lines, string(cells[row*cols:(row+1)*cols]))
	}
	return mazetest.Draw(lines...)
}

func warnsOf(file *mazefile.File, words string) bool {
	return strings.Contains(fmt.Sprint(file.Warnings), words)
}

// isWalledInside reports whether a maze that was read is a walled one, cut out of the maze that was written.
func isWalledInside(got, written *model.Maze) bool {
	rows := strings.Split(mazetest.Text(got), "/")
	border := rows[0] + rows[len(rows)-1]
	for _, row := range rows[1:max(len(rows)-1, 1)] {
		border += row[:1] + row[len(row)-1:]
	}
	hasAllWalls := strings.Count(mazetest.Text(got), "#") == strings.Count(mazetest.Text(written), "#")
	return hasAllWalls && strings.Count(border, ".") <= 2
}

// isRefusedForSize allows a refusal if the text without its size line is a walled maze, which no blanks are added to.
func isRefusedForSize(err error, text string) bool {
	_, rows, _ := strings.Cut(text, "\n")
	file, errWithout := read(rows, mazefile.Options{})
	return strings.Contains(err.Error(), "gives the size") && errWithout == nil && isWalledInside(file.Maze, file.Maze)
}

func readNamingWallIfAsked(text, wall string) (*mazefile.File, error) {
	file, err := read(text, mazefile.Options{})
	if err != nil && wall == "1" && strings.Contains(err.Error(), "which symbol is the wall") {
		return read(text, mazefile.Options{Wall: wall})
	}
	return file, err
}

func TestEveryFormOfGridAtEveryDensityOfWalls(t *testing.T) {
	for _, f := range forms {
		failures := 0
		for seed := range 1100 {
			m := mazeOfDensity(mazetest.Seeded(seed), float64(seed%11)/10)
			text := f.write(m)
			file, err := readNamingWallIfAsked(text, f.wall)
			switch {
			case err == nil && file.Maze.Equal(m):
			case err == nil && f.mayNeedWarning && warnsOf(file, "read as a margin"):
			case err == nil && strings.Trim(f.open, `" `) == "" && !f.hasSizeLine && isWalledInside(file.Maze, m):
			case err == nil && f.open == "0" && warnsOf(file, `"0" is read as a wall, as it lines the border`):
			case err != nil && f.trimsRows && isRefusedForSize(err, text):
			default:
				failures++
				if failures <= 3 {
					t.Errorf("%s, seed %d:\n%q\nwant %s\ngot  %s", f.name, seed, text, mazetest.Text(m),
						outcome(text, mazefile.Options{}))
				}
			}
		}
		if failures > 3 {
			t.Errorf("%s: %d in all", f.name, failures)
		}
	}
}
