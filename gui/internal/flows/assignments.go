package flows

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"findapath/gui/internal/dialogs"
	"findapath/gui/internal/look"
	"findapath/gui/internal/widgets"
	"findapath/internal/grading/assignment"
	"findapath/internal/grading/check"
	"findapath/internal/grading/trial"
	"findapath/internal/platform/filedialog"
	"findapath/internal/platform/safefile"
	"findapath/internal/text/typed"
)

// This file has what every job with an assignment needs: reading it, asking about its commands, and saving it.

const assignmentExtension = ".toml"

// filedAssignment is an assignment, and the file that it came from.
type filedAssignment struct {
	assignment.Assignment
	file string // empty if it has none
}

// folder is where the assignment's own mazes are looked for.
func (a filedAssignment) folder() string {
	if a.file == "" {
		return ""
	}
	return filepath.Dir(a.file)
}

func isAssignmentFile(path string) bool {
	return strings.EqualFold(filepath.Ext(path), assignmentExtension)
}

func readAssignment(path string) (filedAssignment, error) {
	read := filedAssignment{file: path}
	file, err := os.Open(path)
	if err == nil {
		read.Assignment, err = assignment.Read(file)
		_ = file.Close()
	}
	if err != nil {
		return read, fmt.Errorf("could not open %s: %w", filepath.Base(path), safefile.Plain(err))
	}
	return read, nil
}

func textOfAssignment(a assignment.Assignment) string {
	var text strings.Builder
	_ = assignment.Write(&text, a) // neither the value nor the builder can fail
	return text.String()
}

func (s *Services) pickAssignment(picked func(path string)) {
	filters := []filedialog.Filter{{Name: "Assignments", Extensions: []string{assignmentExtension}}}
	s.pickExisting(dialogs.Picker{
		Kind: dialogs.ExistingFile, Title: "Open an assignment", Filters: filters, Picked: picked,
	})
}

// saveAssignment asks where, and hands over the assignment as it was saved.
func (s *Services) saveAssignment(a filedAssignment, saved func(filedAssignment)) {
	picker := &dialogs.Picker{
		Kind:   dialogs.NewFile,
		Title:  "Save the assignment",
		Folder: cmp.Or(a.folder(), s.Prefs.Folder),
		Name:   "assignment" + assignmentExtension,
	}
	if a.file != "" {
		picker.Name = filepath.Base(a.file)
	}
	picker.Picked = func(path string) {
		moved := a.movedTo(path)
		s.writeFile(path, textContent(textOfAssignment(moved.Assignment)), func() { saved(moved) })
	}
	s.showPicker(picker)
}

// movedTo is the assignment as another file must have it.
func (a filedAssignment) movedTo(path string) filedAssignment {
	moved := filedAssignment{Assignment: a.Assignment, file: path}
	moved.Tests.Files = seenFrom(moved.folder(), a.folder(), a.Tests.Files)
	moved.Tests.Hidden = seenFrom(moved.folder(), a.folder(), a.Tests.Hidden)
	return moved
}

// seenFrom rewrites patterns so that they find the same files from another folder.
func seenFrom(newFolder, oldFolder string, patterns []string) []string {
	patterns = slices.Clone(patterns)
	for i, pattern := range patterns {
		if !filepath.IsAbs(pattern) {
			pattern = filepath.Join(oldFolder, pattern)
		}
		relative, err := filepath.Rel(newFolder, pattern)
		if err == nil {
			patterns[i] = filepath.ToSlash(relative)
		}
	}
	return patterns
}

// newCommandsOf lists the assignment's own commands that the user has not yet agreed to run.
func (s *Services) newCommandsOf(a assignment.Assignment) []string {
	var commands []string
	for _, command := range a.Program.OwnCommands() {
		commands = append(commands, trial.AsTyped(command))
	}
	if len(a.Program.Run) > 0 && a.Program.Stdin != nil && *a.Program.Stdin != "" {
		// To some commands, what is typed is more commands.
		commands[len(commands)-1] += "  (and types: " + typed.OnOneLine(*a.Program.Stdin) + ")"
	}
	isShown := func(command string) bool { return slices.Contains(s.Prefs.ShownCommands, command) }
	return slices.DeleteFunc(commands, isShown)
}

// askAboutCommands proceeds once the user has seen every command that an assignment brings, and agreed to it.
func (s *Services) askAboutCommands(a assignment.Assignment, proceed, refused func()) {
	commands := s.newCommandsOf(a)
	if len(commands) == 0 {
		proceed()
		return
	}
	const warning = "This assignment brings commands of its own. Run them only if you trust where it came from."
	content := container.NewVBox(widgets.NewParagraph(warning))
	for _, command := range commands {
		line := &widget.Label{Text: check.Printable(command), TextStyle: look.Monospace, Wrapping: fyne.TextWrapBreak}
		content.Add(line)
	}
	agree := func() {
		const mostKept = 20
		shown := slices.Concat(commands, s.Prefs.ShownCommands)
		s.Prefs.ShownCommands = shown[:min(len(shown), mostKept)]
		s.SavePrefs()
		proceed()
	}
	s.Dialogs.Show(&dialogs.Dialog{
		Title:   "Run the assignment's commands?",
		Content: content,
		Width:   44,
		Choices: []dialogs.Choice{{Label: "Cancel", Run: refused}, {Label: "Run them", Run: agree, IsRisky: true}},
	})
}

// askBeforeRunning is askAboutCommands for a program that is not confined. It tells of that too, once.
func (s *Services) askBeforeRunning(a assignment.Assignment, proceed, refused func()) {
	askAboutCommands := func() { s.askAboutCommands(a, proceed, refused) }
	if s.Prefs.Program.KnowsOfRights {
		askAboutCommands()
		return
	}
	agree := func() {
		s.Prefs.Program.KnowsOfRights = true
		s.SavePrefs()
		askAboutCommands()
	}
	s.Dialogs.Ask("Run the program?", trial.Rights+" You will not be asked again.",
		dialogs.Choice{Label: "Cancel", Run: refused},
		dialogs.Choice{Label: "Run it", Run: agree},
	)
}
