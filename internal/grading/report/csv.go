// Package report writes a class's marks for people to read: a table, a summary, and a page for each student.
package report

import (
	"encoding/csv"
	"io"
	"strconv"
	"strings"

	"findapath/internal/grading/marksheet"
	"findapath/internal/grading/submission"
)

// Without a byte-order mark, Excel takes UTF-8 for a local code page and garbles accents.
const byteOrderMark = "\uFEFF"

// WriteCSV writes a row for each mark, in UTF-8 with a byte-order mark.
func WriteCSV(w io.Writer, sheet *marksheet.Sheet) error {
	records := [][]string{{"student", "maze", "verdict", "mistake", "line", "message"}}
	for _, mark := range sheet.Marks {
		line := ""
		if mark.Line > 0 {
			line = strconv.Itoa(mark.Line)
		}
		records = append(records, []string{
			asText(submission.Legible(mark.Student)),
			asText(submission.Legible(mark.Maze.Name)),
			string(mark.Verdict),
			string(mark.Mistake),
			line,
			asText(mark.Message),
		})
	}
	if _, err := io.WriteString(w, byteOrderMark); err != nil {
		return err
	}
	table := csv.NewWriter(w)
	table.UseCRLF = true
	return table.WriteAll(records)
}

// asText stops a spreadsheet from taking a field for a formula.
func asText(field string) string {
	field = strings.ToValidUTF8(field, "?")
	trimmed := strings.TrimSpace(strings.TrimLeft(field, "'")) // or =a and '=a would become the same
	if trimmed != "" && strings.ContainsAny(trimmed[:1], "=+-@") {
		return "'" + field
	}
	return field
}
