//go:build realwindow && !ci

package gui

import (
	"context"
	"fmt"
	"image"
	"os"
	"regexp"
	"runtime/debug"
	"slices"
	"strconv"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"

	"findapath/algo"
	"findapath/algo/generate"
	"findapath/internal/testkit/mazetest"
	"findapath/internal/workspace"
	"findapath/model"
	"findapath/samples"
)

// TestMain measures the real window when make bench-window asks, since Fyne needs the main goroutine.
func TestMain(m *testing.M) {
	if os.Getenv("MEASURE_WINDOW") == "" {
		os.Exit(m.Run())
	}
	app.SetMetadata(fyne.AppMetadata{ID: "measure", Name: "measure", Migrations: map[string]bool{"fyneDo": true}})
	a := app.NewWithID("measure")
	meter := new(meter)
	(&fyne.Animation{Duration: time.Hour, Tick: func(float32) { meter.tick() }}).Start() // ahead of the window's own
	meter.window = newWindow(a, new(fyneHost), os.Getenv("HOME"))
	a.Lifecycle().SetOnStarted(func() {
		go func() {
			meter.measureAll()
			fyne.Do(a.Quit)
		}()
	})
	meter.win.ShowAndRun()
}

// meter acts once in each turn of Fyne's loop, as a pointer would, and times the turns.
type meter struct {
	*window
	act           func(turn int)
	turn          int
	drawn, paints int // turns in which the maze was painted, and the grid's own count
	lastTurn      time.Time
	longest       time.Duration
}

func (m *meter) tick() {
	if !m.lastTurn.IsZero() {
		m.longest = max(m.longest, time.Since(m.lastTurn))
	}
	if paints := m.lanes[0].grid.frames; paints != m.paints {
		m.drawn, m.paints = m.drawn+1, paints
	}
	if m.lastTurn = time.Now(); m.act != nil {
		m.act(m.turn)
		m.turn++
	}
}

func (m *meter) do(action func()) {
	fyne.DoAndWait(action)
	for isBusy := true; isBusy; {
		time.Sleep(50 * time.Millisecond)
		fyne.DoAndWait(func() { isBusy = m.ws.IsBusy() })
	}
}

func (m *meter) frames(name string, act func(turn int)) {
	const length = 3 * time.Second
	var began time.Time
	fyne.DoAndWait(func() { m.act, m.turn, m.drawn, began = act, 0, 0, time.Now() })
	time.Sleep(length)
	fyne.DoAndWait(func() {
		fmt.Printf("  %-28s %3.0f frames a second\n", name, float64(m.drawn)/time.Since(began).Seconds())
		m.act = nil
		m.ws.Pause()
	})
}

func megabytes(field string) int {
	status, _ := os.ReadFile("/proc/self/status")
	kilobytes, _ := strconv.Atoi(string(regexp.MustCompile(field + `:\s*(\d+)`).FindSubmatch(status)[1]))
	return kilobytes / 1000
}

func generated(kind generate.Kind, side int) *model.Maze {
	maze, _ := generate.New(context.Background(), generate.Options{Kind: kind, Rows: side, Cols: side, Seed: 1, Loops: generate.DefaultLoops})
	return maze
}

func (m *meter) measureAll() {
	time.Sleep(time.Second)
	fmt.Printf("at rest: %d MB\n", megabytes("VmRSS"))
	m.measure("512×512 with loops, BFS", generated(generate.Kruskal, 512), algo.BFS)
	m.measure("4096×4096 with loops, BFS", generated(generate.Kruskal, 4096), algo.BFS)
	m.measure("4096×4096 without walls, BFS", mazetest.Open(4096, 4096), algo.BFS)
	m.measure("4096×4096 with loops, DFS", generated(generate.Backtracker, 4096), algo.DFS)
	m.measure("4096×4096 scatter, A*", generated(generate.Scatter, 4096), algo.AStar)
	for _, algorithm := range []algo.Algorithm{algo.DFS, algo.BFS, algo.Dijkstra, algo.AStar} {
		m.measureDrag(algorithm)
	}
}

func (m *meter) show(maze *model.Maze, algorithm algo.Algorithm) {
	m.do(func() {
		m.longest = 0
		m.ws.Open(workspace.Document{Maze: maze})
		m.ws.SetOptions(0, algo.Options{Algorithm: algorithm})
		m.ws.Finish()
	})
}

func (m *meter) measure(name string, maze *model.Maze, algorithm algo.Algorithm) {
	fmt.Println(name)
	debug.FreeOSMemory()
	_ = os.WriteFile("/proc/self/clear_refs", []byte("5"), 0) // resets the peak
	m.show(maze, algorithm)
	m.frames("scrubbing", func(turn int) { m.ws.Seek(m.ws.Len() / 97 * (turn * 13 % 97)) })
	m.do(func() { m.ws.Seek(m.ws.Len() / 4); m.ws.SetSpeed(max(m.ws.Len()/200, 100)); m.ws.Play() })
	m.frames("playing", nil)
	m.do(m.ws.Finish)
	m.frames("zooming", func(turn int) { m.zoom([]float64{1.25, 0.8}[turn/25%2]) })
	m.do(func() { m.fit(); m.zoom(3) })
	m.frames("panning from afar", func(turn int) { m.pan(image.Pt(7, 5).Mul(1 - turn/30%2*2)) })
	m.do(func() { m.zoom(12 / m.camera.view.Scale) })
	m.frames("panning close up", func(turn int) { m.pan(image.Pt(7, 5).Mul(1 - turn/30%2*2)) })
	for col := 2; col < 5; col++ { // each searches again
		m.do(func() { m.ws.Apply(model.Cell{Row: 2, Col: col}, workspace.CoinTool) })
	}
	peak := megabytes("VmHWM")
	m.do(func() {
		sample, _ := workspace.SampleDocument(samples.Lessons()[0])
		m.ws.Open(sample)
	})
	time.Sleep(3 * time.Second)
	fyne.DoAndWait(func() {
		fmt.Printf("  longest turn of the loop %d ms; peak %d MB; %d MB once closed\n", m.longest.Milliseconds(), peak, megabytes("VmRSS"))
	})
}

// measureDrag times each move of the end until the frame that shows its path has been drawn.
func (m *meter) measureDrag(algorithm algo.Algorithm) {
	m.show(generated(generate.Kruskal, 512), algorithm)
	var moved time.Time
	var waits []time.Duration
	fyne.DoAndWait(func() { m.ws.BeginStroke(m.ws.Maze().End(), workspace.EndTool) })
	m.frames("dragging on 512×512, "+string(algorithm), func(int) {
		if !m.ws.Moment(0).IsOver() {
			return
		}
		if !moved.IsZero() {
			waits = append(waits, time.Since(moved))
		}
		moved = time.Now()
		m.ws.ExtendStroke(model.Cell{Row: 511, Col: 511 - 2*(len(waits)%20)})
	})
	fyne.DoAndWait(func() {
		m.ws.EndStroke()
		slices.Sort(waits)
		fmt.Printf("    the path follows in %d ms (median), %d ms (worst)\n", waits[len(waits)/2].Milliseconds(), waits[len(waits)-1].Milliseconds())
	})
}
