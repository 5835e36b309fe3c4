// Package gradebook writes scores for a course's site to import: in a new file for Canvas, or in the site's own export.
package gradebook

import (
	"cmp"
	"encoding/csv"
	"fmt"
	"io"
	"math"
	"strconv"
	"strings"

	"findapath/internal/grading/download"
	"findapath/internal/text/celltext"
	"findapath/internal/text/phrase"
)

// Scores is a class's result.
type Scores struct {
	Title    string // the assignment's
	Possible float64
	Site     download.Site // which tells what the IDs are
	Grades   []Grade
}

// Grade is one student's score.
type Grade struct {
	ID, Name  string
	Points    float64
	IsSettled bool // if not, nothing is written for them
}

// UsualTitle is for an assignment that has none.
const UsualTitle = "Mazes"

func (s Scores) title() string { return cmp.Or(strings.TrimSpace(s.Title), UsualTitle) }

// isAnonymous reports whether the ID is one that Canvas made up for this assignment.
func (s Scores) isAnonymous(g Grade) bool { return s.Site == download.Canvas && g.Name == "anon_"+g.ID }

func (g Grade) String() string {
	if g.Name == g.ID || g.Name == "" {
		return g.ID
	}
	return g.Name + " (" + g.ID + ")"
}

// Without a byte-order mark, Excel takes UTF-8 for a local code page and garbles accents. Both sites write one too.
const byteOrderMark = "\uFEFF"

// WriteNew writes a file for Canvas to import. It returns sentences for the instructor.
func WriteNew(w io.Writer, scores Scores) (notices []string, err error) {
	rows := [][]string{{byteOrderMark + "Student", "ID", "Section", celltext.Protect(scores.title())}}
	hasCanvasIDs := scores.Site == download.Canvas
	for _, grade := range scores.Grades {
		points := ""
		if grade.IsSettled {
			points = pointsText(grade.Points)
		}
		rows = append(rows, []string{celltext.Protect(grade.Name), celltext.Protect(grade.ID), "", points})
		hasCanvasIDs = hasCanvasIDs && !scores.isAnonymous(grade)
	}
	if !hasCanvasIDs {
		notices = append(notices, "The gradebook is in Canvas's form, but the IDs are not those of Canvas's users. "+
			"For a file to import, give your own gradebook's export to be filled in.")
	}
	table := csv.NewWriter(w)
	table.UseCRLF = true
	return notices, table.WriteAll(rows)
}

func pointsText(points float64) string {
	return strconv.FormatFloat(math.Round(100*points)/100, 'f', -1, 64)
}

// listing is a sentence such as "Not in the gradebook (2): a; b.", or nothing if there are no names.
func listing(what string, names []string) []string {
	if len(names) == 0 {
		return nil
	}
	return []string{fmt.Sprintf("%s (%d): %s.", what, len(names), strings.Join(names, "; "))}
}

func quoted(names []string, conjunction string) string {
	const mostNamed = 12
	var shown []string
	for _, name := range names[:min(len(names), mostNamed)] {
		shown = append(shown, strconv.Quote(name))
	}
	if len(names) > mostNamed {
		shown = append(shown, fmt.Sprintf("%d more", len(names)-mostNamed))
	}
	return phrase.List(shown, conjunction)
}
