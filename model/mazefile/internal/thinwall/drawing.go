package thinwall

import (
	"bytes"

	"findapath/model"
	"findapath/model/mazefile/internal/arith"
	"findapath/model/mazefile/internal/chars"
	"findapath/model/mazefile/internal/draft"
	"findapath/model/mazefile/internal/source"
)

// drawing is lines of posts and dashes, with lines of bars between them.
type drawing struct {
	post          byte
	indent, width int // of the lines of posts
	postSpacing   int // the distance from one post to the next
	lines         []source.Span
	comments      []int // the numbers of the lines that are left out
	postLines     int
	hasBars       bool
}

// findDrawing returns the first drawing with more than one room, so a boxed title is passed over.
func findDrawing(text *source.Text) (*drawing, error) {
	var found *drawing
	linesTried := 0
	for span, line := range text.Lines() {
		if len(chars.Trim(line)) == 0 {
			continue
		}
		if found != nil && found.accept(text, span, line) {
			if found.isTooBig() {
				return nil, draft.TooManyCells(span.Number())
			}
			continue
		}
		linesTried++
		if found.isMaze() || linesTried > source.MaxLinesAbove {
			break
		}
		found = beginDrawing(span, line)
	}
	if !found.isMaze() {
		return nil, draft.ErrOtherFormat
	}
	found.endAtLastPosts(text)
	return found, nil
}

// beginDrawing returns nil unless the line could be a drawing's top.
func beginDrawing(span source.Span, line []byte) *drawing {
	body := chars.Trim(line)
	if len(body) < 3 || !chars.Among(body[0], "+oO") || body[len(body)-1] != body[0] {
		return nil
	}
	d := &drawing{post: body[0], indent: chars.Indent(line), width: len(body)}
	if !d.isPostLine(line) {
		return nil
	}
	d.addPostLine(span, line)
	return d
}

// isMaze may be called on nil, which is no maze.
func (d *drawing) isMaze() bool {
	if d == nil || d.postLines < 2 || !d.hasBars || d.postSpacing < 2 {
		return false
	}
	hasSeveralRooms := d.postLines > 2 || d.width-1 > d.postSpacing
	return hasSeveralRooms
}

func (d *drawing) isTooBig() bool {
	roomsAcross := d.width / max(d.postSpacing, 1)
	return d.postLines*roomsAcross > model.MaxCells
}

// accept adds a line that belongs to the drawing and passes over a comment. It reports false for anything else.
func (d *drawing) accept(text *source.Text, span source.Span, line []byte) bool {
	if d.isPostLine(line) {
		d.addPostLine(span, line)
		return true
	}
	isProse := text.IsProse(line)
	if chars.IsComment(line) && (isProse || text.HasUndecodable(line)) {
		d.comments = append(d.comments, span.Number())
		return true
	}
	isTooWide := len(chars.TrimRight(line)) > d.indent+d.width+4
	if isProse || isTooWide || bytes.ContainsAny(line, "-+#") {
		return false
	}
	d.hasBars = d.hasBars || chars.Contains(line, '|')
	d.lines = append(d.lines, span)
	return true
}

// isPostLine allows a few other characters, as a start or an end may be written in a gap.
func (d *drawing) isPostLine(line []byte) bool {
	line = chars.TrimRight(line)
	if len(line) != d.indent+d.width {
		return false
	}
	body := line[d.indent:]
	beginsWell := body[0] == d.post || (d.post == '+' && chars.Among(body[0], "oO|"))
	if !beginsWell {
		return false
	}
	posts, others := 0, 0
	for _, symbol := range body {
		switch symbol {
		case d.post:
			posts++
		case '-', ' ', '|':
		default:
			others++
		}
	}
	return posts >= 1 && others <= 2+posts
}

// isSpoiltLine reports whether a line was left out of the drawing only for its undecodable bytes.
func (d *drawing) isSpoiltLine(text *source.Text, line []byte) bool {
	if !text.HasUndecodable(line) || text.IsProse(line) {
		return false
	}
	body := chars.Trim(line)
	hasOuterPosts := len(body) == d.width && body[0] == d.post && body[len(body)-1] == d.post
	return hasOuterPosts || d.isPostLine(chars.Head(line, d.indent+d.width)) || d.isPostLine(text.Respaced(line))
}

func (d *drawing) addPostLine(span source.Span, line []byte) {
	for x, symbol := range line[d.indent : d.indent+d.width] {
		if symbol == d.post {
			d.postSpacing = arith.GCD(d.postSpacing, x)
		}
	}
	d.postLines++
	d.lines = append(d.lines, span)
}

func (d *drawing) endAtLastPosts(text *source.Text) {
	last := len(d.lines) - 1
	for !d.isPostLine(text.At(d.lines[last])) {
		last--
	}
	d.lines = d.lines[:last+1]
}
