package thinwall

import (
	"bytes"
	"slices"

	"findapath/model"
	"findapath/model/mazefile/internal/arith"
	"findapath/model/mazefile/internal/chars"
	"findapath/model/mazefile/internal/draft"
	"findapath/model/mazefile/internal/source"
)

// outline is a drawing that has no posts. Its first line is the top wall, and its bars show where the rooms part.
type outline struct {
	text        *source.Text
	dash        byte // what walls across are drawn with
	lines       []source.Span
	comments    []int // the numbers of the lines inside it that are left out
	barLines    int
	left, right int // the outermost bars
	spacing     int // the distance from one bar's place to the next
}

// findOutline returns the first one that has more than one room, or nil.
func findOutline(text *source.Text, dash byte) *outline {
	var found *outline
	linesTried := 0
	for span, line := range text.Lines() {
		if len(chars.Trim(line)) == 0 || (found != nil && found.accept(span, line)) {
			continue
		}
		linesTried++
		if found.isMaze() || linesTried > source.MaxLinesAbove {
			break
		}
		found = nil
		if isWallLine(line, dash) {
			found = &outline{text: text, dash: dash, lines: []source.Span{span}}
		}
	}
	if !found.isMaze() {
		return nil
	}
	found.refineSpacing()
	return found
}

// isWallLine allows a dot at each corner, and a start and an end in the gaps.
func isWallLine(line []byte, dash byte) bool {
	dashes := chars.Count(line, dash)
	if dashes == 0 {
		return false
	}
	others := len(chars.Trim(line)) - dashes - chars.Count(chars.Trim(line), ' ') - chars.Count(line, '.')
	letters := 0
	for _, symbol := range chars.Head(line, 1<<16) {
		if chars.IsStartOrEnd(symbol) {
			letters++
		}
	}
	return others == letters && letters <= 2
}

// accept adds a line that belongs to the drawing and passes over a comment. It reports false for anything else.
func (o *outline) accept(span source.Span, line []byte) bool {
	if o.text.IsProse(line) || (chars.IsComment(line) && o.text.HasUndecodable(line)) {
		isComment := chars.IsComment(line)
		if isComment {
			o.comments = append(o.comments, span.Number())
		}
		return isComment
	}
	firstBar := bytes.IndexByte(line, '|')
	if firstBar < 0 {
		isWall := o.dash == '-' && isWallLine(line, o.dash) && o.endsWithRooms()
		if isWall {
			o.lines = append(o.lines, span)
		}
		return isWall
	}
	if bytes.ContainsAny(line, "-+#") {
		return false
	}
	if o.barLines == 0 {
		o.left = firstBar
	}
	o.measureBars(line)
	o.lines = append(o.lines, span)
	o.barLines++
	return true
}

func (o *outline) endsWithRooms() bool {
	return chars.Contains(o.text.At(o.lines[len(o.lines)-1]), '|')
}

func (o *outline) measureBars(line []byte) {
	for x, symbol := range line {
		if symbol == '|' {
			o.spacing = arith.GCD(o.spacing, max(x-o.left, o.left-x))
			o.left = min(o.left, x)
			o.right = max(o.right, x)
		}
	}
}

// isMaze may be called on nil, which is no maze.
func (o *outline) isMaze() bool {
	if o == nil || o.spacing < 2 {
		return false
	}
	top := chars.TrimRight(o.text.At(o.lines[0]))
	isUnderTop := chars.Indent(top) >= o.left && len(top) <= o.right+1
	return isUnderTop && (o.barLines > 1 || o.right-o.left > o.spacing)
}

// refineSpacing looks at the dashes too, as there may be a corner at which no line has a bar.
func (o *outline) refineSpacing() {
	for spacing := o.spacing; spacing >= 2; spacing-- {
		isMisfit := func(span source.Span) bool { return !o.hasWholeWalls(o.text.At(span), spacing) }
		if o.spacing%spacing == 0 && !slices.ContainsFunc(o.lines, isMisfit) {
			o.spacing = spacing
			return
		}
	}
}

// hasWholeWalls reports whether every wall in a line goes from one corner to the next, if corners are so far apart.
func (o *outline) hasWholeWalls(line []byte, spacing int) bool {
	isDash := func(x int) bool { return x >= 0 && x < len(line) && line[x] == o.dash }
	for corner := o.left; corner < len(line); corner += spacing {
		side := chars.Head(line[corner+1:], spacing-1)
		isPartWall := chars.Contains(side, o.dash) && (chars.Contains(side, ' ') || len(side) < spacing-1)
		isLoneDash := isDash(corner) && !isDash(corner-1) && !isDash(corner+1)
		if isPartWall || isLoneDash {
			return false
		}
	}
	return true
}

// newDraft has a post at every corner, and no other wall.
func (o *outline) newDraft() (*marks, error) {
	first, last := o.lines[0].Number(), o.lines[len(o.lines)-1].Number()
	d, err := draft.New(Format, 2*o.barLines+1, 2*(o.right-o.left)/o.spacing+1, first)
	if err != nil {
		return nil, err
	}
	d.Lines = draft.Lines{First: first, Last: last}
	skipInside(d, o.comments)
	putPosts(d)
	for _, span := range o.lines {
		if o.text.HasUndecodable(o.text.At(span)) {
			return nil, draft.NotUTF8(span.Number())
		}
	}
	return &marks{text: o.text, draft: d}, nil
}

// readLine puts a line's bars and marks in one row of the maze, and its dashes in another.
func (o *outline) readLine(m *marks, span source.Span, row, rowOfDashes int) {
	line := chars.Head(o.text.At(span), o.right+1)
	for x := o.left; x < len(line); x++ {
		cell := model.Cell{Row: row, Col: columnAt(x-o.left, o.spacing)}
		isPost := cell.Row%2 == 1 && cell.Col%2 == 1
		switch {
		case line[x] == o.dash:
			cell.Row = rowOfDashes
			m.draft.Put(cell, model.Wall)
		case line[x] == '|':
			m.draft.Put(cell, model.Wall)
		case line[x] > ' ' && !isPost:
			m.see(line[x], cell, span.Number())
		}
	}
}
