package trial

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"findapath/internal/grading/assignment"
	"findapath/internal/grading/check"
	"findapath/internal/grading/referee"
	"findapath/internal/grading/testset"
	"findapath/internal/text/phrase"
)

// This file finds what a student should be told, though it is no verdict.

func (s *Summary) addCaution(caution string) {
	s.Caution = caution
	s.Message = strings.TrimSpace(s.Message + " " + caution)
}

// lateCrash tells of a program whose answers are right by luck, or that crashes once it has given them.
func (s *session) lateCrash(ctx context.Context, results []Result) string {
	crashed := slices.DeleteFunc(slices.Clone(results), func(r Result) bool { return r.crash == "" })
	if len(crashed) > 0 {
		const late = "But it crashes after its answer, on %s. %s"
		return fmt.Sprintf(late, phrase.Count(len(crashed), "maze"), crashed[0].Remark)
	}
	if s.options.Hunt == 0 || s.options.OnlyExtra || s.program.Sanitise(ctx) != nil {
		return ""
	}
	// An array that is too small shows on the largest mazes.
	const mostMazes = 8
	largest := slices.Clone(results)
	slices.SortStableFunc(largest, func(a, b Result) int { return len(b.Maze.Tiles()) - len(a.Maze.Tiles()) })
	for _, r := range largest[:min(len(largest), mostMazes)] {
		found := s.sanitised(ctx, r.Maze)
		if found.place != "" {
			const misuse = "But on the maze %s, AddressSanitizer reports %v. So it may fail on another computer."
			return fmt.Sprintf(misuse, check.Printable(r.Name), found)
		}
	}
	return ""
}

// mayLackInput asks more of an exam, where a program that only ever says "no path", or hangs, has earned its score.
func (s *session) mayLackInput(results []Result) bool {
	if s.options.Exam != nil {
		return neverAnswers(results)
	}
	return !s.options.OnlyExtra && findsNoPath(results)
}

// neverAnswers reports whether every run on a maze with a path crashed, or printed nothing like an answer.
func neverAnswers(results []Result) bool {
	withPath := slices.DeleteFunc(slices.Clone(results), func(r Result) bool { return !testset.HasPath(r.Maze) })
	return len(withPath) > 0 && !slices.ContainsFunc(withPath, func(r Result) bool {
		isSilent := r.Verdict == Unreadable && len(r.Report.Suggestions) == 0
		return r.Verdict != Crashed && !isSilent
	})
}

// findsNoPath reports whether no run got as far as giving a path, right or wrong, where there was one to give.
func findsNoPath(results []Result) bool {
	return !slices.ContainsFunc(results, func(r Result) bool {
		if r.IsSkipped || !testset.HasPath(r.Maze) {
			return false
		}
		mistake, _ := r.Mistake()
		hasAnswered := r.Verdict == Correct || r.Verdict == Wrong && mistake != string(referee.FalseNoPath)
		return hasAnswered || len(r.Report.Suggestions) > 0
	})
}

func aboutInput(a assignment.Assignment) string {
	way := "in the file " + check.Printable(a.Program.FileName())
	if strings.Contains(a.Program.StdinTemplate(), "{maze}") {
		way = "on its standard input"
	}
	return "It finds no path in any maze. If its search is written, check that it reads the maze as it is given: " +
		way + ". The assignment can state another way."
}
