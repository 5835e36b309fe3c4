package bench

import (
	"runtime"
	"strings"
	"testing"
	"time"

	"findapath/algo/generate"
	"findapath/internal/grading/check"
	"findapath/internal/grading/convention"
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
				took := bestOf(1, runtime.GC, func() {
					output, err := check.ReadOutputFor(maze, strings.NewReader(text))
					must(b, err)
					_, err = check.Check(b.Context(), maze, output, check.Options{Convention: course})
					must(b, err)
				})
				slowest = max(slowest, took[0])
			}
			report(b, slowest, 2*time.Second, "of-2s")
		})
	}
}
