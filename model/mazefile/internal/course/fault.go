package course

import (
	"fmt"

	"findapath/model"
	"findapath/model/mazefile/internal/chars"
	"findapath/model/mazefile/internal/pair"
)

// fault is why a pair is not a valid line. It is worded only if the user is going to see it.
type fault uint8

const (
	noFault fault = iota
	badLetter
	badSize
	badRow
	badColumn
	blocksStart
	blocksEnd
)

func (r *reader) findFault(p pair.Pair) fault {
	if p.Letter != 0 && !chars.Among(p.Letter, "bcBC") {
		return badLetter
	}
	if r.validLines == sizeLine {
		if p.Row < 1 || p.Col < 1 {
			return badSize
		}
		return noFault
	}
	isWall := r.validLines >= firstTileLine && tileOf(p) == model.Wall
	switch {
	case p.Row < 1 || p.Row > r.draft.Maze.Rows():
		return badRow
	case p.Col < 1 || p.Col > r.draft.Maze.Cols():
		return badColumn
	case isWall && p.Cell == r.draft.Start.Cell:
		return blocksStart
	case isWall && p.Cell == r.draft.End.Cell:
		return blocksEnd
	}
	return noFault
}

func (f fault) explain(p pair.Pair, m *model.Maze) string {
	switch f {
	case badLetter:
		return fmt.Sprintf(`"%c" is neither b (blocked) nor c (coin)`, p.Letter)
	case badSize:
		return fmt.Sprintf("a size needs at least one row and one column, not %d×%d", p.Row, p.Col)
	case badRow:
		return explainOutside("row", p.Row, m.Rows())
	case badColumn:
		return explainOutside("column", p.Col, m.Cols())
	case blocksStart:
		return fmt.Sprintf("%v would block the start", p.Cell)
	default:
		return fmt.Sprintf("%v would block the end", p.Cell)
	}
}

func explainOutside(axis string, n, highest int) string {
	if n >= pair.Huge || n <= -pair.Huge {
		return fmt.Sprintf("the %s is far outside 1 to %d", axis, highest)
	}
	return fmt.Sprintf("%s %d is outside 1 to %d", axis, n, highest)
}
