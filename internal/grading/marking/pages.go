package marking

import (
	"cmp"
	"context"
	_ "embed" // for the templates
	"fmt"
	"html/template"
	"io"
	"net/url"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"findapath/internal/grading/check"
	"findapath/internal/platform/safefile"
	"findapath/internal/render"
	"findapath/internal/text/phrase"
)

const pagesFolder = "students"

//go:embed pages.html
var pageSource string

var pages = template.Must(template.New("pages").Funcs(template.FuncMap{
	"pageOf": func(student string) string { return pagesFolder + "/" + url.PathEscape(student) + ".html" },
}).Parse(pageSource))

type studentPage struct {
	Student string
	Correct int
	Results []result

	painter render.Painter
}

type result struct {
	Mark
	Picture template.HTML
	Key     string
	Excerpt []excerptLine
}

type excerptLine struct {
	Number  int
	Text    string
	IsWrong bool
}

func (p *studentPage) add(mark Mark, report *check.Report, text string) {
	r := result{Mark: mark}
	switch mark.Verdict {
	case check.Correct:
		p.Correct++
	case check.Wrong:
		run, _ := report.Replay(mark.Maze.Maze)
		scene := render.Scene{Maze: run.Maze, Moment: run.At(run.Len()), Palette: render.Light, Wrong: report.Wrong, Legal: report.Legal}
		// The picture is our own markup, and has only numbers and single letters in it.
		r.Picture = template.HTML(p.painter.InlineSVG(scene, cmp.Or(report.Wrong, run.Maze.Start()), "m"+strconv.Itoa(len(p.Results))+"s"))
		r.Key, r.Excerpt = report.Key(), excerpt(text, mark.Line)
	default:
		r.Excerpt = excerpt(text, 0)
	}
	p.Results = append(p.Results, r)
}

// excerpt returns the lines around one, or the first few if it is 0.
func excerpt(text string, around int) (lines []excerptLine) {
	const before, shown, longest = 4, 8, 300
	number := 0
	for line := range strings.Lines(text) {
		if number++; number < around-before {
			continue
		}
		if line = strings.TrimRight(line, "\n"); len(line) > longest {
			line = line[:longest] + "…"
		}
		if lines = append(lines, excerptLine{number, check.Printable(line), number == around}); len(lines) == shown {
			break
		}
	}
	return lines
}

func (p *studentPage) write(ctx context.Context, out string) error {
	name := p.Student + ".html"
	return safefile.Write(ctx, filepath.Join(out, pagesFolder, name), func(w io.Writer) error { return pages.ExecuteTemplate(w, "student", p) })
}

// Group is the marks that share a mistake, or that share a verdict other than wrong.
type Group struct {
	Name  string
	Marks []Mark
}

// Groups returns the mistakes, commonest first, and then what was unreadable or missing.
func (c *Class) Groups() (mistakes, others []Group) {
	others = []Group{{Name: string(check.Unreadable)}, {Name: string(Missing)}}
	for _, mark := range c.Marks {
		groups, name := &others, string(mark.Verdict)
		if mark.Verdict == check.Correct {
			continue
		} else if mark.Verdict == check.Wrong {
			groups, name = &mistakes, string(mark.Mistake)
		}
		i := slices.IndexFunc(*groups, func(g Group) bool { return g.Name == name })
		if i < 0 {
			i, *groups = len(*groups), append(*groups, Group{Name: name})
		}
		(*groups)[i].Marks = append((*groups)[i].Marks, mark)
	}
	slices.SortStableFunc(mistakes, func(a, b Group) int { return len(b.Marks) - len(a.Marks) })
	return mistakes, others
}

// Count is how many marks have a verdict.
func (c *Class) Count(verdict check.Verdict) (count int) {
	for _, mark := range c.Marks {
		if mark.Verdict == verdict {
			count++
		}
	}
	return count
}

// Tally sums up the marks in a sentence.
func (c *Class) Tally() string {
	return fmt.Sprintf("%s, %s: %d correct, %d wrong, %d unreadable, %d missing.", phrase.Count(len(c.Students), "student"), phrase.Count(len(c.Mazes), "maze"),
		c.Count(check.Correct), c.Count(check.Wrong), c.Count(check.Unreadable), c.Count(Missing))
}

func (c *Class) writeSummary(ctx context.Context, path string) error {
	summary := struct {
		*Class
		Mistakes, Others []Group
		Rows             [][]Mark
	}{Class: c, Rows: slices.Collect(slices.Chunk(c.Marks, len(c.Mazes)))}
	summary.Mistakes, summary.Others = c.Groups()
	return safefile.Write(ctx, path, func(w io.Writer) error { return pages.ExecuteTemplate(w, "class", summary) })
}
