package gradebook

import (
	"cmp"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"findapath/internal/grading/download"
	"findapath/internal/text/celltext"
)

// Fill writes the export with the scores in one column: the stated one, or else the assignment's. It returns
// sentences for the instructor, which name everyone who is on one side only. If it cannot tell the column, or finds
// none of the students, it writes nothing.
func (e *Export) Fill(w io.Writer, scores Scores, stated string) (notices []string, err error) {
	column, err := e.findColumn(scores.title(), stated)
	if err != nil {
		return nil, err
	}
	if e.site == download.Moodle && e.headings.columnCalled("scale") >= 0 {
		return nil, errors.New("the assignment is graded on a scale in Moodle, and these scores are points")
	}
	matched, err := e.match(scores, column)
	if err != nil {
		return nil, err
	}

	f := e.newFilling(column)
	possible := e.possibleIn(column)
	if column < 0 {
		f.addColumn(cmp.Or(strings.TrimSpace(stated), scores.title()), scores.Possible)
	} else if possible > 0 && scores.Possible > 0 && pointsText(possible) != pointsText(scores.Possible) {
		f.scale = possible / scores.Possible
		notice := fmt.Sprintf("The gradebook's column is out of %s, not %s, so its scores are scaled.",
			pointsText(possible), pointsText(scores.Possible))
		f.notices = append(f.notices, notice)
	}
	for i, grade := range scores.Grades {
		for _, at := range matched.rowsOf[i] {
			f.put(grade, at)
		}
	}
	return f.allNotices(matched), f.write(w)
}

// filling is a copy of an export's cells, on its way to a file.
type filling struct {
	export       *Export
	headings     row
	rows         []row
	column       int
	scale        float64
	decimalComma bool

	notices           []string
	replaced, excused []string
}

func (e *Export) newFilling(column int) *filling {
	f := &filling{export: e, headings: slices.Clone(e.headings), column: column, scale: 1}
	f.decimalComma = e.hasDecimalCommas()
	for _, r := range e.rows {
		f.rows = append(f.rows, slices.Clone(r))
	}
	return f
}

var decimalMark = regexp.MustCompile(`^\d[\d., ]*?([.,])\d{1,2}$`)

// hasDecimalCommas follows the export's own numbers, since Moodle reads a grade in the instructor's language.
func (e *Export) hasDecimalCommas() bool {
	counts := map[string]int{}
	for _, r := range e.rows[:min(len(e.rows), 50)] {
		for column := range r {
			parts := decimalMark.FindStringSubmatch(r.cell(column))
			if parts != nil {
				counts[parts[1]]++
			}
		}
	}
	return counts[","] > counts["."]
}

func (f *filling) text(points float64) string {
	if f.decimalComma {
		return strings.Replace(pointsText(points), ".", ",", 1)
	}
	return pointsText(points)
}

func (r row) with(column int, cell string) row {
	for len(r) <= column {
		r = append(r, "")
	}
	r[column] = cell
	return r
}

func (f *filling) addColumn(heading string, possible float64) {
	f.column = len(f.headings)
	for _, r := range f.rows {
		f.column = max(f.column, len(r))
	}
	f.headings = f.headings.with(f.column, celltext.Protect(heading))
	for i := range f.rows {
		f.rows[i] = f.rows[i].with(f.column, "")
	}
	if f.export.possibleRow >= 0 {
		f.rows[f.export.possibleRow][f.column] = f.text(possible)
	}
	f.notices = append(f.notices, fmt.Sprintf("The gradebook had no column %q, so one was added.", heading))
}

func (f *filling) put(grade Grade, at int) {
	if !grade.IsSettled {
		return
	}
	old := f.rows[at].cell(f.column)
	if strings.EqualFold(old, "EX") {
		f.excused = append(f.excused, grade.String())
		return
	}
	points := grade.Points * f.scale
	oldPoints, wasNumber := readNumber(old)
	if wasNumber && pointsText(oldPoints) == pointsText(points) {
		return
	}
	if old != "" && old != "-" {
		f.replaced = append(f.replaced, fmt.Sprintf("%s had %.12q", grade, old))
	}
	f.rows[at] = f.rows[at].with(f.column, f.text(points))
}

func (f *filling) allNotices(m matching) []string {
	hasWork := make([]bool, len(f.rows))
	for _, at := range slices.Concat(m.rowsOf...) {
		hasWork[at] = true
	}
	var without []string
	for _, at := range f.export.students {
		if !hasWork[at] {
			without = append(without, f.export.describe(at))
		}
	}
	return slices.Concat(f.notices,
		listing("Marked, but not in the gradebook", m.missing),
		listing("Not filled in, as it is not clear which row is theirs", m.unclear),
		listing("Not filled in, as the names differ", m.misfits),
		listing("In the gradebook, but not matched with any work, so left as they were", without),
		listing("Excused in the gradebook, and left so", f.excused),
		listing("Scores in the gradebook that were replaced", f.replaced))
}

// formula is narrower than what celltext protects, so that a site's own "-" and "-2" stay as they are.
var formula = regexp.MustCompile(`(?s)^\s*(=.|[-+@].*[(|!])`)

func (f *filling) write(w io.Writer) error {
	if f.export.isUTF8 {
		if _, err := io.WriteString(w, byteOrderMark); err != nil {
			return err
		}
	}
	table := csv.NewWriter(w)
	table.Comma = f.export.separator
	table.UseCRLF = true
	for _, r := range slices.Concat([]row{f.headings}, f.rows) {
		for column, cell := range r {
			if formula.MatchString(cell) { // students choose their own names, and Moodle exports what they typed
				r[column] = "'" + cell
			}
		}
		_ = table.Write(r) // Error reports it
	}
	table.Flush()
	return table.Error()
}
