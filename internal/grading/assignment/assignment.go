// Package assignment reads the file in which an instructor states an assignment once, for every command.
package assignment

import (
	"strconv"

	"findapath/algo"
	"findapath/internal/grading/convention"
)

// Version is the version of the format. Files of every released version must stay readable.
const Version = 1

// Assignment is the file's content. A key that is left out has its zero value, which means its default.
type Assignment struct {
	Version int            `toml:"version"`
	Title   string         `toml:"title,omitempty"`
	Search  algo.Algorithm `toml:"search,omitempty"`
	Order   algo.Order     `toml:"order,omitempty"`
	Program Program        `toml:"program,omitempty"`
	Maze    Maze           `toml:"maze,omitempty"`
	Tests   Tests          `toml:"tests,omitempty"`
	Weights Weights        `toml:"weights,omitempty"`
	Answer  Answer         `toml:"answer,omitempty"`
}

// Program is how a student's program is built and run.
type Program struct {
	Build     []string `toml:"build,omitempty"`
	Run       []string `toml:"run,omitempty"`
	File      string   `toml:"file,omitempty"`
	Arguments []string `toml:"arguments"` // nil is the default, and an empty list is none
	Stdin     *string  `toml:"stdin"`     // nil is the default, and an empty text is none
	Output    string   `toml:"output,omitempty"`
	Seconds   float64  `toml:"seconds,omitzero"`
}

// Maze is how a maze is written for the program.
type Maze struct {
	Template  string `toml:"template,omitempty"`
	Wall      string `toml:"wall,omitempty"`
	Open      string `toml:"open,omitempty"`
	Start     string `toml:"start,omitempty"`
	End       string `toml:"end,omitempty"`
	Separator string `toml:"separator,omitempty"`
}

// Tests is which mazes a program is tried on.
type Tests struct {
	Seed   uint64   `toml:"seed,omitzero"`
	Random *int     `toml:"random"`         // nil is the default, and 0 is none
	Rows   []int    `toml:"rows,omitempty"` // the least and the most
	Cols   []int    `toml:"cols,omitempty"`
	Square bool     `toml:"square,omitempty"`
	Border bool     `toml:"border,omitempty"`
	Ends   Ends     `toml:"ends,omitempty"`
	Apart  bool     `toml:"apart,omitempty"` // the start is never the end
	Files  []string `toml:"files,omitempty"`
	Hidden []string `toml:"hidden,omitempty"` // like Files, but students never see them
	Hunt   *int     `toml:"hunt"`             // how many mazes a hunt for marks has; nil is the default, and 0 is none
	Points float64  `toml:"points,omitzero"`
}

// Ends is where a test's start and end may be.
type Ends string

// The places for the ends.
const (
	Anywhere Ends = "anywhere"
	Corners  Ends = "corners"
	Gaps     Ends = "gaps" // in the border
)

// Answer is the course's convention, as the file spells it.
type Answer struct {
	Form   convention.Form   `toml:"form,omitempty"`
	Mark   string            `toml:"mark,omitempty"`
	Counts convention.Counts `toml:"counts,omitempty"`
	Found  Texts             `toml:"found,omitempty"`
	NoPath Texts             `toml:"no_path,omitempty"`
	Base   *int              `toml:"base"`
	Axes   convention.Axes   `toml:"axes,omitempty"`
	After  string            `toml:"after,omitempty"`
	Until  string            `toml:"until,omitempty"`
	Style  convention.Style  `toml:"style,omitempty"`
}

// Convention returns what the table states.
func (a Answer) Convention() convention.Convention {
	stated := convention.Convention{
		Form:   a.Form,
		Marks:  a.Mark,
		Counts: a.Counts,
		Found:  a.Found,
		NoPath: a.NoPath,
		Axes:   a.Axes,
		After:  a.After,
		Until:  a.Until,
		Style:  a.Style,
	}
	if a.Base != nil {
		stated.Base = convention.Base(strconv.Itoa(*a.Base))
	}
	return stated
}

// AnswerOf is the inverse of Answer.Convention.
func AnswerOf(stated convention.Convention) Answer {
	a := Answer{
		Form:   stated.Form,
		Mark:   stated.Marks,
		Counts: stated.Counts,
		Found:  stated.Found,
		NoPath: stated.NoPath,
		Axes:   stated.Axes,
		After:  stated.After,
		Until:  stated.Until,
		Style:  stated.Style,
	}
	base, err := strconv.Atoi(string(stated.Base))
	if err == nil {
		a.Base = &base
	}
	return a
}
