// Package roster searches, filters and sorts the table of a class's students.
package roster

import (
	"cmp"
	"slices"
	"strings"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"

	"findapath/internal/grading/gradesheet"
	"findapath/internal/grading/scoring"
	"findapath/internal/text/phrase"
)

// Column is one of the table's.
type Column int

// The columns, from the left.
const (
	Name Column = iota
	ID
	Score
	Result
)

// Query is which students to list, and in which order. The zero Query lists them all, by name.
type Query struct {
	Words        string // each must occur in the student's row or note
	OnlyToReview bool
	SortBy       Column
	IsReversed   bool
}

// SortedBy turns the order round if it is by that column already.
func (q Query) SortedBy(column Column) Query {
	q.IsReversed = q.SortBy == column && !q.IsReversed
	q.SortBy = column
	return q
}

// Roster is a class, made ready to be queried at every press of a key.
type Roster struct{ entries []entry }

type entry struct {
	student     gradesheet.Student
	searched    string
	nameKey     string
	idKey       string
	resultWords string
}

// New sorts as people do: Á stands with A, and s9 before s10.
func New(students []gradesheet.Student) *Roster {
	collator := collate.New(language.Und, collate.Numeric)
	var buffer collate.Buffer
	r := &Roster{}
	for _, s := range students {
		result := ResultOf(s)
		r.entries = append(r.entries, entry{
			student:     s,
			searched:    searchable(strings.Join([]string{s.Name, s.ID, result, s.Headline, s.Override.Note}, " ")),
			nameKey:     string(collator.KeyFromString(&buffer, s.Name)),
			idKey:       string(collator.KeyFromString(&buffer, s.ID)),
			resultWords: result,
		})
		buffer.Reset()
	}
	return r
}

func searchable(text string) string { return strings.Join(phrase.Words(text), "") }

// List returns the students that a query asks for.
func (r *Roster) List(q Query) []gradesheet.Student {
	words := phrase.Words(q.Words)
	var found []*entry
	for i := range r.entries {
		e := &r.entries[i]
		isMissing := func(word string) bool { return !strings.Contains(e.searched, word) }
		isWanted := !q.OnlyToReview || e.student.WantsALook()
		if isWanted && !slices.ContainsFunc(words, isMissing) {
			found = append(found, e)
		}
	}
	slices.SortFunc(found, func(a, b *entry) int {
		order := compare(a, b, q.SortBy)
		if q.IsReversed {
			order = -order
		}
		return cmp.Or(order, compare(a, b, Name), compare(a, b, ID))
	})
	students := make([]gradesheet.Student, len(found))
	for i, e := range found {
		students[i] = e.student
	}
	return students
}

func compare(a, b *entry, column Column) int {
	switch column {
	case ID:
		return strings.Compare(a.idKey, b.idKey)
	case Score:
		return cmp.Compare(pointsOf(a.student), pointsOf(b.student))
	case Result:
		return strings.Compare(a.resultWords, b.resultWords)
	}
	return strings.Compare(a.nameKey, b.nameKey)
}

// pointsOf puts having no score before a score of 0.
func pointsOf(s gradesheet.Student) float64 {
	points, hasScore := s.Score()
	if !hasScore {
		return -1
	}
	return points
}

// ResultOf is a student's result in a few words.
func ResultOf(s gradesheet.Student) string {
	result := cmp.Or(Brief(s.Headline), "Right on every maze")
	switch {
	case s.Status() == scoring.NeedsReview:
		result = "To review. " + cmp.Or(s.Remark, result)
	case s.Outdated != nil:
		result = "Check your score: " + s.HowItChanged()
	case s.Override.Score != nil:
		result = "Your score. " + result
	case s.Override.Note != "":
		result = "Your note. " + result
	}
	if s.IsLate {
		return "Late. " + result
	}
	return result
}

// Brief leaves off the words with which most headlines begin, since a narrow column shows only the beginning.
func Brief(headline string) string {
	return phrase.Capital(strings.TrimPrefix(strings.TrimPrefix(headline, "The program "), "The "))
}
