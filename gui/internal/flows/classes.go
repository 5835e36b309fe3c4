package flows

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"path/filepath"
	"slices"
	"strings"

	"findapath/gui/internal/dialogs"
	"findapath/internal/grading/check"
	"findapath/internal/grading/confine"
	"findapath/internal/grading/download"
	"findapath/internal/grading/grades"
	"findapath/internal/text/phrase"
	"findapath/internal/workspace"
	"findapath/internal/workspace/modes"
	"findapath/internal/workspace/tasks"
)

// Classes marks a class's programs, and keeps its results on show.
type Classes struct {
	*Services
	SetUp *ClassSetUp

	isBusy   bool // a folder of results is being read or written, which only one task may do at a time
	hasBegun bool
}

func newClasses(s *Services) *Classes { return &Classes{Services: s, SetUp: newClassSetUp(s)} }

// IsCurrent reports whether the window shows the class.
func (c *Classes) IsCurrent() bool { return c.Workspace.Mode() == c.Workspace.Class }

// IsIdle is false while a class is being marked, opened or changed.
func (c *Classes) IsIdle() bool { return !c.isBusy }

// HasResults reports whether a class has been marked or opened.
func (c *Classes) HasResults() bool { return c.Workspace.Class.Results() != nil }

func (c *Classes) enter(then func()) {
	c.Workspace.Enter(workspace.Move{Mode: c.Workspace.Class, Then: func() {
		c.hasBegun = true
		then()
	}})
}

// Turn goes to one of the class's pages.
func (c *Classes) Turn(page modes.ClassPage) {
	c.enter(func() {
		c.Workspace.Class.Turn(page)
		if page == modes.SetUpPage {
			c.SetUp.look(nothing)
		}
	})
}

// Begin goes to the class. The first time, it reopens the results that were on show last, if they are still there.
func (c *Classes) Begin() {
	isFirstTime := !c.hasBegun
	c.enter(func() {
		if !isFirstTime {
			return
		}
		c.SetUp.look(nothing)
		last := c.Prefs.Class.Shown
		if last != "" && grades.IsIn(last) {
			c.open(last)
		}
	})
}

// takeOr takes dropped files that are for a class, and otherwise calls other.
// On another tab, a zip or a folder is a program unless a course's site has named its files.
func (c *Classes) takeOr(paths []string, other func()) {
	isForSetUp := func(path string) bool {
		return mayBeDownload(path) || isGradebookFile(path) || isAssignmentFile(path)
	}
	setUp := func() {
		c.enter(func() {
			c.Workspace.Class.Turn(modes.SetUpPage)
			c.SetUp.take(paths)
		})
	}
	at := slices.IndexFunc(paths, mayBeDownload)
	switch {
	case at >= 0 && grades.IsIn(paths[at]):
		c.enter(func() { c.open(paths[at]) })
	case c.IsCurrent() && slices.ContainsFunc(paths, isForSetUp):
		setUp()
	case at < 0:
		other()
	default:
		look := func(ctx context.Context, _ func(float64)) (bool, error) {
			return isFromASite(ctx, paths[at]), ctx.Err()
		}
		tasks.Try(c.Workspace.Tasks, "Opening "+filepath.Base(paths[at]), look, func(isAClass bool) {
			if isAClass {
				setUp()
			} else {
				other()
			}
		})
	}
}

// isFromASite wants two students, since a student's own folder may hold one file that they got back from the site.
func isFromASite(ctx context.Context, path string) bool {
	delivered, err := download.Open(ctx, path)
	if err != nil {
		return false
	}
	defer delivered.Close()
	return delivered.Site != download.Folders && len(delivered.Students) > 1
}

// work reads or writes results in the background.
func (c *Classes) work(label string, do tasks.Work[*grades.Class], done func(*modes.ClassResults, error)) *tasks.Task {
	c.isBusy = true
	c.Workspace.Loop.Changed()
	prepare := func(ctx context.Context, progress func(float64)) (*modes.ClassResults, error) {
		class, err := do(ctx, progress)
		if err != nil {
			return nil, err
		}
		return modes.NewClassResults(class), nil
	}
	return tasks.Start(c.Workspace.Tasks, label, prepare, func(results *modes.ClassResults, err error) {
		c.isBusy = false
		done(results, err)
	})
}

func (c *Classes) tellIfBusy() bool {
	if c.isBusy {
		c.Dialogs.Tell("The class is still being worked on", "Wait for it to finish, or press Cancel.")
	}
	return c.isBusy
}

func (c *Classes) show(results *modes.ClassResults) {
	c.Workspace.Class.Show(results)
	c.Prefs.Class.Shown = results.Folder
	c.SavePrefs()
}

// ChooseResults asks for the folder of an earlier marking, by the window or by mazecli.
func (c *Classes) ChooseResults() {
	c.pickFolder("Choose a folder of results", "", func(folder string) { c.enter(func() { c.open(folder) }) })
}

func (c *Classes) open(folder string) {
	const label = "Opening the results"
	if c.tellIfBusy() {
		return
	}
	folder, _ = filepath.Abs(folder)
	read := func(ctx context.Context, _ func(float64)) (*grades.Class, error) { return grades.Open(ctx, folder) }
	c.work(label, read, func(results *modes.ClassResults, err error) {
		if !c.Workspace.Tasks.Failed(label, err) {
			c.show(results)
		}
	})
}

// CanMark reports whether there is a download, and nothing else is under way.
func (c *Classes) CanMark() bool { return c.Prefs.Class.Download != "" && !c.isBusy }

// Mark marks the class as it is set up. Only what has changed since the last time is run.
func (c *Classes) Mark() { c.enter(func() { c.SetUp.look(c.askAndMark) }) }

func (c *Classes) askAndMark() {
	found := c.SetUp.findings
	fault := found.firstFault()
	if fault != nil {
		c.Workspace.Class.Turn(modes.SetUpPage)
		c.Dialogs.Tell("The class is not ready to be marked", check.Printable(phrase.Sentence(fault.Error())))
		return
	}
	if found.earlier == nil {
		c.askIfFolderIsTaken(found)
		return
	}
	c.askIfSameLab(found)
}

// askIfSameLab keeps a second download from leaving the instructor's scores and notes behind in the first's folder.
func (c *Classes) askIfSameLab(found *Findings) {
	const question = "%s in this download had work marked as “%s”, into the folder %s.\n\n" +
		"If this is the same lab, those results are brought up to date, and your scores and notes there are kept. " +
		"Another lab goes into %s, without them."
	earlier := found.earlier
	useEarlier := func() {
		c.Prefs.Class.Folder = earlier.Folder
		c.SetUp.changed()
		c.markAsSetUp(found)
	}
	text := fmt.Sprintf(question, phrase.Count(earlier.Shared, "student"), earlier.Title,
		check.Printable(filepath.Base(earlier.Folder)), check.Printable(filepath.Base(c.Prefs.Class.Folder)))
	c.Dialogs.Ask("Is this the same lab?", text,
		dialogs.Cancel,
		dialogs.Choice{Label: "It is another lab", Run: func() { c.askIfFolderIsTaken(found) }, IsRisky: true},
		dialogs.Choice{Label: "It is the same lab", Run: useEarlier, IsRisky: true},
	)
}

func (c *Classes) markAsSetUp(found *Findings) {
	job := jobOf(c.Prefs.Class, found.assignment)
	c.askAboutCommands(job.Assignment, func() { c.mark(job) }, nothing)
}

func (c *Classes) askIfFolderIsTaken(found *Findings) {
	proceed := func() { c.markAsSetUp(found) }
	if !found.HasResults || c.Prefs.Class.IsMarked {
		proceed()
		return
	}
	const question = "%s has results already. They will be replaced, and the scores and notes that you gave there " +
		"will apply to this download too. For another lab, choose another folder."
	folder := check.Printable(filepath.Base(c.Prefs.Class.Folder))
	c.Dialogs.Ask("Mark into the same folder?", fmt.Sprintf(question, folder),
		dialogs.Cancel,
		dialogs.Choice{Label: "Another folder…", Run: c.SetUp.ChooseFolder},
		dialogs.Choice{Label: "It is the same lab", Run: proceed, IsRisky: true},
	)
}

func (c *Classes) mark(job grades.Job) {
	if c.tellIfBusy() {
		return
	}
	var task *tasks.Task
	run := func(ctx context.Context, progress func(float64)) (*grades.Class, error) {
		return grades.Run(ctx, job, func(p grades.Progress) {
			progress(p.Share())
			c.Workspace.Loop.Do(func() { task.Label = labelOf(p) })
		})
	}
	task = c.work("Marking", run, func(results *modes.ClassResults, err error) {
		var unavailable *confine.Unavailable
		switch {
		case errors.As(err, &unavailable):
			c.askToMarkUnconfined(job, unavailable)
		case errors.Is(err, context.Canceled):
			c.Announce("Marking was stopped. Press Mark to go on from where it got to.")
		case !c.Workspace.Tasks.Failed("Marking", err):
			c.marked(job, results)
		}
	})
}

func labelOf(p grades.Progress) string {
	if p.IsWriting {
		return "Writing the reports"
	}
	return fmt.Sprintf("Marked %s of %s", phrase.Number(p.Done), phrase.Number(p.Total))
}

func (c *Classes) marked(job grades.Job, results *modes.ClassResults) {
	chosen := &c.Prefs.Class
	chosen.IsMarked = chosen.Download == job.Download && chosen.Folder == job.Folder // unless changed meanwhile
	c.show(results)
	if !c.IsCurrent() {
		c.Announce("The class is marked. The results are under Class.")
	}
}

// askToMarkUnconfined asks every time, and Enter does not agree.
func (c *Classes) askToMarkUnconfined(job grades.Job, why *confine.Unavailable) {
	const risk = "If you go on, every student's program runs with your own rights. It could read, change or delete " +
		"any of your files, these marks among them, and use the network."
	job.Unconfined = true
	reason := check.Printable(phrase.Sentence("the reason: " + why.Reason))
	c.Dialogs.Ask("The programs cannot be confined here", reason+"\n\n"+risk,
		dialogs.Cancel,
		dialogs.Choice{Label: "Run them unconfined", Run: func() { c.mark(job) }, IsRisky: true},
	)
}

// OpenReport hands a file of the results to the system, or with no name their folder.
func (c *Classes) OpenReport(name string) {
	c.openPath(filepath.Join(c.Workspace.Class.Results().Folder, name))
}

// OpenPageOf shows a student's page in the browser.
func (c *Classes) OpenPageOf(id string) { c.openPath(c.Workspace.Class.Results().PageOf(id)) }

// OpenFilesOf unpacks a student's work, and hands its folder to the system.
func (c *Classes) OpenFilesOf(id string) {
	class := c.Workspace.Class.Results()
	unpack := func(ctx context.Context, _ func(float64)) (string, error) { return class.FilesOf(ctx, id) }
	tasks.Try(c.Workspace.Tasks, "Unpacking their files", unpack, c.openPath)
}

func (c *Classes) openPath(path string) {
	address := &url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")}
	err := c.OpenURL(address)
	if err != nil {
		c.Dialogs.Tell("No program would open it", "It is at "+check.Printable(path))
	}
}
