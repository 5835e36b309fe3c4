package bench

import (
	"archive/zip"
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"findapath/internal/grading/assignment"
	"findapath/internal/grading/testset"
)

// classBugs are given out in turn. None hangs, as that would time only the time limit.
var classBugs = []string{
	"", "prints-reversed", "", "never-left", "", "", "uses-empty", "", "", "prints-one-less",
	"", "loses-last-wall", "", "", "prints-reversed", "", "prints-visited", "", "does-not-build", "",
}

// classSize is 200, unless STUDENTS names a smaller class for tuning.
func classSize(b *testing.B) int {
	size, err := strconv.Atoi(cmp.Or(os.Getenv("STUDENTS"), "200"))
	must(b, err)
	return size
}

// BenchmarkGrading takes C programs from a zip to a gradebook, confined. Beside it, a shell loop builds the same
// programs and runs them on the fixed mazes, one at a time and with no judging: bare, and under timeout.
func BenchmarkGrading(b *testing.B) {
	const loop = `cd "$1"; for s in *.c; do gcc -w -o a "$s" || continue; ` +
		`for m in *.txt; do $2 ./a "$m" >"$m.out"; done; done; true`
	cli := buildCLI(b)
	size := classSize(b)
	folder := b.TempDir()
	var a assignment.Assignment
	set, err := testset.Fixed(b.Context(), a, "")
	must(b, err)
	for _, c := range set.Cases {
		writeFile(b, filepath.Join(folder, c.Name+".txt"), []byte(a.MazeText(c.Maze)))
	}
	writeClass(b, folder, size, func(student int) (string, string) {
		source := plantedWith(b, classBugs[student%len(classBugs)], student)
		writeFile(b, filepath.Join(folder, fmt.Sprintf("%d.c", student)), []byte(source))
		return "maze.c", source
	})

	took := bestOf(2, func() { must(b, os.RemoveAll(filepath.Join(folder, "out"))) },
		func() { gradeClass(b, folder, size, cli) },
		func() { must(b, exec.Command("sh", "-c", loop, "sh", folder, "").Run()) },
		func() { must(b, exec.Command("sh", "-c", loop, "sh", folder, "timeout 2").Run()) },
	)
	report(b, took[0], took[1], "times-the-bare-loop")
	report(b, took[0], took[2], "times-the-loop-with-timeout")
}

// plantedWith has its bug in its source, and differs from every other student's, so that no result is shared.
func plantedWith(b *testing.B, bug string, student int) string {
	source, err := os.ReadFile(planted)
	must(b, err)
	choice := fmt.Sprintf(`static char *chosen[] = {%q, "student-%d", 0}; bugs = chosen;`, bug, student)
	if bug == "does-not-build" {
		choice += " )"
	}
	return strings.Replace(string(source), "bugs = argv + 2;", choice, 1)
}

// BenchmarkClassMemory gives the peak resident size of the largest process, for a class and one ten times its size.
// The programs are scripts, so that no compiler is that process. Each is wrong on every maze, which gives the most to
// report. It needs GNU time.
func BenchmarkClassMemory(b *testing.B) {
	cli := buildCLI(b)
	for _, size := range []int{classSize(b), 10 * classSize(b)} {
		b.Run(strconv.Itoa(size), func(b *testing.B) {
			folder := b.TempDir()
			writeClass(b, folder, size, func(student int) (string, string) {
				return "solver", fmt.Sprintf("#!/bin/sh\necho 'Path: (1,1) (1,2) (9,9)' # %d\n", student)
			})
			words := strings.Fields(gradeClass(b, folder, size, "time", "-f", "%M", cli))
			kilobytes, err := strconv.ParseFloat(words[len(words)-1], 64)
			must(b, err)
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(kilobytes/1000, "peak-MB")
		})
	}
}

// writeClass writes an assignment, and a download in Canvas's form.
func writeClass(b *testing.B, folder string, size int, workOf func(student int) (name, content string)) {
	var download bytes.Buffer
	archive := zip.NewWriter(&download)
	for student := range size {
		name, content := workOf(student)
		file, err := archive.Create(fmt.Sprintf("student_%d_%d_%s", 1000+student, 50000+student, name))
		must(b, err)
		_, err = file.Write([]byte(content))
		must(b, err)
	}
	must(b, archive.Close())
	writeFile(b, filepath.Join(folder, "download.zip"), download.Bytes())
	writeFile(b, filepath.Join(folder, "lab.toml"), []byte("version = 1\n"))
}

// gradeClass returns what was printed on standard error.
func gradeClass(b *testing.B, folder string, size int, cli ...string) string {
	arguments := strings.Fields("grade download.zip --assignment lab.toml -o out --json")
	command := exec.Command(cli[0], append(cli[1:], arguments...)...)
	command.Dir = folder
	var stderr strings.Builder
	command.Stderr = &stderr
	printed, err := command.Output()
	var counts struct{ Ran int }
	if err != nil || json.Unmarshal(printed, &counts) != nil || counts.Ran != size {
		b.Fatal(err, counts, stderr.String())
	}
	return stderr.String()
}
