package gradebook

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"findapath/internal/grading/download"
	"findapath/internal/text/phrase"
)

// ColumnError means that the instructor has to name the column for the scores.
type ColumnError struct {
	Choices []string // headings; there may be none
	Reason  string
}

func (e *ColumnError) Error() string {
	if len(e.Choices) == 0 {
		return e.Reason + "; name the column for the scores"
	}
	return e.Reason + "; name the column for the scores, such as " + quoted(e.Choices, "or")
}

// Columns lists the headings of the columns that could take scores.
func (e *Export) Columns() []string { return e.headingsOf(e.scoreColumns) }

// Column returns the heading that Fill would write under, so that a doubt can be settled before marking begins.
// The stated heading may be empty. Any error is a *ColumnError.
func (e *Export) Column(title, stated string) (heading string, isNew bool, err error) {
	title = Scores{Title: title}.title()
	column, err := e.findColumn(title, stated)
	if err != nil || column < 0 {
		return cmp.Or(strings.TrimSpace(stated), title), err == nil, err
	}
	return e.headings.cell(column), false, nil
}

// findColumn returns -1 for a new column.
func (e *Export) findColumn(title, stated string) (int, error) {
	stated = strings.TrimSpace(stated)
	if stated == "" && e.gradeColumn >= 0 {
		return e.gradeColumn, nil
	}
	wanted := cmp.Or(stated, title)
	same := e.columnsWhere(func(heading string) bool { return strings.EqualFold(heading, wanted) })
	if len(same) == 0 {
		same = e.columnsWhere(func(heading string) bool { return spaced(bareTitle(heading)) == spaced(wanted) })
	}
	alike := e.columnsWhere(func(heading string) bool { return isAlike(bareTitle(heading), wanted) })
	switch {
	case len(same) == 1:
		return same[0], nil
	case len(same) > 1:
		return 0, e.ask(same, "the gradebook has %d columns for %q", len(same), wanted)
	case e.site == download.Moodle: // it would ignore a new column
		return 0, e.ask(e.scoreColumns, "it is not clear which column of the worksheet is for the grade")
	case e.headings.columnCalled(strings.TrimSpace(spaced(wanted))) >= 0:
		return 0, e.ask(e.scoreColumns, "the gradebook's column %q is not for scores", wanted)
	case stated == "" && len(alike) > 0:
		return 0, e.ask(alike, "the gradebook has no column %q, but has one like it", wanted)
	}
	return -1, nil
}

func (e *Export) ask(choices []int, format string, values ...any) error {
	return &ColumnError{Choices: e.headingsOf(choices), Reason: fmt.Sprintf(format, values...)}
}

func (e *Export) columnsWhere(passes func(heading string) bool) []int {
	fails := func(column int) bool { return !passes(e.headings.cell(column)) }
	return slices.DeleteFunc(slices.Clone(e.scoreColumns), fails)
}

func (e *Export) headingsOf(columns []int) []string {
	var headings []string
	for _, column := range columns {
		headings = append(headings, e.headings.cell(column))
	}
	return headings
}

// sitesNumber is what Canvas puts after an assignment's title.
var sitesNumber = regexp.MustCompile(` *\(\d+\)$`)

func bareTitle(heading string) string { return sitesNumber.ReplaceAllString(heading, "") }

// spaced has a space on each side of every word, so that "lab 3" is not found in "lab 30".
func spaced(text string) string { return " " + strings.Join(phrase.Words(text), " ") + " " }

func isAlike(a, b string) bool {
	return strings.Contains(spaced(a), spaced(b)) || strings.Contains(spaced(b), spaced(a))
}

// possibleIn is the full score that the export gives for a column, or 0.
func (e *Export) possibleIn(column int) float64 {
	switch {
	case column < 0:
		return 0
	case e.site == download.Moodle:
		maximum := e.headings.columnCalled("maximum grade")
		if maximum < 0 {
			maximum = column + 1
		}
		return e.sameNumber(e.rows, maximum)
	case e.possibleRow >= 0:
		possible, _ := readNumber(e.rows[e.possibleRow].cell(column))
		return possible
	}
	return 0
}
