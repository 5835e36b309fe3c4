package gradebook

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"findapath/internal/grading/download"
	"findapath/internal/text/phrase"
)

// form is what the rows and columns of an export are for. A column that it lacks is -1.
type form struct {
	site        download.Site // empty for any other table
	students    []int         // the rows that are people
	possibleRow int           // Canvas's Points Possible

	idColumn      int
	nameColumns   []int
	lastWhoColumn int   // no later column says who a student is
	scoreColumns  []int // those that could take scores
	gradeColumn   int   // Moodle's
}

func formOf(headings row, rows []row) form {
	f := form{possibleRow: -1, idColumn: -1, gradeColumn: -1, lastWhoColumn: len(headings) - 1}
	for i, r := range rows {
		if !slices.Equal(r, headings) { // as where two sections' files have been joined
			f.students = append(f.students, i)
		}
	}
	if f.readAsCanvas(headings, rows) || f.readAsMoodle(headings, rows) {
		return f
	}
	for column := range headings {
		if headings.cell(column) != "" && f.share(rows, column, isScoreOrBlank) > 0.9 {
			f.scoreColumns = append(f.scoreColumns, column)
		}
	}
	return f
}

func (r row) columnCalled(names ...string) int {
	for column := range r {
		if slices.Contains(names, strings.Join(phrase.Words(r.cell(column)), " ")) {
			return column
		}
	}
	return -1
}

// canvasTotal is a column that Canvas works out.
var canvasTotal = regexp.MustCompile(`(?i)(current|final|override) (score|points|grade|status)`)

// readAsCanvas relies on the headings that say who a student is, which Canvas does not translate.
func (f *form) readAsCanvas(headings row, rows []row) bool {
	id, section := headings.columnCalled("id"), headings.columnCalled("section")
	name := headings.columnCalled("student", "lastname")
	if id < 0 || section < 0 || name < 0 {
		return false
	}
	f.site = download.Canvas
	f.idColumn = id
	f.nameColumns = []int{name, headings.columnCalled("firstname")}
	f.lastWhoColumn = max(id, section, name)
	f.possibleRow = slices.IndexFunc(rows[:min(len(rows), 3)], func(r row) bool {
		return r.cell(id) == "" && r.cell(name) != "" && r.cell(section) == ""
	})
	f.students = slices.DeleteFunc(f.students, func(i int) bool { return rows[i].cell(id) == "" })
	for column := range headings {
		heading := headings.cell(column)
		isReadOnly := f.possibleRow >= 0 && strings.HasPrefix(rows[f.possibleRow].cell(column), "(")
		isWho := column == id || column == section || canvasWho.MatchString(heading)
		if heading != "" && !isWho && !isReadOnly && !canvasTotal.MatchString(heading) {
			f.scoreColumns = append(f.scoreColumns, column)
		}
	}
	return true
}

var canvasWho = regexp.MustCompile(`(?i)^(student|(last|first)name|sis \w+ id|integration id|root account)$`)

// participant is Moodle's "Participant 12", in any language. Its word has no space after it in some.
var participant = regexp.MustCompile(`^(\pL[\pL\pM/() .:*-]*?) ?(\d+)$`)

// readAsMoodle goes by the cells, since Moodle translates every heading.
func (f *form) readAsMoodle(headings row, rows []row) bool {
	id := max(headings.columnCalled("identifier"), 0)
	if !f.hasParticipants(rows, id) {
		return false
	}
	f.site = download.Moodle
	f.idColumn = id
	f.students = slices.DeleteFunc(f.students, func(i int) bool { return !participant.MatchString(rows[i].cell(id)) })
	name := headings.columnCalled("full name")
	if name < 0 && f.looksLikeNames(rows, id+1) { // blind marking has none
		name = id + 1
	}
	if name >= 0 {
		f.nameColumns = []int{name}
	}

	var beforeAMaximum []int
	for column := range headings {
		if f.share(rows, column, isScoreOrBlank) < 1 || headings.cell(column) == "" {
			continue
		}
		f.scoreColumns = append(f.scoreColumns, column)
		if f.sameNumber(rows, column+1) > 0 {
			beforeAMaximum = append(beforeAMaximum, column)
		}
	}
	f.gradeColumn = headings.columnCalled("grade")
	if f.gradeColumn < 0 && len(beforeAMaximum) == 1 {
		f.gradeColumn = beforeAMaximum[0]
	}
	return true
}

// hasParticipants reports whether most cells are one word of three letters or more and a number, unlike s1234.
func (f *form) hasParticipants(rows []row, column int) bool {
	word := ""
	isParticipant := func(cell string) bool {
		parts := participant.FindStringSubmatch(cell)
		if parts != nil && word == "" {
			word = parts[1]
		}
		return parts != nil && strings.EqualFold(parts[1], word) && len(word) >= 3
	}
	return f.share(rows, column, isParticipant) >= 0.5
}

func (f *form) looksLikeNames(rows []row, column int) bool {
	isWords := func(cell string) bool { return cell != "" && !strings.ContainsAny(cell, "0123456789@") }
	return len(f.students) > 3 && f.share(rows, column, isWords) > 0.5 && f.isMostlyDistinct(rows, column)
}

func (f *form) isMostlyDistinct(rows []row, column int) bool {
	seen := map[string]bool{}
	filled := 0
	for _, i := range f.students {
		cell := rows[i].cell(column)
		if cell != "" {
			seen[cell] = true
			filled++
		}
	}
	return 5*len(seen) >= 4*filled
}

// share is the fraction of the students whose cell in a column passes a test.
func (f *form) share(rows []row, column int, passes func(string) bool) float64 {
	count := 0
	for _, i := range f.students {
		if passes(rows[i].cell(column)) {
			count++
		}
	}
	return float64(count) / float64(max(len(f.students), 1))
}

// sameNumber is the number that every student has in a column, or 0.
func (f *form) sameNumber(rows []row, column int) float64 {
	if len(f.students) == 0 {
		return 0
	}
	first, _ := readNumber(rows[f.students[0]].cell(column))
	isSame := func(cell string) bool {
		number, isNumber := readNumber(cell)
		return isNumber && number == first
	}
	if f.share(rows, column, isSame) < 1 {
		return 0
	}
	return first
}

func isScoreOrBlank(cell string) bool {
	_, isNumber := readNumber(cell)
	return isNumber || cell == "" || cell == "-"
}

var numeral = regexp.MustCompile(`^(\d[\d., ']*?)(?:[.,](\d+))?$`)

// readNumber takes 7.5, 7,5, 1,000.00 and 1.000,00. The last mark is the decimal one, as it is for Canvas.
func readNumber(cell string) (number float64, isNumber bool) {
	parts := numeral.FindStringSubmatch(cell)
	if parts == nil {
		return 0, false
	}
	whole := strings.NewReplacer(".", "", ",", "", " ", "", "'", "").Replace(parts[1])
	number, err := strconv.ParseFloat(whole+"."+parts[2], 64)
	return number, err == nil
}
