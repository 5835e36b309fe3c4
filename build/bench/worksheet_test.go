package bench

import (
	"os/exec"
	"path/filepath"
	"runtime"
	"testing"
	"time"

	"findapath/internal/lesson/worksheet"
)

// BenchmarkWorksheets makes 200 versions and their key, from starting mazecli to its end.
func BenchmarkWorksheets(b *testing.B) {
	cli := buildCLI(b)
	sheets := filepath.Join(b.TempDir(), "sheets.pdf")
	key := filepath.Join(b.TempDir(), "key.pdf")
	for _, size := range []string{"5x7", "9x13", "25x35"} {
		for _, algorithm := range worksheet.Searches() {
			b.Run(size+"/"+string(algorithm), func(b *testing.B) {
				var processor time.Duration // which other work on the machine changes far less
				took := bestOf(3, runtime.GC, func() {
					command := exec.Command(cli, "worksheet", "--algo", string(algorithm), "--size", size,
						"--versions", "200", "--seed", "4", "-o", sheets, "--key", key)
					must(b, command.Run())
					processor = command.ProcessState.UserTime() + command.ProcessState.SystemTime()
				})
				b.ReportMetric(float64(processor.Milliseconds()), "processor-ms")
				report(b, took[0], 5*time.Second, "share-of-5-seconds")
			})
		}
	}
}
