package bench

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"testing"
	"time"

	"findapath/algo"
	"findapath/algo/generate"
	"findapath/internal/grading/check"
	"findapath/internal/grading/marking"
	"findapath/internal/oplog"
	"findapath/internal/testkit/mazetest"
	"findapath/model"
	"findapath/model/mazefile"
)

// BenchmarkMarking marks 200 students on 10 mazes of 20×20. Each hands in a full log, and a third a reversed path.
func BenchmarkMarking(b *testing.B) {
	mazes := b.TempDir()
	students := b.TempDir()
	reports := filepath.Join(b.TempDir(), "out")
	writeAssignment(b, mazes, students)

	options := check.Options{Algorithm: algo.DFS}
	took := bestOf(3, runtime.GC, func() {
		class, err := marking.Run(b.Context(), mazes, students, reports, options, func(float64) {})
		must(b, err)
		if class.Count(check.Wrong) != 670 || class.Count(check.Correct) != 1330 {
			b.Fatal(class.Tally())
		}
	})
	report(b, took[0], 5*time.Second, "share-of-5-seconds")
}

func writeAssignment(b *testing.B, mazes, students string) {
	kinds := generate.Kinds()
	for number := range 10 {
		kind := kinds[number%len(kinds)]
		options := generate.Options{Kind: kind, Rows: 20, Cols: 20, Seed: uint64(number), Loops: 20}
		maze, err := generate.New(b.Context(), options)
		must(b, err)
		var text bytes.Buffer
		must(b, mazefile.Write(&text, maze, mazefile.Course))
		writeFile(b, filepath.Join(mazes, fmt.Sprintf("%d.maze", number)), text.Bytes())

		for student := range 200 {
			path := filepath.Join(students, fmt.Sprintf("s%d/%d.out", student, number))
			writeFile(b, path, outputOf(b, student, maze))
		}
	}
}

func outputOf(b *testing.B, student int, maze *model.Maze) []byte {
	orders := algo.Orders()
	solver := algo.Solver{Record: true}
	result, err := solver.Solve(b.Context(), maze, algo.Options{Order: orders[student%len(orders)]})
	must(b, err)

	var text bytes.Buffer
	must(b, mazefile.WriteHeaded(&text, maze))
	for _, event := range result.Log {
		action := "was pushed onto the stack"
		if event.Op() == oplog.Remove {
			action = "was popped off the stack"
		}
		fmt.Fprintln(&text, maze.Cell(event.Index()), action)
	}
	if student%3 == 0 {
		slices.Reverse(result.Path)
	}
	fmt.Fprintln(&text, "The path is", mazetest.Cells(maze, result.Path))
	return text.Bytes()
}

func writeFile(b *testing.B, path string, content []byte) {
	must(b, os.MkdirAll(filepath.Dir(path), 0o700))
	must(b, os.WriteFile(path, content, 0o600))
}
