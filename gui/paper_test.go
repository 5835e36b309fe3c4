package gui

import (
	"image/png"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"findapath/gui/internal/widgets"
	"findapath/internal/testkit/pdftest"
)

// typeInto replaces the text of the form's field that has some text, or shows it while it is empty.
func (u *user) typeInto(field, text string) {
	u.t.Helper()
	for _, object := range u.inSight() {
		entry, isEntry := object.(*widgets.Entry)
		if isEntry && (entry.Text == field || entry.PlaceHolder == field) {
			entry.SetText(text)
			u.settle()
			return
		}
	}
	u.t.Fatalf("no field has %q among %q", field, u.textInSight())
}

// saveAsSuggested confirms a form and the file picker after it, and returns what was written.
func (u *user) saveAsSuggested(button, name string) string {
	u.t.Helper()
	u.answer(button)
	u.expect("the suggested name", u.focusedEntry().Text, name)
	u.press(fyne.KeyReturn)
	return u.content(name)
}

func TestExports(t *testing.T) {
	u := newUser(t)
	u.open("a.txt", corridor)
	u.menu("File", "Export…")
	u.typeInto("to suit the maze", "50")
	u.answer("Export…")
	u.expectToRead("The width must be from 100")
	u.typeInto("50", "500")
	u.expectToRead("500 × ")
	config, err := png.DecodeConfig(strings.NewReader(u.saveAsSuggested("Export…", "a-dfs.png")))
	if err != nil || config.Width != 500 {
		t.Error(err, config)
	}

	u.menu("File", "Export…")
	u.choose("PNG picture", "SVG drawing")
	u.expect("the SVG", u.saveAsSuggested("Export…", "a-dfs.svg")[:4], "<svg")
	u.menu("File", "Export the run")
	u.expect("the GIF", u.saveAsSuggested("Export…", "a-dfs.gif")[:4], "GIF8")
}

func TestSlidesOfAComparison(t *testing.T) {
	u := newUser(t)
	u.open("a.txt", corridor)
	u.press("c", "n", "n")
	u.menu("File", "Export…")
	u.choose("PNG picture", "PDF slides")
	u.tap("Stop at this step")
	u.tap("Stack or queue")
	u.expectToRead("the last of 3 pages")
	pages := pdftest.Pages(t, []byte(u.saveAsSuggested("Export…", "a-dfs-bfs.pdf")))
	if len(pages) != 3 || !strings.Contains(pages[2], "Stack") || !strings.Contains(pages[2], "Queue") {
		t.Errorf("%q", pages)
	}
}

func TestWorksheetsForAListOfNames(t *testing.T) {
	u := newUser(t)
	u.open("a.txt", corridor)
	u.menu("Lab", "Worksheets")
	u.expectToRead("30 versions of 1 page.")
	u.typeInto("5", "1")
	u.answer("Save with the key…")
	u.expectToRead("No 1×7 maze makes")
	u.typeInto("1", "4")

	u.choose("None: number them", "From a file…")
	u.fillIn(u.file("roster.csv", "id,name\n1,Red Fox\n2,Blue Jay\n3,Red Fox\n"))
	u.settle()
	u.expectToRead("3 versions of 1 page. 1 warning.")
	sheets := pdftest.Pages(t, []byte(u.saveAsSuggested("Save with the key…", "worksheet.pdf")))
	u.expectToRead("Line 4: Red Fox is listed again")
	key := pdftest.Pages(t, []byte(u.content("worksheet-key.pdf")))
	for _, pages := range [][]string{sheets, key} {
		if slices.IndexFunc(pages, func(page string) bool { return strings.Contains(page, "Blue Jay") }) != 1 {
			t.Errorf("%q", pages)
		}
	}
}

func TestALessonsHandout(t *testing.T) {
	u := newUser(t)
	u.open("week.lesson", shortLesson)
	u.menu("Lesson", "Handout")
	u.answer("Save…")
	u.expect("the suggested name", u.focusedEntry().Text, "week-handout.pdf")
	u.fillIn(filepath.Join(filepath.Dir(u.ws.Lesson.Binder.Path), "out.pdf"))
	pages := pdftest.Pages(t, []byte(u.content("out.pdf")))
	if !strings.Contains(pages[0], "Short 1. Watch") {
		t.Errorf("%q", pages)
	}
}

func TestAStudentsOwnRunIsExportedWithItsPanels(t *testing.T) {
	for name, enter := range map[string]func(*user){
		"a practice": func(u *user) { u.practise() },
		"a check":    func(u *user) { u.check("push (1,1)\npush (2,1)\npush (1,3)\n") },
	} {
		u := newUser(t)
		u.open("a.txt", corridor)
		enter(u)
		u.menu("File", "Export…")
		u.choose("PNG picture", "PDF slides")
		u.tap("Pseudocode")
		u.tap("Stack or queue")
		pages := pdftest.Pages(t, []byte(u.saveAsSuggested("Export…", "a-dfs.pdf")))
		if !strings.Contains(pages[0], "Stack empty") || !strings.Contains(pages[len(pages)-1], "else: pop the top") {
			t.Errorf("%s: %q", name, pages)
		}
	}
}
