package gui

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"findapath/algo"
	"findapath/internal/grading/check"
	"findapath/internal/lesson"
	"findapath/internal/platform/safefile"
	"findapath/internal/text/phrase"
	"findapath/internal/workspace"
	"findapath/samples"
)

func (w *window) labCommands() []command {
	var catchers []command
	for _, s := range samples.BugCatchers() {
		catchers = append(catchers, command{label: s.Title, run: func() { w.openSample(s) }})
	}
	items := []command{
		{label: "Check my program…", shortcut: control(fyne.KeyK), run: w.outsidePractice(w.showCheck)},
		{label: "Practise by hand…", shortcut: control(fyne.KeyP), run: w.outsidePractice(w.showPractice)},
		{},
		{label: "Mazes that catch bugs", children: catchers},
		{label: "Save them to a folder…", run: w.saveBugCatchers},
		{},
		{label: "Mark a class…", shortcut: control(fyne.KeyM), run: w.showMarking},
		{label: "Show the marks…", shortcut: controlShift(fyne.KeyM), isDisabled: w.class == nil, run: w.showMarks},
	}
	switch {
	case w.ws.Review() != nil:
		return append(items, command{}, command{label: "Choose the path's lines…", run: w.review.askForLines}, command{label: "Close the check", run: w.outsidePractice(w.ws.LeaveLab)})
	case w.ws.Practice() != nil:
		return append(items, command{}, command{label: "Copy the log", run: w.practice.copyLog}, command{label: "Save the log…", run: w.practice.saveLog},
			command{label: "Stop practising", run: w.outsidePractice(w.ws.LeaveLab)})
	}
	return items
}

// lectureAlgorithm is whichever of DFS and BFS the user is most likely to mean.
func (w *window) lectureAlgorithm() algo.Algorithm {
	if w.algorithm(0) == algo.BFS {
		return algo.BFS
	}
	return algo.DFS
}

// checkFields ask what a program was meant to do.
func (w *window) checkFields(options *check.Options) []field {
	return []field{
		{"Search", newOptionChooser(w, &options.Algorithm, lectureAlgorithms, lesson.Name, nil)},
		{"Order", newOptionChooser(w, &options.Order, append([]algo.Order{""}, algo.Orders()...), func(o algo.Order) string {
			return cmp.Or(lesson.OrderName(o), "any neighbour order is right")
		}, nil)},
	}
}

func (w *window) showCheck() {
	options := check.Options{Algorithm: w.lectureAlgorithm()}
	paste := func() {
		text := w.app.Clipboard().Content()
		w.ws.Check(func() (check.Output, error) { return check.ReadOutput(strings.NewReader(text)) }, options)
	}
	open := func() {
		w.pickFile("Open your program's output", func(path string) { w.ws.Check(func() (check.Output, error) { return readOutput(path) }, options) })
	}
	explanation := newParagraph(fmt.Sprintf("Run your program on the maze that is open here (%s). Then copy all that it printed, or save it to a file. There is no need to tidy it.", w.ws.Origin().Name))
	m := w.showModal("Check my program", container.NewVBox(explanation, newFields(w.checkFields(&options))), 38,
		cancel, choice{label: "Open a file…", run: open}, choice{label: "Paste the output", run: paste})
	m.onPaste = func() { m.typedKey(fyne.KeyReturn) }
}

func readOutput(path string) (check.Output, error) {
	file, err := os.Open(path)
	if err != nil {
		return check.Output{}, fmt.Errorf("could not open %s: %w", filepath.Base(path), safefile.Plain(err))
	}
	defer func() { _ = file.Close() }()
	return check.ReadOutput(file)
}

// saveBugCatchers leaves alone any file of the same name, as a student may have changed it.
func (w *window) saveBugCatchers() {
	w.pickFolder("Save the test mazes in a folder", "test-mazes", func(folder string) {
		workspace.Start(w.ws, "Saving the test mazes", func(ctx context.Context, _ func(float64)) (written int, err error) {
			if err := os.MkdirAll(folder, 0o777); err != nil {
				return 0, fmt.Errorf("could not make %s: %w", folder, safefile.Plain(err))
			}
			for _, s := range samples.BugCatchers() {
				path := filepath.Join(folder, s.Name+".maze")
				if _, err := os.Lstat(path); err == nil {
					continue
				}
				content, err := s.Content()
				if err = cmp.Or(err, safefile.WriteBytes(ctx, path, content)); err != nil {
					return written, err
				}
				written++
			}
			return written, nil
		}, func(written int, err error) {
			if w.ws.Failed(err) {
				return
			}
			message := fmt.Sprintf("Saved %s in %s. Each is in the course's format, and named for the bug that it exposes.", phrase.Count(written, "maze"), folder)
			if kept := len(samples.BugCatchers()) - written; kept > 0 {
				message += fmt.Sprintf(" %s of the same name already there stayed untouched.", phrase.Count(kept, "file"))
			}
			w.tell("Test mazes", message)
		})
	})
}
