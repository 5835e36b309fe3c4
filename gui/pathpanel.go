package gui

import (
	"io"
	"strconv"
	"strings"

	"fyne.io/fyne/v2/widget"

	"findapath/internal/lesson"
	"findapath/internal/search/replay"
	"findapath/internal/text/phrase"
)

// pathPanel lists the path as it is recovered.
type pathPanel struct {
	box
	w          *window
	summary    *widget.Label
	list       *rowList
	copy, save *button
	step       int // the one last shown
	chosen     int
}

func newPathPanel(w *window) *pathPanel {
	p := &pathPanel{w: w, summary: newParagraph("")}
	p.list = newCellList(func(_, index int) { p.choose(index) })
	p.copy, p.save = w.newButton("Copy", nil, w.copyPath), w.newButton("Save…", nil, w.savePath)
	back, title := newFill(colorPanel), newLine("Path", bold)
	p.box = newBox(func(rest area) {
		rest.put(back)
		buttons := rest.bottom(em(2.9)).inset(4, 4)
		buttons.left(buttons.width/2 - 2).put(p.copy)
		buttons.right(buttons.width - 4).put(p.save)
		rest.top(titleHeight()).put(title)
		rest.y, rest.height = rest.y-em(0.8), rest.height+em(0.8)
		rest.top(max(heightAt(p.summary, rest.width), em(3.6))).put(p.summary)
		rest.put(p.list)
	}, back, title, p.summary, p.list, p.copy, p.save)
	return p
}

func (p *pathPanel) choose(index int) {
	if m := p.w.ws.Moment(0); index < m.PathTo-m.PathFrom {
		p.chosen = index
		p.list.reveal(index)
		p.w.light(m.Run.Maze.Cell(m.Run.Path[m.PathFrom+index]))
	}
}

// chooseNext moves through the path from the keyboard.
func (p *pathPanel) chooseNext(by int) {
	m := p.w.ws.Moment(0)
	if at := m.PathFrom + p.chosen; at < m.PathTo && m.Run.Maze.Cell(m.Run.Path[at]) == p.w.selected {
		p.choose(max(p.chosen+by, 0))
	} else {
		p.choose(0)
	}
}

func (p *pathPanel) refresh() {
	m := p.w.ws.Moment(0)
	summary := "Press Run to search."
	switch {
	case m.Step == 0:
	case m.Phase == replay.Searching:
		summary = "Searching\n" + phrase.Count(m.Visited(), "cell") + " visited"
	default:
		summary = strings.ReplaceAll(lesson.Outcome(m.Run.Result, m.Run.Coins), ", ", "\n")
	}
	if lines := strings.Count(p.summary.Text, "\n"); summary != p.summary.Text && !p.w.stepText.isHeld {
		if p.summary.SetText(summary); lines != strings.Count(summary, "\n") || m.Phase != replay.Searching {
			p.placeAgain()
		}
	}
	p.copy.setEnabled(p.w.hasPath())
	p.save.setEnabled(p.w.hasPath())

	length := m.PathTo - m.PathFrom
	if m.Step != p.step {
		if p.step, p.list.first = m.Step, 0; m.Phase == replay.Printing && !m.IsOver() {
			p.list.reveal(length - 1)
		}
	}
	if length == 0 {
		p.list.show(0, 0, nil)
		return
	}
	p.list.show(length, len(strconv.Itoa(len(m.Run.Path))), func(from, count int) (rows []row) {
		for i := m.PathFrom + from; len(rows) < count; i++ {
			cell := m.Run.Maze.Cell(m.Run.Path[i])
			r := row{label: strconv.Itoa(i + 1), text: cell.String()}
			if cell == p.w.selected {
				r.fill = colorChosen
			} else if m.Run.Path[i] == m.Current {
				r.fill = colorLit
			}
			rows = append(rows, r)
		}
		return rows
	})
}

// hasPath reports whether the search has ended with a path, though it may not all be listed yet.
func (w *window) hasPath() bool {
	m := w.ws.Moment(0)
	return m.Phase > replay.Searching && m.Run.Found()
}

func pathWriter(run *replay.Run) func(io.Writer) error {
	return func(out io.Writer) error {
		for _, cell := range run.Path {
			if _, err := io.WriteString(out, run.Maze.Cell(cell).String()+"\n"); err != nil {
				return err
			}
		}
		return nil
	}
}

func (w *window) copyPath() {
	if w.hasPath() {
		w.copyText("The path", pathWriter(w.ws.Moment(0).Run))
	}
}

func (w *window) savePath() {
	if w.hasPath() {
		w.saveText("Save the path", w.stem()+"-path.txt", pathWriter(w.ws.Moment(0).Run), func() {})
	}
}
