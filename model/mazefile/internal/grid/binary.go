package grid

import "findapath/model"

// chooseBinaryDigit settles a grid of 0 and 1. Most people mean 1 for the wall, but not all,
// so it takes evidence: the border, or where the start and the end are.
func (l *legend) chooseBinaryDigit() error {
	ends := l.knownEnds()
	if len(ends) == 2 {
		return l.chooseDigitByPath(ends[0], ends[1])
	}
	border := l.borderSymbol()
	onBorder, _ := l.cells.countBorder()
	if border == '1' || (border == '0' && onBorder['1'] == 2) {
		l.assumeWall(border, linesTheBorder)
		return nil
	}
	return l.unclearWall([]byte("10"))
}

func (l *legend) chooseDigitByPath(start, end model.Cell) error {
	border := l.borderSymbol()
	if l.hasPath(start, end, '1') {
		switch {
		case border == '1':
			l.assumeWall('1', linesTheBorder)
		case l.mayBeCorridorsOfOnes() && l.hasPath(start, end, '0'):
			return l.unclearWall([]byte("10"))
		default:
			l.assumeWall('1', ", which leaves a path from the start to the end")
		}
		return nil
	}
	zeroLeavesPath := l.hasPath(start, end, '0')
	endsAreOffOnes := l.cells.speltAt(start) != '1' && l.cells.speltAt(end) != '1'
	switch {
	case border == '1' && !zeroLeavesPath:
		l.assumeWall('1', linesTheBorder)
	case border == '0' && zeroLeavesPath:
		l.assumeWall('0', linesTheBorder)
	case endsAreOffOnes && !zeroLeavesPath:
		l.assumeWall('1', ", as is usual")
	default:
		return l.unclearWall([]byte("10"))
	}
	return nil
}

// mayBeCorridorsOfOnes reports whether 0 is nearly all the border, though there are more 1s than a few obstacles have.
func (l *legend) mayBeCorridorsOfOnes() bool {
	onBorder, length := l.cells.countBorder()
	return 4*onBorder['0'] >= 3*length && 2*l.count['1'] >= length
}

// hasPath reports whether two cells are open and joined, if this symbol is the wall. It searches breadth first.
func (l *legend) hasPath(from, to model.Cell, wall byte) bool {
	m := l.draft.Maze
	canEnter := make([]bool, len(m.Tiles())) // open, and not yet visited
	l.cells.eachRow(func(row int, symbols []byte) {
		for i, symbol := range symbols {
			canEnter[row*m.Stride()+i+1] = l.cells.symbolOf[symbol] != wall && symbol != missingCell
		}
	})
	start, end := m.Index(from), m.Index(to)
	if !canEnter[start] || !canEnter[end] {
		return false
	}
	stride := model.Index(m.Stride())
	canEnter[start] = false
	queue := []model.Index{start}
	for len(queue) > 0 {
		here := queue[0]
		queue = queue[1:]
		for _, next := range [...]model.Index{here - 1, here + 1, here - stride, here + stride} {
			if canEnter[next] {
				canEnter[next] = false
				queue = append(queue, next)
			}
		}
	}
	return !canEnter[end]
}
