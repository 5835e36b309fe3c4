package report

import (
	"cmp"
	"fmt"
	"html/template"
	"io"
	"strings"

	"findapath/internal/grading/check"
	"findapath/internal/grading/marksheet"
	"findapath/internal/render"
)

// StudentPage is one student's results, with a picture of each mistake. It needs no other file.
type StudentPage struct {
	Student        string
	Correct        int
	CountsFromZero bool // the course does, and the pictures' rulers do not
	Results        []result

	painter render.Painter
}

type result struct {
	marksheet.Mark
	Picture template.HTML
	Key     string
	Excerpt []excerptLine
}

type excerptLine struct {
	Number  int
	Text    string
	IsWrong bool
}

// Add puts a mark on the page, and keeps only as much of its evidence as is shown.
func (p *StudentPage) Add(evidence marksheet.Evidence) {
	shown := result{Mark: evidence.Mark}
	if evidence.Verdict == check.Correct {
		p.Correct++
	} else {
		shown.Excerpt = excerpt(evidence.Output.Text, evidence.Line)
	}
	if evidence.Verdict == check.Wrong {
		shown.Picture = p.pictureOf(evidence)
		shown.Key = evidence.Report.Key()
		if p.CountsFromZero {
			shown.Key += " The picture's rulers count from 1, and the message from 0."
		}
	}
	p.Results = append(p.Results, shown)
}

// Write writes the page.
func (p *StudentPage) Write(w io.Writer) error { return pages.ExecuteTemplate(w, "student", p) }

func (p *StudentPage) pictureOf(evidence marksheet.Evidence) template.HTML {
	report := evidence.Report
	run, _ := report.Replay(evidence.Maze.Maze)
	scene := render.Scene{
		Maze:    run.Maze,
		Moment:  run.At(run.Len()),
		Palette: render.Light,
		Wrong:   report.Wrong,
		Legal:   report.Legal,
	}
	centre := cmp.Or(report.Wrong, run.Maze.Start())
	idPrefix := fmt.Sprintf("m%ds", len(p.Results)) // a page's pictures must not share ids
	// The picture is our own markup, and has only numbers and single letters in it.
	return template.HTML(p.painter.InlineSVG(scene, centre, idPrefix))
}

// excerpt returns the lines around the wrong one, or the first few if that is 0.
func excerpt(text string, wrongLine int) []excerptLine {
	const (
		linesBefore = 4
		mostLines   = 8
		longestLine = 300
	)
	var lines []excerptLine
	number := 0
	for line := range strings.Lines(text) {
		number++
		if number < wrongLine-linesBefore {
			continue
		}
		line = strings.TrimRight(line, "\n")
		if len(line) > longestLine {
			line = line[:longestLine] + "…"
		}
		lines = append(lines, excerptLine{Number: number, Text: check.Printable(line), IsWrong: number == wrongLine})
		if len(lines) == mostLines {
			break
		}
	}
	return lines
}
