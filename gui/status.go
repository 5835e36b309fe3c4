package gui

import (
	"cmp"
	"image"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"findapath/algo"
	"findapath/internal/lesson"
	"findapath/internal/render"
	"findapath/internal/text/phrase"
)

// statusBar has the legend, and the record of the cell under the pointer or the cursor.
type statusBar struct {
	box
	w       *window
	legend  *canvas.Raster
	painter render.Painter
	pixels  *image.RGBA
	store   string
	cell    *widget.Label
	lane    int    // the one that the pointer was last over
	news    string // shown for a moment instead of the cell
}

func newStatusBar(w *window) *statusBar {
	s := &statusBar{w: w, cell: newLine("", fyne.TextStyle{})}
	s.cell.Alignment = fyne.TextAlignTrailing
	s.legend = canvas.NewRaster(func(width, height int) image.Image {
		s.pixels = reuse(s.pixels, width, height)
		s.painter.PaintLegend(s.pixels, w.palette(), s.store, textUnit(width, s.legend.Size().Width))
		return s.pixels
	})
	s.legend.ScaleMode = canvas.ImageScalePixels
	s.box = newBox(func(row area) {
		row.left(min(em(47), max(row.width-em(34), em(34)))).put(s.legend)
		row.inset(4, -1).put(s.cell)
	}, s.legend, s.cell)
	return s
}

// algorithm is that of the run that a lane shows, which may be a student's.
func (w *window) algorithm(lane int) algo.Algorithm {
	if run := w.ws.Moment(lane).Run; run != nil {
		return run.Options.Algorithm
	}
	return w.ws.Options(lane).Algorithm
}

func (s *statusBar) refresh() {
	store := lesson.StoreName(s.w.algorithm(0))
	if s.w.ws.Lanes() > 1 && store != lesson.StoreName(s.w.algorithm(1)) {
		store = "stack or queue"
	}
	if store != s.store {
		s.store = store
		s.legend.Refresh()
	}
	s.describeCell()
}

func (s *statusBar) describeCell() {
	w, maze := s.w, s.w.ws.Maze()
	switch cell := cmp.Or(w.hovered, w.cursor, w.selected); {
	case s.news != "":
		setText(s.cell, s.news)
	case maze.Contains(cell):
		setText(s.cell, lesson.Describe(maze, w.ws.Moment(min(s.lane, w.ws.Lanes()-1)), cell))
	case w.isPresenting:
		setText(s.cell, "Space runs, N steps, B goes back, Esc leaves")
	default:
		setText(s.cell, phrase.Count(maze.Rows(), "row")+", "+phrase.Count(maze.Cols(), "column"))
	}
}

// announce tells of something that leaves no other sign, such as a copy.
func (s *statusBar) announce(news string) {
	s.news = news
	s.describeCell()
	s.w.host.After(2*time.Second, func() {
		if s.news == news && !s.w.isShutDown {
			s.news = ""
			s.describeCell()
		}
	})
}

// progressStrip floats over the maze during slow work.
type progressStrip struct {
	box
	w     *window
	label *widget.Label
	bar   *widget.ProgressBar
}

func newProgressStrip(w *window) *progressStrip {
	p := &progressStrip{w: w, label: newLine("", bold), bar: widget.NewProgressBar()}
	p.bar.TextFormatter = func() string { return "" }
	back, cancel := newFill(colorNote), w.newButton("Cancel", nil, w.cancelTask)
	p.box = newBox(func(row area) {
		row.put(back)
		row = row.inset(4, 4)
		placeRowRight(&row, cancel)
		row.right(row.width/2).inset(4, 8).put(p.bar)
		row.put(p.label)
	}, back, p.label, p.bar, cancel)
	return p
}

func (w *window) cancelTask() {
	if task := w.ws.SlowTask(); task != nil {
		task.Cancel()
	}
}

func (p *progressStrip) refresh() {
	task := p.w.ws.SlowTask()
	if setShown(p.object(), task != nil); task != nil {
		setText(p.label, task.Label+"…")
		p.bar.SetValue(task.Progress())
	}
}
