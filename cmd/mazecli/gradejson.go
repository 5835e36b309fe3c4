package main

import (
	"findapath/internal/grading/grades"
	"findapath/internal/grading/scoring"
)

type gradeJSON struct {
	Output       string             `json:"output"`
	Students     int                `json:"students"`
	Mazes        int                `json:"mazes"`
	Possible     float64            `json:"possible"`
	Ran          int                `json:"ran"`
	Marked       int                `json:"marked"`
	NeedsReview  int                `json:"needs_review"`
	DoesNotBuild int                `json:"does_not_build"`
	NoProgram    int                `json:"no_program"`
	Grades       []studentGradeJSON `json:"grades"`
	Notices      []string           `json:"notices"`
}

type studentGradeJSON struct {
	Student string         `json:"student"`
	ID      string         `json:"id"`
	IsLate  bool           `json:"late"`
	Score   *float64       `json:"score"`
	Status  scoring.Status `json:"status"`
	Mistake string         `json:"mistake"`
	Note    string         `json:"note"`
}

func newGradeJSON(class *grades.Class) gradeJSON {
	all := []studentGradeJSON{}
	for _, s := range class.Students {
		one := studentGradeJSON{
			Student: s.Name, ID: s.ID, IsLate: s.IsLate, Status: s.Status(), Mistake: s.Mistake, Note: s.Note(),
		}
		points, hasScore := s.Score()
		if hasScore {
			one.Score = &points
		}
		all = append(all, one)
	}
	return gradeJSON{
		Output:       class.Folder,
		Students:     len(class.Students),
		Mazes:        class.Mazes(),
		Possible:     class.Scheme.Possible,
		Ran:          class.Ran,
		Marked:       class.Count(scoring.Marked),
		NeedsReview:  class.Count(scoring.NeedsReview),
		DoesNotBuild: class.Count(scoring.DoesNotBuild),
		NoProgram:    class.Count(scoring.NoProgram),
		Grades:       all,
		Notices:      append([]string{}, class.Notices...),
	}
}
