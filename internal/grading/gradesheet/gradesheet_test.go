package gradesheet

import (
	"slices"
	"testing"

	"findapath/internal/grading/scoring"
	"findapath/internal/grading/trial"
)

func TestTheSpreadLeavesOutThoseToReview(t *testing.T) {
	sheet := Sheet{Scheme: scoring.Scheme{Possible: 7}, Students: []Student{
		{Found: scoring.Marked, Earned: new(7.0)},
		{Found: scoring.Marked, Earned: new(4.9)},
		{Found: scoring.DoesNotBuild, Earned: new(0.0)},
		{Found: scoring.NeedsReview, Earned: new(1.0)},
		{Found: scoring.NeedsReview, Override: Override{Score: new(8.1)}},
	}}
	want := Spread{Count: 4, Mean: 5, Median: 5.95, Tenths: [10]int{0: 1, 7: 1, 9: 2}}
	if got := sheet.Spread(); got != want {
		t.Errorf("%+v", got)
	}
}

func TestAGroupCountsStudentsAndKeepsSlipsApart(t *testing.T) {
	scheme := scoring.Scheme{Possible: 10, Slip: 0.8, Questions: []scoring.Question{
		{Points: 5, HasPath: true}, {Points: 5, HasPath: true}, {IsHunt: true},
	}}
	reversed := func(id string, isSlip bool, cells int) Student {
		answer := scoring.Answer{Verdict: trial.Wrong, Mistake: "reversed", Headline: "Your path", IsSlip: isSlip}
		work := scoring.Work{Status: scoring.Marked, Answers: []scoring.Answer{answer, answer}}
		work.Answers = append(work.Answers, scoring.Answer{Verdict: scoring.NotRun})
		work.Smallest = &scoring.Failure{Answer: answer, Cells: cells}
		return Student{ID: id}.With(work, scheme)
	}
	sheet := Sheet{Students: []Student{reversed("a", false, 3), reversed("b", true, 9), reversed("c", true, 2), {}}}
	groups := sheet.Groups()
	if len(groups) != 2 || !slices.Equal(groups[0].IDs(), []string{"b", "c"}) || groups[0].Example.ID != "c" {
		t.Fatalf("%+v", groups)
	}
	if sheet.Students[0].HasOnlySlips || !sheet.Students[1].HasOnlySlips {
		t.Errorf("%+v", sheet.Students)
	}
	if groups[0].Title != "The path" || groups[1].Name != "several-mistakes" || groups[0].Example.ScoreText() != "8" {
		t.Errorf("%+v", groups)
	}
}

func TestTheTallyWritesEveryCountAlike(t *testing.T) {
	sheet := Sheet{Students: slices.Repeat([]Student{{Found: scoring.Marked}}, 1600)}
	const want = "1,600 students, 0 mazes: 1,600 marked, 0 to review, 0 that did not build, 0 with no program."
	if sheet.Tally() != want {
		t.Error(sheet.Tally())
	}
}
