package check

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"findapath/internal/grading/claim"
	"findapath/internal/grading/convention"
	"findapath/internal/grading/transcript"
	"findapath/internal/text/phrase"
	"findapath/model"
)

// Reading is what would be read from an output. It says nothing of whether that is right.
type Reading struct {
	Description string       // one line
	Cells       []model.Cell // a path in its order, or a drawing's marks row by row; some may be outside the maze
	HasAnswer   bool         // there is one answer, and no other that differs
	SaysNoPath  bool
}

// Preview reads an output without judging it. The only error is a cancelled context.
func Preview(ctx context.Context, m *model.Maze, output Output, options Options) (Reading, error) {
	if invalid := options.Convention.Validate(); invalid != nil {
		return Reading{Description: invalid.Error()}, ctx.Err()
	}
	read, err := transcript.Read(ctx, m, output, options.forReading(output))
	if err != nil {
		return Reading{}, err
	}
	c := read.Claim
	printed := c.Path
	if c.Drawing != nil {
		printed = c.Drawing.Marked
	}
	preview := Reading{
		Description: describeReading(read, printed, m, options.Convention),
		HasAnswer:   c.HasAnswer() && !c.ContradictsItself(),
		SaysNoPath:  c.SaysNoPath(),
	}
	for _, p := range printed {
		preview.Cells = append(preview.Cells, p.Cell)
	}
	return preview, nil
}

func describeReading(read transcript.Reading, cells []claim.Printed, m *model.Maze, c convention.Convention) string {
	said := read.Claim
	switch {
	case said.ContradictsItself():
		return "Two answers that differ."
	case said.SaysNoPath():
		return fmt.Sprintf("Line %d says that there is no path.", said.NoPathLine)
	case said.Drawing != nil:
		return fmt.Sprintf("%s: %s", phrase.Count(len(cells), "marked cell"), firstAndLast(cells, m, c))
	case said.HasPath():
		return fmt.Sprintf("A path of %s: %s", phrase.Count(len(cells), "cell"), firstAndLast(cells, m, c))
	case said.Length != nil && said.Length.CountsCells:
		return fmt.Sprintf("A length of %s, on line %d.", phrase.Count(said.Length.Number, "cell"), said.Length.Line)
	case said.Length != nil:
		return fmt.Sprintf("A length of %s, on line %d.", phrase.Count(said.Length.Number, "move"), said.Length.Line)
	case said.FoundLine > 0:
		return fmt.Sprintf("Line %d says that there is a path.", said.FoundLine)
	case len(said.Log) > 0:
		return fmt.Sprintf("A log of %s, and no path.", phrase.Count(len(said.Log), "step"))
	}
	return strings.TrimSpace("No answer. " + read.Obstacle)
}

func firstAndLast(cells []claim.Printed, m *model.Maze, course convention.Convention) string {
	const mostNamed = 4
	var names []string
	for _, printed := range cells[:min(len(cells), mostNamed)] {
		names = append(names, course.CellName(m, printed.Cell))
	}
	if len(cells) > mostNamed {
		names[mostNamed-1] = "… " + course.CellName(m, cells[len(cells)-1].Cell)
	}
	if len(names) == 0 {
		return "only the start and the end"
	}
	return strings.Join(names, " ")
}

// Drawing is a picture of the maze in an output.
type Drawing = transcript.Picture

// DrawingIn returns the last picture of a maze in an output, or nil. Of the options, it heeds only where the answer is.
func DrawingIn(ctx context.Context, m *model.Maze, output Output, options Options) *Drawing {
	return transcript.PictureIn(ctx, m, output, options.forReading(output))
}

// Suggestion is a convention that would read an unreadable output, rightly or not.
type Suggestion struct {
	Label      string // a few words for a button
	Convention convention.Convention
	Preview    string // one line on what would be read
}

// maxBytesToSuggestFor keeps Check quick, as each suggestion reads the output again.
const maxBytesToSuggestFor = 128 << 10

func suggestions(ctx context.Context, m *model.Maze, output Output, options Options) []Suggestion {
	const bytesPerCell = 4
	if len(output.Text) > maxBytesToSuggestFor+bytesPerCell*m.Rows()*m.Cols() {
		return nil
	}
	var all []Suggestion
	for _, other := range transcript.Alternatives(ctx, m, output, options.forReading(output)) {
		isNew := other.Convention.Flags() != options.Convention.Flags()
		tried := options
		tried.Convention = other.Convention
		preview, _ := Preview(ctx, m, output, tried) // Check reports a cancelled context
		isRepeat := slices.ContainsFunc(all, func(s Suggestion) bool { return s.Preview == preview.Description })
		if isNew && preview.HasAnswer && !isRepeat && tried.Validate() == nil {
			found := Suggestion{Label: other.Label, Convention: other.Convention, Preview: preview.Description}
			all = append(all, found)
		}
	}
	return all
}
