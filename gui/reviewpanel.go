package gui

import (
	"cmp"
	"errors"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"findapath/internal/check"
	"findapath/internal/phrase"
	"findapath/internal/workspace"
)

// reviewPanel shows the verdict on a program's output, and the output with the step's line marked.
type reviewPanel struct {
	box
	w                 *window
	back              *fill
	headline, message *widget.Label
	list              *rowList
	useLines          *button

	shown       *workspace.Review
	line        int
	first, last int // the lines that the student has selected, or 0
}

var verdictColours = map[check.Verdict]fyne.ThemeColorName{check.Correct: colorGood, check.Wrong: colorBad, check.Unreadable: colorCaution}

func newReviewPanel(w *window) *reviewPanel {
	p := &reviewPanel{w: w, back: newFill(colorPanel), headline: newLine("", bold), message: newParagraph("")}
	p.list = newRowList(func(from, to int) {
		p.first, p.last = min(from, to)+1, max(from, to)+1
		p.refresh()
	})
	p.useLines = w.newButton("These lines are my path", nil, func() { p.checkLines(p.first, p.last) })
	paper, again, done := newFill(colorPanel), w.newButton("Again…", nil, w.showCheck), w.newButton("Close", nil, w.ws.LeaveLab)
	p.box = newBox(func(rest area) {
		rest.put(paper)
		buttons := rest.bottom(em(2.9)).inset(4, 4)
		placeRowRight(&buttons, done, again)
		buttons.put(p.useLines)
		verdict := rest.top(titleHeight() - em(0.8) + heightAt(p.message, rest.width))
		verdict.put(p.back)
		area{verdict.x, verdict.y, verdict.width, titleHeight()}.put(p.headline)
		verdict.top(titleHeight() - em(0.8))
		verdict.put(p.message)
		rest.inset(0, 2).put(p.list)
	}, paper, p.back, p.headline, p.message, p.list, p.useLines, again, done)
	return p
}

func (p *reviewPanel) checkLines(first, last int) {
	if r := p.w.ws.Review(); r != nil {
		options := r.Options
		options.FirstLine, options.LastLine = first, last
		p.w.ws.Check(func() (check.Output, error) { return r.Output, nil }, options)
	}
}

// askForLines is the keyboard's way to select them.
func (p *reviewPanel) askForLines() {
	from, to := p.w.newEntry(strconv.Itoa(max(p.first, 1))), p.w.newEntry(strconv.Itoa(len(p.shown.Lines)))
	p.w.showForm("Which lines are the path?", "Every cell on these lines is read as the path, and the rest is ignored.", "Check",
		[]field{{"First line", from}, {"Last line", to}}, func() (func(), error) {
			first, firstErr := from.number("the first line")
			last, lastErr := to.number("the last line")
			if err := cmp.Or(firstErr, lastErr); err != nil || first < 1 || last < first {
				return nil, cmp.Or(err, errors.New("the lines count from 1, and the last cannot come before the first"))
			}
			return func() { p.checkLines(first, last) }, nil
		})
}

func (p *reviewPanel) refresh() {
	r := p.w.ws.Review()
	if r != p.shown {
		p.shown, p.first, p.last, p.line, p.list.first = r, r.Options.FirstLine, r.Options.LastLine, 0, 0
		message := r.Message
		if r.Verdict == check.Unreadable {
			message += " If your path is below, drag over its lines to select them."
		}
		p.back.setColour(verdictColours[r.Verdict])
		p.headline.SetText(phrase.Capital(r.Headline()))
		p.message.SetText(message)
		p.placeAgain()
	}
	p.useLines.setEnabled(p.first > 0)
	if line := r.LineAt(p.w.ws.Step()); line != p.line && line > 0 {
		p.line = line
		p.list.reveal(min(line+1, len(r.Lines)-1))
		p.list.reveal(max(line-2, 0))
	}
	p.list.show(len(r.Lines), len(strconv.Itoa(len(r.Lines)))+1, func(from, count int) (rows []row) {
		for number := from + 1; number <= from+count; number++ {
			text := r.Lines[number-1]
			line := row{label: strconv.Itoa(number), text: check.Printable(text[:min(len(text), 200)])}
			switch {
			case number == r.Line:
				line.label, line.fill = "!"+line.label, colorBad
			case number == p.line:
				line.fill = colorLit
			case number >= p.first && number <= p.last:
				line.fill = colorChosen
			}
			rows = append(rows, line)
		}
		return rows
	})
}
