package publish

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"findapath/algo"
	"findapath/internal/grading/assignment"
	"findapath/internal/grading/check"
	"findapath/internal/grading/starter"
	"findapath/internal/grading/testset"
	"findapath/internal/grading/trial"
	"findapath/internal/text/phrase"
	"findapath/model"
)

const startersFolder = "starters"

// ForStudents puts a kit together: the assignment without its secrets, samples with answers, and starter code.
func ForStudents(ctx context.Context, source Source) (*Package, error) {
	p, shown, _, err := newPackage(source)
	if err != nil {
		return nil, err
	}
	// The hidden mazes stay in for now, so that a file which is both shown and hidden is known to be hidden.
	unseeded := source.Assignment
	unseeded.Tests.Seed = 0
	exam, err := trial.NewExam(ctx, unseeded, source.folder())
	if err != nil {
		return nil, err
	}
	cases := slices.DeleteFunc(exam.Cases, func(c trial.Case) bool { return c.Kind == testset.HiddenMaze })

	a := source.Assignment.ForStudents()
	a.Tests.Files, err = p.addMazes(ctx, "mazes", shown)
	if err != nil {
		return nil, err
	}
	if len(cases) == 0 {
		return nil, errors.New("every maze is hidden, so students would have none to try")
	}
	if err := p.addAssignment(a); err != nil {
		return nil, err
	}
	samples, err := p.addSamples(ctx, a, cases)
	if err != nil {
		return nil, err
	}
	starters, whyNone := starter.For(a)
	for _, file := range starters {
		p.add(startersFolder+"/"+file.Name, file.Text)
	}
	p.add("README.txt", readMe(a, samples, starters, whyNone))

	if whyNone != nil {
		p.Notes = append(p.Notes, "The kit has no starter code, as "+whyNone.Error()+".")
	}
	if source.Assignment.Tests.Seed == 0 {
		p.Notes = append(p.Notes, "There is no tests.seed, so students get the very random mazes that are marked.")
	}
	return p, nil
}

// addSamples adds a few of the instructor's mazes, a few random ones, and one with no path.
func (p *Package) addSamples(ctx context.Context, a assignment.Assignment, cases []trial.Case) ([]trial.Case, error) {
	type sort struct {
		kind    testset.Kind
		hasPath bool
	}
	room := map[sort]int{
		{testset.OwnMaze, true}: 20, {testset.OwnMaze, false}: 20,
		{testset.RandomMaze, true}: 3,
		{testset.BugMaze, true}:    1, {testset.BugMaze, false}: 1,
	}
	hasPath := func(c trial.Case) bool { return testset.HasPath(c.Maze) }
	lacksPath := func(c trial.Case) bool { return !hasPath(c) }
	withPath := slices.DeleteFunc(slices.Clone(cases), lacksPath)
	var samples []trial.Case
	for _, c := range append(withPath, slices.DeleteFunc(cases, hasPath)...) {
		its := sort{kind: c.Kind, hasPath: hasPath(c)}
		if room[its] == 0 {
			continue
		}
		answer, isRight, err := answerFor(ctx, a, c.Maze)
		if err != nil {
			return nil, err
		}
		if isRight {
			room[its]--
			samples = append(samples, c)
			p.add(fmt.Sprintf("samples/%d-maze.txt", len(samples)), a.MazeText(c.Maze))
			p.add(fmt.Sprintf("samples/%d-answer.txt", len(samples)), answer)
		} else {
			p.Notes = append(p.Notes, "The maze "+c.Name+" is no sample: its plainest answer is not judged right.")
		}
	}
	if len(samples) > 0 {
		p.Notes = append(p.Notes, "The kit has "+phrase.Count(len(samples), "sample")+" with answers.")
	}
	return samples, nil
}

// answerFor also reports whether the judge accepts the answer, as no student may be shown one that would lose marks.
func answerFor(ctx context.Context, a assignment.Assignment, m *model.Maze) (string, bool, error) {
	result, err := algo.Solve(ctx, m, algo.Options{Algorithm: cmp.Or(a.Search, algo.DFS), Order: a.Order})
	if err != nil {
		return "", false, err
	}
	var path []model.Cell
	for _, index := range result.Path {
		path = append(path, m.Cell(index))
	}
	answer := starter.PrintingOf(a).Answer(m, path)
	report, err := check.Check(ctx, m, check.Output{Text: answer}, trial.CheckOptions(a))
	return answer, err == nil && report.Verdict == check.Correct, err
}

func readMe(a assignment.Assignment, samples []trial.Case, starters []starter.File, whyNone error) string {
	var text strings.Builder
	say := func(lines ...string) { text.WriteString(strings.Join(lines, "\n") + "\n\n") }
	say(cmp.Or(check.Printable(a.Title), "Find a path through a maze"))
	say(task(a)...)

	program := "PROGRAM"
	if whyNone != nil {
		say("There is no starter code, as " + whyNone.Error() + ".")
	} else {
		program = startersFolder + "/" + starters[0].Name
		say("Choose one file in "+startersFolder+", and write its search. The rest of it reads the maze and prints",
			"the answer. Hand in only that program.")
	}
	say("To test your program, open this kit's zip in Find a Path, or run:",
		"    mazecli test "+program+" --assignment "+AssignmentName)
	say("Your mark comes from other mazes too, so your program must be right on any.")
	if len(samples) > 0 {
		say("Each maze in samples is written as your program gets it, and has one right answer beside it.")
		say(howItIsRun(a, samples[0].Maze)...)
	}
	return strings.TrimSuffix(text.String(), "\n")
}

func task(a assignment.Assignment) []string {
	lines := []string{"Write a depth-first search that finds a path from the start of a maze to its end."}
	if a.Search == algo.BFS {
		lines = []string{"Write a breadth-first search that finds a shortest path from the start of a maze to its end."}
	}
	if a.Order != "" {
		words := strings.NewReplacer("D", " down,", "R", " right,", "U", " up,", "L", " left,").Replace(string(a.Order))
		lines = append(lines, "Try a cell's neighbours in the order"+strings.TrimSuffix(words, ",")+".")
	}
	return append(lines, fmt.Sprintf("It has %g s for each maze.", a.Program.TimeLimit().Seconds()))
}

func howItIsRun(a assignment.Assignment, first *model.Maze) []string {
	stated := a.Program
	var lines []string
	if len(stated.Build) > 0 {
		lines = append(lines, "Your program is built with:", "    "+trial.AsTyped(stated.Build))
	}
	command := stated.Run
	if len(command) == 0 {
		command = []string{"PROGRAM"}
	}
	input := a.InputFor(first, command, stated.FileName())
	lines = append(lines, "For the first sample, the maze is put in "+stated.FileName()+", and this is run:",
		"    "+trial.AsTyped(input.Command))
	if input.Stdin != "" {
		lines = append(lines, "Its standard input is:")
		for line := range strings.Lines(input.Stdin) {
			lines = append(lines, "    "+strings.TrimSuffix(line, "\n"))
		}
	}
	if stated.Output != "" {
		lines = append(lines, "It must write its answer to "+stated.Output+".")
	}
	return lines
}
