package report

import (
	"strings"
	"testing"

	"findapath/internal/grading/check"
	"findapath/internal/grading/marksheet"
	"findapath/internal/grading/submission"
)

func sheetOf(student string) *marksheet.Sheet {
	maze := &submission.Maze{Name: "one"}
	sheet := marksheet.New(submission.MazeSet{Mazes: []*submission.Maze{maze}}, []string{student}, check.Options{})
	sheet.Marks[0] = marksheet.Mark{Student: student, Maze: maze, Summary: check.Summary{Verdict: check.Correct}}
	return sheet
}

func TestTheTableAlwaysHasTheSameEncodingAndNoFormulas(t *testing.T) {
	for student, cell := range map[string]string{
		"al":     "al",
		"Zoë":    "Zoë",
		"Zo\xeb": `Zo\xEB`,
		`Zo\xEB`: `Zo\x5CxEB`,
		"'=1+1":  "''=1+1",
		"=1+1":   "'=1+1",
		"\t@al":  "'\t@al",
	} {
		var table strings.Builder
		err := WriteCSV(&table, sheetOf(student))
		want := "\uFEFFstudent,maze,verdict,mistake,line,message\r\n" + cell + ",one,correct,,,\r\n"
		if err != nil || table.String() != want {
			t.Errorf("%q: %q, %v", student, table.String(), err)
		}
	}
}

func TestTheSummaryLinksToEachPage(t *testing.T) {
	var page strings.Builder
	err := WriteSummary(&page, sheetOf("al #2?"))
	if err != nil || !strings.Contains(page.String(), `href="students/al%20%232%3F.html"`) {
		t.Error(page.String(), err)
	}
}

func TestAnExcerptSurroundsTheWrongLine(t *testing.T) {
	text := strings.Repeat("fine\n", 9) + "\x1b[31mbad\x07\n" + strings.Repeat("fine\n", 9)
	lines := excerpt(text, 10)
	wrong := excerptLine{Number: 10, Text: "bad?", IsWrong: true}
	if len(lines) != 8 || lines[0].Number != 6 || lines[4] != wrong {
		t.Errorf("%+v", lines)
	}
}
