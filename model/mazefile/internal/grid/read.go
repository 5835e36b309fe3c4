// Package grid reads every format that has a symbol for each cell: character grids, the course's drawing, tables
// and array literals. It writes the drawing and CSV.
//
// Reading has four steps. A splitter turns lines into rows of symbols; the block of rows that is the grid is found;
// its margins are taken away, which leaves a rectangle; and a legend works out what the symbols mean.
package grid

import (
	"slices"

	"findapath/model"
	"findapath/model/mazefile/internal/draft"
	"findapath/model/mazefile/internal/heading"
	"findapath/model/mazefile/internal/source"
)

// The formats' names.
const (
	Format        = "grid"
	DrawingFormat = "drawing"
	CSVFormat     = "csv"
)

// Evidence is what speaks for a file being a grid, whether or not the grid could be read.
type Evidence struct {
	FirstLine, Rows int
	MatchesSizeLine bool
	HasBothEnds     bool
}

var errNoGrid = draft.Refusef(0, "found no maze here: neither rows of cells nor the course's pairs of numbers")

type reader struct {
	text     *source.Text
	splitter *splitter
	found    findings
	heading  *heading.Heading
	unused   lineSet // the lines that have something on them, and are not yet known to be rows
	evidence Evidence
}

// Read reads the grid in a text. It rewrites the text, so no other reader can follow it.
func Read(text *source.Text) (*draft.Draft, Evidence, error) {
	r := reader{text: text, unused: filledLines(text)}
	d, err := r.read()
	return d, r.evidence, err
}

// ReadArray reads a text that is one array literal and nothing else, with a heading that was found elsewhere.
func ReadArray(text *source.Text, h *heading.Heading) (*draft.Draft, error) {
	r := reader{text: text, heading: h}
	return r.read()
}

func (r *reader) read() (*draft.Draft, error) {
	spoilt, err := r.findRows()
	if err != nil {
		r.evidence.Rows = model.MaxCells // so that this refusal outweighs the course reader's
		return nil, err
	}
	b := &r.found.largest
	r.evidence.Rows = len(b.rows)
	if err := r.found.checkRows(); err != nil {
		return nil, err
	}
	if r.heading == nil {
		r.heading = heading.New(r.found.numberLines, b.lines())
	}
	hadLabels := b.trimLabels(r.text, r.splitter.isTable())
	isWithinSize := slices.ContainsFunc(r.heading.Sizes(), func(size model.Cell) bool {
		return len(b.rows) <= size.Row && b.widest <= size.Col
	})
	if !r.text.Options.HasStatedLines() && !b.isLiteral && !isWithinSize {
		b.trimBanners(r.splitter)
	}
	r.evidence = Evidence{FirstLine: b.rows[0].Number(), Rows: len(b.rows)}

	// A grid with undecodable bytes is read all the same, for the evidence that the file is a grid.
	undecodableLine := b.firstUndecodableLine(r.text, spoilt)
	d, err := r.readBlock(hadLabels)
	if undecodableLine > 0 {
		return nil, draft.NotUTF8(undecodableLine)
	}
	return d, err
}

// findRows finds the rows of an array literal, or else the largest block of lines.
func (r *reader) findRows() ([]spoiltLine, error) {
	literal := findLiteral(r.text)
	if err := literal.checkDecoded(r.text); err != nil {
		return nil, err
	}
	r.splitter = &splitter{text: r.text, separator: literal.separator(r.text)}
	if literal.isGrid(r.splitter) {
		r.found.numberLines = literal.takeHeading(r.splitter)
		r.found.largest = literal.toBlock(r.splitter)
		return nil, literal.checkWidths(r.text)
	}

	sample := sampleLines(r.text)
	r.splitter = &splitter{text: r.text, separator: chooseSeparator(r.text, sample)}
	spoilt := findSpoiltLines(r.text, r.splitter.separator)
	var err error
	r.found, err = findBlocks(r.splitter, shapeOf(r.splitter, sample))
	return spoilt, err
}

// readBlock makes the maze from a block that has nothing in it but the grid's rows.
func (r *reader) readBlock(hadLabels bool) (*draft.Draft, error) {
	if err := r.found.checkIsAlone(); err != nil {
		return nil, err
	}
	cells, err := newRectangle(r.splitter, r.found.largest, r.heading, r.unused)
	if err != nil {
		return nil, err
	}
	if hadLabels {
		cells.notes.Warnf(r.evidence.FirstLine, "the numbers of the rows and columns are not read as cells")
	}
	lines := draft.Lines{First: cells.rows[0].Number(), Last: cells.rows[len(cells.rows)-1].Number()}
	for _, row := range cells.rows {
		r.unused.remove(row.Number())
	}
	starsMayBeWalls := r.text.Options.Wall == "" || r.text.Options.Wall == "*"
	if starsMayBeWalls && cells.hasFrame() && !r.heading.GivesSize(len(cells.rows), cells.cols) {
		cells.removeFrame()
	}
	r.evidence.MatchesSizeLine = r.heading.GivesSize(len(cells.rows), cells.cols)
	if err := r.heading.CheckSize(len(cells.rows), cells.cols); err != nil {
		return nil, err
	}

	d, err := interpret(cells, r.heading)
	if err != nil {
		return nil, err
	}
	if !r.text.Options.HasStatedLines() {
		if err := checkIsOneMaze(r.found.largest.rows, d); err != nil {
			return nil, err
		}
	}
	d.Lines = lines
	r.noteUnusedLines(d)
	r.heading.GiveCells(d)
	r.evidence.HasBothEnds = d.Start.IsKnown() && d.End.IsKnown()
	return d, nil
}

func (r *reader) noteUnusedLines(d *draft.Draft) {
	if r.found.largest.isLiteral && r.unused != nil {
		d.Warnf(d.Lines.First, "the maze is read from the array that begins here, and anything around it is ignored")
		return
	}
	for line := range r.unused.all() {
		if !r.heading.Uses(line) {
			d.SkipStray(line)
		}
	}
}
