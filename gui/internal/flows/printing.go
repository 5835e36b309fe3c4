package flows

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"findapath/algo"
	"findapath/gui/internal/actions"
	"findapath/gui/internal/dialogs"
	"findapath/gui/internal/widgets"
	"findapath/internal/grading/check"
	"findapath/internal/lesson"
	"findapath/internal/lesson/handout"
	"findapath/internal/lesson/lessonfile"
	"findapath/internal/lesson/worksheet"
	"findapath/internal/platform/safefile"
	"findapath/internal/render"
	"findapath/internal/text/phrase"
	"findapath/internal/text/seed"
	"findapath/internal/text/typed"
	"findapath/internal/workspace/tasks"
)

// Printing has the forms that make paper: worksheets, and a lesson's handout.
type Printing struct {
	*Services
	choices sheetChoices // they last from one form to the next
}

// sheetChoices are the worksheet's fields as they were typed.
type sheetChoices struct {
	algorithm              algo.Algorithm
	order                  algo.Order
	paper                  render.Paper
	title, seed            string
	rows, cols, versions   string
	namesPath, namesColumn string
	showsKey               bool
}

func newPrinting(s *Services) *Printing {
	return &Printing{Services: s, choices: sheetChoices{
		algorithm: algo.DFS,
		order:     algo.DefaultOrder,
		paper:     render.A4,
		seed:      strconv.Itoa(rand.IntN(10_000)),
		rows:      "5",
		cols:      "7",
		versions:  "30",
	}}
}

// options has all but the names, which take a file to be read.
func (c sheetChoices) options() (worksheet.Options, error) {
	options := worksheet.Options{Algorithm: c.algorithm, Order: c.order, Paper: c.paper, Title: c.title, Versions: 1}
	var rowsErr, colsErr, seedErr, versionsErr error
	options.Rows, rowsErr = typed.Whole(c.rows, "the rows")
	options.Cols, colsErr = typed.Whole(c.cols, "the columns")
	options.Seed, seedErr = seed.Parse(c.seed)
	if c.namesPath == "" {
		options.Versions, versionsErr = typed.Whole(c.versions, "the versions")
	}
	return options, cmp.Or(rowsErr, colsErr, seedErr, versionsErr, options.Check())
}

// makeSet is slow. The set's warnings include those about the names' file.
func (c sheetChoices) makeSet(ctx context.Context) (*worksheet.Set, error) {
	options, err := c.options()
	if err != nil {
		return nil, err
	}
	roster, err := c.readNames()
	if err != nil {
		return nil, fmt.Errorf("in %s, %w", check.Printable(filepath.Base(c.namesPath)), safefile.Plain(err))
	}
	options.Names = roster.Names
	set, err := worksheet.New(ctx, options)
	if err != nil {
		return nil, err
	}
	for _, warning := range roster.Warnings {
		set.Warnings = append(set.Warnings, warning.Error())
	}
	return set, nil
}

func (c sheetChoices) readNames() (worksheet.Roster, error) {
	if c.namesPath == "" {
		return worksheet.Roster{}, nil
	}
	file, err := os.Open(c.namesPath)
	if err != nil {
		return worksheet.Roster{}, err
	}
	defer func() { _ = file.Close() }()
	return worksheet.ReadNames(file, c.namesColumn)
}

// ShowWorksheet asks which worksheets to make.
func (p *Printing) ShowWorksheet() {
	preview := newPicturePreview(p.Services)
	var form *dialogs.OpenForm
	changed := func() {
		form.ShowFields()
		preview.show(p.choices.preview)
	}
	form = p.Dialogs.ShowForm(dialogs.Form{
		Title:   "Worksheets",
		Fields:  p.worksheetFields(changed),
		Aside:   preview.panel.Object(),
		Confirm: "Save with the key…",
		Read: func() error {
			_, err := p.choices.options()
			return cmp.Or(err, preview.problem)
		},
		Run:     func() { p.pickPDF("Save the worksheets", "worksheet", p.saveWorksheets) },
		OnClose: preview.stop,
	})
	changed()
}

func (c sheetChoices) preview(ctx context.Context) (previewed, error) {
	set, err := c.makeSet(ctx)
	if err != nil {
		return previewed{}, err
	}
	part := worksheet.Sheets
	if c.showsKey {
		part = worksheet.Key
	}
	picture, pages, err := set.Preview(ctx, set.All[0], part)
	note := phrase.Count(len(set.All), "version") + " of " + phrase.Count(pages, "page") + "."
	if len(set.Warnings) > 0 {
		note += " " + phrase.Count(len(set.Warnings), "warning") + ". " + phrase.Sentence(set.Warnings[0])
	}
	return previewed{picture: picture, note: note, isWarning: len(set.Warnings) > 0}, err
}

func (p *Printing) worksheetFields(changed func()) []dialogs.Field {
	kit := p.Dialogs.Kit
	c := &p.choices
	title := newLiveEntry(kit, &c.title, changed)
	title.SetPlaceHolder("the search's name")
	column := newLiveEntry(kit, &c.namesColumn, changed)
	column.SetPlaceHolder("look for it")
	return []dialogs.Field{
		{Label: "Title", Control: title},
		{Label: "Search", Control: widgets.NewChooser(kit, &c.algorithm, worksheet.Searches(), lesson.Name, changed)},
		{Label: "Order", Control: widgets.NewChooser(kit, &c.order, algo.Orders(), lesson.OrderName, changed)},
		{Label: "Rows", Control: newLiveEntry(kit, &c.rows, changed)},
		{Label: "Columns", Control: newLiveEntry(kit, &c.cols, changed)},
		{
			Label:   "Seed",
			Control: newLiveEntry(kit, &c.seed, changed),
			Hint:    "A number or a word. The same seed gives the same sheets, and it is printed on the key.",
		},
		{Label: "Names", Control: p.newNamesButton(changed), Hint: "A file with a name a line, or a roster as CSV."},
		{
			Label:   "Versions",
			Control: newLiveEntry(kit, &c.versions, changed),
			Hint:    "Each has its own maze, and all need about the same work.",
			IsShown: func() bool { return c.namesPath == "" },
		},
		{
			Label:   "In column",
			Control: column,
			Hint:    "The heading or the number of the column that has the names. Put commas between several.",
			IsShown: func() bool { return c.namesPath != "" },
		},
		p.paperField(changed),
		{Label: "Preview", Control: newSwitch(kit, "The key", &c.showsKey, changed)},
	}
}

func (p *Printing) paperField(changed func()) dialogs.Field {
	name := func(paper render.Paper) string { return phrase.Capital(string(paper)) }
	chooser := widgets.NewChooser(p.Dialogs.Kit, &p.choices.paper, render.Papers(), name, changed)
	return dialogs.Field{Label: "Paper", Control: chooser}
}

func (p *Printing) newNamesButton(changed func()) *widgets.Button {
	const none, longestLabel = "None: number them", 22
	var button *widgets.Button
	use := func(path string) {
		p.choices.namesPath = path
		button.Update()
		changed()
	}
	face := func() actions.Face {
		if p.choices.namesPath == "" {
			return actions.Face{Label: none}
		}
		name := check.Printable(filepath.Base(p.choices.namesPath))
		if len([]rune(name)) > longestLabel {
			name = string([]rune(name)[:longestLabel]) + "…"
		}
		return actions.Face{Label: name}
	}
	button = p.Dialogs.Kit.ButtonFor(actions.Action{Button: face, Items: actions.List(
		actions.Action{Label: none, Run: func() { use("") }},
		actions.Action{Label: "From a file…", Run: func() { p.pickFile("Choose the list of names", use) }},
	)})
	return button
}

// pickPDF takes no other extension, which also keeps a list of names or a lesson from being written over.
func (p *Printing) pickPDF(title, stem string, picked func(path string)) {
	p.pickNewFile(title, stem+string(render.PDF), func(path string) {
		kind, _ := render.KindOf(path)
		if kind == render.PDF {
			picked(path)
		} else {
			p.Workspace.Tasks.Failed("Saving", errors.New("the name must end in .pdf"))
		}
	})
}

func (p *Printing) saveWorksheets(path string) {
	keyPath := strings.TrimSuffix(path, filepath.Ext(path)) + "-key" + filepath.Ext(path)
	choices := p.choices
	work := func(ctx context.Context, progress func(float64)) (*worksheet.Set, error) {
		if safefile.IsSame(choices.namesPath, path) || safefile.IsSame(choices.namesPath, keyPath) {
			return nil, errors.New("that is the list of names, which would be lost; choose another name")
		}
		set, err := choices.makeSet(ctx)
		if err != nil {
			return nil, err
		}
		return set, set.Save(ctx, path, keyPath, progress)
	}
	p.Dialogs.AskIfTaken(keyPath, func() {
		tasks.Try(p.Workspace.Tasks, "Making the worksheets", work, func(set *worksheet.Set) {
			p.Prefs.Folder = filepath.Dir(path)
			p.Announce("Saved " + filepath.Base(path) + " and " + filepath.Base(keyPath))
			p.tellOf(set.Warnings)
		})
	})
}

func (p *Printing) tellOf(warnings []string) {
	const mostListed = 50
	var lines []string
	for _, warning := range warnings[:min(len(warnings), mostListed)] {
		lines = append(lines, phrase.Sentence(warning))
	}
	if len(warnings) > mostListed {
		lines = append(lines, "And "+phrase.Number(len(warnings)-mostListed)+" more.")
	}
	if len(lines) > 0 {
		p.Dialogs.Tell("Saved, with "+phrase.Count(len(warnings), "warning"), strings.Join(lines, "\n"))
	}
}

// ShowHandout saves the open lesson as a PDF.
func (p *Printing) ShowHandout() {
	open := p.Workspace.Lesson.Binder
	whole := lessonfile.Lesson{Title: open.Title, Scenes: slices.Clone(open.Scenes)}
	stem := cmp.Or(open.Shipped, "lesson")
	if open.Path != "" {
		stem = strings.TrimSuffix(filepath.Base(open.Path), filepath.Ext(open.Path))
	}
	save := func(path string) {
		paper := p.choices.paper
		var warnings []string
		write := func(ctx context.Context, out io.Writer, _ func(float64)) error {
			warnings = handout.Warnings(whole)
			return handout.Write(ctx, out, whole, paper)
		}
		p.writeFile(path, write, func() { p.tellOf(warnings) })
	}
	p.Dialogs.ShowForm(dialogs.Form{
		Title:       "Handout",
		Explanation: "Every scene, in black and white. One that asks something has room for the answer instead.",
		Fields:      []dialogs.Field{p.paperField(nil)},
		Confirm:     "Save…",
		Read:        func() error { return nil },
		Run:         func() { p.pickPDF("Save the handout", stem+"-handout", save) },
	})
}
