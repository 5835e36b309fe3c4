package check_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"findapath/internal/grading/check"
	"findapath/internal/grading/convention"
	"findapath/internal/grading/referee"
	"findapath/internal/testkit/mazetest"
	"findapath/model"
)

// forEachPath gives right paths through random mazes, with each of the usual separators.
func forEachPath(mazes, side int, try func(m *model.Maze, path []model.Cell, separator string)) {
	for seed := range mazes {
		r := mazetest.Seeded(seed)
		m := mazetest.Random(r, side)
		path := student{order: "DRUL"}.solve(m).path
		if len(path) > 0 {
			try(m, path, oneOf(r, " ", " -> ", "\n"))
		}
	}
}

func listed(path []model.Cell, separator string) string {
	var cells []string
	for _, cell := range path {
		cells = append(cells, cell.String())
	}
	return strings.Join(cells, separator) + "\n"
}

func lastFirst(path []model.Cell) []model.Cell {
	path = slices.Clone(path)
	slices.Reverse(path)
	return path
}

func TestAnEndThatIsPrintedTwiceIsASlip(t *testing.T) {
	forEachPath(300, 5, func(m *model.Maze, path []model.Cell, separator string) {
		start, end := path[:1], path[len(path)-1:]
		for _, cells := range [][]model.Cell{
			slices.Concat(start, path), slices.Concat(path, end), slices.Concat(start, path, end),
			lastFirst(slices.Concat(path, end)),
		} {
			text := listed(cells, separator)
			report := judge(t, m, text, check.Options{})
			mayBeTwoPaths := len(path) == 1 && report.Verdict == check.Correct
			// So few cells may be a remark, and two columns of numbers may be a picture.
			isInDoubt := report.Verdict == check.Unreadable && (len(path) <= 3 || m.Cols() == 2)
			isFair := report.IsAnswerSound || mayBeTwoPaths || isInDoubt
			if !isFair || strings.Contains(report.Message, referee.AdviceRevisit) {
				t.Errorf("%v to %v: %q: %+v", m.Start(), m.End(), text, report.Summary)
			}
		}
	})
}

func TestARepeatExcusesNothingElse(t *testing.T) {
	for text, want := range map[string]referee.Mistake{
		"Path: (1,1) (1,2) (1,2) (1,3) (1,4)":       referee.Revisit,
		"Path: (1,1) (1,2) (1,1) (1,2) (1,3) (1,4)": referee.Revisit,
		"Path: (1,1) (1,1) (1,2) (1,4)":             referee.Jump,
		"Path: (1,1) (1,2) (1,3) (1,3)":             referee.Revisit,
	} {
		report := judge(t, mazetest.Draw("s..e"), text, check.Options{})
		if report.Mistake != want || report.IsAnswerSound {
			t.Errorf("%s: %+v", text, report.Summary)
		}
	}
	report := judge(t, mazetest.Draw("se", ".."), "Path: (1,1) (2,1) (2,2) (1,2) (1,2)", asBFS)
	if report.IsAnswerSound {
		t.Errorf("a path that is not the shortest: %+v", report.Summary)
	}
}

func TestAPathMayBePrintedTwice(t *testing.T) {
	forEachPath(300, 4, func(m *model.Maze, path []model.Cell, separator string) {
		forwards, backwards := listed(path, separator), listed(lastFirst(path), separator)
		for _, text := range []string{
			forwards + forwards, forwards + backwards, backwards + forwards,
			"Stack:\n" + backwards + "Path:\n" + forwards, forwards + "Backwards:\n" + backwards,
		} {
			report := judge(t, m, text, check.Options{})
			if report.Verdict != check.Correct {
				t.Errorf("%v to %v: %q: %+v", m.Start(), m.End(), text, report.Summary)
			}
		}
	})
}

func TestAMiscountedPathIsASlipWhereverItRuns(t *testing.T) {
	forEachPath(1500, 7, func(m *model.Maze, path []model.Cell, separator string) {
		var swapped, fromZero []model.Cell
		for _, cell := range path {
			swapped = append(swapped, model.Cell{Row: cell.Col, Col: cell.Row})
			fromZero = append(fromZero, model.Cell{Row: cell.Row - 1, Col: cell.Col - 1})
		}
		for _, cells := range [][]model.Cell{swapped, fromZero, lastFirst(swapped), lastFirst(fromZero)} {
			text := listed(cells, separator)
			report := judge(t, m, text, check.Options{})
			if report.Verdict == check.Wrong && !report.IsAnswerSound {
				t.Errorf("%v to %v: %q: %+v", m.Start(), m.End(), text, report.Summary)
			}
		}
	})
}

func TestTheHeadlineSaysWhatAPathIsCountedFrom(t *testing.T) {
	for from, base := range map[int]convention.Base{0: convention.FromOne, -1: convention.FromZero} {
		text := fmt.Sprintf("Path: (%d,%d) (%d,%d) (%d,%d)", from+1, from+1, from+1, from+2, from+1, from+3)
		options := check.Options{Convention: convention.Convention{Base: base}}
		got := judge(t, mazetest.Draw("....", ".s.e"), text, options).ForStudent()
		if got != fmt.Sprintf("Your path is counted from %d, and not from %d", from, from+1) {
			t.Errorf("%s: %s", text, got)
		}
	}
}
