package worksheet

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"findapath/internal/text/phrase"
	"findapath/internal/text/textenc"
)

const (
	maxNamesBytes = 4 << 20
	maxNameLength = 100 // characters
)

// Remark is something about a line of a names file: a warning, or as an error a refusal.
type Remark struct {
	Line    int // 0 if it is about the whole file
	Message string
}

func (r Remark) Error() string {
	if r.Line == 0 {
		return r.Message
	}
	return fmt.Sprintf("line %d: %s", r.Line, r.Message)
}

// Roster is the names in a file, in its order.
type Roster struct {
	Names    []string
	Warnings []Remark
}

// record is a line that is not blank.
type record struct {
	line   int
	fields []string
	broken []int // the columns that had several lines
}

func newRecord(line int, fields []string) record {
	r := record{line: line}
	for column, field := range fields {
		r.fields = append(r.fields, tidy(field))
		if strings.Contains(strings.TrimSpace(field), "\n") {
			r.broken = append(r.broken, column)
		}
	}
	return r
}

func (r record) field(column int) string {
	if column >= len(r.fields) {
		return ""
	}
	return r.fields[column]
}

// ReadNames reads a name a line, or a table with names in it. column is the heading or the number of the column
// that has them, or several with commas. If it is empty, they are looked for.
func ReadNames(r io.Reader, column string) (Roster, error) {
	text, err := readText(r)
	if err != nil {
		return Roster{}, err
	}
	records, err := splitRecords(text)
	if err != nil {
		return Roster{}, err
	}
	found, err := findNames(records, column)
	if err != nil {
		return Roster{}, err
	}
	return found.roster()
}

func readText(r io.Reader) (string, error) {
	data, err := io.ReadAll(io.LimitReader(r, maxNamesBytes+1))
	if err != nil {
		return "", err
	}
	if len(data) > maxNamesBytes {
		return "", fmt.Errorf("a list of names may have at most %d MB", maxNamesBytes>>20)
	}
	text := textenc.String(data)
	if textenc.LooksBinary([]byte(text)) {
		return "", errors.New("this is not text; from a spreadsheet, save the names as CSV UTF-8")
	}
	return text, nil
}

// tidy gives text single spaces, and accents that are one with their letters. It keeps the invisible joiners that
// some scripts spell with.
func tidy(text string) string {
	text = strings.Map(func(character rune) rune {
		isStray := character == '\uFEFF' || character == '\u200B' || character == '\u00AD'
		switch {
		case isStray || unicode.Is(unicode.Bidi_Control, character):
			return -1
		case unicode.IsControl(character):
			return ' '
		}
		return character
	}, text)
	return norm.NFC.String(strings.Join(strings.Fields(text), " "))
}

// separatorOf picks the separator that most lines have. A comma may be part of a name, so it comes last.
func separatorOf(text string) rune {
	best := ','
	mostLines := 0
	for _, separator := range "\t;|," {
		lines := 0
		for line := range strings.Lines(text) {
			if strings.ContainsRune(line, separator) {
				lines++
			}
		}
		if lines > mostLines {
			best = separator
			mostLines = lines
		}
	}
	return best
}

// splitRecords leaves out blank lines, comments, and the line in which Excel names a separator.
func splitRecords(text string) ([]record, error) {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma = separatorOf(text)
	reader.FieldsPerRecord = -1
	reader.LazyQuotes = true
	reader.TrimLeadingSpace = reader.Comma != '\t'
	var records []record
	for {
		fields, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return records, nil
		}
		if err != nil {
			return nil, err
		}
		line, _ := reader.FieldPos(0)
		next := newRecord(line, fields)
		isComment := strings.HasPrefix(next.field(0), "# ") || next.field(0) == "sep="
		if !isComment && strings.ContainsFunc(strings.Join(fields, ""), isLetterOrDigit) {
			records = append(records, next)
		}
		if len(records) > 2*MaxVersions {
			return nil, errTooManyNames
		}
	}
}

func isLetterOrDigit(character rune) bool {
	return unicode.IsLetter(character) || unicode.IsDigit(character)
}

var errTooManyNames = errors.New("there may be at most " + phrase.Number(MaxVersions) + " names")

// nameTable is where the names are.
type nameTable struct {
	records  []record
	columns  []int
	joiner   string // between the columns
	warnings []Remark
}

func (t nameTable) nameIn(r record) string {
	var parts []string
	for _, column := range t.columns {
		if r.field(column) != "" {
			parts = append(parts, r.field(column))
		}
	}
	return strings.Join(parts, t.joiner)
}

// notStudents are rows that Canvas adds to a gradebook.
var notStudents = []string{"Points Possible", "Student, Test"}

func (t nameTable) roster() (Roster, error) {
	roster := Roster{Warnings: t.warnings}
	warn := func(line int, message string) {
		roster.Warnings = append(roster.Warnings, Remark{Line: line, Message: message})
	}
	isListed := map[string]bool{}
	for _, r := range t.records {
		name := t.nameIn(r)
		switch {
		case slices.ContainsFunc(r.broken, func(column int) bool { return slices.Contains(t.columns, column) }):
			const advice = "a name here runs over several lines; is a quotation mark left open?"
			return Roster{}, Remark{Line: r.line, Message: advice}
		case strings.ContainsRune(name, utf8.RuneError):
			const advice = "a name here is not in UTF-8; save the file as UTF-8, or as CSV UTF-8"
			return Roster{}, Remark{Line: r.line, Message: advice}
		case utf8.RuneCountInString(name) > maxNameLength:
			const advice = "a name may have at most %d characters; give each a line of its own"
			return Roster{}, Remark{Line: r.line, Message: fmt.Sprintf(advice, maxNameLength)}
		case slices.Contains(notStudents, name):
			continue
		case name == "":
			warn(r.line, "this line has no name, so it gets no sheet")
			continue
		case isListed[strings.ToLower(name)]:
			warn(r.line, name+" is listed again, and gets another sheet")
		}
		isListed[strings.ToLower(name)] = true
		roster.Names = append(roster.Names, name)
	}
	switch {
	case len(roster.Names) == 0:
		return Roster{}, errors.New("there are no names in it")
	case len(roster.Names) > MaxVersions:
		return Roster{}, errTooManyNames
	}
	return roster, nil
}
