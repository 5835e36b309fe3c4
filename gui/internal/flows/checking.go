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
	"findapath/internal/grading/convention"
	"findapath/internal/lesson"
	"findapath/internal/platform/safefile"
	"findapath/internal/workspace"
	"findapath/internal/workspace/document"
	"findapath/internal/workspace/modes"
	"findapath/internal/workspace/searching"
	"findapath/internal/workspace/tasks"
	"findapath/model"
)

// Checking judges what a student's program printed for the open maze.
type Checking struct {
	*Services
	algorithm algo.Algorithm // empty until the user has said, or has checked something
	order     algo.Order
}

// AnyOrder is the order of a check that accepts them all.
const AnyOrder algo.Order = ""

// OrdersToCheck lists what a check may demand.
func OrdersToCheck() []algo.Order { return append([]algo.Order{AnyOrder}, algo.Orders()...) }

// NameOfOrder names one of OrdersToCheck.
func NameOfOrder(order algo.Order) string { return cmp.Or(lesson.OrderName(order), "any order") }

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
	const hint = "Depth-first uses a stack, and breadth-first a queue."
	return dialogs.Field{Label: "Search", Control: chooser, Hint: hint}
}

// checkFields ask what a program was meant to do.
func (s *Services) checkFields(options *check.Options) []dialogs.Field {
	orderChooser := widgets.NewChooser(s.Dialogs.Kit, &options.Order, OrdersToCheck(), NameOfOrder, nil)
	const orderHint = "The order in which neighbours must be tried, if the assignment says."
	return []dialogs.Field{s.searchField(&options.Algorithm), {Label: "Order", Control: orderChooser, Hint: orderHint}}
}

// course is the convention that was stated last, unless the preferences hold nonsense.
func (s *Services) course() convention.Convention {
	if s.Prefs.Convention.Validate() != nil {
		return convention.Convention{}
	}
	return s.Prefs.Convention
}

// Options are what the next output will be held to.
func (c *Checking) Options() check.Options {
	if review, isReviewing := c.Workspace.Mode().(*modes.Review); isReviewing {
		options := review.Options
		return check.Options{Algorithm: options.Algorithm, Order: options.Order, Convention: options.Convention}
	}
	return check.Options{Algorithm: cmp.Or(c.algorithm, c.lectureAlgorithm()), Order: c.order, Convention: c.course()}
}

// IsCurrent reports whether the window is waiting for an output, or showing one.
func (c *Checking) IsCurrent() bool {
	switch c.Workspace.Mode().(type) {
	case *modes.Awaiting, *modes.Review:
		return true
	}
	return false
}

// Begin waits for an output for the open maze.
func (c *Checking) Begin() {
	if !c.IsCurrent() && c.isMazeReady() {
		c.algorithm = cmp.Or(c.algorithm, c.lectureAlgorithm())
		c.Workspace.Enter(workspace.Move{Mode: modes.NewAwaiting(c.Workspace.Document.Snapshot())})
	}
}

// Change changes what outputs are held to, and judges again the one that is showing.
func (c *Checking) Change(change func(*check.Options)) {
	options := c.Options()
	change(&options)
	if options.Convention.AnswerForm() == convention.YesNo {
		options.Order = AnyOrder // such an answer shows none
	}
	c.algorithm = options.Algorithm
	c.order = options.Order
	c.Prefs.Convention = options.Convention
	c.SavePrefs()
	c.Workspace.Loop.Changed()
	if review, isReviewing := c.Workspace.Mode().(*modes.Review); isReviewing {
		c.checkAgain(review, options)
	}
}

// UseConvention reads answers in a way that the user has stated, from now on.
func (c *Checking) UseConvention(course convention.Convention) {
	c.Change(func(options *check.Options) { options.Convention = course })
}

func (c *Checking) useMark(review *modes.Review, marks string) {
	c.UseConvention(withMarks(review.Options.Convention, marks))
}

func withMarks(course convention.Convention, marks string) convention.Convention {
	course = course.WithForm(convention.Drawing)
	course.Marks = marks
	return course
}

// review judges an output in the background, and then shows it. open is its maze, unless that is open already.
func (c *Checking) review(submission modes.Submission, open *document.Loaded) {
	ws := c.Workspace
	submission.OnMark = c.useMark
	judge := func(ctx context.Context, _ func(float64)) (*modes.Review, error) {
		return modes.NewReview(ctx, ws.Player, submission)
	}
	tasks.Try(ws.Tasks, "Checking", judge, func(review *modes.Review) {
		ws.Enter(workspace.Move{Mode: review, Open: open})
	})
}

func (c *Checking) check(read func(*model.Maze) (check.Output, error), options check.Options) {
	if !c.isMazeReady() {
		return
	}
	doc := c.Workspace.Document
	maze := doc.Snapshot()
	c.review(modes.Submission{
		Maze:            maze,
		MazeName:        doc.Origin().Name,
		HasUnsavedEdits: doc.IsDirty() && doc.IsEdited(),
		Options:         options,
		Read:            func() (check.Output, error) { return read(maze) },
	}, nil)
}

func (c *Checking) checkAgain(review *modes.Review, options check.Options) {
	c.check(func(*model.Maze) (check.Output, error) { return review.Output, nil }, options)
}

// PasteOutput checks what is on the clipboard.
func (c *Checking) PasteOutput() { c.paste(c.Options()) }

func (c *Checking) paste(options check.Options) {
	text := strings.NewReader(c.Clipboard.Content())
	c.check(func(maze *model.Maze) (check.Output, error) { return check.ReadOutputFor(maze, text) }, options)
}

// ChooseOutput asks which file to check.
func (c *Checking) ChooseOutput() { c.choose(c.Options()) }

func (c *Checking) choose(options check.Options) {
	c.pickFile("Open your program's output", func(path string) {
		c.check(func(maze *model.Maze) (check.Output, error) { return readOutput(maze, path) }, options)
	})
}

func readOutput(maze *model.Maze, path string) (check.Output, error) {
	file, err := os.Open(path)
	if err != nil {
		return check.Output{}, fmt.Errorf("could not open %s: %w", filepath.Base(path), safefile.Plain(err))
	}
	defer func() { _ = file.Close() }()
	return check.ReadOutputFor(maze, file)
}

// ShowCheck asks for an output, from anywhere in the window.
func (c *Checking) ShowCheck() {
	options := c.Options()
	const steps = "Run your program on the maze that is open here (%s). " +
		"Then copy all that it printed, or save it to a file. There is no need to tidy it."
	explanation := widgets.NewParagraph(fmt.Sprintf(steps, c.Workspace.Document.Origin().Name))
	c.Dialogs.Show(&dialogs.Dialog{
		Title:   "Check my program's output",
		Content: container.NewVBox(explanation, dialogs.NewFields(c.checkFields(&options))),
		Width:   38,
		Choices: []dialogs.Choice{
			dialogs.Cancel,
			{Label: "Open a file…", Run: func() { c.choose(options) }},
			{Label: "Paste the output", Run: func() { c.paste(options) }},
		},
		EntersOnPaste: true,
	})
}

// CheckLines judges a review's output again, with every cell on some lines taken as the path.
func (c *Checking) CheckLines(review *modes.Review, first, last int) {
	options := review.Options
	options.FirstLine = first
	options.LastLine = last
	c.checkAgain(review, options)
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
