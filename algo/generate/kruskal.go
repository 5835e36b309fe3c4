package generate

const weightCount = 32

// kruskal gives each wall a random weight and, lightest first, opens those that part two regions.
// Walls of equal weight go in reading order, which keeps a big maze's memory access in step.
func kruskal(l *lattice) {
	l.open(room{}) // in case it is the only one
	wallsByWeight := weighWalls(l)

	regions := newRegions(l.roomCount())
	chosen := make(wallSet, 2*l.roomCount()/64+1)
	for _, walls := range wallsByWeight {
		if l.ctx.Err() != nil {
			return
		}
		for _, wall := range walls {
			firstRoom, secondRoom := l.roomsBeside(wall)
			firstLeader := regions.leaderOf(firstRoom)
			secondLeader := regions.leaderOf(secondRoom)
			if firstLeader != secondLeader {
				regions.merge(firstLeader, secondLeader)
				chosen.add(wall)
			}
		}
	}

	l.eachPair(func(a, b room) {
		if chosen.has(l.wallBetween(a, b)) {
			l.join(a, b)
		}
	})
}

func weighWalls(l *lattice) [weightCount][]wallNumber {
	var wallsByWeight [weightCount][]wallNumber
	expected := 2 * l.roomCount() / weightCount
	for weight := range wallsByWeight {
		wallsByWeight[weight] = make([]wallNumber, 0, expected+expected/20)
	}
	l.eachPair(func(a, b room) {
		weight := l.dice.below(weightCount)
		wallsByWeight[weight] = append(wallsByWeight[weight], l.wallBetween(a, b))
	})
	return wallsByWeight
}

// wallNumber is 2n for the wall to the right of room number n, and 2n + 1 for the wall below it.
type wallNumber uint32

// wallBetween needs b to be to the right of a, or below it.
func (l *lattice) wallBetween(a, b room) wallNumber {
	return wallNumber(2*l.number(a) + int(b.row-a.row))
}

// roomsBeside returns the numbers of the two rooms that a wall parts.
func (l *lattice) roomsBeside(wall wallNumber) (first, second int32) {
	gaps := [2]int32{1, int32(l.cols)} // to the room on the right, and to the room below
	first = int32(wall / 2)
	return first, first + gaps[wall%2]
}

// wallSet has a bit for each wall.
type wallSet []uint64

func (s wallSet) add(wall wallNumber) { s[wall/64] |= 1 << (wall % 64) }

func (s wallSet) has(wall wallNumber) bool { return s[wall/64]&(1<<(wall%64)) != 0 }

// regions is a union-find forest of room numbers. Each room points towards its region's leader, which points to itself.
type regions []int32

func newRegions(roomCount int) regions {
	r := make(regions, roomCount)
	for number := range r {
		r[number] = int32(number)
	}
	return r
}

func (r regions) leaderOf(number int32) int32 {
	for r[number] != number {
		r[number] = r[r[number]] // halves the way for next time
		number = r[number]
	}
	return number
}

func (r regions) merge(leader, otherLeader int32) {
	r[max(leader, otherLeader)] = min(leader, otherLeader)
}
