package transcript

import (
	"context"
	"strings"

	"findapath/algo"
	"findapath/internal/search/catalogue"
	"findapath/model"
)

// Header is what an output says of its own maze. A part that it does not give is nil.
type Header struct {
	Size       *model.Cell // the rows and the columns
	Start, End *model.Cell
}

// readHeader looks at the first lines for a name and two numbers, with nothing else that might change their meaning.
func (r *reader) readHeader(ctx context.Context) Header {
	const mostLines, longestLine = 100, 100
	var header Header
	var finder cellFinder
	for number, line := range r.wholeText.lines(ctx) {
		if number > mostLines {
			break
		}
		if len(line) > longestLine {
			continue
		}
		line = lowerASCII(line)
		cells := finder.cellsIn(strings.ReplaceAll(line, "x", ","))
		if len(cells) != 1 {
			continue
		}
		cell := r.Convention.CellAt(cells[0].Row, cells[0].Col)
		name := wordsOf(line).senses &^ (placeWord | fillerWord | rowWord | columnWord)
		switch {
		case name == sizeWord && header.Size == nil:
			size := cells[0].Cell
			header.Size = &size
		case name == startWord && header.Start == nil:
			header.Start = &cell
		case name == endWord && header.End == nil:
			header.End = &cell
		}
	}
	return header
}

// HeaderOf returns a maze's own header, with the parts that another has.
func HeaderOf(m *model.Maze, like Header) Header {
	var own Header
	if like.Size != nil {
		own.Size = &model.Cell{Row: m.Rows(), Col: m.Cols()}
	}
	if like.Start != nil {
		own.Start = new(m.Start())
	}
	if like.End != nil {
		own.End = new(m.End())
	}
	return own
}

// FitsSize allows for a program that counts its border, or gives the width first.
func (h Header) FitsSize(m *model.Maze) bool {
	if h.Size == nil {
		return true
	}
	for _, border := range []int{0, 2, -2} {
		rows, cols := m.Rows()+border, m.Cols()+border
		if *h.Size == (model.Cell{Row: rows, Col: cols}) || *h.Size == (model.Cell{Row: cols, Col: rows}) {
			return true
		}
	}
	return false
}

// Fits reports whether the header could be of a maze, however the program counts.
func (h Header) Fits(m *model.Maze) bool {
	fitsStart := h.Start == nil || mayBe(*h.Start, m.Start())
	fitsEnd := h.End == nil || mayBe(*h.End, m.End())
	return h.FitsSize(m) && fitsStart && fitsEnd
}

// IsExactly reports whether all that the header gives is just so in a maze.
func (h Header) IsExactly(m *model.Maze) bool {
	is := func(given *model.Cell, cell model.Cell) bool { return given == nil || *given == cell }
	return is(h.Size, model.Cell{Row: m.Rows(), Col: m.Cols()}) && is(h.Start, m.Start()) && is(h.End, m.End())
}

// SearchOfPractice returns the search that the heading of a saved practice log names, or "".
func SearchOfPractice(output Output) algo.Algorithm {
	for _, search := range []algo.Algorithm{algo.DFS, algo.BFS} {
		if strings.HasPrefix(strings.TrimSpace(output.Text), catalogue.Of(search).Name+" search by hand") {
			return search
		}
	}
	return ""
}
