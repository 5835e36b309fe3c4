package bench

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"findapath/algo"
	"findapath/algo/generate"
	"findapath/internal/grading/check"
	"findapath/internal/grading/marking"
	"findapath/internal/testkit/mazetest"
	"findapath/model"
	"findapath/model/mazefile"
)

// The larger has ten times the cells.
var sides = [2]int{1295, 4096}

// BenchmarkScale reports the time at 4096×4096, and its ratio to the time for a tenth of the cells.
func BenchmarkScale(b *testing.B) {
	both := func(name string, work func(b *testing.B, i int)) {
		b.Run(name, func(b *testing.B) {
			times := bestOf(7, debug.FreeOSMemory, func() { work(b, 0) }, func() { work(b, 1) }) // both begin with no memory in hand
			report(b, times[1], times[0], "x-tenth")
		})
	}
	for _, kind := range generate.Kinds() {
		both("generate-4-seeds/"+string(kind), func(b *testing.B, i int) {
			for seed := range uint64(4) { // how long Wilson's first walks take is luck
				_, err := generate.New(b.Context(), generate.Options{Kind: kind, Rows: sides[i], Cols: sides[i], Seed: seed, Loops: generate.DefaultLoops})
				must(b, err)
			}
		})
	}
	mazes := [2]*model.Maze{generated(b, generate.Kruskal, sides[0], generate.DefaultLoops), generated(b, generate.Kruskal, sides[1], generate.DefaultLoops)}
	for _, format := range mazefile.Writable() {
		var files [2]bytes.Buffer
		for i := range files {
			must(b, mazefile.Write(&files[i], mazes[i], format))
		}
		both("save/"+string(format), func(b *testing.B, i int) { must(b, mazefile.Write(io.Discard, mazes[i], format)) })
		paths := [2]string{filepath.Join(b.TempDir(), "small"), filepath.Join(b.TempDir(), "large")}
		for i, path := range paths {
			must(b, os.WriteFile(path, files[i].Bytes(), 0o600))
		}
		both("read/"+string(format), func(b *testing.B, i int) {
			file, err := os.Open(paths[i])
			must(b, err)
			_, err = mazefile.Read(b.Context(), file, mazefile.Options{})
			must(b, err)
			must(b, file.Close())
		})
	}
	solve := func(name string) {
		for _, algorithm := range algo.Algorithms() {
			if algorithm == algo.Bidirectional && name != "solve" {
				continue // it sees at once that the end is walled in
			}
			both(name+"/"+string(algorithm), func(b *testing.B, i int) {
				_, err := algo.Solve(b.Context(), mazes[i], algo.Options{Algorithm: algorithm})
				must(b, err)
			})
		}
	}
	solve("solve")
	// With the end walled in, every search visits every cell.
	for _, m := range mazes {
		m.Set(model.Cell{Row: m.Rows() - 1, Col: m.Cols()}, model.Wall)
		m.Set(model.Cell{Row: m.Rows(), Col: m.Cols() - 1}, model.Wall)
	}
	solve("no-path")
}

// BenchmarkMemory reports mazecli's time and peak resident size. It needs GNU time.
func BenchmarkMemory(b *testing.B) {
	dir := b.TempDir()
	cli := filepath.Join(dir, "mazecli")
	build := exec.Command("go", "build", "-o", cli, "./cmd/mazecli")
	build.Dir = "../.."
	must(b, build.Run())
	measure := func(name string, wantStatus int, write func(io.Writer) error) {
		b.Run(name, func(b *testing.B) {
			file, err := os.Create(filepath.Join(dir, "maze"))
			must(b, err)
			must(b, write(file))
			must(b, file.Close())
			debug.FreeOSMemory()
			var stderr strings.Builder
			cmd := exec.Command("time", "-f", "%M", cli, "solve", "--algo", "bfs", file.Name())
			cmd.Stderr = &stderr
			began := time.Now()
			if _ = cmd.Run(); cmd.ProcessState.ExitCode() != wantStatus {
				b.Fatal(cmd.ProcessState, stderr.String())
			}
			words := strings.Fields(stderr.String())
			kilobytes, _ := strconv.ParseFloat(words[len(words)-1], 64)
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(float64(time.Since(began).Milliseconds()), "ms")
			b.ReportMetric(kilobytes/1000, "peak-MB")
		})
	}
	winding := mazetest.Open(4096, 4096)
	for row := 2; row < 4096; row += 2 {
		for col := range 4095 {
			winding.Set(model.Cell{Row: row, Col: col + 1 + (row/2+1)%2}, model.Wall)
		}
	}
	for name, m := range map[string]*model.Maze{"backtracker": generated(b, generate.Backtracker, 4096, 0), "open": mazetest.Open(4096, 4096), "one-long-path": winding} {
		measure("solve/"+name, 0, func(w io.Writer) error { return mazefile.Write(w, m, mazefile.Course) })
	}
	for name, line := range map[string]string{"grid": strings.Repeat("#.", 8000) + "\n", "table": strings.Repeat("1,0,", 4000) + "1\r\n", "one-column": "#\n.\n", "two-columns": "#.\r\n", "blocks": strings.Repeat("█ ", 4000) + "\n"} {
		measure("refuse/"+name, 2, func(w io.Writer) error {
			_, err := io.WriteString(w, strings.Repeat(line, (mazefile.MaxFileBytes-1)/len(line)))
			return err
		})
	}
}

// BenchmarkMarking marks 200 students on 10 mazes of 20×20. Each hands in a full log, and a third a reversed path.
func BenchmarkMarking(b *testing.B) {
	dir := b.TempDir()
	write := func(name string, content []byte) {
		must(b, os.MkdirAll(filepath.Dir(filepath.Join(dir, name)), 0o700))
		must(b, os.WriteFile(filepath.Join(dir, name), content, 0o600))
	}
	for seed := range uint64(10) {
		m, err := generate.New(b.Context(), generate.Options{Kind: generate.Kinds()[seed%6], Rows: 20, Cols: 20, Seed: seed, Loops: 20})
		must(b, err)
		var text bytes.Buffer
		must(b, mazefile.Write(&text, m, mazefile.Course))
		write(fmt.Sprintf("mazes/%d.maze", seed), text.Bytes())
		for student := range 200 {
			result, err := (&algo.Solver{Record: true}).Solve(b.Context(), m, algo.Options{Order: algo.Orders()[student%24]})
			text.Reset()
			must(b, errors.Join(err, mazefile.WriteHeaded(&text, m)))
			for _, e := range result.Log {
				fmt.Fprintln(&text, m.Cell(e.Index()), []string{"was pushed onto the stack", "was popped off the stack"}[e.Op()])
			}
			if student%3 == 0 {
				slices.Reverse(result.Path)
			}
			fmt.Fprintln(&text, "The path is", mazetest.Cells(m, result.Path))
			write(fmt.Sprintf("class/s%d/%d.out", student, seed), text.Bytes())
		}
	}
	took := bestOf(3, runtime.GC, func() {
		class, err := marking.Run(b.Context(), filepath.Join(dir, "mazes"), filepath.Join(dir, "class"), filepath.Join(dir, "out"), check.Options{Algorithm: algo.DFS}, func(float64) {})
		if must(b, err); class.Count(check.Wrong) != 670 || class.Count(check.Correct) != 1330 {
			b.Fatal(class.Tally())
		}
	})
	report(b, took[0], 5*time.Second, "of-5s")
}
