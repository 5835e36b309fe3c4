// Package grid reads every format that has a symbol for each cell: character grids, the course's drawing, tables
// and array literals. It writes the drawing and CSV.
//
// Reading has four steps. A splitter turns lines into rows of symbols; the block of rows that is the grid is found;
// its margins are taken away, which leaves a rectangle; and a legend works out what the symbols mean.
package grid

import (
	"findapath/model"
	"findapath/model/mazefile/internal/draft"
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
	block    block
	others   []otherLine
	unused   lineSet // the lines that have something on them, and are not yet known to be rows
	evidence Evidence
}

// Read reads the largest grid in a text. It rewrites the text, so no other reader can follow it.
func Read(text *source.Text) (*draft.Draft, Evidence, error) {
	r := reader{text: text, unused: filledLines(text)}
	d, err := r.read()
	return d, r.evidence, err
}

func (r *reader) read() (*draft.Draft, error) {
	spoilt, err := r.findRows()
	if err != nil {
		r.evidence.Rows = model.MaxCells // so that this refusal outweighs the course reader's
		return nil, err
	}
	if err := r.checkRows(); err != nil {
		r.evidence.Rows = len(r.block.rows)
		return nil, err
	}
	r.others = append(r.block.takeSizeLine(r.text), r.others...)
	hadLabels := r.block.trimLabels(r.text, r.splitter.isTable())
	r.block.trimBanners(r.text)
	r.evidence.FirstLine = r.block.rows[0].Number()
	r.evidence.Rows = len(r.block.rows)

	// A grid with undecodable bytes is read all the same, for the evidence that the file is a grid.
	undecodableLine := r.block.firstUndecodableLine(r.text, spoilt)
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
		r.block = literal.toBlock(r.splitter)
		return nil, nil
	}

	r.splitter = &splitter{text: r.text, separator: chooseSeparator(r.text, sampleLines(r.text))}
	spoilt := findSpoiltLines(r.text, r.splitter.separator)
	var err error
	r.block, r.others, err = findBlock(r.splitter)
	return spoilt, err
}

// checkRows refuses a text without rows, or with a damaged one, since leaving that out would move every row below it.
func (r *reader) checkRows() error {
	rows := r.block.rows
	for _, other := range r.others {
		if other.damage != nil && (len(rows) == 0 || other.width == len(r.text.At(rows[0]))) {
			return other.damage
		}
	}
	if len(rows) == 0 {
		return errNoGrid
	}
	return nil
}

// readBlock makes the maze from a block that has nothing in it but the grid's rows.
func (r *reader) readBlock(hadLabels bool) (*draft.Draft, error) {
	headers := findHeaders(r.others, r.evidence.FirstLine)
	cells, err := newRectangle(r.splitter, r.block, headers.size.value)
	if err != nil {
		return nil, err
	}
	if hadLabels {
		cells.notes.Warnf(r.evidence.FirstLine, "the numbers of the rows and columns are not read as cells")
	}
	for _, row := range cells.rows {
		r.unused.remove(row.Number())
	}
	starsMayBeWalls := r.text.Options.Wall == "" || r.text.Options.Wall == "*"
	if starsMayBeWalls && cells.hasFrame() && !headers.giveSize(len(cells.rows), cells.cols) {
		cells.removeFrame()
	}
	r.evidence.MatchesSizeLine = headers.giveSize(len(cells.rows), cells.cols)

	d, err := interpret(cells, headers)
	if err != nil {
		return nil, err
	}
	r.noteUnusedLines(d, headers)
	headers.apply(d)
	r.evidence.HasBothEnds = d.Start.Cell.Row > 0 && d.End.Cell.Row > 0
	return d, nil
}

func (r *reader) noteUnusedLines(d *draft.Draft, headers *headers) {
	if r.block.isLiteral {
		d.Warnf(r.evidence.FirstLine,
			"the maze is read from the array that begins here, and anything around it is ignored")
		return
	}
	for line := range r.unused.all() {
		if !headers.include(line) {
			d.SkipStray(line)
		}
	}
}
