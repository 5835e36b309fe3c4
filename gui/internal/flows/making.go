package flows

import (
	"cmp"
	"context"
	"math/rand/v2"

	"findapath/algo/generate"
	"findapath/gui/internal/dialogs"
	"findapath/gui/internal/widgets"
	"findapath/internal/text/phrase"
	"findapath/internal/text/seed"
	"findapath/internal/workspace/document"
	"findapath/internal/workspace/tasks"
	"findapath/model"
)

// Making has the forms that make a maze: new, resized or generated.
type Making struct {
	*Services
	lastGenerated generate.Options
}

func newMaking(s *Services) *Making {
	first := generate.Options{Kind: generate.Backtracker, Rows: 15, Cols: 21, Loops: generate.DefaultLoops}
	return &Making{Services: s, lastGenerated: first}
}

// sizeFields ask for rows and columns. The numbers are set by read.
type sizeFields struct {
	rowsEntry, colsEntry *widgets.Entry
	rows, cols           int
}

func (m *Making) newSizeFields(rows, cols int) *sizeFields {
	kit := m.Dialogs.Kit
	return &sizeFields{rowsEntry: kit.NewNumberEntry(rows), colsEntry: kit.NewNumberEntry(cols)}
}

func (s *sizeFields) fields() []dialogs.Field {
	return []dialogs.Field{{Label: "Rows", Control: s.rowsEntry}, {Label: "Columns", Control: s.colsEntry}}
}

func (s *sizeFields) read() error {
	var rowsErr, colsErr error
	s.rows, rowsErr = s.rowsEntry.Number("the rows")
	s.cols, colsErr = s.colsEntry.Number("the columns")
	return cmp.Or(rowsErr, colsErr, model.CheckSize(s.rows, s.cols))
}

// ShowNew asks for the size of an empty maze.
func (m *Making) ShowNew() {
	size := m.newSizeFields(10, 15)
	create := func() {
		blank, err := document.Blank(size.rows, size.cols)
		if !m.Workspace.Tasks.Failed("Making the maze", err) {
			m.Workspace.Open(blank)
		}
	}
	m.Dialogs.ShowForm(dialogs.Form{
		Title:       "New maze",
		Explanation: "It has no walls until you draw them.",
		Fields:      size.fields(),
		Confirm:     "Create",
		Read:        size.read,
		Run:         create,
	})
}

// ShowResize asks for the open maze's new size.
func (m *Making) ShowResize() {
	maze := m.Workspace.Document.Maze()
	size := m.newSizeFields(maze.Rows(), maze.Cols())
	resize := func(editor *document.Editor) {
		m.Workspace.Tasks.Failed("Resizing", editor.Resize(size.rows, size.cols))
	}
	m.Dialogs.ShowForm(dialogs.Form{
		Title:       "Resize the maze",
		Explanation: "Rows and columns are added or cut at the bottom and the right. You can undo it.",
		Fields:      size.fields(),
		Confirm:     "Resize",
		Read:        size.read,
		Run:         func() { m.Workspace.Edit(resize) },
	})
}

const (
	seedHint  = "A number or a word, such as your login. It picks the maze: the same seed always gives the same one."
	loopsHint = "The share of walls to open afterwards. With none there is one path, and every search finds it."
	kindHint  = "Backtracker has long corridors, Prim many dead ends, Division rooms, and Scatter loose blocks."
)

// ShowGenerate asks how to generate a maze. It offers the last settings again, with a fresh seed.
func (m *Making) ShowGenerate() {
	kit := m.Dialogs.Kit
	options := m.lastGenerated
	size := m.newSizeFields(options.Rows, options.Cols)
	seedEntry := newSeedEntry(kit)
	loops := kit.NewNumberEntry(options.Loops)
	kindName := func(kind generate.Kind) string { return phrase.Capital(string(kind)) }
	kind := widgets.NewChooser(kit, &options.Kind, generate.Kinds(), kindName, nil)

	read := func() error {
		sizeErr := size.read()
		options.Rows, options.Cols = size.rows, size.cols
		var seedErr, loopsErr error
		options.Seed, seedErr = seed.Parse(seedEntry.Text)
		options.Loops, loopsErr = loops.Number("the loops")
		return cmp.Or(sizeErr, seedErr, loopsErr, options.Check())
	}
	m.Dialogs.ShowForm(dialogs.Form{
		Title:       "Generate a maze",
		Explanation: "The same settings give the same maze on every computer.",
		Fields: append(size.fields(),
			dialogs.Field{Label: "Seed", Control: seedEntry, Hint: seedHint},
			dialogs.Field{Label: "Loops (%)", Control: loops, Hint: loopsHint},
			dialogs.Field{Label: "Kind", Control: kind, Hint: kindHint},
		),
		Confirm: "Generate",
		Read:    read,
		Run: func() {
			m.lastGenerated = options
			m.generate(options, m.Workspace.Replace)
		},
	})
}

func (s *Services) generate(options generate.Options, use func(document.Loaded)) {
	work := func(ctx context.Context, _ func(float64)) (document.Loaded, error) {
		return document.Generated(ctx, options)
	}
	tasks.Try(s.Workspace.Tasks, "Generating", work, use)
}

// newSeedEntry offers a fresh seed that is short enough to be read out.
func newSeedEntry(kit widgets.Kit) *widgets.Entry { return kit.NewNumberEntry(rand.IntN(seedsToOffer)) }
