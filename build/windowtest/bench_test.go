//go:build realwindow

package windowtest

import (
	"os"
	"slices"
	"testing"
	"time"

	"findapath/internal/render"
)

// BenchmarkFirstWindow times from starting the program until a screenshot of its window shows the maze's start.
func BenchmarkFirstWindow(b *testing.B) {
	d := newDesktop(b, "1280x720")
	var times []time.Duration
	for range 9 {
		began := time.Now()
		d.background(d.command(built("mazeapp")))
		d.titled("two-routes")
		d.until("the maze is drawn", func() bool { return !blob(d.screenshot(), render.Light.Start).Empty() })
		times = append(times, time.Since(began))
		d.quit()
	}
	slices.Sort(times)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(times[len(times)/2].Milliseconds()), "median-ms")
	b.ReportMetric(float64(times[len(times)-1].Milliseconds()), "worst-ms")
}

// BenchmarkWindow gives a display to the measurements in gui/measure_test.go.
func BenchmarkWindow(b *testing.B) {
	d := newDesktop(b, "1280x720")
	cmd := d.command(built("gui.test"))
	cmd.Env = append(cmd.Env, "MEASURE_WINDOW=1")
	cmd.Stdout = os.Stdout
	cmd.Stderr = os.Stderr
	d.check(cmd.Run())
}
