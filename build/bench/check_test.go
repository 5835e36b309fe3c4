package bench

import (
	"fmt"
	"runtime"
	"strings"
	"testing"
	"time"

	"findapath/algo"
	"findapath/algo/generate"
	"findapath/internal/grading/check"
	"findapath/internal/grading/convention"
	"findapath/internal/oplog"
	"findapath/internal/testkit/mazetest"
	"findapath/model"
)

// outputShapes are each repeated to fill the largest output that is read for a small maze.
var outputShapes = []struct{ name, unit string }{
	{name: "prose", unit: "still looking for the way out of the maze\n"},
	{name: "denials", unit: "no path\n"},
	{name: "blank-lines", unit: "\n"},
	{name: "one-word", unit: "d"},
	{name: "letters", unit: "r d "},
	{name: "cells", unit: "1 1\n"},
	{name: "cells-on-a-line", unit: "(1,1)"},
	{name: "words-and-cells-on-a-line", unit: "at(1,1)"},
	{name: "many-paths", unit: "path 1,1 1,2 1,3\n"},
	{name: "log", unit: "push (1,1)\npop (1,1)\n"},
	{name: "numbers-on-a-line", unit: "1 2 "},
	{name: "brackets", unit: "(["},
	{name: "picture-rows", unit: "#*..#.#..*#.#..#.*#.#\n"},
	{name: "table-rows", unit: strings.Repeat("0 ", 21) + "\n"},
	{name: "colours", unit: "\x1b[32m*\x1b[0m"},
	{name: "crashes", unit: "a.c:1: error: assertion\n"},
	{name: "not-utf-8", unit: "n\xe3o "},
}

// BenchmarkChecking gives, for each shape of 8 MB, the slowest of the forms in which it can be read.
func BenchmarkChecking(b *testing.B) {
	maze := generated(b, generate.Backtracker, 21, 0)
	courses := []convention.Convention{
		{},
		{Form: convention.Drawing, Marks: "*"},
		{Form: convention.Directions},
		{Form: convention.Numbers},
		{Form: convention.Length},
		{Form: convention.YesNo, Found: []string{"há saída"}, NoPath: []string{"sem saída"}},
	}
	for _, shape := range outputShapes {
		text := strings.Repeat(shape.unit, check.MaxBytes/len(shape.unit))
		b.Run(shape.name, func(b *testing.B) {
			var slowest time.Duration
			for _, course := range courses {
				slowest = max(slowest, timeToCheck(b, maze, text, check.Options{Convention: course}))
			}
			report(b, slowest, 2*time.Second, "of-2s")
		})
	}
}

// logShapes are searches that keep to their style for 8 MB, so that every step of them must be followed.
var logShapes = []struct {
	name           string
	search, judged algo.Algorithm
	add, remove    string // the verbs; a step is left out if it has none
	ending         string
}{
	{name: "dfs", search: algo.DFS, judged: algo.DFS, add: "push", remove: "pop", ending: "no path"},
	{name: "broken-dfs", search: algo.DFS, judged: algo.DFS, add: "push", remove: "pop", ending: "push 9 9"},
	{name: "broken-bfs", search: algo.BFS, judged: algo.BFS, add: "add", remove: "remove", ending: "add 9 9"},
	{name: "broken-recursion", search: algo.DFS, judged: algo.DFS, add: "enter", remove: "leave", ending: "enter 9 9"},
	{name: "broken-push-all", search: algo.PushAll, judged: algo.DFS, add: "push", remove: "pop", ending: "push 9 9"},
	{name: "broken-pops-only", search: algo.PushAll, judged: algo.DFS, remove: "popped the cell", ending: "pop 9 9"},
}

// BenchmarkCheckingLogs gives the time to judge each log, on a maze whose end is walled in.
func BenchmarkCheckingLogs(b *testing.B) {
	const side = 560
	maze := mazetest.Open(side, side)
	maze.Set(model.Cell{Row: side, Col: side - 1}, model.Wall)
	maze.Set(model.Cell{Row: side - 1, Col: side}, model.Wall)
	for _, shape := range logShapes {
		b.Run(shape.name, func(b *testing.B) {
			solver := algo.Solver{Record: true}
			result, err := solver.Solve(b.Context(), maze, algo.Options{Algorithm: shape.search})
			must(b, err)
			verbs := map[oplog.Op]string{oplog.Add: shape.add, oplog.Remove: shape.remove}
			var text strings.Builder
			for _, event := range result.Log {
				cell := maze.Cell(event.Index())
				if verbs[event.Op()] != "" {
					fmt.Fprintln(&text, verbs[event.Op()], cell.Row, cell.Col)
				}
			}
			took := timeToCheck(b, maze, text.String()+shape.ending, check.Options{Algorithm: shape.judged})
			report(b, took, 2*time.Second, "of-2s")
			b.ReportMetric(float64(text.Len())/(1<<20), "MB")
		})
	}
}

func timeToCheck(b *testing.B, maze *model.Maze, text string, options check.Options) time.Duration {
	took := bestOf(1, runtime.GC, func() {
		output, err := check.ReadOutputFor(maze, strings.NewReader(text))
		must(b, err)
		_, err = check.Check(b.Context(), maze, output, options)
		must(b, err)
	})
	return took[0]
}
