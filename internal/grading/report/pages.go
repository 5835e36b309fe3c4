package report

import (
	_ "embed" // for the templates
	"html/template"
	"io"
	"net/url"

	"findapath/internal/grading/check"
	"findapath/internal/grading/marksheet"
)

// PagesFolder is where the summary's links expect the students' pages, beside the summary itself.
const PagesFolder = "students"

// PageName is the name of a student's page in PagesFolder.
func PageName(student string) string { return student + ".html" }

func linkToPage(student string) string { return PagesFolder + "/" + url.PathEscape(PageName(student)) }

//go:embed pages.html
var pageSource string

var pages = template.Must(template.New("pages").Funcs(template.FuncMap{"pageOf": linkToPage}).Parse(pageSource))

// summary is what the template of the class's page is given.
type summary struct {
	*marksheet.Sheet
	NotJudged []marksheet.Group
	Rows      [][]marksheet.Mark
}

// WriteSummary writes the page of the whole class.
func WriteSummary(w io.Writer, sheet *marksheet.Sheet) error {
	page := summary{
		Sheet:     sheet,
		NotJudged: []marksheet.Group{sheet.WithVerdict(check.Unreadable), sheet.WithVerdict(marksheet.Missing)},
	}
	for student := range sheet.Students {
		page.Rows = append(page.Rows, sheet.Row(student))
	}
	return pages.ExecuteTemplate(w, "class", page)
}
