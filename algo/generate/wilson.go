package generate

// wilson walks at random from each room until it meets the maze, and adds the walk less its loops.
// Remembering only the last way out of each room is what erases them.
func wilson(l *lattice) {
	// A random walk needs about n² steps to cross n rooms, so a long thin maze is made in pieces.
	const (
		shortestPiece   = 64
		lengthOverWidth = 16
	)
	pieceRows := min(l.rows, max(shortestPiece, lengthOverWidth*l.cols))
	pieceCols := min(l.cols, max(shortestPiece, lengthOverWidth*l.rows))

	w := walker{lattice: l, wayOut: make([]uint8, l.roomCount())}
	for top := 0; top < l.rows; top += pieceRows {
		for left := 0; left < l.cols; left += pieceCols {
			piece := area{top: top, left: left, rows: min(pieceRows, l.rows-top), cols: min(pieceCols, l.cols-left)}
			if !w.carve(piece) {
				return
			}
			joinToEarlierPiece(l, piece)
		}
	}
}

// joinToEarlierPiece opens a door to the piece on the left or above. Pieces lie in one line, so there are never both.
func joinToEarlierPiece(l *lattice, piece area) {
	row := l.dice.below(piece.rows)
	col := l.dice.below(piece.cols)
	if piece.left > 0 {
		l.join(roomAt(row, piece.left), roomAt(row, piece.left-1))
	}
	if piece.top > 0 {
		l.join(roomAt(piece.top, col), roomAt(piece.top-1, col))
	}
}

type walker struct {
	*lattice
	wayOut []uint8 // by room number: an index into directions, or inMaze
}

// inMaze takes the place of a room's way out once the room is part of the maze.
const inMaze = uint8(len(directions))

// carve makes a piece into a maze. It reports false if the work is cancelled.
func (w *walker) carve(piece area) bool {
	middle := roomAt(piece.top+piece.rows/2, piece.left+piece.cols/2)
	w.open(middle)
	w.wayOut[w.number(middle)] = inMaze

	for row := range piece.rows {
		for col := range piece.cols {
			first := roomAt(piece.top+row, piece.left+col)
			if !w.wanderToMaze(first, piece) {
				return false
			}
			w.addWalkToMaze(first)
		}
	}
	return true
}

// wanderToMaze notes the way out of each room that it passes. It reports false if the work is cancelled.
func (w *walker) wanderToMaze(here room, piece area) bool {
	for w.wayOut[w.number(here)] != inMaze {
		way := uint8(w.dice.below(len(directions)))
		next := here.plus(directions[way])
		if piece.contains(next) {
			w.wayOut[w.number(here)] = way
			here = next
		}
		if w.isCancelled() {
			return false
		}
	}
	return true
}

func (w *walker) addWalkToMaze(here room) {
	for w.wayOut[w.number(here)] != inMaze {
		way := w.wayOut[w.number(here)]
		next := here.plus(directions[way])
		w.join(here, next)
		w.wayOut[w.number(here)] = inMaze
		here = next
	}
}
