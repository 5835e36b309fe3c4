package gradebook

import (
	"errors"
	"slices"
	"strings"
	"unicode"

	"findapath/internal/grading/download"
	"findapath/internal/grading/submission"
	"findapath/internal/text/phrase"
)

// matching is which rows are each student's.
type matching struct {
	rowsOf  [][]int // by the student's place among the grades
	missing []string
	unclear []string // they have several rows, or share one
	misfits []string // the row with their ID has another name
}

var errNoIDs = errors.New("none of the download's IDs is in the gradebook; " +
	"for Canvas give the course's gradebook export, and for Moodle this assignment's grading worksheet")

func (e *Export) match(scores Scores, scoreColumn int) (matching, error) {
	keyOfGrade := func(g Grade) string { return idKey(g.ID) }
	index := e.bestIndex(scores, scoreColumn)
	groups := e.groupIndex(scores, index)
	if groups != nil {
		index = groups
		keyOfGrade = func(g Grade) string { return idKey(g.Name) }
	}
	sharers := map[string]int{}
	for _, grade := range scores.Grades {
		sharers[keyOfGrade(grade)]++
	}

	m := matching{rowsOf: make([][]int, len(scores.Grades))}
	for i, grade := range scores.Grades {
		rows := index[keyOfGrade(grade)]
		switch {
		case len(rows) == 0 || scores.isAnonymous(grade):
			m.missing = append(m.missing, grade.String())
		case sharers[keyOfGrade(grade)] > 1 || (groups == nil && !e.areOnePerson(rows)):
			m.unclear = append(m.unclear, grade.String())
		case groups == nil && e.isSomeoneElse(scores.Site, grade, rows[0]):
			m.misfits = append(m.misfits, grade.String()+", where the gradebook has "+e.describe(rows[0]))
		default:
			m.rowsOf[i] = rows
		}
	}
	if len(m.missing) == len(scores.Grades) {
		return m, errNoIDs
	}
	return m, nil
}

// rowIndex is the rows that have each key in some column.
type rowIndex map[string][]int

func (e *Export) indexOf(column int) rowIndex {
	index := rowIndex{}
	for _, i := range e.students {
		cell := e.rows[i].cell(column)
		if e.site == download.Moodle && column == e.idColumn {
			index[idKey(cell)] = append(index[idKey(cell)], i)
			cell = participant.FindStringSubmatch(cell)[2]
		}
		if cell != "" {
			index[idKey(cell)] = append(index[idKey(cell)], i)
		}
	}
	return index
}

// bestIndex uses the site's own IDs where it can. IDs from elsewhere, such as students' numbers, logins or the
// names of folders, are looked for in whichever column has the most of them.
func (e *Export) bestIndex(scores Scores, scoreColumn int) rowIndex {
	if e.site != "" && e.site == scores.Site {
		return e.indexOf(e.idColumn)
	}
	if scores.Site == download.Moodle {
		return nil // participants' numbers mean nothing outside the worksheet
	}
	var best rowIndex
	mostFound := 0
	for column := range e.lastWhoColumn + 1 {
		if column == scoreColumn || !e.isMostlyDistinct(e.rows, column) {
			continue
		}
		index := e.indexOf(column)
		found := 0
		for _, grade := range scores.Grades {
			rows := index[idKey(grade.ID)]
			if len(rows) > 0 && !e.isSomeoneElse(scores.Site, grade, rows[0]) {
				found++
			}
		}
		if found > mostFound {
			best, mostFound = index, found
		}
	}
	return best
}

// groupIndex is for work that Moodle took in by groups. The download then has a group's name and number, and that
// number may well be some participant's too. It returns nil for work by individuals.
func (e *Export) groupIndex(scores Scores, byID rowIndex) rowIndex {
	if e.site != download.Moodle || scores.Site != download.Moodle {
		return nil
	}
	for column := e.idColumn + 2; column < len(e.headings); column++ {
		if slices.Contains(e.nameColumns, column) {
			continue
		}
		index := e.indexOf(column)
		found := 0
		isUnlikeIDs := false
		for _, grade := range scores.Grades {
			members := index[idKey(grade.Name)]
			found += min(len(members), 1)
			isUnlikeIDs = isUnlikeIDs || (len(members) > 0 && !slices.Equal(members, byID[idKey(grade.ID)]))
		}
		if 2*found >= len(scores.Grades) && isUnlikeIDs {
			return index
		}
	}
	return nil
}

// areOnePerson allows for a row that stands twice.
func (e *Export) areOnePerson(rows []int) bool {
	first := e.rows[rows[0]]
	return !slices.ContainsFunc(rows, func(i int) bool {
		isSameID := e.idColumn >= 0 && e.rows[i].cell(e.idColumn) == first.cell(e.idColumn)
		return !slices.Equal(e.rows[i], first) && (!isSameID || e.describe(i) != e.describe(rows[0]))
	})
}

// isSomeoneElse reports whether a student's name and their row's have no word in common.
func (e *Export) isSomeoneElse(site download.Site, grade Grade, i int) bool {
	isBothCanvas := site == download.Canvas && e.site == site // there, a group's name goes with a member's ID
	rowWords := phrase.Words(e.nameIn(i))
	if isBothCanvas || grade.Name == grade.ID || len(rowWords) == 0 {
		return false
	}
	if e.site == download.Moodle && strings.HasPrefix(e.rows[i].cell(e.idColumn), grade.Name) {
		return false // the download was made while marking was blind
	}
	words := phrase.Words(grade.Name)
	isIn := func(others []string) func(string) bool {
		joined := strings.Join(others, "") // Canvas runs names together
		return func(word string) bool {
			return len(word) > 1 && slices.Contains(others, word) || len(word) > 2 && strings.Contains(joined, word)
		}
	}
	isSame := slices.Equal(words, rowWords)
	return !isSame && !slices.ContainsFunc(words, isIn(rowWords)) && !slices.ContainsFunc(rowWords, isIn(words))
}

func (e *Export) nameIn(i int) string {
	var parts []string
	for _, column := range e.nameColumns {
		parts = append(parts, e.rows[i].cell(column))
	}
	return strings.TrimSpace(strings.Join(parts, " "))
}

// describe names a row's student in a message.
func (e *Export) describe(i int) string {
	text := Grade{ID: e.rows[i].cell(e.idColumn), Name: e.nameIn(i)}.String()
	if e.idColumn < 0 {
		text = strings.TrimSpace(e.rows[i].cell(0) + " " + e.rows[i].cell(1))
	}
	return strings.Join(strings.FieldsFunc(submission.Legible(text), isSpaceOrControl), " ")
}

func isSpaceOrControl(letter rune) bool { return unicode.IsSpace(letter) || unicode.IsControl(letter) }

// idKey is the same for 007, 7 and 7.0, as spreadsheets leave it, and for "Ada Bell" and "Bell, Ada".
func idKey(id string) string {
	id = submission.NameKey(strings.TrimPrefix(id, "'"))
	digits := strings.TrimSuffix(id, ".0")
	if strings.Trim(digits, "0123456789") == "" {
		return "#" + strings.TrimLeft(digits, "0")
	}
	if strings.ContainsAny(id, "0123456789@") {
		return id
	}
	words := strings.FieldsFunc(id, func(letter rune) bool { return strings.ContainsRune(" ,_", letter) })
	slices.Sort(words)
	return strings.Join(words, " ")
}

// FullNames gives, by ID, the export's spelling of each name that Canvas has run together: "Adams, Amy" for adamsamy.
// A name with other letters than its row's is left out, as it may be a group's.
func (e *Export) FullNames(scores Scores) map[string]string {
	if scores.Site != download.Canvas {
		return nil
	}
	matched, _ := e.match(scores, -1) // with an error, nobody has a row
	names := map[string]string{}
	for i, grade := range scores.Grades {
		rows := matched.rowsOf[i]
		if len(rows) > 0 && SameLetters(grade.Name, e.nameIn(rows[0])) {
			names[grade.ID] = strings.Join(strings.FieldsFunc(e.nameIn(rows[0]), isSpaceOrControl), " ")
		}
	}
	return names
}

// SameLetters reports whether two names differ only in case, accents, spaces and punctuation.
func SameLetters(a, b string) bool {
	letters := strings.Join(phrase.Words(a), "")
	return letters != "" && letters == strings.Join(phrase.Words(b), "")
}
