package generate

// room is a place in a lattice, counted from 0.
type room struct{ row, col int32 }

func roomAt(row, col int) room { return room{row: int32(row), col: int32(col)} }

// directions are down, right, up and left.
var directions = [4]room{{row: 1}, {col: 1}, {row: -1}, {col: -1}}

func (a room) plus(direction room) room {
	return room{row: a.row + direction.row, col: a.col + direction.col}
}

// area is a rectangle of rooms.
type area struct{ top, left, rows, cols int }

func (a area) contains(r room) bool {
	return isBelow(int(r.row)-a.top, a.rows) && isBelow(int(r.col)-a.left, a.cols)
}

// isBelow reports whether 0 ≤ n < limit. One comparison does, since a negative number is huge without its sign.
func isBelow(n, limit int) bool { return uint(n) < uint(limit) }
