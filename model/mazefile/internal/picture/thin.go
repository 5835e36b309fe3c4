package picture

import (
	"math"
	"slices"
)

// thinGridLines returns nil unless the bands alternate between thin and wide on both axes.
func thinGridLines(xs, ys []int) *gridLines {
	endsWithWalls := len(xs)%2 == 0 && len(ys)%2 == 0
	hasSeveralRooms := min(len(xs), len(ys)) >= 4 && max(len(xs), len(ys)) >= 6
	if !endsWithWalls || !hasSeveralRooms {
		return nil
	}
	walls, rooms := sortedWallsAndRooms(xs, ys)
	wall := walls[len(walls)/2]
	room := rooms[len(rooms)/2]
	thinnestWall := walls[0]
	thickestWall := walls[len(walls)-1]
	narrowestRoom := rooms[0]
	slack := 2 * min(room/4, 1+wall/4)

	roomsAreWider := narrowestRoom > thickestWall && 4*room >= 5*wall+4*min(wall-1, 1)
	areRegular := thickestWall-thinnestWall <= slack && narrowestRoom >= room-slack
	if !roomsAreWider || !areRegular {
		return nil
	}
	xs = addMissingWalls(xs, wall, room)
	ys = addMissingWalls(ys, wall, room)
	if xs == nil || ys == nil {
		return nil
	}
	return &gridLines{xs: xs, ys: ys, hasThinWalls: true}
}

// sortedWallsAndRooms gives the widths of the bands. It leaves out the outer walls, which may be thicker or cut.
func sortedWallsAndRooms(xs, ys []int) (walls, rooms []int) {
	for _, edges := range [][]int{xs, ys} {
		bands := bandWidths(edges)
		for i := 1; i < len(bands)-1; i++ {
			if i%2 == 1 {
				rooms = append(rooms, bands[i])
			} else {
				walls = append(walls, bands[i])
			}
		}
	}
	slices.Sort(walls)
	slices.Sort(rooms)
	return walls, rooms
}

// addMissingWalls splits a band that spans several rooms with no wall between them anywhere.
// It returns nil if a band is not a whole number of rooms.
func addMissingWalls(edges []int, wall, room int) []int {
	cuts := []int{edges[0], edges[1]}
	for i := 1; i+2 < len(edges); i += 2 {
		from := edges[i]
		length := edges[i+1] - from + wall
		rooms := int(math.Round(float64(length) / float64(wall+room)))
		leftOver := math.Abs(float64(length - rooms*(wall+room)))
		if rooms < 1 || leftOver > float64(rooms*room)/4 {
			return nil
		}
		for r := 1; r < rooms; r++ {
			nextRoom := from + length*r/rooms
			cuts = append(cuts, nextRoom-wall, nextRoom)
		}
		cuts = append(cuts, edges[i+1], edges[i+2])
	}
	return cuts
}
