package flows

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2/container"

	"findapath/algo"
	"findapath/gui/internal/dialogs"
	"findapath/gui/internal/widgets"
	"findapath/internal/grading/check"
	"findapath/internal/lesson"
	"findapath/internal/platform/safefile"
	"findapath/internal/workspace"
	"findapath/internal/workspace/document"
	"findapath/internal/workspace/modes"
	"findapath/internal/workspace/searching"
	"findapath/internal/workspace/tasks"
)

// Checking judges what a student's program printed for the open maze.
type Checking struct{ *Services }

// lectureAlgorithm is whichever of the lectures' searches the user is most likely to mean.
func (s *Services) lectureAlgorithm() algo.Algorithm {
	taught := searching.LectureAlgorithms()
	if shown := s.Workspace.Algorithm(0); slices.Contains(taught, shown) {
		return shown
	}
	return taught[0]
}

func (s *Services) searchField(algorithm *algo.Algorithm) dialogs.Field {
	chooser := widgets.NewChooser(s.Dialogs.Kit, algorithm, searching.LectureAlgorithms(), lesson.Name, nil)
	return dialogs.Field{Label: "Search", Control: chooser}
}

// checkFields ask what a program was meant to do.
func (s *Services) checkFields(options *check.Options) []dialogs.Field {
	const anyOrder algo.Order = ""
	orders := append([]algo.Order{anyOrder}, algo.Orders()...)
	orderName := func(order algo.Order) string { return cmp.Or(lesson.OrderName(order), "any neighbour order is right") }
	orderChooser := widgets.NewChooser(s.Dialogs.Kit, &options.Order, orders, orderName, nil)
	return []dialogs.Field{s.searchField(&options.Algorithm), {Label: "Order", Control: orderChooser}}
}

// review judges an output in the background, and then shows it. open is its maze, unless that is open already.
func (s *Services) review(submission modes.Submission, open *document.Loaded) {
	ws := s.Workspace
	judge := func(ctx context.Context, _ func(float64)) (*modes.Review, error) {
		return modes.NewReview(ctx, ws.Player, submission)
	}
	tasks.Try(ws.Tasks, "Checking", judge, func(review *modes.Review) {
		ws.Enter(workspace.Move{Mode: review, Open: open})
	})
}

func (c *Checking) check(read func() (check.Output, error), options check.Options) {
	if c.isMazeReady() {
		doc := c.Workspace.Document
		c.review(modes.Submission{Maze: doc.Snapshot(), MazeName: doc.Origin().Name, Options: options, Read: read}, nil)
	}
}

// ShowCheck asks for an output.
func (c *Checking) ShowCheck() {
	options := check.Options{Algorithm: c.lectureAlgorithm()}
	paste := func() {
		text := c.Clipboard.Content()
		c.check(func() (check.Output, error) { return check.ReadOutput(strings.NewReader(text)) }, options)
	}
	open := func() {
		c.pickFile("Open your program's output", func(path string) {
			c.check(func() (check.Output, error) { return readOutput(path) }, options)
		})
	}
	const steps = "Run your program on the maze that is open here (%s). " +
		"Then copy all that it printed, or save it to a file. There is no need to tidy it."
	explanation := widgets.NewParagraph(fmt.Sprintf(steps, c.Workspace.Document.Origin().Name))
	c.Dialogs.Show(&dialogs.Dialog{
		Title:   "Check my program",
		Content: container.NewVBox(explanation, dialogs.NewFields(c.checkFields(&options))),
		Width:   38,
		Choices: []dialogs.Choice{
			dialogs.Cancel,
			{Label: "Open a file…", Run: open},
			{Label: "Paste the output", Run: paste},
		},
		EntersOnPaste: true,
	})
}

func readOutput(path string) (check.Output, error) {
	file, err := os.Open(path)
	if err != nil {
		return check.Output{}, fmt.Errorf("could not open %s: %w", filepath.Base(path), safefile.Plain(err))
	}
	defer func() { _ = file.Close() }()
	return check.ReadOutput(file)
}

// CheckLines judges a review's output again, with every cell on some lines taken as the path.
func (c *Checking) CheckLines(review *modes.Review, first, last int) {
	options := review.Options
	options.FirstLine = first
	options.LastLine = last
	c.check(func() (check.Output, error) { return review.Output, nil }, options)
}

// AskForLines is the keyboard's way to choose those lines.
func (c *Checking) AskForLines(review *modes.Review, suggestedFirst int) {
	firstEntry := c.Dialogs.Kit.NewNumberEntry(max(suggestedFirst, 1))
	lastEntry := c.Dialogs.Kit.NewNumberEntry(len(review.Lines))
	var first, last int
	read := func() error {
		var firstErr, lastErr, orderErr error
		first, firstErr = firstEntry.Number("the first line")
		last, lastErr = lastEntry.Number("the last line")
		if first < 1 || last < first {
			orderErr = errors.New("the lines count from 1, and the last cannot come before the first")
		}
		return cmp.Or(firstErr, lastErr, orderErr)
	}
	c.Dialogs.ShowForm(dialogs.Form{
		Title:       "Which lines are the path?",
		Explanation: "Every cell on these lines is read as the path, and the rest is ignored.",
		Fields: []dialogs.Field{
			{Label: "First line", Control: firstEntry},
			{Label: "Last line", Control: lastEntry},
		},
		Confirm: "Check",
		Read:    read,
		Run:     func() { c.CheckLines(review, first, last) },
	})
}
