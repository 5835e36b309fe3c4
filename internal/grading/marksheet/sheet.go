package marksheet

import (
	"fmt"
	"slices"

	"findapath/internal/grading/check"
	"findapath/internal/grading/submission"
	"findapath/internal/text/phrase"
	"findapath/model"
)

// Sheet is every mark of a class.
type Sheet struct {
	Options check.Options
	submission.MazeSet
	Students []string
	Marks    []Mark // by student, and then by maze

	// Notices are sentences for the marker: files that were not marked, and any one student's trouble.
	Notices []string
}

// New returns a sheet with a blank row for each student.
func New(set submission.MazeSet, students []string, options check.Options) *Sheet {
	options.OtherMazes = map[string]*model.Maze{}
	for _, maze := range set.Mazes {
		options.OtherMazes[maze.Name] = maze.Maze
	}
	return &Sheet{
		Options:  options,
		MazeSet:  set,
		Students: students,
		Marks:    make([]Mark, len(students)*len(set.Mazes)),
	}
}

// Row returns the marks of the student with an index in Students. It is part of the sheet, not a copy.
func (s *Sheet) Row(student int) []Mark {
	first := student * len(s.Mazes)
	return s.Marks[first : first+len(s.Mazes)]
}

// Count is how many marks have a verdict.
func (s *Sheet) Count(verdict check.Verdict) int {
	count := 0
	for _, mark := range s.Marks {
		if mark.Verdict == verdict {
			count++
		}
	}
	return count
}

// Tally sums up the marks in a sentence.
func (s *Sheet) Tally() string {
	return fmt.Sprintf("%s, %s: %d correct, %d wrong, %d unreadable, %d missing.",
		phrase.Count(len(s.Students), "student"), phrase.Count(len(s.Mazes), "maze"),
		s.Count(check.Correct), s.Count(check.Wrong), s.Count(check.Unreadable), s.Count(Missing))
}

// Group is the marks that share a mistake or a verdict.
type Group struct {
	Name  string
	Marks []Mark
}

// WithVerdict returns the marks that have a verdict.
func (s *Sheet) WithVerdict(verdict check.Verdict) Group {
	group := Group{Name: string(verdict)}
	for _, mark := range s.Marks {
		if mark.Verdict == verdict {
			group.Marks = append(group.Marks, mark)
		}
	}
	return group
}

// Mistakes groups the wrong marks by their mistake, commonest first.
func (s *Sheet) Mistakes() []Group {
	var groups []Group
	for _, mark := range s.WithVerdict(check.Wrong).Marks {
		name := string(mark.Mistake)
		i := slices.IndexFunc(groups, func(group Group) bool { return group.Name == name })
		if i < 0 {
			i = len(groups)
			groups = append(groups, Group{Name: name})
		}
		groups[i].Marks = append(groups[i].Marks, mark)
	}
	slices.SortStableFunc(groups, func(a, b Group) int { return len(b.Marks) - len(a.Marks) })
	return groups
}
