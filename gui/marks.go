package gui

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"findapath/internal/grading/check"
	"findapath/internal/grading/marking"
	"findapath/internal/text/phrase"
	"findapath/internal/workspace"
)

func (w *window) folderField(label, title string) (field, *entry) {
	path := w.newEntry("")
	browse := w.newButton("Choose…", nil, func() { w.pickFolder(title, "", path.SetText) })
	return field{label, container.NewBorder(nil, nil, nil, browse, path)}, path
}

func (w *window) showMarking() {
	options := check.Options{Algorithm: w.lectureAlgorithm()}
	mazesField, mazes := w.folderField("Mazes", "The folder of mazes")
	submissionsField, submissions := w.folderField("Submissions", "The folder with a folder for each student")
	reportsField, reports := w.folderField("Reports", "The folder for the marks and the reports")
	reports.PlaceHolder = "a new folder called marks"
	fields := append([]field{mazesField, submissionsField, reportsField}, w.checkFields(&options)...)
	w.showForm("Mark a class", "Submissions has a folder for each student, with an output for each maze under that maze's name.", "Mark", fields, func() (func(), error) {
		if !isFolder(mazes.Text) || !isFolder(submissions.Text) {
			return nil, errors.New("choose the folder of mazes and the folder of submissions")
		}
		from, handedIn := mazes.Text, submissions.Text
		out := cmp.Or(reports.Text, filepath.Join(handedIn, "..", "marks"))
		return func() {
			workspace.Start(w.ws, "Marking", func(ctx context.Context, progress func(float64)) (*marking.Class, error) {
				return marking.Run(ctx, from, handedIn, out, options, progress)
			}, func(class *marking.Class, err error) {
				if !w.ws.Failed(err) {
					w.class, w.chosenMark = class, 0
					w.showMarks()
				}
			})
		}, nil
	})
	w.win.Canvas().Focus(mazes)
}

func (w *window) showMarks() {
	class := w.class
	if class == nil {
		return
	}
	var list *rowList
	var m *modal
	message := newParagraph("")
	choose := func(index int) {
		w.chosenMark = min(max(index, 0), len(class.Marks)-1)
		message.SetText(class.Marks[w.chosenMark].Message)
		list.reveal(w.chosenMark)
		list.Refresh()
	}
	list = newRowList(func(_, index int) {
		if index == w.chosenMark && list.drag == noDrag {
			m.typedKey(fyne.KeyReturn)
		}
		choose(index)
	})
	list.show(len(class.Marks), 0, func(from, count int) (rows []row) {
		for i, mark := range class.Marks[from : from+count] {
			r := row{text: check.Printable(fmt.Sprintf("%-22.22s %-26.26s %s", mark.Student, mark.Maze.Name, mark.Headline()))}
			if from+i == w.chosenMark {
				r.fill = colorChosen
			} else if mark.Verdict != check.Correct {
				r.fill = verdictColours[mark.Verdict]
			}
			rows = append(rows, r)
		}
		return rows
	})
	summary := []string{class.Tally(), "marks.csv and index.html are in " + class.Reports + "."}
	if len(class.Warnings) > 0 {
		summary = append(summary, fmt.Sprintf("index.html has %s about the mazes.", phrase.Count(len(class.Warnings), "warning")))
	}
	m = w.showModal("Marks", container.NewVBox(newParagraph(strings.Join(summary, " ")), sized(list, 58, 18), sized(message, 0, 5)), 0,
		choice{label: "Close"}, choice{
			label: "Replay",
			check: func() bool { return class.Marks[w.chosenMark].Verdict != marking.Missing },
			run:   func() { w.replayMark(class, class.Marks[w.chosenMark]) },
		})
	m.onArrow = func(by int) { choose(w.chosenMark + by) }
	choose(w.chosenMark)
}

func (w *window) replayMark(class *marking.Class, mark marking.Mark) {
	w.confirmDiscard(func() {
		w.ws.Open(workspace.Document{Maze: mark.Maze.Maze, Origin: workspace.Origin{Name: mark.Maze.Name + " by " + mark.Student}})
		w.ws.Check(func() (check.Output, error) { return class.Output(mark) }, class.Options)
	})
}
