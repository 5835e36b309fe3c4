package main

import (
	"cmp"

	"github.com/spf13/cobra"

	"findapath/algo"
	"findapath/internal/grading/assignment"
	"findapath/internal/grading/check"
	"findapath/internal/grading/convention"
	"findapath/internal/grading/judge"
)

// taskFlags say what a student's program should do, and how its course gives an answer. One not given is empty.
type taskFlags struct {
	algorithm      algo.Algorithm
	order          algo.Order
	course         convention.Convention
	assignmentPath string
}

func (t *taskFlags) addTo(cmd *cobra.Command) {
	flags := cmd.Flags()
	addChoice(cmd, &t.algorithm, "algo", "the search that the program should do (default dfs)", judge.Searches())
	flags.Var((*orderFlag)(&t.order), "order", "demand this neighbour order (default any is right)")
	flags.StringVar(&t.assignmentPath, "assignment", "",
		"take the search, the order, [maze] and [answer] from this `FILE`")

	course := &t.course
	addChoice(cmd, &course.Form, "answer", "the form of the answer (default cells)", convention.Forms())
	flags.StringVar(&course.Marks, "mark", "", "the `SYMBOLS` that mark a drawing's path, or digits for numbered cells")
	addChoice(cmd, &course.Counts, "counts", "what a length counts (default moves)", convention.AllCounts())
	flags.StringArrayVar(&course.Found, "found", nil, "for yes-no, `TEXT` that says there is a path; may be repeated")
	flags.StringArrayVar(&course.NoPath, "no-path", nil,
		"`TEXT` that says there is no path, in place of the English defaults; may be repeated")
	addChoice(cmd, &course.Base, "base", "the number of the first row, column or cell (default 1)", convention.Bases())
	addChoice(cmd, &course.Axes, "axes", "row and column, or x and y (default rc)", convention.AllAxes())
	flags.StringVar(&course.After, "after", "", "the answer lies after the first `TEXT`")
	flags.StringVar(&course.Until, "until", "", "the answer lies before the next `TEXT`")
	addChoice(cmd, &course.Style, "style", "which logs are legal (default lecture)", convention.Styles())
}

// assignment reads any assignment, and lays the flags over it. The search is empty if neither names one.
func (t *taskFlags) assignment(cmd *cobra.Command) (assignment.Assignment, error) {
	var a assignment.Assignment
	if t.assignmentPath != "" {
		var err error
		a, err = readInput(cmd, t.assignmentPath, assignment.Read)
		if err != nil {
			return a, err
		}
	}
	a.Search = cmp.Or(t.algorithm, a.Search)
	a.Order = cmp.Or(t.order, a.Order)
	a.Answer = assignment.AnswerOf(t.laidOver(a.Answer.Convention(), cmd))
	return a, nil
}

// options gives the assignment, and as much of it as checking an output needs.
func (t *taskFlags) options(cmd *cobra.Command) (assignment.Assignment, check.Options, error) {
	a, err := t.assignment(cmd)
	if err != nil {
		return a, check.Options{}, err
	}
	options := check.Options{Algorithm: a.Search, Order: a.Order, Convention: a.Answer.Convention()}
	return a, options, options.Validate()
}

func (t *taskFlags) laidOver(course convention.Convention, cmd *cobra.Command) convention.Convention {
	given := t.course
	if given.Form != "" {
		course = course.WithForm(given.Form)
	}
	course.Marks = cmp.Or(given.Marks, course.Marks)
	course.Counts = cmp.Or(given.Counts, course.Counts)
	course.Base = cmp.Or(given.Base, course.Base)
	course.Axes = cmp.Or(given.Axes, course.Axes)
	course.Style = cmp.Or(given.Style, course.Style)
	if given.Found != nil {
		course.Found = given.Found
	}
	if given.NoPath != nil {
		course.NoPath = given.NoPath
	}
	// An empty text takes back the file's.
	if cmd.Flags().Changed("after") {
		course.After = given.After
	}
	if cmd.Flags().Changed("until") {
		course.Until = given.Until
	}
	return course
}
