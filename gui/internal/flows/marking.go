package flows

import (
	"cmp"
	"context"
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"findapath/gui/internal/dialogs"
	"findapath/gui/internal/look"
	"findapath/gui/internal/widgets"
	"findapath/internal/grading/check"
	"findapath/internal/grading/marking"
	"findapath/internal/text/phrase"
	"findapath/internal/workspace/document"
	"findapath/internal/workspace/modes"
	"findapath/internal/workspace/tasks"
)

// Marking marks a class, and shows the marks.
type Marking struct {
	*Services
	checking *Checking
	class    *marking.Class // the last one marked, or nil
	chosen   int            // which of its marks
}

func (m *Marking) folderField(label, title string) (dialogs.Field, *widgets.Entry) {
	path := m.Dialogs.Kit.NewEntry("")
	browse := m.Dialogs.Kit.NewButton("Choose…", nil, func() { m.pickFolder(title, "", path.SetText) })
	return dialogs.Field{Label: label, Control: container.NewBorder(nil, nil, nil, browse, path)}, path
}

// ShowMarking asks for the folders.
func (m *Marking) ShowMarking() {
	options := check.Options{Algorithm: m.lectureAlgorithm(), Convention: m.course()}
	mazesField, mazes := m.folderField("Mazes", "The folder of mazes")
	submissionsField, submissions := m.folderField("Submissions", "The folder with a folder for each student")
	reportsField, reports := m.folderField("Reports", "The folder for the marks and the reports")
	reports.PlaceHolder = "a new folder called marks"

	folders := []dialogs.Field{mazesField, submissionsField, reportsField}
	answers := []dialogs.Field{m.conventionField(&options.Convention)}

	read := func() error {
		if !dialogs.IsFolder(mazes.Text) || !dialogs.IsFolder(submissions.Text) {
			return errors.New("choose the folder of mazes and the folder of submissions")
		}
		return options.Validate()
	}
	run := func() {
		besideSubmissions := filepath.Join(submissions.Text, "..", "marks")
		m.mark(mazes.Text, submissions.Text, cmp.Or(reports.Text, besideSubmissions), options)
	}
	m.Dialogs.ShowForm(dialogs.Form{
		Title:       "Mark a class",
		Explanation: "Submissions has a folder for each student, with an output for each maze under that maze's name.",
		Fields:      slices.Concat(folders, m.checkFields(&options), answers),
		Confirm:     "Mark",
		Read:        read,
		Run:         run,
	})
	m.Dialogs.Kit.Canvas.Focus(mazes)
}

func (m *Marking) mark(mazes, submissions, reports string, options check.Options) {
	work := func(ctx context.Context, progress func(float64)) (*marking.Class, error) {
		return marking.Run(ctx, mazes, submissions, reports, options, progress)
	}
	tasks.Try(m.Workspace.Tasks, "Marking", work, func(class *marking.Class) {
		m.class = class
		m.chosen = 0
		m.ShowMarks()
	})
}

// HasMarks reports whether a class has been marked.
func (m *Marking) HasMarks() bool { return m.class != nil }

// ShowMarks lists the last class's marks, any of which can be replayed.
func (m *Marking) ShowMarks() {
	class := m.class
	message := widgets.NewFittedText(theme.ColorNameForeground)
	list := m.Dialogs.Kit.NewList(14, 16)
	list.SetRows(len(class.Marks), func(index int) widgets.ListRow {
		return markRow(class.Marks[index], index == m.chosen)
	})
	choose := func(index int) {
		m.chosen = min(max(index, 0), len(class.Marks)-1)
		message.SetText(class.Marks[m.chosen].Message)
		list.ScrollTo(m.chosen)
	}
	replay := dialogs.Choice{
		Label:    "Replay",
		MayClose: func() bool { return class.Marks[m.chosen].File != "" },
		Run:      func() { m.replay(class, class.Marks[m.chosen]) },
	}
	above := container.NewVBox(widgets.NewParagraph(summarise(class)))
	if len(class.Notices) > 0 {
		above.Add(widgets.Sized(noticesOf(class), 0, 6))
	}
	dialog := &dialogs.Dialog{
		Title:   "Marks",
		Content: container.NewBorder(above, widgets.Sized(widgets.Padded(message), 0, 5), nil, nil, list),
		Width:   62,
		Height:  38,
		Choices: []dialogs.Choice{{Label: "Close"}, replay},
		OnArrow: func(rows int) { choose(m.chosen + rows) },
	}
	list.OnClick = func(index int) {
		if index == m.chosen {
			dialog.Confirm()
		}
		choose(index)
	}
	m.Dialogs.Show(dialog)
	choose(m.chosen)
}

// noticesOf shows only the beginning of a long list, as Fyne is slow to lay out much text.
func noticesOf(class *marking.Class) *container.Scroll {
	const mostBytes = 4000
	text := strings.Join(class.Notices, "\n")
	if len(text) > mostBytes {
		text = strings.ToValidUTF8(text[:mostBytes], "") + "…\nindex.html has the rest."
	}
	return container.NewVScroll(widgets.NewParagraph(text))
}

func markRow(mark marking.Mark, isChosen bool) widgets.ListRow {
	cells := []string{marking.Printable(mark.Student), marking.Printable(mark.Maze.Name), mark.Headline()}
	row := widgets.ListRow{Cells: cells}
	switch {
	case isChosen:
		row.Fill = look.Chosen
	case mark.Verdict != check.Correct:
		row.Fill = look.OfVerdict(mark.Verdict)
	}
	return row
}

func summarise(class *marking.Class) string {
	summary := class.Tally() + " marks.csv and index.html are in " + class.Reports + "."
	if len(class.Warnings) > 0 {
		summary += " index.html has " + phrase.Count(len(class.Warnings), "warning") + " about the mazes."
	}
	return summary
}

func (m *Marking) replay(class *marking.Class, mark marking.Mark) {
	name := mark.Maze.Name + " by " + mark.Student
	loaded := document.Loaded{Maze: mark.Maze.Maze, Origin: document.Origin{Name: name}}
	read := func() (check.Output, error) { return class.Output(mark) }
	m.checking.review(modes.Submission{Maze: loaded.Maze, MazeName: name, Options: class.Options, Read: read}, &loaded)
}
