package generate

// prim grows the maze by a room picked at random from all those that touch it.
func prim(l *lattice) {
	first := l.anyRoom()
	touching := []room{first}
	wasListed := make([]bool, l.roomCount())
	wasListed[l.number(first)] = true

	for len(touching) > 0 && !l.isCancelled() {
		// The last room of the list fills the place of the one that is picked.
		picked := l.dice.below(len(touching))
		here := touching[picked]
		last := len(touching) - 1
		touching[picked] = touching[last]
		touching = touching[:last]

		inside, exists := l.anyNeighbourThatIs(openRoom, here)
		if exists {
			l.join(here, inside)
		}
		l.open(here)

		for _, direction := range directions {
			next := here.plus(direction)
			if l.contains(next) && !wasListed[l.number(next)] {
				wasListed[l.number(next)] = true
				touching = append(touching, next)
			}
		}
	}
}
