package bench

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"strconv"
	"strings"
	"testing"
	"time"

	"findapath/algo/generate"
	"findapath/internal/testkit/mazetest"
	"findapath/model"
	"findapath/model/mazefile"
)

// mazecli's exit statuses.
const (
	solved  = 0
	refused = 2
)

// BenchmarkMemory reports mazecli's time and peak resident size. It needs GNU time.
func BenchmarkMemory(b *testing.B) {
	cli := buildCLI(b)
	mazes := map[string]*model.Maze{
		"backtracker":   generated(b, generate.Backtracker, largeSide, 0),
		"open":          mazetest.Open(largeSide, largeSide),
		"one-long-path": oneLongPath(),
	}
	for name, maze := range mazes {
		b.Run("solve/"+name, func(b *testing.B) {
			var content bytes.Buffer
			must(b, mazefile.Write(&content, maze, mazefile.Course))
			measureSolve(b, cli, content.Bytes(), solved)
		})
	}

	linesOfOversizeFiles := map[string]string{
		"grid":        strings.Repeat("#.", 8000) + "\n",
		"table":       strings.Repeat("1,0,", 4000) + "1\r\n",
		"one-column":  "#\n.\n",
		"two-columns": "#.\r\n",
		"empty-lines": "\n",
		"blocks":      strings.Repeat("█ ", 4000) + "\n",
	}
	for name, line := range linesOfOversizeFiles {
		b.Run("refuse/"+name, func(b *testing.B) {
			lineCount := (mazefile.MaxFileBytes - 1) / len(line)
			measureSolve(b, cli, bytes.Repeat([]byte(line), lineCount), refused)
		})
	}
}

// oneLongPath has a wall across every other row, with a gap at the right and at the left by turns.
func oneLongPath() *model.Maze {
	maze := mazetest.Open(largeSide, largeSide)
	gap, nextGap := largeSide, 1
	for row := 2; row < largeSide; row += 2 {
		for col := 1; col <= largeSide; col++ {
			if col != gap {
				maze.Set(model.Cell{Row: row, Col: col}, model.Wall)
			}
		}
		gap, nextGap = nextGap, gap
	}
	return maze
}

func measureSolve(b *testing.B, cli string, content []byte, wantStatus int) {
	path := filepath.Join(b.TempDir(), "maze")
	must(b, os.WriteFile(path, content, 0o600))
	debug.FreeOSMemory()

	var stderr strings.Builder
	command := exec.Command("time", "-f", "%M", cli, "solve", "--algo", "bfs", path)
	command.Stderr = &stderr
	began := time.Now()
	err := command.Run()
	took := time.Since(began)
	if command.ProcessState.ExitCode() != wantStatus {
		b.Fatal(err, stderr.String())
	}

	words := strings.Fields(stderr.String())
	kilobytes, err := strconv.ParseFloat(words[len(words)-1], 64)
	must(b, err)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(took.Milliseconds()), "ms")
	b.ReportMetric(kilobytes/1000, "peak-MB")
}
