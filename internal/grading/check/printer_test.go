package check_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"findapath/internal/grading/convention"
	"findapath/internal/search/metric"
	"findapath/model"
)

// printer prints a path in one form, as some course would have it. Its details are chosen at random.
type printer struct {
	name   string
	course convention.Convention
	print  func(path []model.Cell) string
	echo   string // of the maze, without a path
}

func oneOf[T any](r *rand.Rand, choices ...T) T { return choices[r.IntN(len(choices))] }

// palette is the symbols of a drawing. An empty start or end is drawn as a mark.
type palette struct{ wall, open, mark, start, end, visited string }

var palettes = []palette{
	{wall: "#", open: ".", mark: "*", start: "S", end: "E"},
	{wall: "#", open: " ", mark: ".", start: "S", end: "F"},
	{wall: "*", open: " ", mark: "o", start: "s", end: "e", visited: "v"},
	{wall: "█", open: " ", mark: "+", start: "A", end: "B"},
	{wall: "X", open: "-", mark: "@"},
	{wall: "1", open: "0", mark: "2"},
	{wall: "0", open: "1", mark: "*", end: "9"},
	{wall: "##", open: "  ", mark: "**", start: "SS", end: "EE"},
	{wall: "[]", open: "  ", mark: "<>"},
	{wall: "⬛", open: "⬜", mark: "🟩", start: "🐭", end: "🧀"},
	{wall: "🧱", open: "  ", mark: "👣", start: "S ", end: "E "},
	{wall: "N", open: "N", mark: "Y"},
	{wall: "0", open: "0", mark: "1"},
	{wall: "#", open: ".", mark: convention.Digits, start: "S", end: "E"},
	{wall: "-1", open: "0", mark: convention.Digits},
}

func (p palette) grid(m *model.Maze, path []model.Cell) [][]string {
	grid := make([][]string, m.Rows())
	for row := range grid {
		for col, tile := range m.Row(row + 1) {
			switch {
			case tile == model.Wall:
				grid[row] = append(grid[row], p.wall)
			case p.visited != "" && path != nil && (row+2*col)%3 == 0:
				grid[row] = append(grid[row], p.visited)
			default:
				grid[row] = append(grid[row], p.open)
			}
		}
	}
	for i, cell := range path {
		grid[cell.Row-1][cell.Col-1] = strings.Replace(p.mark, convention.Digits, strconv.Itoa(i+1), 1)
	}
	for cell, symbol := range map[model.Cell]string{m.Start(): p.start, m.End(): p.end} {
		if symbol != "" {
			grid[cell.Row-1][cell.Col-1] = symbol
		}
	}
	return grid
}

// setting sets out a grid as lines.
type setting struct {
	name string
	set  func(grid [][]string, p palette) []string
}

func eachRow(grid [][]string, left, between, right string) []string {
	var lines []string
	for _, row := range grid {
		lines = append(lines, left+strings.Join(row, between)+right)
	}
	return lines
}

func rowsOf(name, left, between, right string) setting {
	set := func(grid [][]string, _ palette) []string { return eachRow(grid, left, between, right) }
	return setting{name: name, set: set}
}

var settings = []setting{
	rowsOf("plain", "", "", ""),
	rowsOf("spaced", "", " ", " "),
	rowsOf("indented", "    ", "  ", ""),
	rowsOf("tabbed", "", "\t", "\t"),
	rowsOf("listed", "['", "', '", "']"),
	{name: "framed", set: func(grid [][]string, _ palette) []string {
		edge := []string{"+" + strings.Repeat("-", 2*len(grid[0])+1) + "+"}
		return slices.Concat(edge, eachRow(grid, "| ", " ", " |"), edge)
	}},
	{name: "ruled", set: func(grid [][]string, _ palette) []string {
		rule := strings.Repeat("+---", len(grid[0])) + "+"
		return []string{rule, strings.Join(eachRow(grid, "| ", " | ", " |"), "\n"+rule+"\n"), rule}
	}},
	{name: "bordered", set: func(grid [][]string, p palette) []string {
		edge := []string{strings.Repeat(p.wall, len(grid[0])+2)}
		return slices.Concat(edge, eachRow(grid, p.wall, "", p.wall), edge)
	}},
	{name: "with numbers", set: func(grid [][]string, _ palette) []string {
		lines := []string{"   "}
		for col := range grid[0] {
			lines[0] += fmt.Sprintf("%3d", col)
		}
		for row, line := range eachRow(grid, "  ", "  ", "") {
			lines = append(lines, fmt.Sprintf("%2d|%s", row, line))
		}
		return lines
	}},
}

func drawingPrinter(r *rand.Rand, m *model.Maze) printer {
	p := oneOf(r, palettes...)
	how := oneOf(r, settings...)
	for p.mark == convention.Digits && (how.name == "plain" || how.name == "bordered") {
		how = oneOf(r, settings...)
	}
	trims, colours, animates := r.IntN(2) == 0, r.IntN(4) == 0, r.IntN(4) == 0
	draw := func(path []model.Cell) string {
		lines := how.set(p.grid(m, path), p)
		for i := 0; trims && i < len(lines); i++ {
			lines[i] = strings.TrimRight(lines[i], " ")
		}
		text := strings.Join(lines, "\n")
		if colours {
			text = strings.ReplaceAll(text, p.mark, "\x1b[1;32m"+p.mark+"\x1b[0m")
		}
		return text
	}
	return printer{
		name:   fmt.Sprintf("a drawing, %s, in %q", how.name, p.wall+p.open+p.mark),
		course: convention.Convention{Form: convention.Drawing, Marks: p.mark},
		echo:   draw(nil),
		print: func(path []model.Cell) string {
			var frames string
			for i := 1; animates && i < len(path); i++ {
				frames += draw(path[:i]) + "\nStep " + strconv.Itoa(i) + "\n\x1b[2J\x1b[H"
			}
			return frames + draw(path)
		},
	}
}

func anyCounting(r *rand.Rand) convention.Convention {
	return convention.Convention{Base: oneOf(r, convention.Bases()...), Axes: oneOf(r, convention.AllAxes()...)}
}

func listPrinter(r *rand.Rand, m *model.Maze) printer {
	course := anyCounting(r)
	course.Form = oneOf(r, convention.Cells, convention.Cells, convention.Numbers)
	heading := oneOf(r, "Path: ", "The route is\n", "Caminho: ")
	if heading == "Caminho: " {
		course.After = "Caminho:"
	}
	between := oneOf(r, " ", " -> ", "\n", ", ", "\n-> ")
	spelling := oneOf(r, []string{"(", ")"}, []string{"Cell[", "]"}, []string{"<", ">"})
	respell := strings.NewReplacer("cell ", "", "(", spelling[0], ")", spelling[1])
	return printer{name: "a list of " + string(course.Form), course: course, print: func(path []model.Cell) string {
		var names []string
		for _, cell := range path {
			names = append(names, respell.Replace(course.CellName(m, cell)))
		}
		return heading + strings.Join(names, between)
	}}
}

func directionsPrinter(r *rand.Rand, _ *model.Maze) printer {
	names := strings.Fields(oneOf(r, "D R U L", "S E N W", "d r u l", "↓ → ↑ ←", "v > ^ <", "Down Right Up Left"))
	between := oneOf(r, " ", ", ", "\n", "")
	if len(names[0]) > 3 {
		between = oneOf(r, " -> ", ", then ", "\n")
	}
	course := convention.Convention{Form: convention.Directions, After: oneOf(r, "", "Moves:")}
	return printer{name: "directions", course: course, print: func(path []model.Cell) string {
		var moves []string
		for i := 1; i < len(path); i++ {
			for n, letter := range "DRUL" {
				if metric.Lettered(letter).From(path[i-1]) == path[i] {
					moves = append(moves, names[n])
				}
			}
		}
		return "Moves: " + strings.Join(moves, between)
	}}
}

func lengthPrinter(r *rand.Rand, _ *model.Maze) printer {
	course := convention.Convention{Form: convention.Length, After: "length"}
	course.Counts = oneOf(r, convention.AllCounts()...)
	return printer{name: "a length", course: course, print: func(path []model.Cell) string {
		length := len(path)
		if course.Counts == convention.CountsMoves {
			length--
		}
		return fmt.Sprintf("Path length = %d", length)
	}}
}

// withNoise puts round an answer what programs also print.
func withNoise(r *rand.Rand, m *model.Maze, p printer, answer string) string {
	text := oneOf(r, "", "*** Maze solver 2.1 ***\n", "==========\nLabirinto: vers\xe3o 3\n==========\n", labelled(m))
	if p.echo != "" && r.IntN(2) == 0 {
		text += p.echo + "\n\nSolved:\n"
	}
	text += oneOf(r, "", "", "Enter the file's name: ") + answer + "\n"
	text += oneOf(r, "", "Took 0.031 s\n", "\nLegend: * = path, # = wall\nDone\n", "Segmentation fault\n", "\n\n\n")
	if r.IntN(4) == 0 {
		return strings.ReplaceAll(text, "\n", "\r\n")
	}
	return text
}
