package generate

// division parts a chamber with a wall that has one door, and then does the same to both halves.
func division(l *lattice) {
	chambers := []area{{rows: l.rows, cols: l.cols}}
	for len(chambers) > 0 && !l.isCancelled() {
		chamber := chambers[len(chambers)-1]
		chambers = chambers[:len(chambers)-1]
		if chamber.rows == 1 && chamber.cols == 1 {
			l.open(roomAt(chamber.top, chamber.left))
			continue
		}

		// The wall goes the shorter way. A square tosses a coin.
		isWallLevel := chamber.rows > chamber.cols
		if chamber.rows == chamber.cols {
			isWallLevel = l.dice.below(2) == 0
		}
		if isWallLevel {
			upper, lower := divideRows(l, chamber)
			chambers = append(chambers, upper, lower)
		} else {
			left, right := divideColumns(l, chamber)
			chambers = append(chambers, left, right)
		}
	}
}

func divideRows(l *lattice, chamber area) (upper, lower area) {
	upper = chamber
	upper.rows = 1 + l.dice.below(chamber.rows-1)
	lower = chamber
	lower.top += upper.rows
	lower.rows -= upper.rows

	doorCol := chamber.left + l.dice.below(chamber.cols)
	l.join(roomAt(lower.top, doorCol), roomAt(lower.top-1, doorCol))
	return upper, lower
}

func divideColumns(l *lattice, chamber area) (left, right area) {
	left = chamber
	left.cols = 1 + l.dice.below(chamber.cols-1)
	right = chamber
	right.left += left.cols
	right.cols -= left.cols

	doorRow := chamber.top + l.dice.below(chamber.rows)
	l.join(roomAt(doorRow, right.left), roomAt(doorRow, right.left-1))
	return left, right
}
