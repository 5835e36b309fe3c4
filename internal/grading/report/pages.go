package report

import (
	_ "embed" // for the templates
	"html/template"
	"io"
	"net/url"
	"path"

	"findapath/internal/grading/check"
	"findapath/internal/grading/marksheet"
	"findapath/internal/grading/scoring"
	"findapath/internal/grading/submission"
)

//go:embed pages.html
var pageSource string

//go:embed grades.html
var gradeSource string

var (
	functions = template.FuncMap{"name": submission.Legible, "points": scoring.Text}
	pages     = template.Must(template.New("pages").Funcs(functions).Parse(pageSource + gradeSource))
)

// summary is what the template of the class's page is given.
type summary struct {
	*marksheet.Sheet
	NotJudged []marksheet.Group
	Rows      [][]marksheet.Mark

	pageNames map[string]string
}

// LinkTo is the address of a student's page.
func (s summary) LinkTo(student string) string { return linkTo(s.pageNames[student]) }

func linkTo(pageName string) string { return PagesFolder + "/" + url.PathEscape(path.Base(pageName)) }

// linkedGroup is what the template of a group is given.
type linkedGroup struct {
	marksheet.Group
	Class summary
}

// Linked lets a group link to its students' pages.
func (s summary) Linked(group marksheet.Group) linkedGroup {
	return linkedGroup{Group: group, Class: s}
}

// WriteSummary writes the page of the whole class.
func WriteSummary(w io.Writer, sheet *marksheet.Sheet) error {
	page := summary{
		Sheet:     sheet,
		pageNames: PageNames(sheet.Students),
		NotJudged: []marksheet.Group{sheet.WithVerdict(check.Unreadable), sheet.WithVerdict(marksheet.Missing)},
	}
	for student := range sheet.Students {
		page.Rows = append(page.Rows, sheet.Row(student))
	}
	return pages.ExecuteTemplate(w, "class", page)
}
