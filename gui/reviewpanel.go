package gui

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"findapath/internal/grading/check"
	"findapath/internal/text/phrase"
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
	rows        []outputRow
	line        int
	first, last int // the lines that the student has selected, or 0
}

// outputRow is a line of the output, or part of one that is too long for the panel.
type outputRow struct {
	line    int
	text    string
	isFirst bool
}

// wrap breaks long lines between cells where it can. A path is often printed all on one line.
func wrap(lines []string) (rows []outputRow) {
	const width = 36
	for i, line := range lines {
		for isFirst := true; isFirst || line != ""; isFirst = false {
			length := len(line)
			if length > width {
				if length = strings.LastIndexAny(line[:width], ")]") + 1; length < width/2 {
					length = cmp.Or(strings.LastIndexByte(line[:width], ' ')+1, width)
				}
			}
			rows, line = append(rows, outputRow{i + 1, line[:length], isFirst}), line[length:]
		}
	}
	return rows
}

var verdictColours = map[check.Verdict]fyne.ThemeColorName{check.Correct: colorGood, check.Wrong: colorBad, check.Unreadable: colorCaution}

func newReviewPanel(w *window) *reviewPanel {
	p := &reviewPanel{w: w, back: newFill(colorPanel), headline: newLine("", bold), message: newParagraph("")}
	p.list = newRowList(func(from, to int) {
		p.first, p.last = p.rows[min(from, to)].line, p.rows[max(from, to)].line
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
		p.rows = wrap(r.Lines)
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
		at, _ := slices.BinarySearchFunc(p.rows, line, func(r outputRow, line int) int { return r.line - line })
		p.list.reveal(min(at+4, len(p.rows)-1))
		p.list.reveal(max(at-1, 0))
	}
	parts := p.rows // the list may ask again after these have been replaced
	p.list.show(len(parts), len(strconv.Itoa(len(r.Lines)))+1, func(from, count int) (rows []row) {
		for _, part := range parts[from : from+count] {
			shown := row{text: check.Printable(part.text)}
			if part.isFirst {
				shown.label = strconv.Itoa(part.line)
			}
			switch {
			case part.line >= p.first && part.line <= p.last && part.line != r.Line:
				shown.fill = colorChosen
			case part.line == r.Line:
				shown.label, shown.fill = "!"+shown.label, colorBad
			case part.line == p.line:
				shown.fill = colorLit
			}
			rows = append(rows, shown)
		}
		return rows
	})
}
