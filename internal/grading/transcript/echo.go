package transcript

import (
	"findapath/internal/grading/claim"
	"findapath/model"
)

// withoutEcho takes away the size, the start, the end and the walls, if the list begins with them.
func withoutEcho(m *model.Maze, cells []claim.Printed) []claim.Printed {
	echoed := echoedHeader(m, cells)
	if echoed == 0 && !beginsWithWalls(m, cells) {
		return cells
	}
	rest := cells[echoed:]
	for len(rest) > 0 {
		// A file may try to block its start or its end, among its other walls.
		isAmongWalls := isStartOrEnd(m, rest[0].Cell) && len(rest) > 1 && m.At(rest[1].Cell) == model.Wall
		if !isWallOrCoin(m, rest[0].Cell) && !isAmongWalls {
			break
		}
		rest = rest[1:]
	}
	return rest
}

// echoedHeader returns how many cells repeat the file's size, start and end, or 0 if they do not.
func echoedHeader(m *model.Maze, cells []claim.Printed) int {
	size := model.Cell{Row: m.Rows(), Col: m.Cols()}
	i := 0
	for _, want := range []model.Cell{size, m.Start(), m.End()} {
		for i < len(cells) && cells[i].Cell != want && !m.Contains(cells[i].Cell) {
			i++ // a line that is not valid
		}
		if i == len(cells) || cells[i].Cell != want {
			return 0
		}
		i++
	}
	return i
}

// beginsWithWalls reports whether the list is all walls, or has several before the start or the end.
func beginsWithWalls(m *model.Maze, cells []claim.Printed) bool {
	for i, printed := range cells {
		if !m.Contains(printed.Cell) {
			return false
		}
		if !isWallOrCoin(m, printed.Cell) {
			return i >= 3 && isStartOrEnd(m, printed.Cell)
		}
	}
	return true
}

func isWallOrCoin(m *model.Maze, cell model.Cell) bool {
	return m.At(cell) == model.Wall || m.At(cell) == model.Coin
}
