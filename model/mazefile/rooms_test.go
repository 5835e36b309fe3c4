package mazefile_test

import (
	"fmt"
	"strings"
	"testing"

	"findapath/internal/testkit/mazetest"
	"findapath/model"
	"findapath/model/mazefile"
)

// mazeOfRooms has a closed border, and walls at random between its rooms.
func mazeOfRooms(seed int) *model.Maze {
	r := mazetest.Seeded(seed)
	rows, cols := 2*(2+r.IntN(6))+1, 2*(2+r.IntN(6))+1
	var lines []string
	for row := range rows {
		line := []byte(strings.Repeat(".", cols))
		for col := range line {
			isFixed := row == 0 || col == 0 || row == rows-1 || col == cols-1 || (row%2 == 0 && col%2 == 0)
			if isFixed || ((row+col)%2 == 1 && r.IntN(10) < seed%10) {
				line[col] = '#'
			}
		}
		lines = append(lines, string(line))
	}
	lines[1] = "#s" + lines[1][2:]
	lines[rows-2] = lines[rows-2][:cols-2] + "e#"
	return mazetest.Draw(lines...)
}

// eachCell draws a row. Its odd cells take the first of each pair of texts, and its even cells the second.
func eachCell(m *model.Maze, row int, wall, open [2]string) string {
	var line string
	for col, tile := range m.Row(row) {
		if tile == model.Wall {
			line += wall[col%2]
		} else {
			line += open[col%2]
		}
	}
	return line
}

func isWall(m *model.Maze, row, col int) int {
	if m.At(model.Cell{Row: row, Col: col}) == model.Wall {
		return 1
	}
	return 0
}

var roomWriters = map[string]func(m *model.Maze, text *strings.Builder){
	"blank corners": func(m *model.Maze, text *strings.Builder) {
		for row := 1; row <= m.Rows(); row++ {
			wall := [2][2]string{{"|", ""}, {" ", "--"}}[row%2]
			text.WriteString(strings.TrimRight(eachCell(m, row, wall, [2]string{" ", "  "}), " ") + "\n")
		}
	},
	"underscores": func(m *model.Maze, text *strings.Builder) {
		text.WriteString(strings.Repeat(" _", m.Cols()/2) + "\n")
		for row := 2; row < m.Rows(); row += 2 {
			for col := 1; col <= m.Cols(); col++ {
				text.WriteByte([2]string{" _", " |"}[col%2][isWall(m, row+1-col%2, col)])
			}
			text.WriteString("\n")
		}
	},
	"hex digits": func(m *model.Maze, text *strings.Builder) {
		for r := 2; r < m.Rows(); r += 2 {
			for c := 2; c < m.Cols(); c += 2 {
				fmt.Fprintf(text, "%X", isWall(m, r-1, c)+2*isWall(m, r, c+1)+4*isWall(m, r+1, c)+8*isWall(m, r, c-1))
			}
			text.WriteString("\n")
		}
	},
	"pyamaze": func(m *model.Maze, text *strings.Builder) {
		text.WriteString("  cell  ,E,W,N,S\n")
		for c := 2; c < m.Cols(); c += 2 {
			for r := 2; r < m.Rows(); r += 2 {
				fmt.Fprintf(text, "\"(%d, %d)\",%d,%d,%d,%d\n", r/2, c/2,
					1-isWall(m, r, c+1), 1-isWall(m, r, c-1), 1-isWall(m, r-1, c), 1-isWall(m, r+1, c))
			}
		}
	},
}

func TestEveryFormOfRoomsAtEveryDensityOfWalls(t *testing.T) {
	for name, write := range roomWriters {
		for seed := range 300 {
			m := mazeOfRooms(seed)
			var text strings.Builder
			write(m, &text)
			got := outcome(text.String(), mazefile.Options{Start: m.Start(), End: m.End()})
			if got != mazetest.Text(m) {
				t.Errorf("%s, seed %d:\n%s%s", name, seed, text.String(), got)
				break
			}
		}
	}
}
