package main

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"findapath/internal/grading/assignment"
	"findapath/model/mazefile"
)

// readFlags say how a maze file is to be read.
type readFlags struct {
	options        mazefile.Options
	assignment     assignment.Assignment
	assignmentPath string
}

func (r *readFlags) addTo(cmd *cobra.Command) {
	options := &r.options
	flags := cmd.Flags()
	flags.Var((*cellFlag)(&options.Start), "start", "set or replace the file's start")
	flags.Var((*cellFlag)(&options.End), "end", "set or replace the file's end")
	flags.StringVar(&options.Wall, "wall", "", "the `SYMBOL` that is the wall, where the file leaves that open")
	flags.Var(symbolFlag{options, mazefile.MeansStart}, "start-symbol", "the symbol that marks the start")
	flags.Var(symbolFlag{options, mazefile.MeansEnd}, "end-symbol", "the symbol that marks the end")
	flags.Var((*linesFlag)(&options.Lines), "lines", "read only these lines of the file, counted from 1")
	flags.Var((*widthFlag)(&options.CellWidth), "cell-width", "how many characters draw one cell")
	flags.BoolVar(&options.SwapEnds, "swap-ends", false, "take the file's start for the end, and its end for the start")
}

// addAssignmentTo is for a command that has no other use for an assignment.
func (r *readFlags) addAssignmentTo(cmd *cobra.Command) {
	cmd.Flags().StringVar(&r.assignmentPath, "assignment", "", "read the maze as the [maze] table of this `FILE` says")
}

func (r *readFlags) loadAssignment(cmd *cobra.Command, mazePath string) error {
	if r.assignmentPath == "" {
		return nil
	}
	if r.assignmentPath == "-" && mazePath == "-" {
		return errors.New("only one file can be standard input")
	}
	var err error
	r.assignment, err = readInput(cmd, r.assignmentPath, assignment.Read)
	return err
}

// symbolFlag gives a symbol one meaning.
type symbolFlag struct {
	options *mazefile.Options
	meaning mazefile.Meaning
}

func (s symbolFlag) Type() string   { return "SYMBOL" }
func (s symbolFlag) String() string { return "" }

func (s symbolFlag) Set(name string) error {
	if name == "" {
		return errors.New("give a character or a number")
	}
	for _, stated := range s.options.Symbols {
		if stated.Name == name && stated.Meaning != s.meaning {
			return fmt.Errorf("it is the %s already", stated.Meaning)
		}
	}
	s.options.Symbols = append(s.options.Symbols, mazefile.Symbol{Name: name, Meaning: s.meaning})
	return nil
}

type linesFlag mazefile.Lines

func (l *linesFlag) Type() string   { return "A-B" }
func (l *linesFlag) String() string { return "" }

// Set takes 2-11, 2- for the rest of the file, or 2 for one line.
func (l *linesFlag) Set(text string) error {
	first, last, isRange := strings.Cut(strings.ReplaceAll(text, "–", "-"), "-")
	if !isRange {
		last = first
	}
	var firstErr, lastErr error
	l.First, firstErr = strconv.Atoi(strings.TrimSpace(first))
	if last != "" {
		l.Last, lastErr = strconv.Atoi(strings.TrimSpace(last))
	}
	if firstErr != nil || lastErr != nil || l.First < 1 || (last != "" && l.Last < l.First) {
		return errors.New("give the first line and the last, counted from 1, as in 2-11")
	}
	return nil
}

type widthFlag int

func (w *widthFlag) Type() string   { return "N" }
func (w *widthFlag) String() string { return "" }

func (w *widthFlag) Set(text string) error {
	width, err := strconv.Atoi(text)
	if err != nil || width < 1 || width > mazefile.MaxCellWidth {
		return fmt.Errorf("give a number from 1 to %d", mazefile.MaxCellWidth)
	}
	*w = widthFlag(width)
	return nil
}
