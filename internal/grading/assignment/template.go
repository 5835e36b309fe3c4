package assignment

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"findapath/model"
)

// The defaults.
const (
	courseTemplate = "{rows} {cols}\n{start_row} {start_col}\n{end_row} {end_col}\n{walls}"
	defaultFile    = "maze.txt"
	defaultStdin   = "{file}\n"
	defaultSeconds = 2
)

// FileName is the name under which the maze is put beside the program.
func (p Program) FileName() string { return cmp.Or(p.File, defaultFile) }

// TimeLimit is the time for each maze.
func (p Program) TimeLimit() time.Duration {
	const mostSeconds = 3600
	return time.Duration(min(cmp.Or(p.Seconds, defaultSeconds), mostSeconds) * float64(time.Second))
}

// OwnCommands lists the commands that the assignment brings. Show them to the user before they are first run.
func (p Program) OwnCommands() [][]string {
	isEmpty := func(command []string) bool { return len(command) == 0 }
	run := p.Run
	if len(run) > 0 {
		run = slices.Concat(run, p.Arguments)
	}
	return slices.DeleteFunc([][]string{p.Build, run}, isEmpty)
}

// Input is everything that a program is given for one maze.
type Input struct {
	Text    string   // the maze, as it is put in the file
	Command []string // with its arguments
	Stdin   string
}

// InputFor fills in the placeholders for a maze that is to be put in a file and given to a command.
func (a Assignment) InputFor(m *model.Maze, command []string, file string) Input {
	text := a.MazeText(m)
	placeholders := strings.NewReplacer(append(a.numbersOf(m), "{file}", file, "{maze}", text)...)

	input := Input{Text: text, Stdin: placeholders.Replace(a.Program.StdinTemplate())}
	for _, word := range slices.Concat(command, a.Program.ArgumentsAfter(command)) {
		input.Command = append(input.Command, placeholders.Replace(word))
	}
	return input
}

// ArgumentsAfter are the arguments that follow a command, with their placeholders.
func (p Program) ArgumentsAfter(command []string) []string {
	namesFile := slices.ContainsFunc(command, func(word string) bool { return strings.Contains(word, "{file}") })
	if p.Arguments == nil && !namesFile {
		return []string{"{file}"}
	}
	return p.Arguments
}

// StdinTemplate is what is typed for the program, with its placeholders.
func (p Program) StdinTemplate() string {
	if p.Stdin == nil {
		return defaultStdin
	}
	return *p.Stdin
}

// MazeText writes a maze as the program gets it. Its last line has a line break.
func (a Assignment) MazeText(m *model.Maze) string {
	values := a.numbersOf(m)
	if a.ListsWalls() {
		values = append(values, "{walls}", a.wallsOf(m))
	}
	if a.hasGrid() {
		values = append(values, "{grid}", a.gridOf(m))
	}
	text := strings.NewReplacer(values...).Replace(a.template())
	return strings.TrimSuffix(text, "\n") + "\n"
}

// ListsWalls reports whether the program is given the walls as a list.
func (a Assignment) ListsWalls() bool { return strings.Contains(a.template(), "{walls}") }

func (a Assignment) hasGrid() bool { return strings.Contains(a.template(), "{grid}") }

func (a Assignment) template() string { return cmp.Or(a.Maze.Template, courseTemplate) }

// counted puts a row or a column as the template counts it. The course's own format always counts from 1.
func (a Assignment) counted(number int) int {
	if a.Maze.Template == "" || a.Answer.Base == nil {
		return number
	}
	return number - 1 + *a.Answer.Base
}

// numbersOf lists placeholders, each followed by its value.
func (a Assignment) numbersOf(m *model.Maze) []string {
	return []string{
		"{rows}", strconv.Itoa(m.Rows()),
		"{cols}", strconv.Itoa(m.Cols()),
		"{start_row}", strconv.Itoa(a.counted(m.Start().Row)),
		"{start_col}", strconv.Itoa(a.counted(m.Start().Col)),
		"{end_row}", strconv.Itoa(a.counted(m.End().Row)),
		"{end_col}", strconv.Itoa(a.counted(m.End().Col)),
	}
}

func (a Assignment) wallsOf(m *model.Maze) string {
	var lines []string
	for _, wall := range Walls(m) {
		lines = append(lines, fmt.Sprintf("%d %d", a.counted(wall.Row), a.counted(wall.Col)))
	}
	return strings.Join(lines, "\n")
}

// Walls lists a maze's walls in the order in which a program is given them: row by row.
func Walls(m *model.Maze) []model.Cell {
	var walls []model.Cell
	for row := 1; row <= m.Rows(); row++ {
		for i, tile := range m.Row(row) {
			if tile == model.Wall {
				walls = append(walls, model.Cell{Row: row, Col: i + 1})
			}
		}
	}
	return walls
}

func (a Assignment) gridOf(m *model.Maze) string {
	symbols := a.symbols()
	lines := make([]string, m.Rows())
	cells := make([]string, m.Cols())
	for row := range lines {
		for col := range cells {
			cells[col] = symbols.of(m, model.Cell{Row: row + 1, Col: col + 1})
		}
		lines[row] = strings.Join(cells, a.Maze.Separator)
	}
	return strings.Join(lines, "\n")
}

func (s Maze) of(m *model.Maze, cell model.Cell) string {
	switch {
	case cell == m.Start() && s.Start != s.Open:
		return s.Start
	case cell == m.End():
		return s.End
	case m.At(cell) == model.Wall:
		return s.Wall
	}
	return s.Open
}

// symbols fills in the defaults. An end has a symbol by default only if nothing else says where it is.
func (a Assignment) symbols() Maze {
	s := a.Maze
	s.Wall = cmp.Or(s.Wall, "#")
	s.Open = cmp.Or(s.Open, ".")
	isPlaced := a.Tests.Ends == Corners || a.Tests.Ends == Gaps
	if isPlaced || a.givesNumbers("start") {
		s.Start = cmp.Or(s.Start, s.Open)
	}
	if isPlaced || a.givesNumbers("end") {
		s.End = cmp.Or(s.End, s.Open)
	}
	s.Start = cmp.Or(s.Start, "S")
	s.End = cmp.Or(s.End, "F")
	return s
}

// givesNumbers reports whether the program is given the row and the column of "start" or of "end".
func (a Assignment) givesNumbers(which string) bool {
	return a.gives("{"+which+"_row}") && a.gives("{"+which+"_col}")
}

func (a Assignment) gives(placeholder string) bool {
	texts := slices.Concat([]string{a.template(), a.Program.StdinTemplate()}, a.Program.Arguments, a.Program.Run)
	return slices.ContainsFunc(texts, func(text string) bool { return strings.Contains(text, placeholder) })
}
