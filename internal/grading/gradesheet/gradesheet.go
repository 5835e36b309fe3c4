// Package gradesheet is the scores of a class, and what can be told from them. It reads, runs and writes nothing.
package gradesheet

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"findapath/internal/grading/referee"
	"findapath/internal/grading/scoring"
	"findapath/internal/grading/trial"
	"findapath/internal/text/phrase"
)

// Sheet is a class. It holds a few short texts for each student, and all of them are fit to be shown.
type Sheet struct {
	Title    string
	Scheme   scoring.Scheme
	Students []Student

	// Notices are sentences for the instructor, on files that were not marked, on overrides and on the gradebook.
	Notices []string
}

// Student is one student's result.
type Student struct {
	ID     string `json:"id"`
	Name   string `json:"name"`
	IsLate bool   `json:"is_late,omitempty"`

	Found    scoring.Status `json:"status"`  // what marking found; Status also heeds an override
	Earned   *float64       `json:"earned"`  // nil if the program could not be tried, or chosen
	Passed   int            `json:"passed"`  // how many mazes were right
	Remark   string         `json:"remark"`  // why the status is not "marked", or else the main mistake
	Mistake  string         `json:"mistake"` // the name of the student's group; empty if all is right
	Headline string         `json:"headline"`
	Cells    int            `json:"cells"` // the size of the smallest failing maze, or 0 if there is none

	HasOnlySlips bool `json:"has_only_slips,omitempty"` // every answer that is not right is a slip

	Override Override  `json:"override,omitzero"`
	Outdated *Outdated `json:"outdated,omitempty"` // nil unless the override's score was given for another result
}

// Outdated is an override whose student has earned another score since. It counts still, but wants a second look.
type Outdated struct {
	Override Override `json:"override"` // to change it is to have had that look
	Earned   *float64 `json:"earned"`   // when it was given
}

// Override is the instructor's word. The student's page shows both parts.
type Override struct {
	Score *float64 `json:"score"` // nil leaves the score as it was earned
	Note  string   `json:"note"`
}

// Equal reports whether two overrides say the same.
func (o Override) Equal(other Override) bool {
	return SameScore(o.Score, other.Score) && o.Note == other.Note
}

// SameScore compares two scores, either of which may be missing.
func SameScore(a, b *float64) bool {
	if a == nil || b == nil {
		return a == b
	}
	return *a == *b
}

// Score is the override's, or else what was earned. There may be neither.
func (s Student) Score() (points float64, hasScore bool) {
	score := cmp.Or(s.Override.Score, s.Earned)
	if score == nil {
		return 0, false
	}
	return *score, true
}

// ScoreText is the score, or empty.
func (s Student) ScoreText() string {
	points, hasScore := s.Score()
	if !hasScore {
		return ""
	}
	return scoring.Text(points)
}

// Status is what marking found, but that an overriding score settles a review.
func (s Student) Status() scoring.Status {
	if s.Found == scoring.NeedsReview && s.Override.Score != nil {
		return scoring.Marked
	}
	return s.Found
}

// IsSettled reports whether the score may go into a gradebook.
func (s Student) IsSettled() bool { return s.Status() != scoring.NeedsReview }

// WantsALook reports whether the instructor has something to decide: a review, or an outdated score of their own.
func (s Student) WantsALook() bool { return !s.IsSettled() || s.Outdated != nil }

// HowItChanged says how the result has changed under an outdated override.
func (s Student) HowItChanged() string {
	text := func(score *float64) string {
		if score == nil {
			return "no score"
		}
		return scoring.Text(*score)
	}
	return "the tests now give " + text(s.Earned) + ", where they gave " + text(s.Outdated.Earned)
}

// Note is the instructor's, or else the remark.
func (s Student) Note() string { return cmp.Or(s.Override.Note, s.Remark) }

// Count is how many students have a status.
func (s *Sheet) Count(status scoring.Status) int {
	count := 0
	for _, student := range s.Students {
		if student.Status() == status {
			count++
		}
	}
	return count
}

// CountOutdated is how many overrides are outdated.
func (s *Sheet) CountOutdated() int {
	count := 0
	for _, student := range s.Students {
		if student.Outdated != nil {
			count++
		}
	}
	return count
}

// Mazes is how many fixed mazes each program is given.
func (s *Sheet) Mazes() int {
	isHunt := func(q scoring.Question) bool { return q.IsHunt }
	if slices.ContainsFunc(s.Scheme.Questions, isHunt) {
		return len(s.Scheme.Questions) - 1
	}
	return len(s.Scheme.Questions)
}

// Tally sums up the class in a sentence.
func (s *Sheet) Tally() string {
	count := func(status scoring.Status) string { return phrase.Number(s.Count(status)) }
	tally := fmt.Sprintf("%s, %s: %s marked, %s to review, %s that did not build, %s with no program.",
		phrase.Count(len(s.Students), "student"), phrase.Count(s.Mazes(), "maze"), count(scoring.Marked),
		count(scoring.NeedsReview), count(scoring.DoesNotBuild), count(scoring.NoProgram))
	outdated := s.CountOutdated()
	if outdated > 0 {
		tally += " Check " + phrase.Count(outdated, "score") + " of yours too."
	}
	return tally
}

// Spread is how the settled scores lie.
type Spread struct {
	Count        int
	Mean, Median float64
	Tenths       [10]int // how many scores are in each tenth of the points; the last has full marks too
}

// Spread leaves out the students who are still to be reviewed.
func (s *Sheet) Spread() Spread {
	var spread Spread
	var scores []float64
	sum := 0.0
	for _, student := range s.Students {
		points, _ := student.Score()
		if student.IsSettled() {
			scores = append(scores, points)
			sum += points
			tenth := min(scoring.Round(100*points/s.Scheme.Possible)/10, 9)
			spread.Tenths[int(tenth)]++
		}
	}
	spread.Count = len(scores)
	if spread.Count == 0 {
		return spread
	}
	slices.Sort(scores)
	spread.Mean = scoring.Round(sum / float64(spread.Count))
	spread.Median = scoring.Round((scores[(spread.Count-1)/2] + scores[spread.Count/2]) / 2)
	return spread
}

// Group is the students who share a main mistake. Nobody is in two groups.
type Group struct {
	Name     string // such as "reversed" or "crashed"
	Title    string // such as "The path is printed backwards"
	Students []Student
	Example  Student // the one with the smallest failing maze; Cells is 0 if the group has no such maze
}

// IDs lists the students' IDs.
func (g Group) IDs() []string {
	var ids []string
	for _, student := range g.Students {
		ids = append(ids, student.ID)
	}
	return ids
}

// Groups lists the mistakes, commonest first.
func (s *Sheet) Groups() []Group {
	var groups []Group
	for _, student := range s.Students {
		if student.Mistake == "" {
			continue
		}
		i := slices.IndexFunc(groups, func(group Group) bool { return group.Name == student.Mistake })
		if i < 0 {
			i = len(groups)
			groups = append(groups, Group{Name: student.Mistake, Title: student.Headline, Example: student})
		}
		group := &groups[i]
		group.Students = append(group.Students, student)
		if student.Cells > 0 && (group.Example.Cells == 0 || student.Cells < group.Example.Cells) {
			group.Example = student
		}
	}
	slices.SortStableFunc(groups, func(a, b Group) int { return len(b.Students) - len(a.Students) })
	return groups
}

// NotTried is the group of those whose work could not be unpacked, or could not be run on this machine.
const NotTried = "not-tried"

// Untried returns a student's result if their work could not be tried. That is no score, and not a score of 0.
func (s Student) Untried(why string) Student {
	s.Found = scoring.NeedsReview
	s.Remark = why
	s.Mistake = NotTried
	s.Headline = "The work could not be tried"
	return s
}

// With returns a student's result, given their work.
func (s Student) With(work scoring.Work, scheme scoring.Scheme) Student {
	score := scheme.Score(work)
	s.Found = work.Status
	if len(work.Answers) > 0 || work.Status != scoring.NeedsReview {
		s.Earned = new(score.Total)
	}
	for _, line := range score.Lines {
		if line.Verdict == trial.Correct && !line.IsHunt {
			s.Passed++
		}
	}
	if work.Smallest != nil {
		s.Cells = work.Smallest.Cells
		s.HasOnlySlips = work.Smallest.IsSlip && !work.IsConstant && !slices.ContainsFunc(score.Lines, isWrong)
	}
	s.Mistake, s.Headline = mainMistake(work)
	s.Remark = cmp.Or(work.Remark, phrase.Sentence(s.Headline))
	return s
}

// isWrong passes over a hunt that was not run, as a slip is enough to call it off.
func isWrong(line scoring.Line) bool {
	isCalledOff := line.IsHunt && line.Verdict == scoring.NotRun
	return line.Verdict != trial.Correct && !line.IsSlip && !isCalledOff
}

var aboutTheStudent = strings.NewReplacer("Your ", "The ")

func mainMistake(work scoring.Work) (name, headline string) {
	failure := work.Smallest
	switch {
	case work.Status == scoring.NoProgram:
		return string(work.Status), "There is no program"
	case work.Status == scoring.DoesNotBuild:
		return string(work.Status), "The program does not build"
	case len(work.Answers) == 0:
		return "unclear-program", "It is not clear what to run"
	case failure == nil:
		return "", ""
	case failure.Verdict == trial.Unreadable:
		return string(failure.Verdict), "The answer could not be read"
	case work.IsConstant:
		return "same-answer", "The program gives every maze the same answer"
	case failure.Verdict == trial.TimedOut, failure.Verdict == trial.TooMuchOutput:
		return string(trial.TimedOut), "The program does not finish"
	case failure.Verdict == trial.Crashed:
		return string(failure.Verdict), "The program crashes"
	}
	return mistakeIn(failure)
}

var misprints = []referee.Mistake{
	referee.Reversed, referee.ZeroBased, referee.SwappedAxes, referee.MissingStart, referee.MissingEnd,
}

// mistakeIn keeps those who lose a little apart from those who lose much, as a group may be given one score.
func mistakeIn(failure *scoring.Failure) (name, headline string) {
	isMisprint := slices.Contains(misprints, referee.Mistake(failure.Mistake))
	switch {
	case isMisprint && !failure.IsSlip:
		return "several-mistakes", "The path is misprinted, and wrong in another way too"
	case failure.IsSlip && strings.HasPrefix(failure.Headline, "Your search") && !isMisprint:
		return "log-only", "The answer is right, but the log is not"
	}
	return failure.Mistake, aboutTheStudent.Replace(failure.Headline)
}
