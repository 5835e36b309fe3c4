// Package convention says how a course's programs give their answers. It is stated by a person, and never guessed.
package convention

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
)

// Convention is how to read an output. The zero value is the lectures' course: an empty choice is its default.
type Convention struct {
	Form   Form     `json:"form,omitempty"`
	Marks  string   `json:"marks,omitempty"`  // for Drawing: the symbols of the path, or Digits
	Counts Counts   `json:"counts,omitempty"` // for Length
	Found  []string `json:"found,omitempty"`  // for YesNo: texts that say there is a path
	NoPath []string `json:"noPath,omitempty"` // texts that say there is none, in place of the English ones
	Base   Base     `json:"base,omitempty"`
	Axes   Axes     `json:"axes,omitempty"`
	After  string   `json:"after,omitempty"` // the answer lies after the first of this text
	Until  string   `json:"until,omitempty"` // and before the next of this
	Style  Style    `json:"style,omitempty"`
}

type (
	// Form is the kind of answer.
	Form string
	// Counts is what a length is a number of.
	Counts string
	// Base is the number of the first row and column.
	Base string
	// Axes is the order of a cell's two numbers.
	Axes string
	// Style is which logs are legal.
	Style string
)

// The choices. The first of each type is its default.
const (
	Cells      Form = "cells"
	Drawing    Form = "drawing"
	Directions Form = "directions"
	Numbers    Form = "numbers"
	Length     Form = "length"
	YesNo      Form = "yes-no"

	CountsMoves Counts = "moves"
	CountsCells Counts = "cells"

	FromOne  Base = "1"
	FromZero Base = "0"

	RowColumn Axes = "rc"
	XY        Axes = "xy"

	Lecture  Style = "lecture"
	AnyStyle Style = "any"
)

// Digits is the marks of a drawing whose path's cells are numbered.
const Digits = "digits"

// MaxTextBytes is the longest text that a convention may hold.
const MaxTextBytes = 200

// Forms lists the forms.
func Forms() []Form { return []Form{Cells, Drawing, Directions, Numbers, Length, YesNo} }

// AllCounts lists what a length may count.
func AllCounts() []Counts { return []Counts{CountsMoves, CountsCells} }

// Bases lists the bases.
func Bases() []Base { return []Base{FromOne, FromZero} }

// AllAxes lists the orders of a cell's numbers.
func AllAxes() []Axes { return []Axes{RowColumn, XY} }

// Styles lists the styles.
func Styles() []Style { return []Style{Lecture, AnyStyle} }

// AnswerForm is the form, which is Cells if none is stated.
func (c Convention) AnswerForm() Form { return cmp.Or(c.Form, Cells) }

// WithForm returns the convention in another form, without the settings that belonged to the old one.
func (c Convention) WithForm(form Form) Convention {
	if form != c.AnswerForm() {
		c.Marks = ""
		c.Counts = ""
		c.Found = nil
	}
	c.Form = form
	return c
}

// Error is a setting that makes no sense.
type Error struct {
	Flag    string // its name, without the dashes
	Problem string
}

func (e *Error) Error() string { return "--" + e.Flag + " " + e.Problem }

// Validate returns an *Error for the first setting that makes no sense, alone or with the others.
func (c Convention) Validate() error {
	return cmp.Or(
		checkChoice("answer", c.Form, Forms()),
		checkChoice("counts", c.Counts, AllCounts()),
		checkChoice("base", c.Base, Bases()),
		checkChoice("axes", c.Axes, AllAxes()),
		checkChoice("style", c.Style, Styles()),
		c.checkForm(),
		c.checkTexts(),
	)
}

func checkChoice[T ~string](flag string, value T, allowed []T) error {
	if value == "" || slices.Contains(allowed, value) {
		return nil
	}
	return &Error{Flag: flag, Problem: fmt.Sprintf("cannot be %q: choose from %v", value, allowed)}
}

func (c Convention) checkForm() error {
	switch {
	case c.Form == Drawing && strings.TrimSpace(c.Marks) == "":
		return &Error{Flag: "answer", Problem: "drawing needs --mark, with the path's symbols or the word digits"}
	case c.Form == YesNo && len(c.Found) == 0:
		return &Error{Flag: "answer", Problem: "yes-no needs --found, with the words that say there is a path"}
	case c.Form != Drawing && c.Marks != "":
		return &Error{Flag: "mark", Problem: "is only for --answer drawing"}
	case c.Form != Length && c.Counts != "":
		return &Error{Flag: "counts", Problem: "is only for --answer length"}
	case c.Form != YesNo && len(c.Found) > 0:
		return &Error{Flag: "found", Problem: "is only for --answer yes-no"}
	}
	return nil
}

func (c Convention) checkTexts() error {
	for _, s := range c.settings() {
		if err := checkText(s.value); err != nil {
			return &Error{Flag: s.flag, Problem: err.Error()}
		}
	}
	for _, found := range c.Found {
		isSame := func(noPath string) bool { return strings.EqualFold(found, noPath) }
		if slices.ContainsFunc(c.NoPath, isSame) {
			return &Error{Flag: "found", Problem: fmt.Sprintf("and --no-path are both %q", found)}
		}
	}
	return nil
}

func checkText(text string) error {
	if strings.TrimSpace(text) == "" {
		return errors.New("needs some text")
	}
	if len(text) > MaxTextBytes {
		return fmt.Errorf("may be at most %d bytes long", MaxTextBytes)
	}
	return nil
}
