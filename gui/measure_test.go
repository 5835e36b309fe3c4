//go:build realwindow && !ci

package gui

import (
	"context"
	"fmt"
	"image"
	"os"
	"regexp"
	"slices"
	"strconv"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"

	"findapath/algo"
	"findapath/algo/generate"
	"findapath/internal/platform/memory"
	"findapath/internal/testkit/mazetest"
	"findapath/internal/workspace/document"
	"findapath/internal/workspace/modes"
	"findapath/internal/workspace/searching"
	"findapath/model"
	"findapath/samples"
)

// TestMain measures the real window when make bench-window asks, since Fyne needs the main goroutine.
func TestMain(m *testing.M) {
	if os.Getenv("MEASURE_WINDOW") == "" {
		os.Exit(m.Run())
	}
	app.SetMetadata(fyne.AppMetadata{ID: "measure", Name: "measure", Migrations: map[string]bool{"fyneDo": true}})
	measured := app.NewWithID("measure")
	meter := new(meter)
	everyTurn := &fyne.Animation{Duration: time.Hour, Tick: func(float32) { meter.tick() }}
	everyTurn.Start() // ahead of the window's own
	meter.window = newWindow(measured, new(fyneHost), os.Getenv("HOME"), "linux")
	meter.ws.User = meter
	measured.Lifecycle().SetOnStarted(func() {
		go func() {
			meter.measureAll()
			fyne.Do(measured.Quit)
		}()
	})
	meter.native.ShowAndRun()
}

// meter acts once in each turn of Fyne's loop, as a pointer would, and times the turns.
type meter struct {
	*window
	act        func(turn int)
	turn       int
	turnsDrawn int // in which the maze was painted
	gridFrames int
	lastTurn   time.Time
	longest    time.Duration
}

func (m *meter) AskToLeave(_ modes.Loss, proceed func()) { proceed() }
func (m *meter) AskToSave(proceed func())                { proceed() }

func (m *meter) tick() {
	if !m.lastTurn.IsZero() {
		m.longest = max(m.longest, time.Since(m.lastTurn))
	}
	if frames := m.screen.lanes[0].Grid.Frames(); frames != m.gridFrames {
		m.turnsDrawn++
		m.gridFrames = frames
	}
	m.lastTurn = time.Now()
	if m.act != nil {
		m.act(m.turn)
		m.turn++
	}
}

// do acts on the window's thread, and waits for any task that this starts.
func (m *meter) do(action func()) {
	fyne.DoAndWait(action)
	for isBusy := true; isBusy; {
		time.Sleep(50 * time.Millisecond)
		fyne.DoAndWait(func() { isBusy = m.ws.Tasks.IsBusy() })
	}
}

func (m *meter) countFrames(name string, act func(turn int)) {
	var began time.Time
	fyne.DoAndWait(func() {
		m.act = act
		m.turn = 0
		m.turnsDrawn = 0
		began = time.Now()
	})
	time.Sleep(3 * time.Second)
	fyne.DoAndWait(func() {
		fmt.Printf("  %-28s %3.0f frames a second\n", name, float64(m.turnsDrawn)/time.Since(began).Seconds())
		m.act = nil
		m.ws.Player.Pause()
	})
}

func megabytes(field string) int {
	status, _ := os.ReadFile("/proc/self/status")
	match := regexp.MustCompile(field + `:\s*(\d+)`).FindSubmatch(status)
	kilobytes, _ := strconv.Atoi(string(match[1]))
	return kilobytes / 1000
}

func generated(kind generate.Kind, side int) *model.Maze {
	options := generate.Options{Kind: kind, Rows: side, Cols: side, Seed: 1, Loops: generate.DefaultLoops}
	maze, _ := generate.New(context.Background(), options)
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
		m.ws.Open(document.Loaded{Maze: maze})
		m.ws.ChangeSearches(func(settings *searching.Settings) { settings.Options[0].Algorithm = algorithm })
		m.ws.Player.Finish()
	})
}

func (m *meter) measure(name string, maze *model.Maze, algorithm algo.Algorithm) {
	fmt.Println(name)
	memory.GiveBack()
	_ = os.WriteFile("/proc/self/clear_refs", []byte("5"), 0) // resets the peak
	m.show(maze, algorithm)
	m.measureTimeline()
	m.measureCamera()
	for col := 2; col < 5; col++ { // each searches again
		m.do(func() { m.ws.Mode().Choose(model.Cell{Row: 2, Col: col}, document.CoinTool) })
	}
	peak := megabytes("VmHWM")

	m.do(func() { m.flows.Opening.OpenSample(samples.Lessons()[0]) })
	time.Sleep(3 * time.Second)
	fyne.DoAndWait(func() {
		const line = "  longest turn of the loop %d ms; peak %d MB; %d MB once closed\n"
		fmt.Printf(line, m.longest.Milliseconds(), peak, megabytes("VmRSS"))
	})
}

func (m *meter) measureTimeline() {
	player := m.ws.Player
	m.countFrames("scrubbing", func(turn int) { player.Seek(player.Len() / 97 * (turn * 13 % 97)) })
	m.do(func() {
		player.Seek(player.Len() / 4)
		player.SetSpeed(max(player.Len()/200, 100))
		player.Play()
	})
	m.countFrames("playing", nil)
	m.do(player.Finish)
}

func (m *meter) measureCamera() {
	camera := m.viewer.camera
	zooms := []float64{1.25, 0.8}
	pans := []image.Point{{7, 5}, {-7, -5}}
	panToAndFro := func(turn int) { camera.Pan(pans[turn/30%2]) }

	m.countFrames("zooming", func(turn int) { m.viewer.zoom(zooms[turn/25%2]) })
	m.do(func() {
		camera.Fit()
		m.viewer.zoom(3)
	})
	m.countFrames("panning from afar", panToAndFro)
	m.do(func() { m.viewer.zoom(12 / camera.View().Scale) })
	m.countFrames("panning close up", panToAndFro)
}

// measureDrag times each move of the end until the frame that shows its path has been drawn.
func (m *meter) measureDrag(algorithm algo.Algorithm) {
	m.show(generated(generate.Kruskal, 512), algorithm)
	var moved time.Time
	var waits []time.Duration
	fyne.DoAndWait(func() { m.viewer.click(m.ws.Document.Maze().End(), false) })
	m.countFrames("dragging on 512×512, "+string(algorithm), func(int) {
		if !m.ws.Player.Moment(0).IsOver() {
			return
		}
		if !moved.IsZero() {
			waits = append(waits, time.Since(moved))
		}
		moved = time.Now()
		m.ws.DragTool(model.Cell{Row: 511, Col: 511 - 2*(len(waits)%20)})
	})
	fyne.DoAndWait(func() {
		m.ws.LiftTool()
		slices.Sort(waits)
		median, worst := waits[len(waits)/2], waits[len(waits)-1]
		const line = "    the path follows in %d ms (median), %d ms (worst)\n"
		fmt.Printf(line, median.Milliseconds(), worst.Milliseconds())
	})
}
