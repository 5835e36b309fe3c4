package worksheet

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// Headings, as plainHeading writes them. Earlier ones are preferred.
var (
	wholeNameHeadings = []string{"fullname", "studentname", "name", "names", "displayname", "student", "students"}
	firstNameHeadings = []string{"firstname", "givenname", "forename", "first"}
	lastNameHeadings  = []string{"lastname", "surname", "familyname", "last"}
	titleWords        = []string{"roster", "names", "students", "class", "section", "course"}
)

// linesAboveHeading is how many titles and notes may come before the headings.
const linesAboveHeading = 10

// plainHeading keeps only the letters and digits, in lower case.
func plainHeading(heading string) string {
	return strings.Join(words(heading), "")
}

func words(text string) []string {
	return strings.FieldsFunc(strings.ToLower(text), func(character rune) bool { return !isLetterOrDigit(character) })
}

// columnHeaded returns the column with the earliest of some headings, or -1.
func (r record) columnHeaded(headings ...string) int {
	for _, heading := range headings {
		column := slices.IndexFunc(r.fields, func(field string) bool { return plainHeading(field) == heading })
		if column >= 0 {
			return column
		}
	}
	return -1
}

// knownColumns returns those of a whole name, or of its two parts, if the record is a row of headings.
func (r record) knownColumns() []int {
	whole := r.columnHeaded(wholeNameHeadings...)
	first := r.columnHeaded(firstNameHeadings...)
	last := r.columnHeaded(lastNameHeadings...)
	switch {
	case first >= 0 && last >= 0:
		return []int{first, last}
	case whole >= 0 && last >= 0:
		return []int{whole, last}
	case whole >= 0 && first >= 0:
		return []int{first, whole}
	case whole >= 0:
		return []int{whole}
	}
	return nil
}

// statedColumns returns the columns with some headings, if the record has them all.
func (r record) statedColumns(headings []string) []int {
	var columns []int
	for _, heading := range headings {
		columns = append(columns, r.columnHeaded(plainHeading(heading)))
	}
	if slices.Contains(columns, -1) {
		return nil
	}
	return columns
}

func (r record) filledFields() int {
	return len(slices.DeleteFunc(slices.Clone(r.fields), func(field string) bool { return field == "" }))
}

// belowHeadings looks near the top for the row of headings. One with a lone field may be a title above it.
func belowHeadings(records []record, columnsIn func(record) []int) (table nameTable, isFound bool) {
	widest := 0
	for i, r := range records[:min(len(records), linesAboveHeading+1)] {
		columns := columnsIn(r)
		if columns != nil && widest <= 1 && r.filledFields() > widest && !isRepeated(records, i, columns[0]) {
			widest = r.filledFields()
			table = nameTable{records: records[i+1:], columns: columns, joiner: " ", warnings: passedOver(records[:i])}
		}
	}
	return table, widest > 0
}

// isRepeated tells a value, such as the role "Student", from a heading: the next row or the last has it too.
func isRepeated(records []record, row, column int) bool {
	isSameIn := func(other int) bool {
		return other >= 0 && other < len(records) && records[other].field(column) == records[row].field(column)
	}
	return isSameIn(row-1) || isSameIn(row+1)
}

func passedOver(records []record) []Remark {
	var warnings []Remark
	for _, r := range records {
		text := strings.TrimSpace(strings.Join(r.fields, " "))
		warnings = append(warnings, Remark{Line: r.line, Message: fmt.Sprintf("%q is taken for a heading", text)})
	}
	return warnings
}

func findNames(records []record, stated string) (nameTable, error) {
	if strings.TrimSpace(stated) != "" {
		return findStatedNames(records, strings.Split(stated, ","))
	}
	table, hasHeadings := belowHeadings(records, record.knownColumns)
	if hasHeadings {
		return table.withNamesThatHaveCommas(records), nil
	}
	table = withoutUnknownHeading(records)
	table.columns = columnsLikeNames(table.records)
	table.joiner = ", " // as in a list that gives surnames first
	if len(table.columns) > 2 || (len(table.columns) == 0 && len(table.records) > 0) {
		const advice = `it is not clear which column has the names; head it "Name", or state the column`
		return nameTable{}, Remark{Line: table.records[0].line, Message: advice}
	}
	return table, nil
}

// withNamesThatHaveCommas reads whole lines under a lone heading, where a comma can only be part of a name.
func (t nameTable) withNamesThatHaveCommas(all []record) nameTable {
	headings := all[len(all)-len(t.records)-1]
	if len(headings.fields) == 1 {
		t.columns = columnsLikeNames(t.records)
		t.joiner = ", "
	}
	return t
}

func findStatedNames(records []record, stated []string) (nameTable, error) {
	var numbered []int
	for _, text := range stated {
		number, err := strconv.Atoi(strings.TrimSpace(text))
		if err == nil && number >= 1 {
			numbered = append(numbered, number-1)
		}
	}
	if len(numbered) < len(stated) {
		table, isFound := belowHeadings(records, func(r record) []int { return r.statedColumns(stated) })
		if !isFound {
			return table, fmt.Errorf("no line near the top has the heading %q", strings.Join(stated, ","))
		}
		return table, nil
	}

	table, hasHeadings := belowHeadings(records, record.knownColumns)
	if !hasHeadings {
		table = withoutUnknownHeading(records)
	}
	table.columns = numbered
	table.joiner = " "
	return table, nil
}

// isData is true of a number, a login with digits, or an address.
func isData(field string) bool {
	isOneWord := !strings.Contains(field, " ")
	hasDigits := strings.ContainsFunc(field, unicode.IsDigit)
	return strings.Contains(field, "@") || (hasDigits && (isOneWord || !strings.ContainsFunc(field, unicode.IsLetter)))
}

// withoutUnknownHeading drops a first line that is plainly unlike the rest. If in doubt it keeps it, since a sheet
// too many does less harm than a student without one.
func withoutUnknownHeading(records []record) nameTable {
	if len(records) < 2 {
		return nameTable{records: records}
	}
	first := records[0]
	second := records[1]
	isTitleWord := func(word string) bool {
		return slices.Contains(titleWords, word) && !slices.Contains(words(strings.Join(second.fields, " ")), word)
	}
	firstText := strings.Join(first.fields, "")
	isTitle := strings.HasSuffix(firstText, ":") || slices.ContainsFunc(words(firstText), isTitleWord)
	lacksData := func(r record) bool { return !slices.ContainsFunc(r.fields, isData) }
	isAboveData := second.filledFields() > 1 && lacksData(first) && !slices.ContainsFunc(records[1:], lacksData)
	if isTitle || isAboveData {
		return nameTable{records: records[1:], warnings: passedOver(records[:1])}
	}
	return nameTable{records: records}
}

// columnsLikeNames leaves out those that are mostly numbers or addresses, unless there is only one.
func columnsLikeNames(records []record) []int {
	var filled, likeNames []int
	width := 0
	for _, r := range records {
		width = max(width, len(r.fields))
	}
	for column := range min(width, maxColumns) {
		names, data := 0, 0
		for _, r := range records {
			switch {
			case isData(r.field(column)):
				data++
			case r.field(column) != "":
				names++
			}
		}
		if names+data > 0 {
			filled = append(filled, column)
		}
		if names > data {
			likeNames = append(likeNames, column)
		}
	}
	if len(filled) == 1 {
		return filled
	}
	return likeNames
}

// maxColumns is how far across a table without headings names are looked for.
const maxColumns = 100
