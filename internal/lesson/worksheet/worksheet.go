// Package worksheet makes sheets on which students do a search by hand, a different maze for each, and their key.
package worksheet

import (
	"context"
	"errors"
	"fmt"
	"strconv"

	"findapath/algo"
	"findapath/internal/grading/judge"
	"findapath/internal/render"
	"findapath/internal/search/catalogue"
	"findapath/internal/text/phrase"
	"findapath/model"
)

// The limits. In a larger maze, the cells would be too small to mark with a pencil.
const (
	MaxVersions    = 1000
	MaxRows        = 25
	MaxCols        = 35
	maxTitleLength = 80
)

// Options say which sheets to make.
type Options struct {
	Algorithm  algo.Algorithm // one of the lectures'
	Order      algo.Order     // the default if it is empty
	Rows, Cols int
	Seed       uint64
	Versions   int      // how many; with names, any beyond them are spare sheets
	Names      []string // a version for each
	Paper      render.Paper
	Title      string // names the search if it is empty
}

// Version is one student's sheet.
type Version struct {
	Number int    // from 1
	Name   string // empty if the student is to write it
	Maze   *model.Maze
	Result algo.Result // with its log

	isNamePrinted bool
}

// Label is what the sheet is called at its top.
func (v Version) Label() string { return "Version " + strconv.Itoa(v.Number) }

// Set is the versions of a worksheet.
type Set struct {
	Options
	All      []Version
	Warnings []string // about what cannot be printed

	work band
}

// Searches lists those that a worksheet can ask for: the lectures', as for marking.
func Searches() []algo.Algorithm { return judge.Searches() }

// Check says what is plainly wrong with the options, or returns nil.
func (o Options) Check() error {
	_, err := algo.Options{Algorithm: o.Algorithm, Order: o.Order}.Complete()
	switch {
	case err != nil:
		return err
	case !catalogue.Of(o.Algorithm).IsInLectures:
		return errors.New("a worksheet is for depth-first or breadth-first search")
	case o.Rows < 1 || o.Cols < 1 || o.Rows > MaxRows || o.Cols > MaxCols:
		return fmt.Errorf("a worksheet's maze may have at most %d rows and %d columns, and at least one of each",
			MaxRows, MaxCols)
	case o.Rows == 1 || o.Cols == 1:
		return o.tooFewMazes(0, true)
	case o.count() < 1 || o.count() > MaxVersions:
		return errors.New("there must be from 1 to " + phrase.Number(MaxVersions) + " versions")
	case len([]rune(o.Title)) > maxTitleLength:
		return fmt.Errorf("the title may have at most %d characters", maxTitleLength)
	}
	return nil
}

func (o Options) count() int { return max(o.Versions, len(o.Names)) }

// New chooses the mazes. A version's maze depends on the search, the order, the size, the seed and its number alone,
// so a name that is added at the end changes nobody else's sheet.
func New(ctx context.Context, options Options) (*Set, error) {
	err := options.Check()
	if err != nil {
		return nil, err
	}
	search, _ := algo.Options{Algorithm: options.Algorithm, Order: options.Order}.Complete()
	options.Algorithm = search.Algorithm
	options.Order = search.Order
	options.Title = tidy(options.Title)
	if !render.CanWrite(options.Title) {
		return nil, fmt.Errorf("no font on this computer can draw the title %q", options.Title)
	}

	mazes, work, err := chooseMazes(ctx, options)
	if err != nil {
		return nil, err
	}
	set := &Set{Options: options, work: work}
	for i, chosen := range mazes {
		set.All = append(set.All, Version{Number: i + 1, Maze: chosen.maze, Result: chosen.result})
	}
	for i, name := range options.Names {
		set.giveTo(&set.All[i], name)
	}
	return set, nil
}

// giveTo leaves the line for the name blank, rather than print a name wrongly.
func (s *Set) giveTo(version *Version, name string) {
	version.Name = name
	version.isNamePrinted = render.CanWrite(name)
	if !version.isNamePrinted {
		const warning = "no font on this computer can draw the name %s, so version %d has a blank line for it"
		s.Warnings = append(s.Warnings, fmt.Sprintf(warning, name, version.Number))
	}
}

// tooFewMazes explains a refusal. isCertain is whether every maze of the size was ruled out.
func (o Options) tooFewMazes(found int, isCertain bool) error {
	const demand = "makes depth-first search pop a cell and find a longer path than breadth-first search"
	size := fmt.Sprintf("%d×%d", o.Rows, o.Cols)
	switch {
	case found == 0 && isCertain:
		return fmt.Errorf("no %s maze %s; choose a larger size, such as 5×7", size, demand)
	case found == 0:
		return fmt.Errorf("no %s maze was found that %s; choose a squarer size, such as 5×7", size, demand)
	}
	return fmt.Errorf("only %s of %s could be found with different answers and about the same work, not %s; "+
		"choose a larger size, or fewer versions", phrase.Count(found, "maze"), size, phrase.Number(o.count()))
}
