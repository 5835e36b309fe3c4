// Package bench measures speed and memory, as ratios taken in one run. It is a module of its own,
// so that gonum is no dependency of the product.
package bench

import (
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"findapath/algo/generate"
	"findapath/model"
)

// bestOf runs the jobs in turn several times, so that they share any noise, and returns each one's least time.
// prepare runs before each job, off the clock.
func bestOf(runs int, prepare func(), jobs ...func()) []time.Duration {
	best := make([]time.Duration, len(jobs))
	for run := range runs {
		for i, job := range jobs {
			prepare()
			began := time.Now()
			job()
			took := time.Since(began)
			if run == 0 || took < best[i] {
				best[i] = took
			}
		}
	}
	return best
}

// report gives a time in milliseconds, and as a multiple of another time.
func report(b *testing.B, took, base time.Duration, ratioUnit string) {
	b.ReportMetric(0, "ns/op") // hides the usual column
	b.ReportMetric(float64(took.Microseconds())/1000, "ms")
	b.ReportMetric(float64(took)/float64(base), ratioUnit)
}

func must(b *testing.B, err error) {
	b.Helper()
	if err != nil {
		b.Fatal(err)
	}
}

// buildCLI builds mazecli as it is released, and returns its path.
func buildCLI(b *testing.B) string {
	cli := filepath.Join(b.TempDir(), "mazecli")
	build := exec.Command("go", "build", "-trimpath", "-o", cli, "./cmd/mazecli")
	build.Dir = "../.."
	build.Env = append(build.Environ(), "CGO_ENABLED=0")
	must(b, build.Run())
	return cli
}

func generated(b *testing.B, kind generate.Kind, side, loops int) *model.Maze {
	options := generate.Options{Kind: kind, Rows: side, Cols: side, Seed: 1, Loops: loops}
	maze, err := generate.New(b.Context(), options)
	must(b, err)
	return maze
}
