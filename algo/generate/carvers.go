package generate

import "findapath/model"

// backtracker is a depth-first search that picks its neighbours at random.
func backtracker(l *lattice) {
	stack := []room{l.anyRoom()}
	l.open(stack[0])
	for len(stack) > 0 && l.goesOn() {
		top := stack[len(stack)-1]
		if next, found := l.anyNeighbour(top, false); found {
			l.join(top, next)
			stack = append(stack, next)
		} else {
			stack = stack[:len(stack)-1]
		}
	}
}

// prim grows the maze by a room picked at random from all those that touch it.
func prim(l *lattice) {
	touching := []room{l.anyRoom()}
	listed := make([]bool, l.rows*l.cols)
	listed[l.number(touching[0])] = true
	for len(touching) > 0 && l.goesOn() {
		i, last := l.dice.below(len(touching)), len(touching)-1
		here := touching[i]
		touching[i], touching = touching[last], touching[:last]

		if inside, found := l.anyNeighbour(here, true); found {
			l.join(here, inside)
		}
		l.open(here)
		for _, d := range directions {
			if next := here.plus(d); l.contains(next) && !listed[l.number(next)] {
				listed[l.number(next)] = true
				touching = append(touching, next)
			}
		}
	}
}

// kruskal gives each wall a random weight and, lightest first, opens those that part two regions.
// Walls of equal weight go in reading order, which keeps a big maze's memory access in step.
func kruskal(l *lattice) {
	const weights = 32
	wallBetween := func(a, b room) int32 { return int32(2*l.number(a)) + b.row - a.row } // odd if b is below a
	var byWeight [weights][]int32
	for w := range byWeight {
		byWeight[w] = make([]int32, 0, 21*l.rows*l.cols/(10*weights))
	}
	l.open(room{})
	l.eachPair(func(a, b room) {
		weight := l.dice.below(weights)
		byWeight[weight] = append(byWeight[weight], wallBetween(a, b))
	})

	leader := make([]int32, l.rows*l.cols)
	for i := range leader {
		leader[i] = int32(i)
	}
	regionOf := func(i int32) int32 {
		for leader[i] != i {
			leader[i] = leader[leader[i]]
			i = leader[i]
		}
		return i
	}
	opened := make([]uint64, l.rows*l.cols/32+1) // a bit a wall
	for _, walls := range byWeight {
		if l.ctx.Err() != nil {
			return
		}
		for _, wall := range walls {
			if first, second := regionOf(wall/2), regionOf(wall/2+1+wall%2*int32(l.cols-1)); first != second {
				leader[max(first, second)] = min(first, second)
				opened[wall/64] |= 1 << (wall % 64)
			}
		}
	}
	l.eachPair(func(a, b room) {
		if wall := wallBetween(a, b); opened[wall/64]>>(wall%64)&1 != 0 {
			l.join(a, b)
		}
	})
}

// wilson walks at random from each room until it meets the maze, and adds the walk less its loops.
// Remembering only the last way out of each room is what erases them.
func wilson(l *lattice) {
	// A random walk needs about n² steps to cross n rooms, so a long thin maze is made in pieces.
	const longestPiece = 16
	pieceRows, pieceCols := min(l.rows, max(64, longestPiece*l.cols)), min(l.cols, max(64, longestPiece*l.rows))
	wayOut := make([]uint8, l.rows*l.cols)
	for top := 0; top < l.rows; top += pieceRows {
		for left := 0; left < l.cols; left += pieceCols {
			piece := area{top, left, min(pieceRows, l.rows-top), min(pieceCols, l.cols-left)}
			if !wilsonWithin(l, piece, wayOut) {
				return
			}
			if row := int32(l.dice.below(piece.rows)); left > 0 {
				l.join(room{row, int32(left)}, room{row, int32(left - 1)})
			}
			if col := int32(l.dice.below(piece.cols)); top > 0 {
				l.join(room{int32(top), col}, room{int32(top - 1), col})
			}
		}
	}
}

// area is a rectangle of rooms.
type area struct{ top, left, rows, cols int }

func (p area) contains(a room) bool {
	return uint(int(a.row)-p.top) < uint(p.rows) && uint(int(a.col)-p.left) < uint(p.cols)
}

// joined takes the place of a room's way out once the room is part of the maze.
const joined = 4

func wilsonWithin(l *lattice, piece area, wayOut []uint8) bool {
	root := room{int32(piece.top + piece.rows/2), int32(piece.left + piece.cols/2)}
	l.open(root)
	wayOut[l.number(root)] = joined
	for i := range piece.rows * piece.cols {
		first := room{int32(piece.top + i/piece.cols), int32(piece.left + i%piece.cols)}
		for here := first; wayOut[l.number(here)] != joined; {
			d := uint8(l.dice.next() >> 62)
			if next := here.plus(directions[d]); piece.contains(next) {
				wayOut[l.number(here)], here = d, next
			}
			if !l.goesOn() {
				return false
			}
		}
		for here := first; wayOut[l.number(here)] != joined; {
			next := here.plus(directions[wayOut[l.number(here)]])
			l.join(here, next)
			wayOut[l.number(here)], here = joined, next
		}
	}
	return true
}

// division parts a chamber with a wall that has one door, and then does the same to both halves.
func division(l *lattice) {
	for chambers := []area{{0, 0, l.rows, l.cols}}; len(chambers) > 0 && l.goesOn(); {
		c := chambers[len(chambers)-1]
		chambers = chambers[:len(chambers)-1]
		switch {
		case c.rows == 1 && c.cols == 1:
			l.open(room{int32(c.top), int32(c.left)})
		case c.rows > c.cols || c.rows == c.cols && l.dice.below(2) == 0:
			above := 1 + l.dice.below(c.rows-1)
			door := room{int32(c.top + above), int32(c.left + l.dice.below(c.cols))}
			l.join(door, door.plus(room{-1, 0}))
			chambers = append(chambers, area{c.top, c.left, above, c.cols}, area{c.top + above, c.left, c.rows - above, c.cols})
		default:
			before := 1 + l.dice.below(c.cols-1)
			door := room{int32(c.top + l.dice.below(c.rows)), int32(c.left + before)}
			l.join(door, door.plus(room{0, -1}))
			chambers = append(chambers, area{c.top, c.left, c.rows, before}, area{c.top, c.left + before, c.rows, c.cols - before})
		}
	}
}

// scatter makes a third of the cells walls, less the share that loops asks for,
// and then clears one random staircase from the start to the end.
func scatter(m *model.Maze, dice *random, loops int) {
	for row := 1; row <= m.Rows(); row++ {
		tiles := m.Row(row)
		for col := range tiles {
			if dice.below(300) < 100-loops {
				tiles[col] = model.Wall
			}
		}
	}
	for here := m.Start(); ; {
		m.Set(here, model.Open)
		down, right := m.Rows()-here.Row, m.Cols()-here.Col
		switch {
		case down+right == 0:
			return
		case dice.below(down+right) < down:
			here.Row++
		default:
			here.Col++
		}
	}
}
