package scoring

import (
	"fmt"
	"math"
	"strconv"

	"findapath/internal/grading/trial"
)

// Score is a program's points.
type Score struct {
	Total    float64 // rounded to two places
	Possible float64
	Lines    []Line   // one for each question; what they earn adds up to the total, before it is rounded
	Remarks  []string // sentences for the student, on any rule that took points from right answers
}

// Line is a question, its answer and what that earns.
type Line struct {
	Question
	Answer
	Earned float64
}

// luckyShare is the most that answers which may be luck can earn.
const luckyShare = 0.1

// Score works out the points of some work, which must Fit the scheme.
func (s Scheme) Score(work Work) Score {
	score := Score{Possible: s.Possible}
	if len(work.Answers) == 0 {
		for _, question := range s.Questions {
			answer := Answer{Verdict: NotRun, Headline: "Not run", Message: work.Remark}
			if work.Status == DoesNotBuild {
				answer.Verdict = trial.DoesNotBuild
			}
			score.Lines = append(score.Lines, Line{Question: question, Answer: answer})
		}
		return score
	}

	for i, question := range s.Questions {
		answer := work.Answers[i]
		score.Lines = append(score.Lines, Line{Question: question, Answer: answer, Earned: s.earned(question, answer)})
	}
	hasPath := func(q Question) bool { return q.HasPath }
	lacksPath := func(q Question) bool { return !q.HasPath && !q.IsHunt }
	score.doubt("“no path”", lacksPath, hasPath)
	if s.IsYesNo {
		score.doubt("“yes”", hasPath, lacksPath)
	}

	withPath := s.count(work.Answers, func(q Question, _ Answer) bool { return q.HasPath })
	if work.IsConstant {
		score.limit("The program gives every maze the same answer")
	} else if 4*s.count(work.Answers, isSolved) < withPath {
		score.limit("The program solves under a quarter of the mazes that have a path")
	}
	score.Total = Round(score.sum())
	return score
}

func (s Scheme) earned(question Question, answer Answer) float64 {
	switch {
	case answer.Verdict == trial.Correct:
		return question.Points
	case answer.IsSlip:
		return question.Points * s.Slip
	}
	return 0
}

func isSolved(q Question, a Answer) bool {
	return q.HasPath && (a.Verdict == trial.Correct || a.IsSlip)
}

func (s Scheme) count(answers []Answer, isCounted func(Question, Answer) bool) int {
	count := 0
	for i, answer := range answers {
		if isCounted(s.Questions[i], answer) {
			count++
		}
	}
	return count
}

// doubt takes from a bare answer, where it is true, the share of the other mazes on which it is given falsely.
func (s *Score) doubt(words string, isTrueOf, isFalseOf func(Question) bool) {
	chances := 0
	falsely := 0
	for _, line := range s.Lines {
		if !isFalseOf(line.Question) {
			continue
		}
		chances++
		if line.IsFalse {
			falsely++
		}
	}
	if falsely == 0 {
		return
	}
	share := 1 - float64(falsely)/float64(chances)
	if s.scale(share, isTrueOf) {
		const remark = "The program says %s on %d of the %d mazes where that is false, so a true one keeps %.0f%%."
		s.Remarks = append(s.Remarks, fmt.Sprintf(remark, words, falsely, chances, 100*share))
	}
}

// limit brings the sum down to what luck may earn.
func (s *Score) limit(why string) {
	most := math.Floor(100*luckyShare*s.Possible) / 100
	if s.sum() > most {
		s.scale(most/s.sum(), func(Question) bool { return true })
		s.Remarks = append(s.Remarks, why+", so it earns at most 10%.")
	}
}

// scale reports whether any points were lost.
func (s *Score) scale(share float64, isScaled func(Question) bool) bool {
	before := s.sum()
	for i, line := range s.Lines {
		if isScaled(line.Question) {
			s.Lines[i].Earned *= share
		}
	}
	return s.sum() < before
}

func (s *Score) sum() float64 {
	sum := 0.0
	for _, line := range s.Lines {
		sum += line.Earned
	}
	return sum
}

// ForStudents returns the lines with nothing in them of a hidden maze, not even its name.
func (s Score) ForStudents() []Line {
	var lines []Line
	hidden := 0
	for _, line := range s.Lines {
		if line.IsHidden {
			hidden++
			line.Question = Question{Name: "hidden-" + strconv.Itoa(hidden), Points: line.Points, IsHidden: true}
			line.Answer = Answer{Verdict: line.Verdict, Headline: "This maze is hidden", IsSlip: line.IsSlip}
		}
		lines = append(lines, line)
	}
	return lines
}

// Round rounds points to two places.
func Round(points float64) float64 { return math.Round(100*points) / 100 }

// Text writes points with up to two places, and no separators, as every gradebook reads them.
func Text(points float64) string { return strconv.FormatFloat(Round(points), 'f', -1, 64) }
