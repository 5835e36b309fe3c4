package flows

import (
	"cmp"
	"context"
	"errors"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"findapath/gui/internal/dialogs"
	"findapath/internal/grading/assignment"
	"findapath/internal/grading/download"
	"findapath/internal/grading/gradebook"
	"findapath/internal/grading/grades"
	"findapath/internal/platform/filedialog"
	"findapath/internal/platform/prefs"
	"findapath/internal/workspace/tasks"
)

// ClassSetUp is what a class is to be marked with. The choices live in the preferences.
type ClassSetUp struct {
	*Services
	Assignment *OwnAssignment

	findings *Findings
	looks    int // so that an earlier look gives way to a later
}

// Findings are what the chosen files turned out to hold. They are replaced, and never changed.
type Findings struct {
	Site                download.Site
	Students, Unclaimed int
	DownloadErr         error

	assignment    filedAssignment
	AssignmentErr error

	Export       *gradebook.Export // nil if none is chosen
	GradebookErr error
	Column       string
	IsNewColumn  bool
	ColumnErr    error

	HasResults bool            // the folder has some already
	earlier    *grades.Earlier // results in another folder that may be this lab's; nil if there are none
}

func newClassSetUp(s *Services) *ClassSetUp {
	c := &ClassSetUp{Services: s, findings: &Findings{}}
	// The form's trial run is not confined, so it is given no student's program.
	c.Assignment = newOwnAssignment(s, &s.Prefs.Class.KeptAssignment, new(string), c.assignmentChanged)
	return c
}

// Findings may lag a moment behind the choices.
func (c *ClassSetUp) Findings() *Findings { return c.findings }

// Task is the assignment.
func (f *Findings) Task() assignment.Assignment { return f.assignment.Assignment }

// Title is what the assignment is called in a gradebook.
func (f *Findings) Title() string { return cmp.Or(f.assignment.Title, gradebook.UsualTitle) }

func (f *Findings) firstFault() error {
	return cmp.Or(f.DownloadErr, f.AssignmentErr, f.GradebookErr, f.ColumnErr)
}

func (c *ClassSetUp) changed() {
	c.SavePrefs()
	c.Workspace.Loop.Changed()
	c.look(nothing)
}

// look reads the chosen files afresh, since any of them may have been saved again.
func (c *ClassSetUp) look(then func()) {
	c.looks++
	thisLook := c.looks
	chosen := c.Prefs.Class
	read := func(ctx context.Context, _ func(float64)) (*Findings, error) {
		return findingsOn(ctx, chosen), ctx.Err()
	}
	tasks.Try(c.Workspace.Tasks, "Reading the download", read, func(found *Findings) {
		if thisLook == c.looks {
			c.findings = found
			then()
		}
	})
}

func findingsOn(ctx context.Context, chosen prefs.Class) *Findings {
	found := &Findings{HasResults: chosen.Folder != "" && grades.IsIn(chosen.Folder)}
	found.assignment, found.AssignmentErr = assignmentIn(chosen.KeptAssignment)
	if chosen.Download != "" {
		found.readDownload(ctx, chosen)
	}
	if chosen.Gradebook != "" {
		found.Export, found.GradebookErr = gradebook.Open(chosen.Gradebook)
		found.GradebookErr = withoutPath(found.GradebookErr)
	}
	if found.Export != nil {
		found.Column, found.IsNewColumn, found.ColumnErr = found.Export.Column(found.assignment.Title, chosen.Column)
	}
	return found
}

func (f *Findings) readDownload(ctx context.Context, chosen prefs.Class) {
	job := jobOf(chosen, f.assignment)
	delivered, err := download.Open(ctx, job.Download, job.OurPaths()...)
	if err != nil {
		f.DownloadErr = withoutPath(err)
		return
	}
	defer delivered.Close()
	f.Site = delivered.Site
	f.Students = len(delivered.Students)
	f.Unclaimed = len(delivered.Unclaimed)
	for _, folder := range earlierFolders(chosen) {
		earlier := grades.EarlierOf(folder, delivered)
		if earlier != nil && (f.earlier == nil || f.earlier.Title != f.Title() && earlier.Title == f.Title()) {
			f.earlier = earlier
		}
	}
}

// copyNumber is what a browser adds to the name of a second download.
var copyNumber = regexp.MustCompile(`( ?\(\d+\)|[- ]\d{1,2})$`)

// earlierFolders are where this lab may have been marked from another download: the results that were on show last,
// and those of the first download of that name. There are none once the user has settled on a folder.
func earlierFolders(chosen prefs.Class) []string {
	name := withoutZip(chosen.Download)
	if chosen.IsMarked || chosen.Folder != name+marksEnding || chosen.Folder == chosen.Shown {
		return nil
	}
	folders := []string{chosen.Shown, copyNumber.ReplaceAllString(name, "") + marksEnding}
	return slices.DeleteFunc(folders, func(folder string) bool { return folder == "" || folder == chosen.Folder })
}

// withoutPath is for an error that will stand beside the file's name.
func withoutPath(err error) error { return cmp.Or(errors.Unwrap(err), err) }

func jobOf(chosen prefs.Class, a filedAssignment) grades.Job {
	return grades.Job{
		Download:       chosen.Download,
		Assignment:     a.Assignment,
		AssignmentPath: a.file,
		Folder:         chosen.Folder,
		Gradebook:      chosen.Gradebook,
		Column:         chosen.Column,
	}
}

// expectAnotherLab has the user asked before the last results are replaced. It puts their export away too,
// since to import an old one would bring old grades back.
func (c *ClassSetUp) expectAnotherLab() {
	if c.Prefs.Class.IsMarked {
		c.setGradebook("")
	}
	c.Prefs.Class.IsMarked = false
}

func (c *ClassSetUp) assignmentChanged() {
	if c.Prefs.Class.AssignmentFile != c.findings.assignment.file {
		c.expectAnotherLab()
	}
	c.changed()
}

// setDownload puts the results beside the download.
func (c *ClassSetUp) setDownload(path string) {
	chosen := &c.Prefs.Class
	path, _ = filepath.Abs(path)
	c.expectAnotherLab() // a site may give every lab's zip the same name
	if path != chosen.Download {
		chosen.Download = path
		chosen.Folder = withoutZip(path) + marksEnding
	}
	c.Prefs.Folder = folderAround(path) // the assignment and the export are likely to be beside it
}

const marksEnding = "-marks"

func withoutZip(path string) string { return strings.TrimSuffix(path, zipExtensionOf(path)) }

func zipExtensionOf(path string) string {
	if strings.EqualFold(filepath.Ext(path), ".zip") {
		return filepath.Ext(path)
	}
	return ""
}

func (c *ClassSetUp) setGradebook(path string) {
	c.Prefs.Class.Gradebook = path
	c.Prefs.Class.Column = ""
}

func isGradebookFile(path string) bool {
	return slices.Contains([]string{".csv", ".tsv", ".xlsx", ".ods"}, strings.ToLower(filepath.Ext(path)))
}

// take uses files that were dropped together. A gradebook comes after what puts the last one away.
func (c *ClassSetUp) take(paths []string) {
	at := slices.IndexFunc(paths, mayBeDownload)
	if at >= 0 {
		c.setDownload(paths[at])
	}
	if slices.ContainsFunc(paths, isAssignmentFile) {
		c.expectAnotherLab()
	}
	at = slices.IndexFunc(paths, isGradebookFile)
	if at >= 0 {
		path, _ := filepath.Abs(paths[at])
		c.setGradebook(path)
	}
	c.changed()
	at = slices.IndexFunc(paths, isAssignmentFile)
	if at >= 0 {
		c.Assignment.open(paths[at], c.assignmentChanged)
	}
}

func mayBeDownload(path string) bool { return zipExtensionOf(path) != "" || dialogs.IsFolder(path) }

func (c *ClassSetUp) useDownload(path string) {
	c.setDownload(path)
	c.changed()
}

// ChooseZip asks for the site's zip.
func (c *ClassSetUp) ChooseZip() {
	filters := []filedialog.Filter{{Name: "Zip files", Extensions: []string{".zip"}}}
	c.pickExisting(dialogs.Picker{
		Kind: dialogs.ExistingFile, Title: "Choose the download", Filters: filters, Picked: c.useDownload,
	})
}

// ChooseUnzipped asks for a folder of students' work.
func (c *ClassSetUp) ChooseUnzipped() {
	c.pickFolder("Choose the folder of students' work", "", c.useDownload)
}

// ChooseGradebook asks for an export to fill in.
func (c *ClassSetUp) ChooseGradebook() {
	filters := []filedialog.Filter{{Name: "CSV files", Extensions: []string{".csv"}}}
	c.pickExisting(dialogs.Picker{
		Kind: dialogs.ExistingFile, Title: "Choose your gradebook's export", Filters: filters, Picked: c.UseGradebook,
	})
}

// UseGradebook fills in an export, or with no path writes a new file for Canvas.
func (c *ClassSetUp) UseGradebook(path string) {
	c.setGradebook(path)
	c.changed()
}

// UseColumn states the export's column for the scores.
func (c *ClassSetUp) UseColumn(heading string) {
	c.Prefs.Class.Column = heading
	c.changed()
}

// ChooseFolder asks where the results are to go.
func (c *ClassSetUp) ChooseFolder() {
	c.pickFolder("Choose the folder for the results", "marks", func(path string) {
		c.Prefs.Class.Folder = path
		c.Prefs.Class.IsMarked = false
		c.changed()
	})
}
