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
	"findapath/model"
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
		shown.Picture = pictureOf(&p.painter, evidence.Maze.Maze, evidence.Report, len(p.Results))
		shown.Key = keyOf(evidence.Report, p.CountsFromZero)
	}
	p.Results = append(p.Results, shown)
}

// Write writes the page.
func (p *StudentPage) Write(w io.Writer) error { return pages.ExecuteTemplate(w, "student", p) }

func keyOf(report *check.Report, countsFromZero bool) string {
	if countsFromZero {
		return report.Key() + " The picture's rulers count from 1, and the message from 0."
	}
	return report.Key()
}

// pictureOf draws a run up to its first mistake. Each picture on a page needs a number of its own.
func pictureOf(painter *render.Painter, m *model.Maze, report *check.Report, number int) template.HTML {
	run, _ := report.Replay(m)
	scene := render.Scene{
		Maze:    run.Maze,
		Moment:  run.At(run.Len()),
		Palette: render.Light,
		Wrong:   report.Wrong,
		Legal:   report.Legal,
	}
	centre := cmp.Or(report.Wrong, run.Maze.Start())
	idPrefix := fmt.Sprintf("m%ds", number)
	// The picture is our own markup, and has only numbers and single letters in it.
	return template.HTML(painter.InlineSVG(scene, centre, idPrefix))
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
