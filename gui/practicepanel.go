package gui

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"findapath/algo/generate"
	"findapath/internal/lesson"
	"findapath/internal/text/phrase"
	"findapath/internal/workspace"
)

// practicePanel has the moves that are not a click on a cell, and the score.
type practicePanel struct {
	box
	w            *window
	score        *widget.Label
	remove, hint *button
	settled      string // the log when it was last copied, saved or given up
}

func newPracticePanel(w *window) *practicePanel {
	p := &practicePanel{w: w, score: newParagraph("")}
	p.remove = w.newButton("", nil, func() { w.ws.Practise((*lesson.Practice).Remove) })
	p.hint = w.newButton("Hint", nil, func() { w.ws.Practise((*lesson.Practice).Hint) })
	moves := []fyne.CanvasObject{p.remove, p.hint}
	others := []fyne.CanvasObject{
		w.newButton("Copy the log", nil, p.copyLog), w.newButton("Save the log…", nil, p.saveLog),
		w.newButton("Try another…", nil, w.outsidePractice(w.showPractice)), w.newButton("Stop practising", nil, w.outsidePractice(w.ws.LeaveLab)),
	}
	back, title := newFill(colorPanel), newLine("Practice", bold)
	p.box = newBox(func(rest area) {
		rest.put(back)
		rest.top(titleHeight()).put(title)
		for _, b := range moves {
			rest.top(em(3)).inset(6, 3).put(b)
		}
		rest.top(em(4)).put(p.score)
		rest.bottom(3)
		for _, b := range slices.Backward(others) {
			rest.bottom(em(2.6)).inset(6, 2).put(b)
		}
	}, slices.Concat([]fyne.CanvasObject{back, title, p.score}, moves, others)...)
	return p
}

func (p *practicePanel) refresh() {
	practice := p.w.ws.Practice()
	_, remove := practice.Verbs()
	p.remove.set(phrase.Capital(remove), nil, true)
	p.remove.setEnabled(!practice.IsOver())
	p.hint.setEnabled(!practice.IsOver())
	setText(p.score, phrase.Count(practice.Mistakes, "mistake")+"\n"+phrase.Count(practice.Hints, "hint"))
}

func (p *practicePanel) copyLog() {
	p.settled = p.w.ws.Practice().Log()
	p.w.copyText("The log", textWriter(p.settled))
}

func (p *practicePanel) saveLog() {
	log := p.w.ws.Practice().Log()
	p.w.saveText("Save the log to hand in", p.w.stem()+".log", textWriter(log), func() { p.settled = log })
}

// leavePractice calls proceed, which would end a search by hand, once nothing of it would be lost unasked.
func (w *window) leavePractice(proceed func()) {
	practice := w.ws.Practice()
	if practice == nil || w.ws.Len() == 0 || practice.Log() == w.practice.settled {
		proceed()
		return
	}
	w.ask("Stop practising?", "This ends your search by hand, and its log has not been saved or copied.", choice{label: "Go on practising"},
		choice{label: "Stop", isRisky: true, run: func() {
			w.practice.settled = practice.Log()
			proceed()
		}}).isAboutUnsavedWork = true
}

func (w *window) outsidePractice(action func()) func() { return func() { w.leavePractice(action) } }

func (w *window) showPractice() {
	algorithm, isFresh := w.lectureAlgorithm(), true
	seed := w.newEntry(strconv.FormatUint(freshSeed(), 10))
	mazes := newOptionChooser(w, &isFresh, []bool{true, false}, func(isFresh bool) string {
		return map[bool]string{true: "a fresh one, from the seed", false: "the one that is open"}[isFresh]
	}, nil)
	fields := []field{{"Search", newOptionChooser(w, &algorithm, lectureAlgorithms, lesson.Name, nil)}, {"Maze", mazes}, {"Seed", seed}}
	w.showForm("Practise by hand", "You make each move of the search, in any neighbour order. A wrong move is refused, with the reason.", "Begin", fields, func() (func(), error) {
		begin := func() { w.ws.Failed(w.ws.StartPractice(algorithm)) }
		if !isFresh {
			return begin, nil
		}
		n, err := seed.seed()
		return func() {
			w.generate(generate.Options{Kind: generate.Prim, Rows: 5, Cols: 7, Seed: n, Loops: generate.DefaultLoops}, func(d workspace.Document) {
				w.confirmDiscard(func() {
					w.ws.Open(d)
					begin()
				})
			})
		}, err
	})
}
