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
	Title   string         `toml:"title"`
	Search  algo.Algorithm `toml:"search"`
	Order   algo.Order     `toml:"order"`
	Program Program        `toml:"program"`
	Maze    Maze           `toml:"maze"`
	Tests   Tests          `toml:"tests"`
	Answer  Answer         `toml:"answer"`
}

// Program is how a student's program is built and run.
type Program struct {
	Build     []string `toml:"build"`
	Run       []string `toml:"run"`
	File      string   `toml:"file"`
	Arguments []string `toml:"arguments"` // nil is the default, and an empty list is none
	Stdin     *string  `toml:"stdin"`     // nil is the default, and an empty text is none
	Output    string   `toml:"output"`
	Seconds   float64  `toml:"seconds"`
}

// Maze is how a maze is written for the program.
type Maze struct {
	Template  string `toml:"template"`
	Wall      string `toml:"wall"`
	Open      string `toml:"open"`
	Start     string `toml:"start"`
	End       string `toml:"end"`
	Separator string `toml:"separator"`
}

// Tests is which mazes a program is tried on.
type Tests struct {
	Seed   uint64   `toml:"seed"`
	Random *int     `toml:"random"` // nil is the default, and 0 is none
	Rows   []int    `toml:"rows"`   // the least and the most
	Cols   []int    `toml:"cols"`
	Square bool     `toml:"square"`
	Border bool     `toml:"border"`
	Ends   Ends     `toml:"ends"`
	Files  []string `toml:"files"`
	Points float64  `toml:"points"`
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
	Form   convention.Form   `toml:"form"`
	Mark   string            `toml:"mark"`
	Counts convention.Counts `toml:"counts"`
	Found  Texts             `toml:"found"`
	NoPath Texts             `toml:"no_path"`
	Base   *int              `toml:"base"`
	Axes   convention.Axes   `toml:"axes"`
	After  string            `toml:"after"`
	Until  string            `toml:"until"`
	Style  convention.Style  `toml:"style"`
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
