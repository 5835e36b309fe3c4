// Package bench measures speed and memory, as ratios taken in one run. It is a module of its own,
// so that gonum is no dependency of the product.
package bench

import (
	"testing"
	"time"

	"findapath/algo/generate"
	"findapath/model"
)

// bestOf takes the works in turn several times, so that they share any noise, and returns each one's least time.
func bestOf(runs int, prepare func(), works ...func()) []time.Duration {
	best := make([]time.Duration, len(works))
	for run := range runs {
		for i, work := range works {
			prepare()
			began := time.Now()
			work()
			if took := time.Since(began); run == 0 || took < best[i] {
				best[i] = took
			}
		}
	}
	return best
}

func report(b *testing.B, took, base time.Duration, ratio string) {
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(took.Microseconds())/1000, "ms")
	b.ReportMetric(float64(took)/float64(base), ratio)
}

func must(b *testing.B, err error) {
	b.Helper()
	if err != nil {
		b.Fatal(err)
	}
}

func generated(b *testing.B, kind generate.Kind, side, loops int) *model.Maze {
	m, err := generate.New(b.Context(), generate.Options{Kind: kind, Rows: side, Cols: side, Seed: 1, Loops: loops})
	must(b, err)
	return m
}
