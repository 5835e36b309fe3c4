package starter

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"findapath/internal/grading/assignment"
	"findapath/internal/grading/convention"
	"findapath/model"
)

// Printing is one right way to print an assignment's answers. Its Answer and the templates print the same.
type Printing struct {
	Form       convention.Form
	First      int // the number of the first row, column or cell
	IsXY       bool
	CountsEnds bool   // a length is of cells, and not of moves
	IsNumbered bool   // a drawing's path is numbered
	Mark       string // a drawing's symbols
	Wall, Open string
	Separator  string

	Opening, Closing string // round the answer
	Found, NoPath    string
	File             string // empty if the answer is printed
}

// PrintingOf chooses the plainest way that the assignment allows.
func PrintingOf(a assignment.Assignment) Printing {
	course := a.Answer.Convention()
	p := Printing{
		Form:       course.AnswerForm(),
		First:      1,
		IsXY:       course.Axes == convention.XY,
		CountsEnds: course.Counts == convention.CountsCells,
		IsNumbered: course.Marks == convention.Digits,
		NoPath:     "There is no path.",
		File:       a.Program.Output,
	}
	if course.Base == convention.FromZero {
		p.First = 0
	}
	if len(course.NoPath) > 0 {
		p.NoPath = course.NoPath[0]
	}
	if len(course.Found) > 0 {
		p.Found = course.Found[0]
	}
	if course.After != "" {
		p.Opening = course.After + "\n"
	}
	if course.Until != "" {
		p.Closing = course.Until + "\n"
	}
	if p.Form == convention.Drawing {
		p.chooseSymbols(a.Layout().Maze, strings.TrimSpace(course.Marks))
	}
	return p
}

// chooseSymbols keeps the maze's own symbols, unless they would make a picture hard to read.
func (p *Printing) chooseSymbols(maze assignment.Maze, marks string) {
	if p.IsNumbered {
		p.Wall, p.Open = "    #", "    ."
		return
	}
	first, _ := utf8.DecodeRuneInString(marks)
	p.Mark = string(first)
	if strings.TrimSpace(maze.Separator) == "" {
		p.Separator = maze.Separator
	}
	isFree := func(symbol string) bool {
		isPlain := utf8.RuneCountInString(symbol) == 1 && strings.TrimSpace(symbol) != ""
		return isPlain && !strings.Contains(marks, symbol) && symbol != p.Wall
	}
	p.Wall = firstThat(isFree, maze.Wall, "#", "X", "%", "@")
	p.Open = firstThat(isFree, maze.Open, ".", "-", "_", ":")
}

// firstThat falls back on the last.
func firstThat(isWanted func(string) bool, symbols ...string) string {
	for _, symbol := range symbols {
		if isWanted(symbol) {
			return symbol
		}
	}
	return symbols[len(symbols)-1]
}

// Answer prints a path, which is empty if there is none.
func (p Printing) Answer(m *model.Maze, path []model.Cell) string {
	if len(path) == 0 {
		return p.Opening + p.NoPath + "\n" + p.Closing
	}
	var answer string
	switch p.Form {
	case convention.Drawing:
		answer = p.drawing(m, path)
	case convention.YesNo:
		answer = p.Found
	case convention.Length:
		answer = strconv.Itoa(len(path) - 1)
		if p.CountsEnds {
			answer = strconv.Itoa(len(path))
		}
	default:
		answer = "Path:"
		for step := range path {
			answer += p.word(m, path, step)
		}
	}
	return p.Opening + answer + "\n" + p.Closing
}

// word is one step of a list.
func (p Printing) word(m *model.Maze, path []model.Cell, step int) string {
	cell := path[step]
	row := cell.Row - 1 + p.First
	col := cell.Col - 1 + p.First
	switch {
	case p.Form == convention.Numbers:
		return fmt.Sprintf(" %d", (cell.Row-1)*m.Cols()+col)
	case p.Form == convention.Directions && step == 0:
		return ""
	case p.Form == convention.Directions:
		return " " + direction(path[step-1], cell)
	case p.IsXY:
		return fmt.Sprintf(" (%d,%d)", col, row)
	}
	return fmt.Sprintf(" (%d,%d)", row, col)
}

func direction(from, to model.Cell) string {
	switch {
	case to.Row > from.Row:
		return "down"
	case to.Row < from.Row:
		return "up"
	case to.Col > from.Col:
		return "right"
	}
	return "left"
}

func (p Printing) drawing(m *model.Maze, path []model.Cell) string {
	cells := make([][]string, m.Rows())
	for row := range cells {
		cells[row] = slices.Repeat([]string{p.Open}, m.Cols())
	}
	for _, wall := range assignment.Walls(m) {
		cells[wall.Row-1][wall.Col-1] = p.Wall
	}
	for step, cell := range path {
		cells[cell.Row-1][cell.Col-1] = p.Mark
		if p.IsNumbered {
			cells[cell.Row-1][cell.Col-1] = fmt.Sprintf("%5d", step+1)
		}
	}
	var lines []string
	for _, row := range cells {
		lines = append(lines, strings.Join(row, p.Separator))
	}
	return strings.Join(lines, "\n")
}
