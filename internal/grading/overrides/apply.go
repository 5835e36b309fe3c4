package overrides

import (
	"cmp"
	"fmt"
	"strings"

	"findapath/internal/grading/gradesheet"
	"findapath/internal/grading/scoring"
	"findapath/internal/grading/submission"
)

// Match is a file's rows, given out to a class.
type Match struct {
	ByID    map[string]gradesheet.Override
	Lines   map[string][]int // by ID
	Notices []string         // on rows that are probably not what was meant
}

// looseID is the same for an id as it was, and as a spreadsheet or a typist may have changed it.
func looseID(id string) string {
	return strings.TrimLeft(submission.NameKey(strings.TrimSpace(id)), "0")
}

// Match finds each row's student. The error names the rows that cannot be used, or that disagree.
func (f *File) Match(students []gradesheet.Student, possible float64) (Match, error) {
	entries, err := f.Entries()
	if err != nil {
		return Match{}, err
	}
	isID := map[string]bool{}
	names := map[string]string{}
	alike := map[string][]string{}
	for _, student := range students {
		isID[student.ID] = true
		names[student.ID] = cmp.Or(student.Name, student.ID)
		alike[looseID(student.ID)] = append(alike[looseID(student.ID)], student.ID)
	}

	match := Match{ByID: map[string]gradesheet.Override{}, Lines: map[string][]int{}}
	for _, entry := range entries {
		ids := alike[looseID(entry.ID)]
		if isID[entry.ID] {
			ids = []string{entry.ID}
		}
		if len(ids) != 1 {
			match.notice(entry, fmt.Sprintf("no one student has the id %q, so the row is not used", entry.ID))
			continue
		}
		if entry.Score != nil && *entry.Score > possible {
			match.notice(entry, fmt.Sprintf("%s is given %s, which is more than the %s possible",
				names[ids[0]], scoring.Text(*entry.Score), scoring.Text(possible)))
		}
		if err := match.add(ids[0], entry); err != nil {
			return Match{}, err
		}
	}
	return match, nil
}

func (m *Match) notice(entry Entry, message string) {
	m.Notices = append(m.Notices, fmt.Sprintf("line %d: %s", entry.Line, message))
}

// add joins an entry to any that the student has already.
func (m *Match) add(id string, entry Entry) error {
	joined := m.ByID[id]
	if joined.Score != nil && entry.Score != nil && *joined.Score != *entry.Score {
		return fmt.Errorf("line %d: %s has another score already; see line %d", entry.Line, id, m.Lines[id][0])
	}
	if entry.Score != nil {
		joined.Score = entry.Score
	}
	if entry.Note != joined.Note {
		joined.Note = strings.TrimSpace(joined.Note + " " + entry.Note)
	}
	m.ByID[id] = joined
	m.Lines[id] = append(m.Lines[id], entry.Line)
	return nil
}
