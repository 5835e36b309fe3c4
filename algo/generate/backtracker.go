package generate

// backtracker is a depth-first search that picks its neighbours at random.
func backtracker(l *lattice) {
	first := l.anyRoom()
	l.open(first)
	stack := []room{first}
	for len(stack) > 0 && !l.isCancelled() {
		top := stack[len(stack)-1]
		next, exists := l.anyNeighbourThatIs(closedRoom, top)
		if exists {
			l.join(top, next)
			stack = append(stack, next)
		} else {
			stack = stack[:len(stack)-1]
		}
	}
}
